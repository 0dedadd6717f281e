import { catalogue } from "../../texts/catalogue";

/** What to do next on the newspaper's board, which has digits and no pieces. */
export const t = catalogue({
  pickOrCell: ["Tap a digit, then a square.", "Kies een cijfer en een vakje."],
  nowPiece: ["Now tap a digit.", "Tik nu op een cijfer."],
  nowTakeBack: ["Tap the digit to take back.", "Tik op het cijfer dat weg moet."],
  noting: ["Notes: tap a square, then digits.", "Notities: tik op een vakje en dan op cijfers."],
});
