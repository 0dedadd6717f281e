import { placing, unitAt } from "../../sudoku/guideParts";
import type { Script } from "../../table/guide/script";

const layout = "847951362519236748623478195738564921264193.8.195782634351.49.76982..7.53476.25819";
const calling = (count: number) => ({ move: `call ${count}`, tap: `.calls > :nth-child(${count})` });

/** The rival has two pieces left, not in line. In whichever order they come, the learner's calls are the same. */
export const guide: Script = {
  position: {
    options: { turn_seconds: 0 },
    setup: { first: 1, layout, hands: ["1368", "2457"] },
    moves: ["place 5 r5c7", "place 2 r7c7", "done"].map((move) => ({ seat: 1, move })),
  },
  rival: 8,
  steps: [
    {
      say: [
        "Every row has each piece once. Look at this one.",
        "In elke rij ligt elke steen één keer. Kijk maar.",
      ],
      look: unitAt(0),
    },
    { say: ["So has every column…", "In elke kolom ook…"], look: unitAt(9) },
    { say: ["…and every block of nine.", "…en in elk blok van negen."], look: unitAt(18) },
    {
      say: [
        "This row has no {piece} yet. Tap that piece, then the empty square.",
        "In deze rij ontbreekt {piece}. Tik op die steen, en dan op het lege vakje.",
      ],
      look: unitAt(8),
      ...placing(3, "r9c4"),
    },
    {
      say: ["The row is full! Call SUKU! for a point.", "De rij is vol! Roep SUKU! voor een punt."],
      look: unitAt(8),
      act: calling(1),
    },
    {
      say: ["A point for you. Now end your turn.", "Een punt voor jou. Tik nu op Klaar."],
      act: { move: "done", tap: ".calls > :last-child" },
    },
    {
      say: [
        "A wrong piece costs a point, so look well first.",
        "Een foute steen kost een punt, dus kijk eerst goed.",
      ],
    },
    {
      say: [
        "You may lay two pieces in one row, column or block. First {piece}.",
        "Je mag twee stenen leggen in één rij, kolom of blok. Eerst {piece}.",
      ],
      look: unitAt(12),
      ...placing(6, "r8c4"),
    },
    {
      say: [
        "Nothing is full yet. Now {piece}, in the same column.",
        "Er is nog niets vol. Nu {piece}, in dezelfde kolom.",
      ],
      look: unitAt(12),
      ...placing(8, "r7c4"),
    },
    {
      say: ["A row and a column are full: Double SUKU!", "Een rij én een kolom zijn vol: Dubbel SUKU!"],
      act: calling(2),
    },
    {
      say: ["Your last piece. Where does {piece} go?", "Je laatste steen. Waar moet {piece}?"],
      ...placing(1, "r8c5"),
    },
    {
      say: ["Row, column and block are all full: Triple SUKU!", "Rij, kolom en blok zijn vol: Tripel SUKU!"],
      act: calling(3),
    },
    {
      say: [
        "The pieces are gone, and you have the most points. You win!",
        "De stenen zijn op en jij hebt de meeste punten. Jij wint!",
      ],
      look: ".seats",
    },
  ],
};
