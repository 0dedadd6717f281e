import { useState } from "preact/hooks";
import { downloadJson, readText } from "../lib/files";
import { isoDay, isolated, listed } from "../lib/format";
import { counted } from "../practice/counted";
import { hidesResults } from "../table/membership";
import { errorText, Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/fields";
import { Page, Pending } from "../ui/Page";
import { readEverything } from "./file";
import { pack, unpack } from "./moving";
import { t } from "./texts";

const MOST_MEGABYTES = 50;

export function TransferPage() {
  const [news, setNews] = useState<string[]>([]);
  const save = async () => {
    const { file, counts, left } = await pack();
    downloadJson(`speeltafel-${isoDay(Date.now())}.json`, file);
    setNews([
      counted(counts) ? t("saved", { what: counted(counts) }) : t("savedSettings"),
      ...(left ? [t("left", { n: left })] : []),
    ]);
  };
  const open = async (file: File) => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Problem(t("tooLarge", { n: MOST_MEGABYTES }));
    const everything = readEverything(await readText(file));
    setNews([t("reading")]);
    const { differing, doubled, passedOver, refusals, newcomers, ...added } = await unpack(
      everything,
    ).finally(() => setNews([]));
    setNews([
      ...(counted(added) ? [t("opened", { what: counted(added) })] : []),
      ...(counted(added) || differing || passedOver || refusals.length ? [] : [t("nothingNew")]),
      ...(newcomers.length ? [t("newcomers", { names: listed(newcomers.map(isolated)) })] : []),
      ...(doubled ? [t("doubled", { n: doubled })] : []),
      ...(passedOver ? [t("passedOver")] : []),
      ...(differing ? [t("differing", { n: differing })] : []),
      ...(refusals.length ? [t("refused", { n: refusals.length, why: errorText(refusals[0]) })] : []),
    ]);
  };
  if (hidesResults()) return <Pending error={new Problem(t("classKeepsIt"))} />;
  return (
    <Page title={common("transfer")}>
      <section class="panel stack">
        <p>{t("what")}</p>
        <Button kind="primary" icon="download" onClick={save}>
          {t("save")}
        </Button>
        <FileButton label={t("open")} onFile={open} />
        <p class="help">{t("private")}</p>
        <div role="status">
          {news.map((line) => (
            <p key={line}>
              <b>{line}</b>
            </p>
          ))}
        </div>
      </section>
    </Page>
  );
}
