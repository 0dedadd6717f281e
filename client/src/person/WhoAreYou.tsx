import { useState } from "preact/hooks";
import { isolated } from "../lib/format";
import { addPerson, changePerson, me, type Person, people } from "../store/people";
import { Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { PictureChoice } from "../ui/PictureChoice";
import { t } from "./texts";

const NAME_LENGTH = 24;

interface WhoAreYouProps {
  /** It is for someone who is not on this device yet. Otherwise it is for the person in use. */
  isNew?: boolean;
  /** The pictures that others have, besides those on this device. */
  taken?: readonly (string | null | undefined)[];
  /** What the button says. */
  action?: string;
  onDone(person: Person): unknown;
}

/** Asks for a name and a picture, and keeps them on this device. */
export function WhoAreYou({ isNew, taken = [], action = t("done"), onDone }: WhoAreYouProps) {
  // Once they are added, a second try after a failed `onDone` must not add them again.
  const [person, setPerson] = useState(isNew ? undefined : me.value);
  const [typed, setTyped] = useState(person?.name ?? "");
  const [picture, setPicture] = useState(person?.picture);
  const others = people.value.filter(({ id }) => id !== person?.id);
  const submit = () => {
    const name = typed.trim();
    if (!name) throw new Problem(common("typeName"));
    if (name !== person?.name && others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
      throw new Problem(t("nameTaken", { name: isolated(name) }));
    if (person) changePerson(person.id, { name, picture });
    const known = person ? { ...person, name, picture } : addPerson({ name, picture });
    setPerson(known);
    return onDone(known);
  };
  return (
    <Form onSubmit={submit}>
      <TextField
        label={common(isNew ? "name" : "yourName")}
        value={typed}
        maxLength={NAME_LENGTH}
        onChange={setTyped}
      />
      <PictureChoice
        value={picture}
        taken={[...taken, ...others.map((other) => other.picture)]}
        onChange={setPicture}
      />
      <Button kind="primary" class="large" submit>
        {action}
      </Button>
    </Form>
  );
}
