// The paper that goes with a deck: the whole lesson at once, or its rules and worksheets one by one.

import "./lesson.css";

import { useState } from "preact/hooks";

import { useStored } from "../../common/storage";
import { t } from "../../common/text";
import type { Work } from "../../engine/requests";
import { useAnswer } from "../../engine/useAnswer";
import { catalogue } from "../catalogue";
import { CardsFold } from "../form/ChoiceFields";
import { Field } from "../form/Field";
import { Folded } from "../form/Folded";
import { LanguageFields } from "../form/LanguageFields";
import { OptionField } from "../form/OptionField";
import { TextInput } from "../form/TextInput";
import { useDownload } from "../parts/download";
import { FaultNotice } from "../parts/FaultNotice";
import type { Good } from "../work/standIn";
import type { Deck } from "../work/useDeck";
import { Pages } from "./Pages";
import { WorksheetPanel } from "./WorksheetPanel";

export function LessonTab({ deck, work, summary }: { deck: Deck } & Good) {
  const { answer: kinds, fault } = useAnswer(work, { ask: "puzzleKinds" });
  const extras = useDownload();
  return (
    <div class="lesson-tab">
      <div class="panel stack lesson-side">
        <WholeLesson deck={deck} />
        <div class="form">
          <CardsFold deck={deck} summary={summary} />
          <Folded title={t("fold-language")}>
            <LanguageFields deck={deck} />
          </Folded>
        </div>
        <h3>{t("lesson-extras")}</h3>
        <button class="button" onClick={() => extras.start(work, { ask: "playFile" })}>
          {t("download-play-page")}
        </button>
        <button class="button" onClick={() => extras.start(work, { ask: "checklistFile" })}>
          {t("download-checklist")}
        </button>
        <button class="button" onClick={() => extras.start(work, { ask: "tableFile" })}>
          {t("download-table")}
        </button>
        {extras.status}
      </div>
      <RulesPanel work={work} />
      {fault && <FaultNotice fault={fault} />}
      {kinds && !fault && <WorksheetPanel id={deck.project.id} work={work} kinds={kinds} />}
    </div>
  );
}

/** One button for all that a class needs. */
function WholeLesson({ deck }: { deck: Deck }) {
  const [pupils, setPupils] = useStored("deckpress pupils", () => "");
  const download = useDownload();
  return (
    <>
      <h2>{t("for-the-lesson")}</h2>
      <p class="hint">{t("pack-help")}</p>
      <div class="fields">
        <Field label={t("pupils")} isHalf>
          {(ties) => (
            <TextInput
              {...ties}
              value={pupils}
              placeholder={String(catalogue.usualPupils)}
              limits={{ least: 1 }}
              isLive
              onText={setPupils}
            />
          )}
        </Field>
        <OptionField deck={deck} name="paper" isHalf />
        <OptionField deck={deck} name="palette" />
      </div>
      <button
        class="button main"
        onClick={() => download.start(deck.settled(), { ask: "lessonFile", pupils })}
      >
        {t("download-pack")}
      </button>
      {download.status}
    </>
  );
}

function RulesPanel({ work }: { work: Work }) {
  const [forTeacher, setForTeacher] = useState(false);
  const { answer, fault } = useAnswer(work, { ask: "rules", forTeacher });
  const download = useDownload();
  return (
    <div class="panel handout" id="rules">
      <div class="handout-bar">
        <h2>{t("rules")}</h2>
        <button class="button" onClick={() => download.start(work, { ask: "rulesFile", forTeacher })}>
          {t("download-rules")}
        </button>
      </div>
      <label class="check">
        <input
          type="checkbox"
          checked={forTeacher}
          onChange={(event) => setForTeacher(event.currentTarget.checked)}
        />
        {t("with-teacher-page")}
      </label>
      {download.status}
      {fault ? <FaultNotice fault={fault} /> : <Pages pages={answer ?? []} label={t("rules")} />}
    </div>
  );
}
