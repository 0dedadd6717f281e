import { useState } from "preact/hooks";
import { classes, range } from "../../lib/format";
import { go } from "../../lib/router";
import { own } from "../../store/own";
import { Problem } from "../../texts/errors";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { confirmed } from "../../ui/Dialog";
import { RenameForm } from "../../ui/names";
import { Page, Pending } from "../../ui/Page";
import { unfinished } from "../attempts";
import { t } from "../texts";
import { nextIn, openFrom, solvedIn } from "./collections";

const AT_A_TIME = 100;

export function CollectionPage({ id }: { id: string }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const collection = own("collections").get(id);
  if (!collection) return <Pending error={new Problem(common("noPage"))} />;
  const { name, layouts } = collection;
  const [solved, next] = [solvedIn(collection), nextIn(collection)];
  const begun = new Set(unfinished().map(({ from }) => from));
  const remove = async () => {
    if (!(await confirmed(t("removeCollectionSure"), t("remove")))) return;
    go("practice", { replace: true });
    own("collections").forget((one) => one.id === id);
  };
  return (
    <Page title={name}>
      <section class="panel stack">
        <h2>{t("solvedOf", { n: solved.size, of: layouts.length })}</h2>
        {next && (
          <Button kind="primary" class="large" icon="play" onClick={() => openFrom(collection, next)}>
            {t("puzzleN", { n: next })}
          </Button>
        )}
        <div class="numbers">
          {range(Math.min(shown, layouts.length), 1).map((n) => {
            const state = solved.has(n) ? "daySolved" : begun.has(`${id}:${n}`) ? "dayBegun" : "dayOpen";
            return (
              <Button
                key={n}
                class={classes(state === "dayBegun" && "begun")}
                kind={solved.has(n) ? "primary" : undefined}
                label={t(state, { day: t("puzzleN", { n }) })}
                onClick={() => openFrom(collection, n)}
              >
                {n}
              </Button>
            );
          })}
        </div>
        {layouts.length > shown && (
          <Button onClick={() => setShown(shown + AT_A_TIME)}>{t("showMore")}</Button>
        )}
      </section>
      <section class="panel stack">
        <RenameForm
          name={name}
          maxLength={40}
          onRename={async (typed) => typed && own("collections").put({ ...collection, name: typed })}
        />
        <Button kind="danger" icon="trash" onClick={remove}>
          {t("remove")}
        </Button>
      </section>
    </Page>
  );
}
