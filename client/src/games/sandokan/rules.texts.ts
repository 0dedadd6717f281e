import { catalogue } from "../../texts/catalogue";

export const t = catalogue({
  turn: ["Your turn", "Jouw beurt"],
  turnText: [
    "You all play on one board. The missing pieces are shared out equally; any that remain go in the box. The youngest starts.",
    "Jullie spelen samen op één bord. De ontbrekende stenen worden eerlijk verdeeld; wat overblijft, gaat in de doos. De jongste begint.",
  ],
  turnText2: [
    "You have 30 seconds to lay one or two pieces. Two pieces must share a row, a column or a block.",
    "Je hebt 30 seconden om één of twee stenen te leggen. Twee stenen moeten in dezelfde rij, dezelfde kolom of hetzelfde blok komen.",
  ],
  openRuling: [
    "Everyone can see all hands and the box: a piece with two faces cannot lie face down.",
    "Iedereen mag alle stenen en de doos zien: een steen met twee goede kanten kun je niet blind leggen.",
  ],
  call: ["Call SUKU!", "Roep SUKU!"],
  callText: [
    "Does your piece fill a row, a column or a block? Call SUKU! and you get a streak. Two at once is Double SUKU!, three is Triple SUKU! No call, no streak.",
    "Maakt jouw steen een rij, een kolom of een blok vol? Roep SUKU! en je krijgt een streepje. Twee tegelijk is Dubbel SUKU!, drie is Tripel SUKU! Wie niet roept, krijgt niets.",
  ],
  callFigure: [
    "This piece fills a row and a block: Double SUKU!, two streaks.",
    "Deze steen maakt een rij én een blok vol: Dubbel SUKU!, twee streepjes.",
  ],
  callRuling: [
    "You call once, before your next piece. Call too many and you get nothing; call too few and you get what you called. The host can choose streaks without calling.",
    "Je roept één keer, vóór je volgende steen. Roep je te veel, dan krijg je niets; roep je te weinig, dan krijg je wat je riep. De tafelbaas kan kiezen voor streepjes zonder roepen.",
  ],
  mistakes: ["Wrong, or too late", "Fout, of te laat"],
  mistakesText: [
    "A wrong piece goes in the box and costs a minus point. If your time runs out before you have laid anything, one of your pieces goes in the box.",
    "Een foute steen gaat in de doos en kost een minpunt. Is je tijd om voordat je iets hebt gelegd, dan gaat een van je stenen in de doos.",
  ],
  wrongRuling: [
    "A piece is wrong if it differs from the solution, or if it is a second piece out of line with the first. That ends your turn; a right first piece stays. The host can choose to count only clashes as wrong.",
    "Een steen is fout als hij afwijkt van de oplossing, of als het een tweede steen is die niet bij de eerste hoort. Je beurt is dan voorbij; een goede eerste steen blijft liggen. De tafelbaas kan ook alleen botsingen fout rekenen.",
  ],
  lateRuling: [
    "When you are late you get 10 seconds to choose the piece; after that your lowest goes. You may also skip your turn at once, for a piece. The host can make such a piece cost a minus point.",
    "Ben je te laat, dan krijg je 10 seconden om de steen te kiezen; daarna gaat je laagste. Je mag je beurt ook meteen overslaan, voor een steen. De tafelbaas kan zo'n steen een minpunt laten kosten.",
  ],
  end: ["The end", "Het einde"],
  endText: [
    "With no pieces left you are skipped. When nobody has any, the highest score wins.",
    "Wie geen stenen meer heeft, wordt overgeslagen. Heeft niemand er nog, dan wint de hoogste score.",
  ],
  scoreRuling: [
    "Your score is your streaks less your minus points. Equal scores share the win.",
    "Je score is je streepjes min je minpunten. Bij gelijke stand win je samen.",
  ],
});
