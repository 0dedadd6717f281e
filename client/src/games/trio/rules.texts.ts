import { catalogue } from "../../texts/catalogue";

export const t = catalogue({
  start: ["The start", "Het begin"],
  startText: [
    "Everyone gets eight cards, and keeps them secret. Then all draw one more: the highest goes on the table, and its owner starts.",
    "Iedereen krijgt acht driehoeken en houdt ze geheim. Dan trekt iedereen er nog één: de hoogste komt op tafel, en wie hem trok, begint.",
  ],
  cardsRuling: [
    "The 54 cards all differ. Each has a red, a green and a blue corner, worth 0, 1 or 2.",
    "De 54 driehoeken zijn allemaal anders. Elke driehoek heeft een rode, een groene en een blauwe hoek met 0, 1 of 2.",
  ],
  startRuling: [
    "On a tie you draw again. The first card scores nothing.",
    "Bij gelijkspel trek je opnieuw. De eerste driehoek levert niets op.",
  ],
  lay: ["Laying and scoring", "Leggen en scoren"],
  layText: [
    "Lay one card with a side against another. Where corners touch, the numbers must be equal. Each corner that touches scores its number, and double if the colour matches too. A free corner scores nothing.",
    "Leg één driehoek met een zijde tegen een andere. Hoeken die elkaar raken, moeten hetzelfde cijfer hebben. Elke hoek die aansluit, levert zijn cijfer op, en dubbel als de kleur ook klopt. Een vrije hoek telt niet.",
  ],
  layText2: [
    "If you cannot lay, or would rather not, draw a card. That is your whole turn.",
    "Kun je niet leggen, of wil je liever niet, pak dan een driehoek. Dat is je hele beurt.",
  ],
  layFigure: [
    "Red 2 on red 2 counts double: 4. Blue 1 on green 1 counts once. Together 5 points.",
    "Rood 2 tegen rood 2 telt dubbel: 4. Blauw 1 tegen groen 1 telt één keer. Samen 5 punten.",
  ],
  pointRuling: [
    "Numbers must be equal also where cards meet only at a point. A side always joins two corners, even if only one of them is worth points.",
    "De cijfers moeten ook gelijk zijn waar driehoeken elkaar alleen met een punt raken. Een zijde verbindt altijd twee hoeken, ook als er maar één punten oplevert.",
  ],
  doubleRuling: [
    "Where several cards meet, one matching colour is enough to double. The host can ask for all of them.",
    "Komen er meer driehoeken samen, dan is één gelijke kleur genoeg voor dubbel. De tafelbaas kan ook eisen dat ze allemaal gelijk zijn.",
  ],
  band: ["The band", "De band"],
  bandText: [
    "All cards together must fit in a band two rows wide. At first it can run in three directions; the cards that you lay decide which.",
    "Alle driehoeken samen moeten in een band van twee rijen passen. Die kan eerst in drie richtingen lopen; de driehoeken die jullie leggen, bepalen welke het wordt.",
  ],
  bandFigure: ["No card may cross the dotted lines.", "Geen driehoek mag over de stippellijnen."],
  end: ["The end", "Het einde"],
  endText: [
    "After your last card you choose: stop the game, or draw and play on. If the stock is empty, your last card ends the game. The game also ends when the stock is empty and nobody can lay. The numbers on the cards that you still hold are taken off. The highest score wins.",
    "Na je laatste driehoek kies je: het spel stoppen, of pakken en doorspelen. Is de voorraad op, dan eindigt het spel met je laatste driehoek. Het spel is ook uit als de voorraad op is en niemand kan leggen. De cijfers op de driehoeken die je nog hebt, gaan van je score af. De hoogste score wint.",
  ],
  endRuling: [
    "With an empty stock and no card that fits, you pass. If the host chose ‘Always draw’, you get a new card unasked after your last. Equal scores share the win.",
    "Is de voorraad op en past er niets, dan pas je. Koos de tafelbaas ‘Altijd pakken’, dan krijg je na je laatste driehoek vanzelf een nieuwe. Bij gelijke stand win je samen.",
  ],
});
