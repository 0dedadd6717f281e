import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Face } from "./Face";
import { Portrait } from "./Portrait";

/** What stands for each name on this screen: a bot's level, or a person's picture. */
export const Likenesses = createContext<Map<string, number | string | null>>(new Map());

interface FigureProps {
  name: string;
  /** Without it, the screen's `Likenesses` tell. */
  picture?: string | null;
}

/** A bot's face, or a person's picture. */
export function Figure({ name, picture }: FigureProps) {
  const known = useContext(Likenesses).get(name);
  const likeness = picture === undefined ? known : picture;
  return typeof likeness === "number" ? (
    <Face level={likeness} />
  ) : (
    <Portrait picture={likeness} name={name} />
  );
}

/** A name with its figure. */
export const Named = ({ name, picture }: FigureProps) => (
  <span class="named">
    <Figure name={name} picture={picture} />
    <bdi class="name">{name}</bdi>
  </span>
);
