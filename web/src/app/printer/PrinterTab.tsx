// Testing a printer: print a sheet, type what it measures, and have every deck corrected.

import "./printer.css";

import { useState } from "preact/hooks";

import { language, t } from "../../common/text";
import { Fault } from "../../engine/answers";
import { engine, NO_WORK } from "../../engine/client";
import type { Question } from "../../engine/requests";
import { Field } from "../form/Field";
import { valueWord } from "../form/KeyField";
import { OptionField } from "../form/OptionField";
import { useDownload } from "../parts/download";
import { FaultNotice } from "../parts/FaultNotice";
import {
  backsOf,
  forgetPrinter,
  type Printer,
  printerChanges,
  RULER,
  savedPrinters,
  savePrinter,
  UNMEASURED,
} from "../work/printers";
import type { Deck } from "../work/useDeck";
import { asText, valueAt } from "../work/values";

/** Each reading, and the print option that it sets. */
const READINGS = {
  rulerX: "scale_x",
  rulerY: "scale_y",
  driftX: "back_offset_x",
  driftY: "back_offset_y",
} as const;
type Reading = keyof typeof READINGS;

/** A printer as it is being typed. */
type Draft = Record<keyof Printer, string>;

function draftOf(printer: Printer | undefined): Draft {
  const { name, backs, rulerX, rulerY, driftX, driftY } = printer ?? { name: t("my-printer"), ...UNMEASURED };
  return { name, backs, rulerX: `${rulerX}`, rulerY: `${rulerY}`, driftX: `${driftX}`, driftY: `${driftY}` };
}

/** The printer that was typed. A reading may have a decimal comma, and its unit. */
function measured(draft: Draft): Printer {
  function reading(key: Reading): number {
    const plain = draft[key]
      .replace(/mm\s*$/i, "")
      .replace(",", ".")
      .replace(/[−–]/, "-")
      .replaceAll(" ", "");
    if (/^[+-]?\d*\.?\d+$/.test(plain)) return Number(plain);
    throw new Fault(t("not-a-reading"), { key: READINGS[key] });
  }
  return {
    name: draft.name.trim() || t("my-printer"),
    backs: draft.backs,
    rulerX: reading("rulerX"),
    rulerY: reading("rulerY"),
    driftX: reading("driftX"),
    driftY: reading("driftY"),
  };
}

