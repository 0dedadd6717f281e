/** The lines that the groups of the person in use add to the home page. */
import { chosen, memberOf, memberships } from "../table/membership";
import { LineLink } from "../ui/links";
import { GoingOn } from "./Tables";
import { t } from "./texts";
import { gatheredFor } from "./useGroup";

const TABLES_AT_HOME = 3;

function ownGroups(): [id: string, name: string][] {
  const keys = memberships.value.filter(({ group }) => group === chosen.value?.group || memberOf(group));
  return [...new Map(keys.map(({ group, groupName }) => [group, groupName]))];
}

export const GroupToday = () => (
  <>
    {ownGroups().map(([id]) => {
      const view = gatheredFor(id);
      return view && <GoingOn key={id} view={view} most={TABLES_AT_HOME} />;
    })}
  </>
);

export const GroupLinks = () => (
  <>
    {ownGroups().map(([id, name]) => (
      <LineLink
        key={id}
        to={`g/${id}`}
        class="panel your-group"
        icon="people"
        title={name}
        note={t("yourGroup")}
      />
    ))}
  </>
);
