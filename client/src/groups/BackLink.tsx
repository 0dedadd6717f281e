import { Link } from "../lib/router";
import { Icon } from "../ui/Icon";
import { t } from "./texts";
import type { Group } from "./useGroup";

export const BackLink = ({ group }: { group: Group }) => (
  <Link to={`g/${group.view.id}`} class="button quiet round" label={t("toGroup")}>
    <Icon name="people" />
  </Link>
);
