// A quiz on a pupil's own device.

import { onADevice } from "../../../web/board/frame.js";
import { title } from "./bar.js";
import { childsScene } from "./game.js";

export default onADevice({ title, scene: (view) => childsScene(view, view.you ?? 0, () => null) });
