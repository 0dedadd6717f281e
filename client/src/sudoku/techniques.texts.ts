import type { Technique } from "../api/types";
import { catalogue } from "../texts/catalogue";

/** Easiest first. */
export const techniqueName = catalogue<Technique>({
  "full-house": ["Last square", "Laatste vakje"],
  "hidden-single": ["Only place", "Enige plek"],
  "naked-single": ["Only choice", "Enige keus"],
  "locked-candidates": ["Locked candidates", "Opgesloten kandidaten"],
  "naked-pair": ["Naked pair", "Open paar"],
  "hidden-pair": ["Hidden pair", "Verborgen paar"],
  "naked-triple": ["Naked triple", "Open drietal"],
  "hidden-triple": ["Hidden triple", "Verborgen drietal"],
  "naked-quad": ["Naked quad", "Open viertal"],
  "hidden-quad": ["Hidden quad", "Verborgen viertal"],
  "x-wing": ["X-wing", "X-wing"],
  swordfish: ["Swordfish", "Zwaardvis"],
  jellyfish: ["Jellyfish", "Kwal"],
  "xy-wing": ["XY-wing", "XY-wing"],
  "xyz-wing": ["XYZ-wing", "XYZ-wing"],
  "simple-colouring": ["Simple colouring", "Inkleuren"],
  chain: ["Chain", "Ketting"],
  "forcing-chain": ["Forcing chain", "Dwingende ketting"],
});

export const TECHNIQUES = Object.keys(techniqueName.entries) as Technique[];
export const isTechnique = (name: unknown): name is Technique => TECHNIQUES.includes(name as Technique);
export const techniqueOptions = () => TECHNIQUES.map((name) => [name, techniqueName(name)] as const);
