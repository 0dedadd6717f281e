import { ButtonLink } from "../ui/links";
import { t } from "./texts";
import type { Group } from "./useGroup";

export const BackLink = ({ group }: { group: Group }) => (
  <ButtonLink to={`g/${group.view.id}`} class="quiet" icon="people" label={t("toGroup")} />
);
