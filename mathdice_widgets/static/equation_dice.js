import { EQUATION_DICE } from "./equation_dice_game.js";
import { framed } from "./frame.js";
import { asWidget } from "./host.js";

export default asWidget(framed(EQUATION_DICE));
