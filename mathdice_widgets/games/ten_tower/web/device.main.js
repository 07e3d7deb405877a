// Ten Tower on a pupil's own device.

import { onADevice } from "../../../web/board/frame.js";
import { TEN_TOWER } from "./game.js";

export default onADevice(TEN_TOWER);