export function PrinterTab({ deck }: { deck: Deck }) {
  const [printers, setPrinters] = useState(savedPrinters);
  const [draft, setDraft] = useState(() => draftOf(printers[0]));
  const [fault, setFault] = useState<Fault>();
  const [said, setSaid] = useState("");
  const firstSheet = useDownload();
  const checkSheet = useDownload();
  const [current] = printers;

  /** The test sheet, with a printer's corrections or with none. */
  function testSheet(backs: string, printer?: Printer): Question<"printerTest"> {
    const options: [string, string][] = [
      ["backs", backs],
      ["language", language()],
    ];
    const paper = { key: "paper", value: valueAt(deck.values, "print", "paper") };
    for (const { key, value } of [paper, ...printerChanges(printer, backs)]) {
      if (value) options.push([key, asText(value)]);
    }
    return { ask: "printerTest", options };
  }

  /** Corrects the open deck for the printer that is now the one in use. */
  function showSaved() {
    const saved = savedPrinters();
    setPrinters(saved);
    setDraft(draftOf(saved[0]));
    setFault(undefined);
    setSaid(saved[0] ? t("printer-saved", { printer: saved[0].name }) : "");
    deck.change(printerChanges(saved[0], backsOf(deck.values)));
  }

  async function save() {
    try {
      const printer = measured(draft);
      // The library knows the limits of a correction.
      await engine.ask(NO_WORK, testSheet(printer.backs, printer));
      savePrinter(printer);
      showSaved();
    } catch (error) {
      setSaid("");
      setFault(Fault.from(error));
    }
  }

  function textField(key: keyof Draft, label: string, ownFault?: Fault) {
    return (
      <Field label={label} fault={ownFault} isHalf={key !== "name"}>
        {(ties) => (
          <input
            {...ties}
            type="text"
            value={draft[key]}
            onInput={(event) => setDraft({ ...draft, [key]: event.currentTarget.value })}
          />
        )}
      </Field>
    );
  }

  function readingField(key: Reading, label: string) {
    if (fault?.key !== READINGS[key]) return textField(key, label);
    // The library's words are about a percentage, which the user has not typed.
    const isRuler = key.startsWith("ruler");
    return textField(key, label, isRuler ? new Fault(t("ruler-far-off", { length: RULER })) : fault);
  }

  const isFaultPlaced = Object.values<string>(READINGS).includes(fault?.key ?? "");
  return (
    <div class="printer-tab">
      <div>
        <h2>{t("printer-heading")}</h2>
        <p>{t("printer-why")}</p>
      </div>
      <ol>
        <li class="panel stack">
          <h3>{t("printer-step-print")}</h3>
          <p>{t("printer-print-help")}</p>
          <div class="fields">
            <OptionField deck={deck} name="paper" />
            <Field label={t("flipped-on")}>
              {(ties) => (
                <select
                  {...ties}
                  value={draft.backs}
                  onChange={(event) => setDraft({ ...draft, backs: event.currentTarget.value })}
                >
                  {["long-edge", "short-edge"].map((edge) => (
                    <option key={edge} value={edge}>
                      {valueWord("backs", edge)}
                    </option>
                  ))}
                </select>
              )}
            </Field>
          </div>
          <button class="button main" onClick={() => firstSheet.start(NO_WORK, testSheet(draft.backs))}>
            {t("download-test-sheet")}
          </button>
          {firstSheet.status}
        </li>
        <li class="panel stack">
          <h3>{t("printer-step-measure")}</h3>
          <p>{t("printer-measure-help")}</p>
          <div class="fields">
            {readingField("rulerX", t("level-ruler"))}
            {readingField("rulerY", t("upright-ruler"))}
            {readingField("driftX", t("top-scale"))}
            {readingField("driftY", t("side-scale"))}
            {textField("name", t("printer-name"))}
          </div>
          {fault && !isFaultPlaced && <FaultNotice fault={fault} />}
          <button class="button main" onClick={() => void save()}>
            {t("save-printer")}
          </button>
          <div class="download-status" role="status">
            {said && <p class="notice good">{said}</p>}
          </div>
        </li>
        <li class="panel stack">
          <h3>{t("printer-step-check")}</h3>
          <p>{t("printer-check-help", { length: RULER })}</p>
          <button
            class="button"
            disabled={!current}
            onClick={() => current && checkSheet.start(NO_WORK, testSheet(current.backs, current))}
          >
            {t("download-check-sheet")}
          </button>
          {checkSheet.status}
          {current && <PrinterList printers={printers} onChange={showSaved} />}
        </li>
      </ol>
    </div>
  );
}

/** The printers that were measured. The first is the one in use. */
function PrinterList({ printers, onChange }: { printers: Printer[]; onChange: () => void }) {
  const inUse = printers[0]?.name ?? "";

  function choose(name: string) {
    const printer = printers.find((saved) => saved.name === name);
    if (printer) savePrinter(printer);
    onChange();
  }

  function forget() {
    if (!confirm(t("confirm-forget-printer", { printer: inUse }))) return;
    forgetPrinter(inUse);
    onChange();
  }

  return (
    <Field label={t("printer-in-use")}>
      {(ties) => (
        <div class="file-row">
          <select {...ties} value={inUse} onChange={(event) => choose(event.currentTarget.value)}>
            {printers
              .map(({ name }) => name)
              .sort()
              .map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
          </select>
          <button class="button" onClick={forget}>
            {t("forget")}
          </button>
        </div>
      )}
    </Field>
  );
}
