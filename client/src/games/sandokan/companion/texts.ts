import { catalogue } from "../../../texts/catalogue";

export const t = catalogue({
  setUp: ["Lay this on the board", "Leg dit op het bord"],
  deal: [
    "Shuffle the other pieces: everyone takes {each}.",
    "Schud de andere stenen: iedereen pakt er {each}.",
  ],
  remainder: ["Put the last {n} in the box.", "Wat overblijft ({n}), gaat in de doos."],
  laidOut: ["It is on the board", "Het ligt klaar"],
  tapToStart: ["Tap to start the clock", "Tik om de klok te starten"],
  tapToPass: ["Tap to pass the turn on", "Tik om de beurt door te geven"],
  timeUp: [
    "Time is up! Laid nothing? Put a piece in the box. Tap to pass the turn on",
    "De tijd is om! Niets gelegd? Doe een steen in de doos. Tik om de beurt door te geven",
  ],
  turnBack: ["Turn back", "Beurt terug"],
  referee: ["Referee", "Scheids"],
  layout: ["Layout", "Puzzel"],
  ask: ["Tap the piece and the square that you doubt.", "Tik op de steen en het vakje waarover je twijfelt."],
  right: ["Right! {piece} belongs on {cell}.", "Goed! {piece} hoort op {cell}."],
  wrong: ["Wrong: {piece} does not belong on {cell}.", "Fout: {piece} hoort niet op {cell}."],
  noPieces: ["Skip {name}: no pieces left", "Sla {name} over: stenen op"],
  allStreaks: [
    "All {n} streaks that this board can give are on the pad.",
    "Alle {n} streepjes die dit bord kan opleveren, staan op het blok.",
  ],
  streakOf: ["streak for {name}", "streepje voor {name}"],
  minusOf: ["minus point for {name}", "minpunt voor {name}"],
});
