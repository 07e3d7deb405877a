import { EQUATION_DICE } from "./equation_dice_game.js";
import { framed } from "./frame.js";
import { withHandIn } from "./hand_in.js";
import { asWidget } from "./host.js";

export default asWidget(framed(withHandIn(EQUATION_DICE)));
