import { useState } from "preact/hooks";
import { fetchPdf } from "../api/slowJobs";
import type { PrintOrder } from "../api/types";
import { download, localPaper } from "../lib/files";
import { LANGUAGES, language } from "../lib/settings";
import { puzzleErrorText } from "../sudoku/layouts/fileFaults";
import { SizeChoice } from "../sudoku/layouts/SizeChoice";
import { techniqueOptions } from "../sudoku/techniques.texts";
import { LEVELS, levelName } from "../sudoku/texts";
import { Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { type Bound, Choice, FileButton, Form, numbered, Select, TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { t } from "./texts";

const KINDS = ["booklet", "deck", "sudoku-set", "trio-set"] as const;
const MOST = { puzzles: 200, cards: 100, fileBytes: 190_000 };

/** The form as it is filled in; the numbers are still text. */
interface Order extends Required<Omit<PrintOrder, "fresh" | "count" | "puzzles" | "puzzle_file">> {
  kind: (typeof KINDS)[number];
  puzzles: string;
  file: { name: string; base64: string } | null;
  fresh: boolean;
  cards: string;
}

const firstOrder = (): Order => ({
  kind: "booklet",
  paper: localPaper(),
  language: language.value,
  ink: "colour",
  pieces: "digits",
  size: 9,
  title: "",
  puzzles: "12",
  levels: [1, 2],
  technique: null,
  per_page: 4,
  file: null,
  fresh: false,
  cards: "10",
});

interface FieldsProps {
  order: Order;
  /** The props with which a field shows one part of the order and changes it. */
  field<Part extends keyof Order>(part: Part): Bound<Order[Part]>;
}

function counted(text: string, most: number): number {
  const count = Number(text);
  if (!Number.isInteger(count) || count < 1 || count > most) throw new Problem(t("badCount", { most }));
  return count;
}

/** A puzzle file goes to the server as it is, since a spreadsheet is not text. */
async function toBase64(file: File): Promise<string> {
  if (file.size > MOST.fileBytes) throw new Problem(common("tooLarge"));
  return btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
}

function bodyOf(order: Order): PrintOrder {
  const { kind, paper, ink, pieces, title, levels, size, file } = order;
  const technique = size === 9 ? order.technique : null;
  const always = { paper, ink, language: order.language };
  if (kind === "deck")
    return { ...always, pieces, ...(order.fresh && { size, fresh: counted(order.cards, MOST.cards) }) };
  if (kind !== "booklet") return always;
  if (!file && !technique && !levels.length) throw new Problem(t("noLevel"));
  const source = file
    ? { puzzle_file: file.base64 }
    : { size, count: counted(order.puzzles, MOST.puzzles), ...(technique ? { technique } : { levels }) };
  return { ...always, ...source, pieces, per_page: order.per_page, ...(title.trim() && { title }) };
}

function BookletFields({ order, field }: FieldsProps) {
  const toggle = (level: number) =>
    field("levels").onChange(LEVELS.filter((other) => (other === level) !== order.levels.includes(other)));
  return (
    <>
      <TextField label={t("heading")} {...field("title")} maxLength={80} />
      {order.file ? (
        <Button icon="close" onClick={() => field("file").onChange(null)}>
          <span class="name">{t("dropFile", { name: order.file.name })}</span>
        </Button>
      ) : (
        <>
          <TextField numeric label={t("count", { most: MOST.puzzles })} {...field("puzzles")} />
          <SizeChoice {...field("size")} />
          {order.size === 9 && (
            <Select
              label={t("practising")}
              {...field("technique")}
              options={[[null, t("byLevel")], ...techniqueOptions()]}
            />
          )}
          {(!order.technique || order.size !== 9) && (
            <fieldset class="field">
              <legend>{t("levels")}</legend>
              <div class="choice">
                {LEVELS.map((level) => (
                  <label key={level}>
                    <input
                      type="checkbox"
                      checked={order.levels.includes(level)}
                      onChange={() => toggle(level)}
                    />
                    <span>{levelName(level)}</span>
                  </label>
                ))}
              </div>
            </fieldset>
          )}
          <FileButton
            label={t("ownFile")}
            onFile={async (file) => field("file").onChange({ name: file.name, base64: await toBase64(file) })}
          />
        </>
      )}
      <Choice label={t("perPage")} {...field("per_page")} options={numbered([1, 2, 4, 6])} />
    </>
  );
}

function DeckFields({ order, field }: FieldsProps) {
  return (
    <>
      <Choice
        label={t("whichCards")}
        {...field("fresh")}
        options={[
          [false, t("numbered")],
          [true, t("fresh")],
        ]}
        help={t(order.fresh ? "freshHelp" : "numberedHelp")}
      />
      {order.fresh && <SizeChoice {...field("size")} />}
      {order.fresh && <TextField numeric label={t("count", { most: MOST.cards })} {...field("cards")} />}
    </>
  );
}

function PaperFields({ order, field }: FieldsProps) {
  return (
    <>
      {!order.kind.endsWith("set") && (
        <Choice
          label={common("pieces")}
          {...field("pieces")}
          options={(["digits", "colours"] as const).map((side) => [side, common(side)])}
        />
      )}
      <Choice
        label={t("ink")}
        {...field("ink")}
        options={(["colour", "bw"] as const).map((ink) => [ink, t(ink)])}
      />
      <Choice
        label={t("paper")}
        {...field("paper")}
        options={[
          ["a4", "A4"],
          ["letter", "Letter"],
        ]}
      />
      <Choice label={t("language")} {...field("language")} options={LANGUAGES} />
    </>
  );
}

export function PrintPage() {
  const [order, setOrder] = useState(firstOrder);
  const [outcome, setOutcome] = useState<{ state?: "making" | "made"; error?: unknown; of?: Order }>({});
  // A message is about the order that was sent, and goes when that is changed.
  const shown = outcome.state === "making" || outcome.of === order ? outcome : {};
  const field: FieldsProps["field"] = (part) => ({
    value: order[part],
    onChange: (value) => setOrder((now) => ({ ...now, [part]: value })),
  });
  const make = async () => {
    setOutcome({ state: "making" });
    try {
      const pdf = await fetchPdf(order.kind, bodyOf(order));
      download(`speeltafel-${order.kind}.pdf`, pdf);
      setOutcome({ state: "made", of: order });
    } catch (error) {
      setOutcome({ error, of: order });
    }
  };
  return (
    <Page title={t("title")}>
      <Form onSubmit={make}>
        <div class="panel stack two-by-two">
          <Choice
            label={t("what")}
            {...field("kind")}
            options={KINDS.map((kind) => [kind, t(kind)])}
            help={t(`${order.kind}Help`)}
          />
        </div>
        <div class="panel stack">
          {order.kind === "booklet" && <BookletFields order={order} field={field} />}
          {order.kind === "deck" && <DeckFields order={order} field={field} />}
          <PaperFields order={order} field={field} />
        </div>
        {shown.error !== undefined && (
          <p class="panel bad" role="alert">
            {puzzleErrorText(shown.error)}
          </p>
        )}
        <Button kind="primary" class="large" icon="print" submit>
          {t("make")}
        </Button>
        <p class="centred" role="status">
          {shown.state && t(shown.state)}
        </p>
      </Form>
    </Page>
  );
}
