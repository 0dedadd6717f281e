"""Everything that is printed in words, in English and Dutch. An asterisk marks one of our own rulings."""

_EN = {
    "board": "Board",
    "card": "Card",
    "cut_cards": "Cut along the grey lines. The four levels share one solution, so keep them out of each other's sight.",
    "cut_slips": "Cut along the lines. Each code works once, for two weeks.",
    "scan_or_type": "Scan, or type your code at",
    "rule_line_digits": "Fill the empty squares, so that every row, every column and every block has each digit from 1 to 9 once.",
    "rule_line_colours": "Fill the empty squares, so that every row, every column and every block has each of the nine colours once.",
    "cut_triangles": "Print on stiff paper and cut along the lines.",
    "level": "Level",
    "minus": "Minus points",
    "name": "Name",
    "own_card": "Our own card, not the one with this number in the box",
    "pieces": "{} pieces",
    "pieces_back": "Pieces: the colour side",
    "pieces_front": "Pieces: the digit side",
    "print_both_sides": "Print pages 1 and 2 on one stiff sheet, at 100%, turning on the long edge. Cut from this side.",
    "rack": "Minus rack",
    "rules": "Rules",
    "score_pads": "Score pads",
    "set_each": "Sudoku Sandokan needs one board and one sheet of pieces; Sudoku Color one of each for every player.",
    "solutions": "Solutions",
    "streaks": "Streaks",
    "total": "Total",
    "unofficial": "* Our own ruling. This is unofficial; the games' names belong to their owners.",
    "suku_example": "The 7 fills this row: SUKU! If it fills its column or its block as well, that is a Dubbel SUKU!",
    "trio_example": (
        "The card on the right is new. Its 2 meets a 2 of the same kind, and counts double: 4. Its 1 meets a 1 of "
        "another kind: 1. Its other 2 touches nothing. That makes 5 points."
    ),
    "sudoku_rules": """
# A sudoku
Fill the board so that every row, every column and every block of nine squares has each of the nine pieces once.
Play with the digits up or with the colours up. A card shows the pieces to start with, from level 1 (green, the easiest) through blue and purple to level 4 (red).
# Sudoku Color: a race for 1 to 4 players
Everyone takes a board and 81 pieces, and sets up the same card. Start together, and note the order in which you finish.
Then comes the final, on a new card. The quicker you were, the harder your level: the first plays level 4, the second level 3, the third level 2 and the fourth level 1.
The first to complete the final correctly wins.
Whoever gives up comes after those who finished, by the number of right pieces.*
# Sudoku Sandokan: one board for 2 to 4 players
Set up a card. Mix the pieces that are left and give everyone as many; any extra go in the box. Keep your pieces where all can see them.* The youngest begins, and play goes clockwise.
You have 30 seconds to lay one piece or two. Two pieces must be in the same row, column or block.
Does your piece fill a row, a column or a block? Call “SUKU!” and you get a streak. For two at once call “Dubbel SUKU!”, for three “Tripel SUKU!”. No call, no streak; and calling for too many gets you none.*
A piece is wrong if it differs from the solution,* or if it is a second piece that shares no row, column or block with the first. It goes in the box, you get a minus point, and your turn is over.*
Laid nothing in time? Put one of your pieces in the box.
Anyone without pieces is skipped. When nobody has any, take your minus points from your streaks.* The highest score wins.
""",
    "trio_rules": """
# Getting ready, for 1 to 4 players
There are 54 triangles. Each corner has a value (0, 1 or 2) and one of three kinds, shown by its colour and its shape.*
Mix them face down. Everyone takes eight and keeps them hidden; the rest is the stock.
Everyone draws one more. The highest total goes in the middle and scores nothing;* on a tie, draw again.* Mix the others back. Whoever drew it begins, and play goes clockwise.
# Your turn
Lay a card with one side against a card on the table, or draw one from the stock. You may draw even if you could lay. Drawing is your whole turn.
Wherever corners meet, their values must be the same, also if they touch only at the point.* The kinds may differ.
All the cards together must fit in a band two rows wide. It can run in three directions, and the cards that you lay decide which.
If the stock is empty and nothing fits, you pass.*
# Points
Each corner of your new card that touches another card scores its value.
It scores double if a corner that it touches is of the same kind.* A corner that touches nothing scores nothing.
# The end
When you lay your last card you choose: stop the game, or draw a card and play on. With an empty stock, that card ends the game.
The game is also over when the stock is empty and nobody can lay. You can agree beforehand to play on until then.
Add up the values that are left on your rack, and take them off your score. The highest score wins.
""",
}

