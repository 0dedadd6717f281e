import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  title: ["Look back", "Terugkijken"],
  intro: [
    "After a game you can save it as a file. Open that file here, on any Speeltafel, to step through it with all hands open and see what could have gone better.",
    "Na een spel kun je het als bestand bewaren. Open dat bestand hier, op elke Speeltafel, om het zet voor zet te bekijken met alles open, en te zien wat beter had gekund.",
  ],
  open: ["Open a saved game", "Open een bewaard spel"],
  notARecord: [
    "This file is not a saved game. Choose the .json file that ‘Save the game’ gave you.",
    "Dit bestand is geen bewaard spel. Kies het .json-bestand dat je kreeg met ‘Bewaar het spel’.",
  ],
  thinking: ["Looking at every move…", "Elke zet wordt bekeken…"],
  first: ["To the start", "Naar het begin"],
  previous: ["Move back", "Zet terug"],
  next: ["Next move", "Volgende zet"],
  last: ["To the end", "Naar het einde"],
  move: ["Move", "Zet"],
  moveN: ["Move {n}", "Zet {n}"],
  start: ["Start", "Begin"],
  chances: ["Chance to win", "Kans om te winnen"],
  progress: ["Right pieces", "Goede stenen"],
  chartOf: ["{title}, now: {values}", "{title}, nu: {values}"],
  moments: ["Worth a second look", "Nog eens bekijken"],
  flawless: ["Nothing to remark.", "Niets op aan te merken."],
  costly: ["Gave away {n}% chance to win", "Gaf {n}% kans op de winst weg"],
  lost_points: ["Cost about {n} {n|point|points}", "Kostte ongeveer {n} {n|punt|punten}"],
  missed_call: ["Missed SUKU!: {n} {n|streak|streaks}", "SUKU! gemist: {n} {n|streepje|streepjes}"],
  stuck: ["Stuck for {n} seconds", "Zat {n} seconden vast"],
  save: ["Save the game", "Bewaar het spel"],
  toTable: ["Back to the result", "Terug naar de uitslag"],
});
