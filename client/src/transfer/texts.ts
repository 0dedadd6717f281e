import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  what: [
    "One file holds the games, times, stars and settings of the people on this device. Open it on another device, in the app or on a server. What is there already stays.",
    "In één bestand staan de spellen, tijden, sterren en instellingen van de mensen op dit apparaat. Open het op een ander apparaat, in de app of op een server. Wat daar al staat, blijft.",
  ],
  save: ["Save everything", "Bewaar alles"],
  open: ["Open such a file", "Open zo'n bestand"],
  private: [
    "Keep the file to yourself: whoever has it can play in your seats.",
    "Houd het bestand voor jezelf: wie het heeft, kan op jouw plekken spelen.",
  ],
  saved: ["Saved: {what}.", "Bewaard: {what}."],
  savedSettings: ["Your settings are saved.", "Je instellingen zijn bewaard."],
  left: [
    "{n} {n|game stays|games stay} here: a game with people on other devices can move only when it is over, and a group's game never.",
    "{n} {n|spel blijft|spellen blijven} hier: een spel met mensen op andere apparaten kan pas mee als het uit is, en dat van een groep nooit.",
  ],
  reading: ["Reading the file…", "Het bestand wordt gelezen…"],
  opened: ["Added or brought up to date: {what}.", "Toegevoegd of bijgewerkt: {what}."],
  newcomers: [
    "New on this device: {names}. Tap a picture on the home page to switch.",
    "Nieuw op dit apparaat: {names}. Tik op de beginpagina op een plaatje om te wisselen.",
  ],
  classKeepsIt: [
    "Your class shares this device, so your work is kept by the class and not in a file.",
    "Dit apparaat is van je klas. Je werk wordt bij de klas bewaard, niet in een bestand.",
  ],
  nothingNew: [
    "This file has no games, puzzles, times or stars that were not here already.",
    "In dit bestand staan geen spellen, puzzels, tijden of sterren die hier nog niet waren.",
  ],
  doubled: [
    "{n} {n|puzzle was|puzzles were} played on here too. Both versions are under “My puzzles”.",
    "Aan {n} {n|puzzel|puzzels} is hier ook gewerkt. Beide versies staan bij ‘Mijn puzzels’.",
  ],
  passedOver: [
    "This device has its own score pad or typed puzzle, which stays. Finish it, and open the file again for the other.",
    "Dit apparaat heeft een eigen scoreblok of overgetypte puzzel, en die blijft. Maak die af en open het bestand opnieuw voor de andere.",
  ],
  differing: [
    "{n} {n|game|games} went on differently here, and stayed as {n|it was|they were}.",
    "{n} {n|spel ging|spellen gingen} hier anders verder, en {n|is|zijn} zo gebleven.",
  ],
  refused: [
    "{n} {n|game was|games were} left out. {why}",
    "{n} {n|spel is|spellen zijn} overgeslagen. {why}",
  ],
  notOurs: [
    "This file was not made with “Save everything”.",
    "Dit bestand is niet gemaakt met ‘Bewaar alles’.",
  ],
  cutShort: ["This file is broken or cut short.", "Dit bestand is kapot of niet compleet."],
  tooNew: ["This file is from a newer Speeltafel.", "Dit bestand komt van een nieuwere Speeltafel."],
  damaged: [
    "This file is damaged in its part “{part}”. Nothing was changed.",
    "Dit bestand is beschadigd in het deel ‘{part}’. Er is niets veranderd.",
  ],
  tooLarge: ["This file is too large: the limit is {n} MB.", "Dit bestand is te groot: de grens is {n} MB."],
});
