// The steps panel with its pictures, as a script that a game's screen fetches when it is wanted.

import { asPart } from "../core/parts.js";
import { stepsPanel } from "./panel.js";

export default asPart(stepsPanel);
