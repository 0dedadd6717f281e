import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  title: ["Print", "Afdrukken"],
  what: ["What do you want to print?", "Wat wil je afdrukken?"],
  booklet: ["Puzzle booklet", "Puzzelboekje"],
  deck: ["Sudoku cards", "Sudokukaarten"],
  "sudoku-set": ["Sudoku game", "Sudokuspel"],
  "trio-set": ["Trio Domino game", "Trio Domino-spel"],
  bookletHelp: [
    "Sudokus for a class or a long trip, with the solutions at the back.",
    "Sudoku's voor een klas of een lange reis, met de oplossingen achterin.",
  ],
  deckHelp: [
    "Layouts for the box, each at four levels, with the solutions apart.",
    "Opgaven voor bij de doos, elk op vier niveaus, met de oplossingen apart.",
  ],
  "sudoku-setHelp": [
    "A board, 81 two-sided pieces, score pads and the rules. Print the pieces on both sides.",
    "Een bord, 81 dubbelzijdige stenen, scoreblokken en de regels. Druk de stenen dubbelzijdig af.",
  ],
  "trio-setHelp": [
    "The 54 triangles, a score pad and the rules.",
    "De 54 driehoeken, een scoreblok en de regels.",
  ],
  heading: ["Title", "Titel"],
  count: ["How many? (1 to {most})", "Hoeveel? (1 tot {most})"],
  badCount: ["Choose a number from 1 to {most}.", "Kies een aantal van 1 tot {most}."],
  levels: ["Levels", "Niveaus"],
  noLevel: ["Choose at least one level.", "Kies minstens één niveau."],
  perPage: ["Puzzles on a page", "Puzzels per bladzijde"],
  ownFile: ["Use my own puzzle file", "Gebruik mijn eigen puzzelbestand"],
  dropFile: ["Do not use {name}", "Gebruik {name} niet"],
  whichCards: ["Which cards?", "Welke kaarten?"],
  numbered: ["The 25 numbered cards", "De 25 genummerde kaarten"],
  fresh: ["Fresh cards", "Nieuwe kaarten"],
  numberedHelp: [
    "These have no QR code: in a game you choose one by its number. They are our own, so our card 7 is not card 7 from the box.",
    "Deze hebben geen QR-code: in een spel kies je ze op nummer. Het zijn onze eigen kaarten, dus onze kaart 7 is niet kaart 7 uit de doos.",
  ],
  freshHelp: [
    "Each has a QR code. Scan it to open that puzzle on a phone, to play it there or to check your pieces. If phones cannot reach Speeltafel now, the code holds the puzzle as text, to paste as your own puzzle.",
    "Op elke kaart staat een QR-code. Scan die om de puzzel op een telefoon te openen, en hem daar te spelen of je stenen na te kijken. Kunnen telefoons nu niet bij Speeltafel, dan bevat de code de puzzel als tekst, om te plakken als eigen puzzel.",
  ],
  paper: ["Paper", "Papier"],
  ink: ["Ink", "Inkt"],
  colour: ["Colour", "Kleur"],
  bw: ["Black and white", "Zwart-wit"],
  language: ["Language on paper", "Taal op papier"],
  make: ["Make the PDF", "Maak de pdf"],
  making: ["Making the PDF…", "De pdf wordt gemaakt…"],
  made: ["Your PDF is ready. Print it at actual size.", "Je pdf is klaar. Druk hem af op ware grootte."],
});
