/** The people on this device, side by side. One tap hands it to another. */
import { become } from "../groups/device/keys";
import { byName } from "../lib/format";
import { Link } from "../lib/router";
import { hasWork, me, nameless, type Person, people } from "../store/people";
import { pupils } from "../table/membership";
import { Icon } from "../ui/Icon";
import { Portrait } from "../ui/Portrait";
import { t } from "./texts";

/** What was done here without a name may be the teacher's, so a class does not get to tap it. */
export function present(): Person[] {
  const unnamed = nameless();
  const isOffered = unnamed && pupils().size < 2 && hasWork(unnamed.id);
  return [...byName(people.value, ({ name }) => name), ...(isOffered ? [unnamed] : [])];
}

const Face = ({ person }: { person: Person }) => (
  <>
    <Portrait {...person} />
    <bdi class="name">{person.name || t("noName")}</bdi>
  </>
);

export function Switcher() {
  const all = present();
  return (
    <section class="switcher" aria-label={t("whoPlays")} data-many={all.length > 4 || undefined}>
      {all.map((person) => (
        <button
          key={person.id}
          type="button"
          aria-pressed={person.id === me.value.id}
          onClick={() => become(person.id)}
        >
          <Face person={person} />
        </button>
      ))}
      <Link to="people" label={t("people")}>
        <Icon name="pencil" />
      </Link>
    </section>
  );
}
