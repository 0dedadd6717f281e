import { catalogue } from "../../../texts/catalogue";

export const t = catalogue({
  copy: ["Everyone copies this onto their own board.", "Iedereen legt dit op het eigen bord."],
  copyAlone: ["Copy this onto your board first.", "Leg dit eerst op je bord."],
  fillIn: ["The layout that you started with:", "De puzzel waarmee je begon:"],
  startClock: ["Start the clock", "Start de klok"],
  goOn: ["Go on", "Verder"],
  done: ["I am done", "Ik ben klaar"],
  solvedIn: ["Done in {time}!", "Klaar in {time}!"],
  notDone: ["Not done after all", "Toch nog niet klaar"],
  whoIsDone: ["Who is done?", "Wie is er klaar?"],
  orderHelp: [
    "Tap the names in order. Tap again to correct.",
    "Tik de namen op volgorde aan. Tik nog eens om te verbeteren.",
  ],
  toFinal: ["On to the final", "Door naar de finale"],
  toFirst: ["Back to the first round", "Terug naar de eerste ronde"],
  layoutFor: ["Show the layout for", "Laat de puzzel zien van"],
  secret: [
    "Look only at your own: an easier one gives a harder one away.",
    "Kijk alleen naar die van jezelf: een makkelijke verklapt een moeilijke.",
  ],
  nobody: ["Hide", "Verberg"],
  finalOf: ["{name}: {level}, {n} pieces", "{name}: {level}, {n} stenen"],
});
