import { placing, unitAt } from "../../sudoku/guideParts";
import type { Script } from "../../table/guide/script";

const layout = "84.9513625192367486234781957385.49212641935871957826.43518492769.2617453476325819";

export const guide: Script = {
  position: { options: { rounds: 1 }, setup: { layout }, moves: [] },
  steps: [
    { say: ["There are nine kinds of pieces.", "Er zijn negen soorten stenen."], look: ".tray" },
    {
      say: [
        "Every row has each piece once. Look at this one.",
        "In elke rij ligt elke steen één keer. Kijk maar.",
      ],
      look: unitAt(1),
    },
    {
      say: [
        "This row has no {piece} yet. Tap that piece, then the empty square.",
        "In deze rij ontbreekt {piece}. Tik op die steen, en dan op het lege vakje.",
      ],
      look: unitAt(0),
      ...placing(7, "r1c3"),
    },
    {
      say: [
        "Every column has each piece once too. Here {piece} is missing.",
        "Ook in elke kolom ligt elke steen één keer. Hier ontbreekt {piece}.",
      ],
      look: unitAt(16),
      ...placing(3, "r6c8"),
    },
    {
      say: [
        "And so has every block of nine. Which piece is missing?",
        "En in elk blok van negen ook. Welke steen ontbreekt hier?",
      ],
      look: unitAt(24),
      ...placing(8, "r8c2"),
    },
    {
      say: [
        "In a real game everyone has the same puzzle. Who is done first?",
        "In het echte spel heeft iedereen dezelfde puzzel. Wie is het eerst klaar?",
      ],
    },
    {
      say: ["One more piece, and yours is done!", "Nog één steen, dan is die van jou af!"],
      look: unitAt(22),
      ...placing(6, "r4c5"),
    },
    {
      say: [
        "Then comes a final, where the quickest gets the hardest puzzle.",
        "Daarna komt een finale. De snelste krijgt dan de moeilijkste puzzel.",
      ],
    },
  ],
};
