import { Link } from "../lib/router";
import { chosen, memberOf, memberships, playersKey } from "../table/membership";
import { Named } from "../ui/Figure";
import { Icon } from "../ui/Icon";
import { GoingOn } from "./Tables";
import { t } from "./texts";
import { gathered } from "./useGroup";

const TABLES_AT_HOME = 3;

/** The chosen group, at the top of the home page. */
export function HomePanel() {
  const group = chosen.value?.group;
  const [key, member] = [playersKey(), memberOf(group)];
  const view =
    key && gathered.value?.id === group && gathered.value?.member === key.member ? gathered.value : null;
  const members = memberships.value.filter((held) => held.member);
  const name = memberships.value.find((held) => held.group === group)?.groupName ?? "";
  return (
    <section class="panel your-tables your-group" aria-label={name}>
      <div class="row">
        <Link to={`g/${group}`} class="line-link grow">
          <span class="grow">
            {member ? <Named name={member.name} /> : <bdi class="name">{name}</bdi>}
            {member && <small>{name}</small>}
          </span>
          <Icon name="next" />
        </Link>
        {members.some((held) => held !== member) && (
          <Link to="groups" class="button">
            {t(member ? "notYou" : "whoAreYou")}
          </Link>
        )}
      </div>
      {view && <GoingOn view={view} most={TABLES_AT_HOME} />}
    </section>
  );
}
