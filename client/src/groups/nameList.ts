/** Names from what someone typed or pasted: a name a line, perhaps in a spreadsheet's columns. */

const NAME_LENGTH = 24;
const FIRST_NAME = /^(voornaam|roepnaam|first ?name|given name)$/i;
const NAME_PART =
  /^(naam|name|leerling|pupil|student|tussenvoegsels?|voorvoegsels?|achternaam|last ?name|surname)$/i;

const cellsOf = (line: string): string[] =>
  line.split(/[\t;,]/).map((cell) => cell.trim().replace(/^"|"$/g, ""));

/** Not a number, a date, a class such as 6b, an e-mail address or a single letter for a sex. */
const looksLikeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/^\d|@|^[mvfjx]$/i.test(cell);

function shortened([first = "", ...rest]: string[]): string {
  const whole = [first, ...rest].join(" ");
  const initial = [...(rest.at(-1) ?? "")][0];
  return [...(whole.length <= NAME_LENGTH || !initial ? whole : `${first} ${initial}.`)]
    .slice(0, NAME_LENGTH)
    .join("");
}

export function namesIn(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const [top = [], ...below] = lines.map(cellsOf);
  if (lines.length === 1 && !text.includes("\t")) return top.filter(Boolean).map((name) => shortened([name]));
  const columnsOf = (heading: RegExp) => top.flatMap((cell, column) => (heading.test(cell) ? [column] : []));
  const named = [...columnsOf(FIRST_NAME), ...columnsOf(NAME_PART)];
  const rows =
    named.length && top.length > 1
      ? below.map((cells) => named.map((column) => cells[column] ?? "").filter(Boolean))
      : (named.length ? below : [top, ...below]).map((cells) => cells.filter(looksLikeName));
  return rows.filter((parts) => parts.length).map(shortened);
}