_NL = {
    "board": "Speelbord",
    "card": "Kaart",
    "cut_cards": "Knip langs de grijze lijnen. De vier niveaus hebben dezelfde oplossing, dus kijk niet bij elkaar.",
    "cut_slips": "Knip langs de lijnen. Elke code werkt één keer, twee weken lang.",
    "scan_or_type": "Scan, of typ je code op",
    "rule_line_digits": "Vul de lege vakjes in. In elke rij, elke kolom en elk blok komt elk cijfer van 1 tot en met 9 één keer.",
    "rule_line_colours": "Vul de lege vakjes in. In elke rij, elke kolom en elk blok komt elk van de negen kleuren één keer.",
    "cut_triangles": "Druk af op stevig papier en knip langs de lijnen.",
    "level": "Niveau",
    "minus": "Minpunten",
    "name": "Naam",
    "own_card": "Onze eigen kaart, niet die met dit nummer uit de doos",
    "pieces": "{} stenen",
    "pieces_back": "Stenen: de kleurkant",
    "pieces_front": "Stenen: de cijferkant",
    "print_both_sides": "Druk pagina 1 en 2 op één stevig vel af, op 100%, omslaan over de lange zijde. Knip vanaf deze kant.",
    "rack": "Min rekje",
    "rules": "Spelregels",
    "score_pads": "Scoreblaadjes",
    "set_each": "Voor Sudoku Sandokan is één bord en één vel stenen genoeg; bij Sudoku Color heeft iedereen die nodig.",
    "solutions": "Oplossingen",
    "streaks": "Streepjes",
    "total": "Totaal",
    "unofficial": "* Onze keuze. Dit is onofficieel; de namen van de spellen zijn van hun eigenaars.",
    "suku_example": "De 7 maakt deze rij vol: SUKU! Is zijn kolom of zijn blok nu ook vol, dan is het Dubbel SUKU!",
    "trio_example": (
        "De rechterkaart is nieuw. Zijn 2 raakt een 2 van dezelfde soort en telt dubbel: 4. Zijn 1 raakt een 1 van "
        "een andere soort: 1. Zijn andere 2 raakt niets. Samen 5 punten."
    ),
    "sudoku_rules": """
# Een sudoku
Vul het bord zo dat in elke rij, elke kolom en elk blok van negen vakjes elk van de negen stenen één keer ligt.
Speel met de cijfers of met de kleuren boven. Op een kaart staat met welke stenen je begint, van niveau 1 (groen, het makkelijkst) via blauw en paars tot niveau 4 (rood).
# Sudoku Color: een race voor 1 tot 4 spelers
Iedereen pakt een bord en 81 stenen en legt dezelfde kaart neer. Begin tegelijk en schrijf op in welke volgorde jullie klaar zijn.
Dan volgt de finale, met een nieuwe kaart. Hoe sneller je was, hoe moeilijker je niveau: de eerste speelt niveau 4, de tweede niveau 3, de derde niveau 2 en de vierde niveau 1.
Wie de finale als eerste goed af heeft, wint.
Geef je op, dan kom je na wie klaar is, op volgorde van het aantal goede stenen.*
# Sudoku Sandokan: één bord voor 2 tot 4 spelers
Leg een kaart neer. Schud de stenen die over zijn en geef iedereen er evenveel; de rest gaat in de doos. Je stenen liggen open.* De jongste begint, daarna met de klok mee.
Je hebt 30 seconden voor één of twee stenen. Twee stenen horen samen in één rij, kolom of blok.
Maakt jouw steen een rij, kolom of blok vol? Roep “SUKU!” en je krijgt een streepje. Bij twee tegelijk roep je “Dubbel SUKU!”, bij drie “Tripel SUKU!”. Niet roepen is geen streepje, en te veel roepen ook niet.*
Een steen is fout als hij afwijkt van de oplossing,* of als het je tweede steen is en geen rij, kolom of blok deelt met de eerste. Hij gaat in de doos, je krijgt een minpunt en je beurt is voorbij.*
Niets gelegd binnen de tijd? Dan gaat een van je stenen in de doos.
Wie geen stenen meer heeft, wordt overgeslagen. Is alles op, trek dan je minpunten van je streepjes af.* De hoogste score wint.
""",
    "trio_rules": """
# Klaarzetten, voor 1 tot 4 spelers
Er zijn 54 driehoeken. Elke hoek heeft een waarde (0, 1 of 2) en een van drie soorten, te zien aan de kleur en de vorm.*
Schud ze dicht door elkaar. Iedereen pakt er acht en laat die niet zien; de rest is de voorraad.
Iedereen trekt er nog één. De hoogste gaat in het midden en levert niets op;* bij gelijkspel trek je opnieuw.* De andere gaan terug. Wie de hoogste trok begint, daarna met de klok mee.
# Je beurt
Leg een kaart met een zijde tegen een kaart op tafel, of pak er een uit de voorraad. Pakken mag ook als je kunt leggen. Na het pakken is je beurt voorbij.
Waar hoeken samenkomen, moeten de waarden gelijk zijn, ook als alleen de punten elkaar raken.* De soort mag verschillen.
Alle kaarten samen moeten in een baan van twee rijen breed passen. Die kan drie kanten op lopen; jullie kaarten bepalen welke.
Is de voorraad op en past er niets, dan pas je.*
# Punten
Elke hoek van je nieuwe kaart die een andere kaart raakt, levert zijn waarde op.
Hij telt dubbel als hij een hoek van dezelfde soort raakt.* Een hoek die niets raakt, levert niets op.
# Het einde
Leg je je laatste kaart, dan kies je: het spel stoppen, of een kaart pakken en verder spelen. Is de voorraad op, dan eindigt het spel met die kaart.
Het spel is ook uit als de voorraad op is en niemand meer kan leggen. Je kunt vooraf afspreken om tot dan door te gaan.
Tel de waarden op die nog op je rekje staan en trek ze van je score af. De hoogste score wint.
""",
}

TEXTS = {"en": _EN, "nl": _NL}
