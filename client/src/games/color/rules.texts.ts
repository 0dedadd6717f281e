import { catalogue } from "../../texts/catalogue";

export const t = catalogue({
  first: ["The first round", "De eerste ronde"],
  firstText: [
    "Everyone gets the same puzzle on a board of their own. Fill yours as fast as you can. You may move your own pieces as often as you like. The order of finishing counts.",
    "Iedereen krijgt dezelfde puzzel op een eigen bord. Maak hem zo snel mogelijk af. Je eigen stenen mag je verleggen zo vaak je wilt. De volgorde waarin jullie klaar zijn, telt.",
  ],
  checkRuling: [
    "A full board is checked at once. If it is wrong you hear so, and you play on. You see where only if the table allows marks, or you play alone.",
    "Een vol bord wordt meteen nagekeken. Is het fout, dan hoor je dat en speel je door. Waar de fout zit, zie je alleen als de tafel met hulp speelt of als je alleen speelt.",
  ],
  secretRuling: [
    "Others see which of your squares are filled, never with what.",
    "Anderen zien welke vakjes bij jou gevuld zijn, maar nooit waarmee.",
  ],
  resignRuling: [
    "Whoever gives up comes after all who finish: first the one with the most right pieces, then by seat.",
    "Wie opgeeft, komt na iedereen die het haalt: eerst wie de meeste goede stenen had, daarna op volgorde van plek.",
  ],
  final: ["The final", "De finale"],
  finalText: [
    "A new puzzle, with a twist: the better you did, the fewer pieces you start with. The first right board wins the game.",
    "Een nieuwe puzzel, maar let op: hoe beter je het deed, met hoe minder stenen je begint. Het eerste goede bord wint het spel.",
  ],
  finalFigure: [
    "Number 1 gets the hardest level, number 4 the easiest.",
    "Nummer 1 krijgt het moeilijkste niveau, nummer 4 het makkelijkste.",
  ],
  fewerRuling: [
    "Two or three players use the hardest levels. Alone, you play one round against the clock.",
    "Met twee of drie spelers gebruik je de moeilijkste niveaus. Alleen speel je één ronde tegen de klok.",
  ],
  placesRuling: [
    "After the winner, the others may play on for their places. If all give up, nobody wins.",
    "Na de winnaar mogen de anderen doorspelen voor hun plaats. Geeft iedereen op, dan wint niemand.",
  ],
  fair: ["Extra: the fair final", "Extra: de eerlijke finale"],
  fairText: [
    "This is not in the box; the host can switch it on. The first round measures your pace, and your final is cut to size, so that everyone has an even chance. It works for a whole class too.",
    "Dit zit niet in de doos; de tafelbaas kan het aanzetten. De eerste ronde meet je tempo, en je finale wordt op maat gemaakt, zodat iedereen evenveel kans heeft. Het werkt ook met een hele klas.",
  ],
});
