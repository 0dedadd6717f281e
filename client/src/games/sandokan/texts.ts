import { catalogue } from "../../texts/catalogue";

export const t = catalogue({
  call1: ["SUKU!", "SUKU!"],
  call2: ["Double SUKU!", "Dubbel SUKU!"],
  call3: ["Triple SUKU!", "Tripel SUKU!"],
  done: ["End turn", "Klaar"],
  discard: ["Skip turn", "Overslaan"],
  hands: ["Hands", "Stenen"],
  handOf: ["{name}'s pieces", "De stenen van {name}"],
  padAndHands: ["Score pad and hands", "Scoreblok en stenen"],
  streaks: ["Streaks", "Streepjes"],
  minus: ["Minus", "Min"],
  box: ["In the box", "In de doos"],
  nothing: ["nothing", "niets"],
  held: ["{n} {n|piece|pieces}", "{n} {n|steen|stenen}"],

  callOrSecond: ["Anything full? Call, or play on.", "Iets vol? Roep, of speel door."],
  callOrDone: ["Anything full? Call, or end turn.", "Iets vol? Roep, of tik op Klaar."],
  secondPiece: ["One more in its row, column or block?", "Nog één in die rij, kolom of dat blok?"],
  late: ["Time is up! Tap a piece to put in the box.", "De tijd is om! Welke steen gaat in de doos?"],
  pickDiscard: ["Skipping costs a piece. Tap which one.", "Overslaan kost een steen. Welke gaat in de doos?"],
  notYourTurn: ["Wait for your turn.", "Wacht op je beurt."],
  twoLaid: ["Two pieces is the most for one turn.", "Meer dan twee stenen per beurt mag niet."],
  over: ["All pieces are played.", "Alle stenen zijn gespeeld."],

  place: ["{name}: {piece} on {cell}.", "{name}: {piece} op {cell}."],
  placeScores: [
    "{name} laid {piece}: {n} {n|streak|streaks}!",
    "{name} legde {piece}: {n} {n|streepje|streepjes}!",
  ],
  wrong: [
    "{name}: {piece} is wrong on {cell}. A minus point.",
    "{name}: {piece} is fout op {cell}. Een minpunt.",
  ],
  apart: [
    "{name}: a second piece must be in the row, column or block of the first. A minus point.",
    "{name}: een tweede steen moet in de rij, de kolom of het blok van de eerste. Een minpunt.",
  ],
  clashInRow: [
    "{name}: {piece} is in that row already. A minus point.",
    "{name}: {piece} ligt al in die rij. Een minpunt.",
  ],
  clashInColumn: [
    "{name}: {piece} is in that column already. A minus point.",
    "{name}: {piece} ligt al in die kolom. Een minpunt.",
  ],
  clashInBlock: [
    "{name}: {piece} is in that block already. A minus point.",
    "{name}: {piece} ligt al in dat blok. Een minpunt.",
  ],
  deadEnd: [
    "{name}: with {piece} there, the sudoku cannot be finished. A minus point.",
    "{name}: met {piece} daar komt de sudoku niet meer uit. Een minpunt.",
  ],
  missedCall: [
    "{name} filled {full}, and could have called “{call}”",
    "{name} maakte {full} vol, en had “{call}” kunnen roepen.",
  ],
  calledTooHigh: [
    "{name} called “{called}”, but filled only {full}. Too high a call scores nothing.",
    "{name} riep “{called}”, maar maakte alleen {full} vol. Te hoog roepen levert niets op.",
  ],
  calledTooLow: [
    "{name} called “{called}”, but filled {full}: that is “{call}”",
    "{name} riep “{called}”, maar maakte {full} vol: dat is “{call}”",
  ],
  fullRow: ["a row", "een rij"],
  fullColumn: ["a column", "een kolom"],
  fullBlock: ["a block", "een blok"],
  callScores: ["{name}: “{call}” {n} {n|streak|streaks}!", "{name}: “{call}” {n} {n|streepje|streepjes}!"],
  callFails: ["{name} called “{call}”, but it was not so.", "{name} riep “{call}”, maar dat klopte niet."],
  ended: ["{name} ended the turn.", "{name} is klaar."],
  discarded: ["{name} put {piece} in the box.", "{name} legde {piece} in de doos."],
  discardedMinus: [
    "{name} put {piece} in the box. A minus point.",
    "{name} legde {piece} in de doos. Een minpunt.",
  ],
  timeUp: ["{name} ran out of time.", "De tijd van {name} is om."],

  keys: [
    "Keyboard: arrows move, a digit lays a piece, S, D and T call, E ends the turn, N switches notes.",
    "Toetsenbord: pijltjes bewegen, een cijfer legt een steen, S, D en T roepen, E sluit de beurt, N wisselt notities.",
  ],

  movePlace: ["{piece} on {cell}", "{piece} op {cell}"],
  moveDiscard: ["{piece} in the box", "{piece} in de doos"],
  moveDone: ["ending the turn", "de beurt afsluiten"],
  moveTimeout: ["letting the time run out", "de tijd laten verlopen"],

  turnTime: ["Time for a turn", "Tijd per beurt"],
  noClock: ["No clock", "Geen klok"],
  starter: ["Who starts? (the youngest)", "Wie begint? (de jongste)"],
  byChance: ["By chance", "Loten"],
  callsAuto: ["Streaks without calling SUKU!", "Streepjes zonder SUKU! te roepen"],
  boxingMinus: ["A piece in the box costs a point", "Een steen in de doos kost een punt"],
  judge: ["A piece is wrong when…", "Een steen is fout als…"],
  judgeSolution: ["it differs from the solution", "hij daar niet hoort"],
  judgeClash: ["it clashes with another", "hij botst met een andere"],
});
