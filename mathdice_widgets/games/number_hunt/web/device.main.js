// Number Hunt on a pupil's own device.

import { onADevice } from "../../../web/board/frame.js";
import { scenes, title } from "./game.js";
import { taughtHunt } from "./practice.js";
import { revealed } from "./reveal.js";

const scene = scenes(taughtHunt, ({ view }) => ({ node: revealed(view, null) }));

export default onADevice({ title, scene });
