// Number Hunt on a pupil's own device.

import { onADevice } from "../../../web/board/device.js";
import { scenes, title } from "./game.js";
import { huntingScene } from "./hunting.js";
import { revealed } from "./reveal.js";

const scene = scenes(huntingScene, ({ view }) => ({ node: revealed(view, null) }));

export default onADevice({ title, scene });
