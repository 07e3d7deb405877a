// Klashe on a pupil's own device.

import { onADevice } from "../../../web/board/frame.js";
import { KLASHE } from "./game.js";

export default onADevice(KLASHE);
