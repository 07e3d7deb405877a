// How a number talk, or a number to make, is put to the class.

import { grouped, say } from "../../../web/core/words.js";

/** @import { TalkView } from "./generated.js" */

/** @param {TalkView} talk */
export const invitation = ({ makes }) => say(makes ? "how_many_ways" : "how_did_you");

/** @param {TalkView} talk */
export const promptText = ({ makes, shown }) =>
  makes ? say("make_number", { number: grouped(shown) }) : grouped(shown);
