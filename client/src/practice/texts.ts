import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  title: ["Practice", "Oefenen"],
  daily: ["Today's card", "De kaart van vandaag"],
  dailyHelp: ["The same puzzle for everyone, everywhere.", "Dezelfde puzzel voor iedereen, overal."],
  playDaily: ["Play today's card", "Speel de dagkaart"],
  carryOn: ["Carry on", "Ga verder"],
  dailyDone: [
    "Solved in {time}. There is a new one tomorrow.",
    "Opgelost in {time}. Morgen is er een nieuwe.",
  ],
  practice: ["A puzzle to size", "Een puzzel op maat"],
  howLong: ["About how long?", "Hoe lang ongeveer?"],
  noPaceYet: [
    "The first is a guess. With each puzzle that you solve, the next fits you better.",
    "De eerste is een gok. Met elke puzzel die je oplost, past de volgende beter bij jou.",
  ],
  paceFrom: [
    "Chosen from your time on {n} recent {n|puzzle|puzzles}.",
    "Gekozen op grond van je tijd op {n} recente {n|puzzel|puzzels}.",
  ],
  playPractice: ["Give me a puzzle", "Geef me een puzzel"],
  times: ["Your times", "Jouw tijden"],
  noTimes: [
    "Solve a sudoku alone and your time shows here.",
    "Los in je eentje een sudoku op, dan komt je tijd hier te staan.",
  ],
  show: ["Show", "Toon"],
  speed: ["Speed", "Tempo"],
  speedHelp: [
    "100 is the speed of a typical online solver on the same puzzle; higher is quicker.",
    "100 is het tempo van een doorsnee online puzzelaar bij dezelfde puzzel; hoger is sneller.",
  ],
  chart: [
    "Your last {n} {n|puzzle|puzzles}; the newest took {time}",
    "Je laatste {n} {n|puzzel|puzzels}; de nieuwste duurde {time}",
  ],
  date: ["Day", "Dag"],
  keptHere: [
    "Your times are kept in this browser only. Export them to take them along.",
    "Je tijden staan alleen in deze browser. Exporteer ze om ze mee te nemen.",
  ],
  export: ["Export", "Exporteren"],
  import: ["Import", "Importeren"],
  imported: ["{n} new {n|time|times} added.", "{n} nieuwe {n|tijd|tijden} toegevoegd."],
  notTimes: [
    "This is not a file of Speeltafel times. Choose one that ‘Export’ gave you.",
    "Dit is geen bestand met Speeltafel-tijden. Kies er een dat je met ‘Exporteren’ kreeg.",
  ],
  badTime: [
    "Time number {n} in the file is damaged; nothing was imported.",
    "Tijd nummer {n} in het bestand is beschadigd; er is niets geïmporteerd.",
  ],
});
