import { expect, test } from "vitest";
import { namesIn } from "./nameList";

test.each([
  ["Anna\r\n\r\n Bram \n", ["Anna", "Bram"]],
  ["Anna, Bram", ["Anna", "Bram"]],
  ["Naam\nAnna\nBram", ["Anna", "Bram"]],
  ["1\tAnna\tde Wit\tv\t03-04-2017\n2\tBram\tSmit\tm\tb@school.example", ["Anna de Wit", "Bram Smit"]],
  ['Achternaam;Voornaam;Plaats\n"Smit";"Zoë";Urk', ["Zoë Smit"]],
  ["Maximiliaan\tvan den\tOudenhoven\n", ["Maximiliaan O."]],
  ["", []],
])("%j", (text, names) => expect(namesIn(text)).toEqual(names));
