// The paper that goes with a deck: its rules, worksheets and checklist.

import "./lesson.css";

import { useStored } from "../../common/storage";
import { t, wordingOr } from "../../common/text";
import type { Lesson } from "../../engine/answers";
import type { Puzzles, Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { Field } from "../form/Field";
import { OptionField } from "../form/OptionField";
import { TextInput } from "../form/TextInput";
import { useDownload } from "../parts/download";
import { FaultNotice, sentence } from "../parts/FaultNotice";
import { SvgImage } from "../parts/SvgImage";
import type { Deck } from "../work/useDeck";

export function LessonTab({ deck, work }: { deck: Deck; work: Work }) {
  const { answer: lesson, fault } = useAnswer(work, { ask: "lesson" });
  const rules = useDownload();
  const extras = useDownload();
  return (
    <div class="lesson-tab">
      <div class="panel stack">
        <h2>{t("for-the-lesson")}</h2>
        <div class="fields">
          <OptionField deck={deck} name="paper" />
          <OptionField deck={deck} name="palette" />
        </div>
        <h3>{t("lesson-extras")}</h3>
        <button class="button" onClick={() => extras.start(work, { ask: "checklistFile" })}>
          {t("download-checklist")}
        </button>
        <button class="button" onClick={() => extras.start(work, { ask: "playFile", seed: 0 })}>
          {t("download-play-page")}
        </button>
        <button class="button" onClick={() => extras.start(work, { ask: "tableFile" })}>
          {t("download-table")}
        </button>
        {extras.status}
      </div>
      {fault && <FaultNotice fault={fault} />}
      {lesson && !fault && (
        <>
          <div class="panel handout" id="rules">
            <div class="handout-bar">
              <h2>{t("rules")}</h2>
              <button class="button main" onClick={() => rules.start(work, { ask: "rulesFile" })}>
                {t("download-rules")}
              </button>
            </div>
            {rules.status}
            <Pages pages={lesson.rules} label={t("rules")} />
          </div>
          <WorksheetPanel id={deck.project.id} work={work} kinds={lesson.kinds} />
        </>
      )}
    </div>
  );
}

function WorksheetPanel({ id, work, kinds }: { id: string; work: Work; kinds: Lesson["kinds"] }) {
  const [wanted, setWanted] = useStored<Puzzles>(`deckpress worksheet ${id}`, () => ({
    kind: "",
    count: "",
    seed: 0,
  }));
  const kind = (kinds.find(({ word }) => word === wanted.kind) ?? kinds[0])?.word ?? "";
  const puzzles = { ...wanted, kind };
  const { answer, fault } = useAnswer(work, { ask: "worksheet", ...puzzles });
  const download = useDownload();
  return (
    <div class="panel handout" id="worksheet">
      <div class="handout-bar">
        <h2>{t("worksheet")}</h2>
        <button
          class="button main"
          onClick={() => download.start(work, { ask: "worksheetFile", ...puzzles })}
        >
          {t("download-worksheet")}
        </button>
      </div>
      <div class="puzzle-fields">
        <Field label={t("puzzle-kind")} isHalf>
          {(ties) => (
            <select
              {...ties}
              value={kind}
              onChange={(event) => setWanted({ ...wanted, kind: event.currentTarget.value })}
            >
              {kinds.map(({ word, topic }) => (
                <option key={word} value={word}>
                  {wordingOr(`puzzle-${word}`, sentence(topic).replace(/\.$/, ""))}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label={t("puzzle-count")} isHalf>
          {(ties) => (
            <TextInput
              {...ties}
              value={wanted.count}
              placeholder={String(answer?.puzzles ?? "")}
              limits={{ least: 1 }}
              isLive
              onText={(count) => setWanted({ ...wanted, count })}
            />
          )}
        </Field>
        <button class="button" onClick={() => setWanted({ ...wanted, seed: wanted.seed + 1 })}>
          {t("other-puzzles")}
        </button>
      </div>
      {fault && <FaultNotice fault={fault} />}
      {answer && <p class="hint">{t("worksheet-pages", { count: answer.pages })}</p>}
      {download.status}
      <Pages pages={answer?.previews ?? []} label={t("worksheet")} />
    </div>
  );
}

function Pages({ pages, label }: { pages: string[]; label: string }) {
  return (
    <div class="pages" role="region" aria-label={label} tabIndex={0}>
      {pages.map((page, index) => (
        <SvgImage key={index} svg={page} alt={t("page-number", { number: index + 1 })} />
      ))}
    </div>
  );
}
