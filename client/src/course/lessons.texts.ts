import type { Technique } from "../api/types";
import { catalogue } from "../texts/catalogue";

/** The pages that open each lesson, a line each, of at most 160 characters. */
export const idea = catalogue<Technique>({
  "full-house": [
    "There are nine different pieces. Every row has each piece once. So does every column, and every block of nine squares.\nIs only one square of a row, a column or a block still empty? Then see which piece is missing. That one goes there!",
    "Er zijn negen verschillende stenen. In elke rij ligt elke steen één keer. In elke kolom ook, en in elk blok van negen vakjes.\nIs er in een rij, een kolom of een blok nog maar één vakje leeg? Kijk dan welke steen er ontbreekt. Die hoort daar!",
  ],
  "hidden-single": [
    "A square ‘sees’ the other squares of its row, its column and its block. It can never get a piece that it sees.\nPick a piece that a block, a row or a column still lacks. If all of its empty squares but one see that piece, it goes in that one.",
    "Een vakje ‘ziet’ de andere vakjes van zijn rij, zijn kolom en zijn blok. Een steen die het ziet, kan er nooit op.\nKies een steen die in een blok, rij of kolom nog ontbreekt. Zien alle lege vakjes die steen, op één na? Dan hoort hij op dat ene.",
  ],
  "naked-single": [
    "Now look from one square. Which pieces does it see in its row, its column and its block? If it sees eight different ones, the ninth goes there.",
    "Kijk nu vanuit één vakje. Welke stenen ziet het in zijn rij, zijn kolom en zijn blok? Ziet het er acht verschillende, dan hoort de negende daar.",
  ],
  "locked-candidates": [
    "From here on you need notes. They show what still fits in a square: its candidates. You cross them out until a piece can be laid.\nSometimes a piece fits in a block only along one line, or in a line only within one block. Then it is locked in where the two cross.",
    "Vanaf nu heb je notities nodig. Die laten zien wat er nog op een vakje past: de kandidaten. Je streept ze door tot je een steen kunt leggen.\nSoms past een steen in een blok maar op één lijn, of op een lijn maar in één blok. Dan zit hij opgesloten waar die twee kruisen.",
  ],
  "naked-pair": [
    "Two squares of a row, column or block have the same two candidates, and nothing else. One gets the first, the other the second: both are used up.",
    "Twee vakjes van een rij, kolom of blok hebben dezelfde twee kandidaten, en verder niets. Elk krijgt er één, dus ze zijn allebei vergeven.",
  ],
  "hidden-pair": [
    "Two pieces fit in only the same two squares of a row, column or block. Other notes hide the pair, but there is no room for those.",
    "Twee stenen passen in een rij, kolom of blok alleen op dezelfde twee vakjes. Andere notities verbergen het paar, maar daar is geen plek voor.",
  ],
  "naked-triple": [
    "Like a naked pair, with three squares that together have only three candidates. A square need not have all three: two of them will do.",
    "Net als een open paar, met drie vakjes die samen maar drie kandidaten hebben. Een vakje hoeft ze niet alle drie te hebben: twee mag ook.",
  ],
  "hidden-triple": [
    "Three pieces fit in only the same three squares of a row, column or block. To find them, start with pieces that have two or three places there.",
    "Drie stenen passen in een rij, kolom of blok alleen op dezelfde drie vakjes. Begin met zoeken bij stenen die daar twee of drie plekken hebben.",
  ],
  "naked-quad": [
    "Four squares of a row, column or block together have only four candidates. Look where much is still empty, at the squares with the fewest notes.",
    "Vier vakjes van een rij, kolom of blok hebben samen maar vier kandidaten. Kijk waar nog veel leeg is, naar de vakjes met de minste notities.",
  ],
  "hidden-quad": [
    "Four pieces fit in only the same four squares. It is rare, and only worth a search in a row, column or block that is quite empty.",
    "Vier stenen passen alleen op dezelfde vier vakjes. Dat is zeldzaam: zoek er alleen naar in een rij, kolom of blok waar nog niets ligt.",
  ],
  "x-wing": [
    "Follow one piece over the whole board. In two rows it has only two places, and those make a rectangle. It works for two columns too.\nThe piece takes two opposite corners. Whichever two, both sides across the rows get theirs, so the rest of those sides cannot.",
    "Volg één steen over het hele bord. In twee rijen heeft hij maar twee plekken, en die vormen een rechthoek. Met twee kolommen kan het ook.\nDe steen komt op twee hoeken schuin tegenover elkaar. De twee lijnen die er dwars op staan hebben hem dan al, dus daar kan hij verder niet.",
  ],
  swordfish: [
    "An X-wing, one size up: in three rows a piece fits only in the same three columns, or the other way round. A row may have just two of the places.",
    "Een X-wing, een maat groter: in drie rijen past een steen alleen in dezelfde drie kolommen, of andersom. Twee plekken in een rij is ook goed.",
  ],
  jellyfish: [
    "The largest fish: in four rows a piece fits only in the same four columns, or the other way round. Light up one piece at a time to see it.",
    "De grootste vis: in vier rijen past een steen alleen in dezelfde vier kolommen, of andersom. Laat steeds één steen oplichten om hem te zien.",
  ],
  "xy-wing": [
    "Three squares with two candidates each. The middle one, the pivot, has X and Y. It sees one wing with X and Z, and one with Y and Z.\nWhichever the pivot is, one of the wings becomes Z. So Z goes from every square that sees both wings.",
    "Drie vakjes met elk twee kandidaten. Het middelste, de spil, heeft X en Y. Het ziet een vleugel met X en Z, en een met Y en Z.\nWat de spil ook wordt, een van de vleugels wordt Z. Dus valt Z af op elk vakje dat beide vleugels ziet.",
  ],
  "xyz-wing": [
    "An XY-wing whose pivot has Z as well. Now any of the three squares can be Z, so Z goes only from squares that see all three.",
    "Een XY-wing waarvan de spil ook Z heeft. Nu kan elk van de drie vakjes Z zijn, dus Z valt alleen af op vakjes die ze alle drie zien.",
  ],
  "simple-colouring": [
    "Where a piece has only two places in a row, column or block, it is in exactly one. Join such pairs, and give their ends two colours in turn.\nOne colour is all true, the other all false. A square that sees both colours loses the piece. A colour that sees itself is the false one.",
    "Heeft een steen in een rij, kolom of blok maar twee plekken, dan ligt hij op precies één. Verbind zulke paren, en kleur de uiteinden om en om.\nEén kleur is helemaal waar, de andere niet. Een vakje dat beide kleuren ziet, verliest de steen. Een kleur die zichzelf ziet, is de foute.",
  ],
  chain: [
    "A solid line is a strong link: if one end is false, the other is true. A dotted line is a weak link: if one end is true, the other is false.\nA chain takes them in turn, and starts and ends with a strong one. So at least one of its two ends is true. What clashes with both can go.",
    "Een dichte lijn is een sterke schakel: is het ene eind niet waar, dan het andere wel. Een stippellijn is zwak: is het ene waar, dan het andere niet.\nEen ketting neemt ze om en om, en begint en eindigt sterk. Minstens één uiteinde is dus waar. Wat met allebei botst, valt af.",
  ],
  "forcing-chain": [
    "Take every candidate of one square, or every place of a piece in a row, column or block. One of those cases is true.\nFollow a chain from each case. If they all rule out the same candidate, it can go, and you have not had to guess.",
    "Neem alle kandidaten van één vakje, of alle plekken van een steen in een rij, kolom of blok. Een van die gevallen is waar.\nVolg vanuit elk geval een ketting. Sluiten ze allemaal dezelfde kandidaat uit, dan valt die af, zonder dat je hoefde te gokken.",
  ],
});

