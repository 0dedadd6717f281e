import { face } from "../lib/settings";
import { catalogue } from "../texts/catalogue";
import type { Shape } from "./grid";

export const t = catalogue({
  colours: [
    "red,orange,yellow,green,light blue,dark blue,purple,pink,black",
    "rood,oranje,geel,groen,lichtblauw,donkerblauw,paars,roze,zwart",
  ],
  board: ["Sudoku board", "Sudokubord"],
  cell: ["row {row}, column {column}", "rij {row}, kolom {column}"],
  empty: ["empty", "leeg"],
  given: ["given", "vast"],
  ghost: ["shown faintly: {piece}", "vaag getoond: {piece}"],
  wrong: ["wrong", "fout"],
  marked: ["notes: {marks}", "notities: {marks}"],
  tray: ["Your pieces", "Jouw stenen"],
  inTray: ["{piece}, {n} left", "{piece}, nog {n}"],
  takeBack: ["Take back", "Haal weg"],
  notes: ["Notes", "Notities"],
  undo: ["Undo", "Terug"],
  flip: ["Flip", "Draai om"],
  flipLabel: ["Flip the pieces: digits, colours or both", "Draai om: cijfers, kleuren of allebei"],
  noneLeft: ["You have no {piece} left.", "Je hebt geen {piece} meer."],
  pickOrCell: ["Tap a piece, then a square.", "Kies een steen en een vakje."],
  nowCell: ["Now tap a square.", "Tik nu op een vakje."],
  nowPiece: ["Now tap a piece.", "Tik nu op een steen."],
  nowTakeBack: ["Tap the piece to take back.", "Tik op de steen die weg moet."],
  noting: ["Notes: tap a square, then pieces.", "Notities: tik op een vakje en dan op stenen."],
  hint: ["Hint", "Hint"],
  laid: ["{piece} on {cell}", "{piece} op {cell}"],
  takenBack: ["{cell} is empty again", "{cell} is weer leeg"],
  redo: ["Redo", "Vooruit"],
  more: ["More", "Meer"],
  tools: ["Tools", "Hulpmiddelen"],
  fillNotes: ["Fill in all notes", "Vul alle notities in"],
  clearNotes: ["Clear all notes", "Wis alle notities"],
  copyText: ["Copy as text", "Kopieer als tekst"],
  copyLink: ["Copy a link", "Kopieer de link"],
  copied: ["Copied.", "Gekopieerd."],
  keepPiece: ["A piece stays chosen", "Houd de steen vast na het leggen"],
  tidyNotes: ["Clear notes that a piece rules out", "Wis notities die niet meer kunnen"],
  showClock: ["Show the clock", "Laat de klok zien"],
  unsure: ["check this one", "kijk deze na"],
  linkByLink: ["In steps", "In stapjes"],
  markClashes: ["Mark pieces that clash", "Laat zien welke stenen botsen"],
  markWrong: ["Mark wrong pieces", "Laat zien welke stenen fout zijn"],
  allowAids: ["Allow automatic notes and marks", "Hulp bij notities en fouten"],
  noAids: [
    "This table plays without automatic notes and marks.",
    "Deze tafel speelt zonder hulp bij notities en fouten.",
  ],
  ruledOut: ["This square already sees {piece}.", "In deze rij, deze kolom of dit blok ligt al {piece}."],
  clashes: ["clashes", "botst"],
  chosen: ["chosen", "gekozen"],
  back: ["Back", "Vorige"],
  next: ["Next", "Volgende"],
  pageOf: ["{n} of {of}", "{n} van {of}"],
  applyToNotes: ["Cross out", "Streep door"],
  layIt: ["Lay it", "Leg neer"],
  lessonOn: ["Lesson: {name}", "Les: {name}"],
  litUp: ["lit up", "opgelicht"],
  fromTo: ["from {from} to {to}", "van {from} tot {to}"],
  crossedOut: ["crossed out", "doorgestreept"],
  stars: ["{n} of 3 stars", "{n} van de 3 sterren"],
  technique: ["Technique", "Techniek"],
  progress: ["{name}: {n} of {of} squares filled", "{name}: {n} van de {of} vakjes gevuld"],
  level: ["Level", "Niveau"],
  howHard: ["How hard?", "Hoe moeilijk?"],
  level1: ["Easy", "Makkelijk"],
  level2: ["Medium", "Gewoon"],
  level3: ["Hard", "Moeilijk"],
  level4: ["Very hard", "Heel moeilijk"],
  level5: ["Expert", "Expert"],
  card: ["Puzzle", "Puzzel"],
  freshCard: ["A new puzzle", "Een nieuwe puzzel"],
  cardN: ["Card {n}", "Kaart {n}"],
  ownCards: ["Our card {n} is not card {n} from the box.", "Onze kaart {n} is niet kaart {n} uit de doos."],
  ownLayout: ["A puzzle of my own", "Een eigen puzzel"],
  paste: ["Paste your puzzle", "Plak je puzzel"],
  pasteHelp: [
    "81, 36 or 16 squares, on one line or a line for each row, with a dot or 0 for an empty square. Or choose a file, such as a spreadsheet.",
    "81, 36 of 16 vakjes, op één regel of elke rij op een regel, met een punt of 0 voor een leeg vakje. Of kies een bestand, zoals een rekenblad.",
  ],
  takePhoto: ["Take a photo", "Maak een foto"],
  choosePhoto: ["Choose a photo", "Kies een foto"],
  chooseFile: ["Choose a file", "Kies een bestand"],
  usePuzzle: ["Use this puzzle", "Gebruik deze puzzel"],
  firstOfMany: [
    "The file has {n} puzzles; this is the first.",
    "In het bestand staan {n} puzzels; dit is de eerste.",
  ],
  otherLayout: ["Choose another puzzle", "Kies een andere puzzel"],
  allowHints: ["Allow hints", "Hints mogen"],
  typeIn: ["On a board", "Op een bord"],
  pasteTab: ["Paste or file", "Plakken of bestand"],
  how: ["How?", "Hoe?"],
  keys: [
    "Keyboard: arrows move, a digit lays a piece, Backspace takes it back, N switches notes, Shift writes one, Z undoes, Y redoes, H gives a hint.",
    "Toetsenbord: pijltjes bewegen, een cijfer legt een steen, Backspace haalt hem weg, N wisselt notities, Shift schrijft er een, Z gaat terug, Y gaat vooruit, H geeft een hint.",
  ],
});

/** A piece as this player sees it: its digit, its colour or both. */
export function pieceName(digit: number): string {
  const colour = t("colours").split(",")[digit - 1] ?? "";
  return { digits: String(digit), colours: colour, both: `${digit} ${colour}` }[face.value];
}

export const cellWords = ({ rowOf, columnOf }: Shape, cell: number): string =>
  t("cell", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 });

export const LEVELS = [1, 2, 3, 4] as const;
export const levelName = (level: number): string => t(`level${level as 1 | 2 | 3 | 4 | 5}`);
