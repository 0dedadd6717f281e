import { catalogue } from "../../../texts/catalogue";

export const t = catalogue({
  who: ["Who laid a card?", "Wie legde een driehoek?"],
  total: ["Its points", "De punten"],
  corner: ["Or tap each corner: corner {n}", "Of tik elke hoek: hoek {n}"],
  cornerHelp: ["A corner that touches nothing counts as 0.", "Een hoek die niets raakt, telt als 0."],
  sameColour: ["same colour", "zelfde kleur"],
  note: ["Note {points}", "Noteer {points}"],
  skip: ["No card", "Geen driehoek"],
  entries: ["Cards laid", "Gelegde driehoeken"],
  correct: ["Correct", "Verbeteren"],
  correctEntry: ["Correct card {n}", "Verbeter driehoek {n}"],
  strike: ["Strike out", "Doorstrepen"],
  racks: ["What is left in the racks?", "Wat staat er nog op de rekjes?"],
  racksHelp: [
    "Count the ones and the twos on everyone's cards.",
    "Tel de enen en de tweeën op ieders driehoeken.",
  ],
  ones: ["ones", "enen"],
  twos: ["twos", "tweeën"],
  leftOf: ["{what} of {name}", "{what} van {name}"],
});
