import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  ruling: ["Ruling", "Onze keuze"],
  rulingsExplained: [
    "What is marked as a ruling is our own reading, where the box's rules leave something open.",
    "Waar ‘Onze keuze’ staat, laten de regels uit de doos iets open en hebben wij het zelf ingevuld.",
  ],
  learn: ["Learn by playing", "Leer het al spelend"],
  sudoku: ["What is a sudoku?", "Wat is een sudoku?"],
  sudokuText: [
    "The board has nine rows, nine columns and nine blocks. Each of them needs all nine pieces, once. A piece has a digit on one side and a colour with a shape on the other; you choose which you see.",
    "Het bord heeft negen rijen, negen kolommen en negen blokken. In elk daarvan horen alle negen stenen, één keer. Een steen heeft aan de ene kant een cijfer en aan de andere een kleur met een vorm; jij kiest wat je ziet.",
  ],
  sudokuFigure: [
    "The top row lacks only {piece}, so that goes in the gap.",
    "In de bovenste rij ontbreekt alleen {piece}, dus die hoort op het lege vakje.",
  ],
  cardsRuling: [
    "The puzzles are our own. Each card has four levels with the same solution, and none needs guessing.",
    "De puzzels zijn van onszelf. Elke kaart heeft vier niveaus met dezelfde oplossing, en gokken hoeft nooit.",
  ],
});
