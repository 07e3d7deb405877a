// A quiz on a pupil's own device.

import { onADevice } from "../../../web/board/frame.js";
import { title } from "./bar.js";
import { childsScene } from "./game.js";
import { pacedChild } from "./paced_device.js";

export default onADevice({
  title,
  steps: { calm: true },
  scene: (view, stage) =>
    view.play.pace === "teacher"
      ? pacedChild(view, view.you ?? 0, stage)
      : childsScene(view, view.you ?? 0, () => null),
});
