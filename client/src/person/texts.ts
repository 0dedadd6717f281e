import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  done: ["That is me", "Dat ben ik"],
  nameTaken: [
    "Someone on this device is called {name} already. Add a letter to tell you apart.",
    "Er heet al iemand {name} op dit apparaat. Zet er een letter bij, dan zie je het verschil.",
  ],
});
