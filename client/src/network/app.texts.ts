import { catalogue } from "../texts/catalogue";

export const t = catalogue({
  fetching: ["Downloading, for use without internet…", "Bezig met downloaden, voor gebruik zonder internet…"],
  ready: ["Ready to play without internet.", "Klaar om zonder internet te spelen."],
  firstTime: [
    "The first time takes a little longer: the games are still being downloaded.",
    "De eerste keer duurt iets langer: de spellen worden nog gedownload.",
  ],
  addToHome: [
    "To keep it as an app, choose “Add to Home Screen” in the browser's menu.",
    "Kies ‘Zet op beginscherm’ in het menu van de browser om het als app te houden.",
  ],
  installFirst: ["Keep it as an app?", "Als app bewaren?"],
  installHow: [
    "Tap Share, then “Add to Home Screen”, and open Speeltafel from there.",
    "Tik op Deel, dan op ‘Zet op beginscherm’, en open Speeltafel daar.",
  ],
  installWhy: [
    "Best do that before you play: games from this browser do not show up in the app by themselves.",
    "Doe dat liefst voor je speelt: spellen uit deze browser komen niet vanzelf in de app.",
  ],
  playHere: ["Play in the browser", "Speel in de browser"],
  takeAlong: [
    "The app starts empty. Take your games along with “{transfer}”, in the settings.",
    "De app begint leeg. Neem je spellen mee met ‘{transfer}’, bij de instellingen.",
  ],
  tooOld: [
    "This browser cannot run the games. They need iOS or Safari 16.4, Chrome 112, Firefox 121 or newer.",
    "Deze browser kan de spellen niet draaien. Daar is iOS of Safari 16.4, Chrome 112, Firefox 121 of nieuwer voor nodig.",
  ],
  update: [
    "Ready to play without internet. A new version starts once you have closed the app.",
    "Klaar om zonder internet te spelen. Een nieuwe versie start nadat je de app hebt gesloten.",
  ],
  failed: [
    "The download did not finish, so you still need internet. Open this page again to go on.",
    "Het downloaden is niet gelukt, dus je hebt nog internet nodig. Open deze pagina opnieuw om verder te gaan.",
  ],
  impossible: [
    "This browser cannot keep the app, so you need internet to start it.",
    "Deze browser kan de app niet bewaren, dus je hebt internet nodig om hem te starten.",
  ],
  needsServer: [
    "For several phones, groups and printing, start Speeltafel on a computer.",
    "Start Speeltafel op een computer voor meer telefoons, groepen en printen.",
  ],
  how: ["How?", "Hoe?"],
});
