import { people } from "../store/people";
import { Button } from "../ui/Button";
import { Named } from "../ui/Figure";
import { withValue } from "./parts";
import { t } from "./texts";

interface PeopleChoiceProps {
  /** A name for each place, which may still be empty. */
  names: string[];
  least: number;
  most: number;
  onChange(names: string[]): void;
}

/** The people who use this device. A tap gives one the next free place, and another takes it away. */
export function PeopleChoice({ names, least, most, onChange }: PeopleChoiceProps) {
  if (!people.value.length) return null;
  const free = names.findIndex((name) => !name.trim());
  const toggle = (name: string) => {
    const others = names.filter((other) => other !== name);
    if (others.length < names.length) onChange(others.length < least ? [...others, ""] : others);
    else onChange(free < 0 ? [...names, name] : withValue(names, free, name));
  };
  return (
    <fieldset class="field">
      <legend>{t("whoPlays")}</legend>
      <div class="people">
        {people.value.map(({ id, name, picture }) => (
          <Button
            key={id}
            pressed={names.includes(name)}
            disabled={!names.includes(name) && free < 0 && names.length >= most}
            onClick={() => toggle(name)}
          >
            <Named name={name} picture={picture} />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
