import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  starting: [
    "Getting the games ready. You can look around meanwhile.",
    "De spellen worden klaargezet. Kijk gerust alvast rond.",
  ],
  stopped: ["Speeltafel has stopped", "Speeltafel is gestopt"],
  stoppedHelp: [
    "All games are saved. You can close this page; start Speeltafel again to play on.",
    "Alle spellen zijn bewaard. Je kunt deze pagina sluiten; start Speeltafel opnieuw om verder te spelen.",
  ],
});
