import { catalogue } from "../../texts/catalogue";
import { cornersOfCard } from "./geometry";

export const t = catalogue({
  hint: ["Hint", "Hint"],
  R: ["red", "rood"],
  G: ["green", "groen"],
  B: ["blue", "blauw"],
  table: ["The table", "De tafel"],
  laidCards: ["Cards on the table", "Driehoeken op tafel"],
  rack: ["Your cards", "Jouw driehoeken"],
  cell: ["row {row}, place {column}", "rij {row}, plek {column}"],
  placeHere: ["Lay on {cell}", "Leg op {cell}"],
  placeFor: ["Lay on {cell}: {n} {n|point|points}", "Leg op {cell}: {n} {n|punt|punten}"],
  fits: ["fits", "past"],
  fitsNot: ["does not fit", "past niet"],
  held: ["{n} {n|card|cards}", "{n} {n|driehoek|driehoeken}"],
  stock: ["Stock: {n}", "Voorraad: {n}"],
  directions: [
    "The band can run in {n} {n|direction|directions}.",
    "De band kan in {n} {n|richting|richtingen} lopen.",
  ],

  toOneEnd: ["To the start of the band", "Naar het begin van de band"],
  toOtherEnd: ["To the end of the band", "Naar het eind van de band"],
  fitsThere: ["It fits further on too", "Verderop past hij ook"],
  pickCard: ["Pick a card.", "Kies een driehoek."],
  pickPlace: ["Tap a place that lights up.", "Tik op een plek die oplicht."],
  noPlace: [
    "No free side has its numbers. Pick another card.",
    "Geen vrije kant heeft die cijfers. Kies een andere driehoek.",
  ],
  chooseTurn: [
    "It fits in more ways: turn it, then lay it.",
    "Hij past op meer manieren: draai hem en leg hem neer.",
  ],
  mustDraw: ["Nothing fits: draw a card.", "Niets past: pak een driehoek."],
  mustPass: ["Nothing fits and the stock is empty.", "Niets past en de voorraad is op."],
  lastCard: [
    "Your last card! Stop, or draw and play on?",
    "Je laatste driehoek! Stoppen, of pakken en doorspelen?",
  ],
  over: ["The game is over.", "Het spel is uit."],
  draw: ["Draw a card", "Pak een driehoek"],
  pass: ["Pass", "Pas"],
  stop: ["Stop the game", "Stop het spel"],
  turn: ["Turn", "Draai"],
  lay: ["Lay it", "Leg neer"],
  playOpen: ["Play with open cards", "Speel zonder gordijn"],
  openIfAll: ["Open when all agree", "Open als iedereen wil"],
  closeRacks: ["Hide the cards again", "Verberg de kaarten weer"],
  handTo: ["Hand the device to {name}.", "Geef het apparaat aan {name}."],
  showCards: ["I am {name}: show my cards", "Ik ben {name}: laat zien"],
  hidden: ["The cards stay hidden.", "De driehoeken blijven verborgen."],

  laid: ["{name} scored {sum}.", "{name} scoorde {sum}."],
  laidWhere: ["{name} laid {card} on {cell} for {n}.", "{name} legde {card} op {cell} voor {n}."],
  drew: ["{name} drew a card.", "{name} pakte een driehoek."],
  passed: ["{name} passed.", "{name} paste."],
  stopped: ["{name} stopped the game.", "{name} stopte het spel."],
  youDrew: ["You drew {card}.", "Je pakte {card}."],
  pad: ["Laid", "Gelegd"],
  leftOver: ["Left over", "Over"],

  keys: [
    "Keyboard: arrows move between cards and places, Enter picks and lays, Escape puts a card back.",
    "Toetsenbord: pijltjes gaan langs driehoeken en plekken, Enter kiest en legt, Escape legt een driehoek terug.",
  ],

  ending: ["After your last card", "Na je laatste driehoek"],
  endingChoice: ["Stop or draw", "Stoppen of pakken"],
  endingPlayOut: ["Always draw", "Altijd pakken"],
  doubling: ["Double points need", "Voor dubbele punten telt"],
  doublingAny: ["One matching colour", "Eén gelijke kleur"],
  doublingAll: ["All colours matching", "Alles dezelfde kleur"],
  showPoints: ["Show the points before laying", "Laat de punten zien vóór het leggen"],
});

export const cardWords = (card: string): string =>
  cornersOfCard(card)
    .map(({ colour, value }) => `${t(colour)} ${value}`)
    .join(", ");

export function cellWords(cell: string): string {
  const [row, column] = cell.split(",");
  return t("cell", { row, column });
}
