// The animals of those who sit at a small table.

import { avatar } from "../core/art.js";

/** @import { SeatView } from "../generated.js" */

/** @type {(card: { seats: SeatView[] }, seat: number) => HTMLElement} */
export const faceOf = (card, seat) => avatar(seat, Boolean(card.seats[seat].computer));
