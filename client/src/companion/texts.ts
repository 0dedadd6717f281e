import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  title: ["Play with the real box", "Spelen met de echte doos"],
  intro: [
    "You play with real pieces; this phone does the rest. It remembers the game, also if you close the page.",
    "Jullie spelen met het echte spel; deze telefoon doet de rest. Hij onthoudt het spel, ook als je de pagina sluit.",
  ],
  whoPlays: ["Who plays?", "Wie doen er mee?"],
  howMany: ["How many players?", "Hoeveel spelers?"],
  begin: ["Begin", "Begin"],
  names: ["Change the names", "Verander de namen"],
  newGame: ["New game", "Nieuw spel"],
  newGameSure: ["The game that is noted here now is wiped.", "Het spel dat hier nu staat, wordt gewist."],
  more: ["One more: {what}", "Eén meer: {what}"],
  less: ["One less: {what}", "Eén minder: {what}"],
  solution: ["The solution", "De oplossing"],
  showSolution: ["Show the solution", "Laat de oplossing zien"],
  finish: ["End the game", "Einde van het spel"],
  backToGame: ["Back to the game", "Terug naar het spel"],
  card: ["Sudoku card", "Sudokukaart"],
  cardFacts: ["{level} · {n} pieces given", "{level} · {n} stenen vooraf"],
  onScreen: ["Play it on the screen", "Speel hem op het scherm"],
  alone: ["Solve it alone", "Maak hem in je eentje"],
  withOthers: ["{game} with others", "{game} met anderen"],
  withPieces: ["Use it with real pieces", "Speel hem met echte stenen"],
  notACard: ["This address does not hold a whole card.", "In dit adres staat geen hele puzzel."],
});