/** What to tap in a drill. */
export const task = catalogue<Technique>({
  "full-house": [
    "Tap the last empty square of a row, column or block.",
    "Tik op het laatste lege vakje van een rij, kolom of blok.",
  ],
  "hidden-single": [
    "Tap a square that is the only place for a piece.",
    "Tik op een vakje dat de enige plek voor een steen is.",
  ],
  "naked-single": [
    "Tap a square in which only one piece fits.",
    "Tik op een vakje waar maar één steen past.",
  ],
  "locked-candidates": [
    "Tap the squares in which a piece is locked.",
    "Tik op de vakjes waar een steen opgesloten zit.",
  ],
  "naked-pair": ["Tap the two squares of a naked pair.", "Tik op de twee vakjes van een open paar."],
  "hidden-pair": ["Tap the two squares of a hidden pair.", "Tik op de twee vakjes van een verborgen paar."],
  "naked-triple": ["Tap the three squares of a naked triple.", "Tik op de drie vakjes van een open drietal."],
  "hidden-triple": [
    "Tap the three squares of a hidden triple.",
    "Tik op de drie vakjes van een verborgen drietal.",
  ],
  "naked-quad": ["Tap the four squares of a naked quad.", "Tik op de vier vakjes van een open viertal."],
  "hidden-quad": [
    "Tap the four squares of a hidden quad.",
    "Tik op de vier vakjes van een verborgen viertal.",
  ],
  "x-wing": ["Tap the four corners of an X-wing.", "Tik op de vier hoeken van een X-wing."],
  swordfish: ["Tap every square of a swordfish.", "Tik op alle vakjes van een zwaardvis."],
  jellyfish: ["Tap every square of a jellyfish.", "Tik op alle vakjes van een kwal."],
  "xy-wing": ["Tap the pivot and its two wings.", "Tik op de spil en zijn twee vleugels."],
  "xyz-wing": ["Tap the pivot and its two wings.", "Tik op de spil en zijn twee vleugels."],
  "simple-colouring": ["Tap the squares that you would colour.", "Tik op de vakjes die je zou kleuren."],
  chain: ["Tap the squares that a chain runs through.", "Tik op de vakjes waar een ketting door loopt."],
  "forcing-chain": [
    "Tap the squares that the cases run through.",
    "Tik op de vakjes waar de gevallen door lopen.",
  ],
});
