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
    "Start Speeltafel op een computer voor meer telefoons, groepen en afdrukken.",
  ],
  how: ["How?", "Hoe?"],
});
