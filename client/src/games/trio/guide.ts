import { range } from "../../lib/format";
import type { Script } from "../../table/guide/script";
import { fromRed } from "./geometry";

const start = "R2G1B2";
const rack = ["R1B2G1", "R0B0G0", "R0B1G2", "R2B1G0", "R2B2G0", "R2G2B2", "R1G2B0", "R2G0B2"];
const deck = range(27).flatMap((index) => {
  const [red, second, third] = index.toString(3).padStart(3, "0");
  return [`R${red}G${second}B${third}`, `R${red}B${second}G${third}`];
});
const stock = deck.filter((card) => card !== start && !rack.includes(card)).reverse();

const laying = (card: string, cell: string) => ({
  move: `lay ${card} ${cell}`,
  pick: `.rack-card[data-card="${fromRed(card)}"]`,
  tap: `.place[data-drop="${cell}"]`,
});

export const guide: Script = {
  position: { options: {}, setup: { first: 0, start, racks: [rack], stock }, moves: [] },
  steps: [
    {
      say: [
        "Each corner of a card has a number and a colour.",
        "Elke hoek van een driehoek heeft een cijfer en een kleur.",
      ],
      look: ".laid",
    },
    {
      say: [
        "Corners that touch need the same number. Tap this card, then its place.",
        "Hoeken die elkaar raken, moeten hetzelfde cijfer hebben. Tik op deze driehoek en dan op de plek.",
      ],
      act: laying("B1G2R0", "0,1"),
    },
    {
      say: [
        "Each corner that touches scores its number: 1 + 2 = 3 points.",
        "Elke hoek die raakt, levert zijn cijfer op: 1 + 2 = 3 punten.",
      ],
      look: ".corner-points",
    },
    {
      say: [
        "The same colour too? Then a corner counts double. Try this card.",
        "Ook dezelfde kleur? Dan telt een hoek dubbel. Probeer deze driehoek.",
      ],
      act: laying("R1B2G1", "1,0"),
    },
    {
      say: [
        "Blue meets blue and green meets green: 4 + 2 points!",
        "Blauw bij blauw en groen bij groen: 4 + 2 punten!",
      ],
      look: ".corner-points",
    },
    {
      say: ["This card doubles two 2s.", "Deze driehoek verdubbelt twee keer een 2."],
      act: laying("B2G0R2", "0,-1"),
    },
    {
      say: [
        "All cards must stay in a band of two rows. The dots show where.",
        "Alle driehoeken moeten in een band van twee rijen blijven. De stippen laten zien waar.",
      ],
      look: ".tabletop",
    },
    {
      say: [
        "You may also draw a card, and you must if none of yours fits. Try it.",
        "Je mag ook een driehoek pakken. Als geen van je driehoeken past, moet dat. Probeer maar.",
      ],
      act: { move: "draw", tap: ".draw-button" },
    },
    {
      say: [
        "Out of cards? You may stop the game. Cards left over cost points.",
        "Driehoeken op? Dan mag je stoppen. Wie driehoeken overhoudt, verliest punten.",
      ],
      look: ".rack",
    },
  ],
};
