import { catalogue } from "../../texts/catalogue";

export const t = catalogue({
  atLine: ["Line {line}: {reason}", "Regel {line}: {reason}"],
  clash: [
    "This puzzle has no solution: the marked pieces are twice in a row, column or block.",
    "Deze puzzel heeft geen oplossing: de gemarkeerde stenen liggen dubbel in een rij, kolom of blok.",
  ],
  asRead: ["The puzzle as it was read", "De puzzel zoals hij is gelezen"],
});

/** Faults of the file as a whole. The keys are the server's, as are those of `lineFaults`. */
export const fileFaults = catalogue({
  no_puzzle: [
    "There is no puzzle in this. A puzzle is a line of 81, 36 or 16 squares, or a line for each row.",
    "Hier staat geen puzzel in. Een puzzel is een regel van 81, 36 of 16 vakjes, of een regel voor elke rij.",
  ],
  archive: ["This is a packed file. Unpack it first.", "Dit is een ingepakt bestand. Pak het eerst uit."],
  picture: [
    "A picture or a PDF cannot be read. Copy the puzzle by hand.",
    "Een foto of pdf is niet te lezen. Neem de puzzel met de hand over.",
  ],
  workbook: [
    "This is a zip file, or a spreadsheet that cannot be read. Unpack it, or save it as .xlsx or CSV.",
    "Dit is een zipbestand, of een rekenblad dat niet te lezen is. Pak het uit, of sla het op als .xlsx of CSV.",
  ],
  large_workbook: [
    "This spreadsheet is too large. Save it as CSV.",
    "Dit rekenblad is te groot. Sla het op als CSV.",
  ],
});

export const lineFaults = catalogue({
  cell_count: [
    "this has {count} {count|square|squares}, but a puzzle has 81 and a row 9 (or 36 and 6, or 16 and 4).",
    "hier {count|staat|staan} {count} {count|vakje|vakjes}, maar een puzzel heeft er 81 en een rij 9 (of 36 en 6, of 16 en 4).",
  ],
  row_count: [
    "the puzzle that starts here has {count} of its 9 rows.",
    "de puzzel die hier begint, heeft {count} van de 9 rijen.",
  ],
  not_a_cell: [
    "{mark} is not a square. Use digits, and the same mark for every empty square, such as a dot or 0.",
    "{mark} is geen vakje. Gebruik cijfers, en voor elk leeg vakje hetzelfde teken, zoals een punt of 0.",
  ],
  bad_cell: [
    "{mark} in column {column} is not a digit, nor this puzzle's mark for an empty square.",
    "{mark} in kolom {column} is geen cijfer, en ook niet het teken van deze puzzel voor een leeg vakje.",
  ],
  bad_sheet_cell: [
    "cell {cell} holds {mark}. Put one digit in it, or leave it empty.",
    "in cel {cell} staat {mark}. Zet er één cijfer in, of laat hem leeg.",
  ],
  mixed_marks: [
    "column {column} is not written like the other squares of this puzzle.",
    "kolom {column} is anders geschreven dan de andere vakjes van deze puzzel.",
  ],
  unclear_cells: [
    "it is unclear which of these characters are squares.",
    "het is niet duidelijk welke van deze tekens vakjes zijn.",
  ],
  unclear_edges: [
    "it is unclear where this puzzle starts and ends. Put a 0 in its empty squares.",
    "het is niet duidelijk waar deze puzzel begint en eindigt. Zet een 0 in de lege vakjes.",
  ],
  too_wide: [
    "the puzzle that starts here is wider than 9 columns. Put puzzles below each other.",
    "de puzzel die hier begint, is breder dan 9 kolommen. Zet puzzels onder elkaar.",
  ],
  several_on_a_line: [
    "there are several puzzles here. Give each a line of its own.",
    "hier staan meer puzzels. Geef elke puzzel een eigen regel.",
  ],
  empty_table_row: [
    "this row of the table has no puzzle of 81 squares.",
    "in deze rij van de tabel staat geen puzzel van 81 vakjes.",
  ],
  rounded: [
    "a spreadsheet has rounded this puzzle to a number. Format its column as text.",
    "een rekenblad heeft deze puzzel afgerond tot een getal. Maak de kolom op als tekst.",
  ],
  long_line: ["this is longer than {limit} characters.", "dit is langer dan {limit} tekens."],
  broken: ["the {format} is broken or cut short.", "de {format} is kapot of niet compleet."],
  entities: ["XML entities are not allowed.", "XML-entiteiten zijn niet toegestaan."],
  game_data: [
    "this game has {count} squares instead of 81.",
    "dit spel heeft {count} vakjes in plaats van 81.",
  ],
  saved_game: ["this saved game does not have 81 squares.", "dit opgeslagen spel heeft geen 81 vakjes."],
});
