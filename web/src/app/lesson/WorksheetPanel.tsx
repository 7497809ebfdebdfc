// A worksheet: what kind, how hard, how many, and where its answers go.

import { useStored } from "../../common/storage";
import { t, wordingOr } from "../../common/text";
import type { PuzzleKind } from "../../engine/answers";
import type { Puzzles, Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { Field } from "../form/Field";
import { TextInput } from "../form/TextInput";
import { useDownload } from "../parts/download";
import { FaultNotice } from "../parts/FaultNotice";
import { Pages } from "./Pages";

const LEVELS = ["easy", "medium", "hard"];
const USUAL: Puzzles = { kind: "", count: "", seed: 0, level: "", versions: "", isKeyApart: false };

export function WorksheetPanel({ id, work, kinds }: { id: string; work: Work; kinds: PuzzleKind[] }) {
  // What an earlier release stored lacks some of the fields.
  const [stored, store] = useStored<Partial<Puzzles>>(`deckpress worksheet ${id}`, () => USUAL);
  const kind = (kinds.find(({ word }) => word === stored.kind) ?? kinds[0])?.word ?? "";
  const puzzles = { ...USUAL, ...stored, kind };
  const change = (changed: Partial<Puzzles>) => store({ ...puzzles, ...changed });
  const { answer, last, fault } = useAnswer(work, { ask: "worksheet", ...puzzles });
  const download = useDownload();
  const start = (ask: "worksheetFile" | "keyFile") => download.start(work, { ask, ...puzzles });

  const choice = (key: "kind" | "level", label: string, names: [string, string][]) => (
    <Field label={label}>
      {(ties) => (
        <select
          {...ties}
          value={puzzles[key]}
          onChange={(event) => change({ [key]: event.currentTarget.value })}
        >
          {names.map(([word, name]) => (
            <option key={word} value={word}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
  const number = (key: "count" | "versions", label: string, usual: number | undefined) => (
    <Field label={label}>
      {(ties) => (
        <TextInput
          {...ties}
          value={puzzles[key]}
          placeholder={String(usual ?? "")}
          limits={{ least: 1 }}
          isLive
          onText={(typed) => change({ [key]: typed })}
        />
      )}
    </Field>
  );

  const kindNames = kinds.map(({ word, topic }): [string, string] => [
    word,
    wordingOr(`puzzle-${word}`, topic),
  ]);
  const levelNames = LEVELS.map((word): [string, string] => [word, t(`level-${word}`)]);
  return (
    <div class="panel handout" id="worksheet">
      <div class="handout-bar">
        <h2>{t("worksheet")}</h2>
        <button class="button" onClick={() => start("worksheetFile")}>
          {t("download-worksheet")}
        </button>
      </div>
      <div class="puzzle-fields">
        {choice("kind", t("puzzle-kind"), kindNames)}
        {choice("level", t("puzzle-level"), [["", t("level-any")], ...levelNames])}
        {number(
          "count",
          t("puzzle-count"),
          last && Math.round(last.answer.puzzles / (Number(last.question.versions) || 1)),
        )}
        {number("versions", t("puzzle-versions"), 1)}
      </div>
      <div class="handout-bar">
        <label class="check">
          <input
            type="checkbox"
            checked={puzzles.isKeyApart}
            onChange={(event) => change({ isKeyApart: event.currentTarget.checked })}
          />
          {t("key-apart")}
        </label>
        <button class="button" onClick={() => change({ seed: puzzles.seed + 1 })}>
          {t("other-puzzles")}
        </button>
      </div>
      {fault && <FaultNotice fault={fault} />}
      {answer && !fault && (
        <div class="handout-bar">
          <p class="hint">
            {puzzles.isKeyApart
              ? t("worksheet-pages-apart", { count: answer.pages, key: answer.keyPages })
              : t("worksheet-pages", { count: answer.pages + answer.keyPages })}
          </p>
          {puzzles.isKeyApart && (
            <button class="button" onClick={() => start("keyFile")}>
              {t("download-key")}
            </button>
          )}
        </div>
      )}
      {download.status}
      <Pages pages={answer?.previews ?? []} label={t("worksheet")} />
    </div>
  );
}
