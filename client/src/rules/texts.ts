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
  youngest: ["For the youngest (our own addition)", "Voor de jongsten (zelf bedacht)"],
  small: [
    "Choose a small puzzle: 4×4 with four kinds of piece, or 6×6 with six. The rules stay the same.",
    "Kies een kleine puzzel: 4×4 met vier soorten stenen, of 6×6 met zes. De regels blijven hetzelfde.",
  ],
  together: [
    "Choose Together, and 2 to 4 players solve one board at the same time. Anyone may change any piece that was laid. When the board is right, everyone wins.",
    "Kies Samen, dan lossen 2 tot 4 spelers tegelijk één bord op. Iedereen mag elke gelegde steen veranderen. Klopt het bord, dan wint iedereen.",
  ],
  helpColor: [
    "Before the game, tap the lamp beside a name. That player gets hints, and sees which pieces clash.",
    "Tik voor het spel op het lampje naast een naam. Die speler krijgt hints, en ziet welke stenen botsen.",
  ],
  helpSandokan: [
    "Before the game, tap the lamp beside a name. That player has no clock, gets hints, and need not call SUKU!",
    "Tik voor het spel op het lampje naast een naam. Die speler heeft geen klok, krijgt hints en hoeft geen SUKU! te roepen.",
  ],
  helpTrio: [
    "Before the game, tap the lamp beside a name. That player sees what each triangle scores, and can ask for a good move.",
    "Tik voor het spel op het lampje naast een naam. Die speler ziet hoeveel punten elke driehoek geeft, en kan om een goede zet vragen.",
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
