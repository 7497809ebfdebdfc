// One button for all that a class needs.

import { store } from "../../common/storage";
import { amount, t, wordingOr } from "../../common/text";
import { EngineClient } from "../../engine/client";
import type { Work } from "../../engine/requests";
import type { LessonForm, LessonPreview, WorksheetForm } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { catalogue } from "../catalogue";
import { BesideField } from "../form/BesideField";
import { OptionField } from "../form/OptionField";
import { useDownload } from "../parts/download";
import { FaultNotice } from "../parts/FaultNotice";
import { playing } from "../parts/GameChooser";
import { Gives } from "../parts/Gives";
import { PrinterNote } from "../parts/PrinterNote";
import { USUAL_PUPILS } from "../work/projects";
import type { Deck } from "../work/useDeck";

/** Laying a lesson out takes a while, so it has a worker of its own, and the form goes on answering. */
const planner = new EngineClient();

/** Its worksheets are of the kind and the level of `puzzles`. */
export function WholeLesson({ deck, work, puzzles }: { deck: Deck; work: Work; puzzles: WorksheetForm }) {
  const { kind, level, seed } = puzzles;
  const [pupils = "", decks = ""] = [deck.beside["lesson.pupils"], deck.beside["lesson.decks"]];
  const lesson: LessonForm = { pupils, decks, kind, level, seed };
  const { answer, warnings, fault, faultAt, isCurrent } = useAnswer(
    work,
    { ask: "lesson", ...lesson },
    planner,
  );
  const download = useDownload(deck, warnings);
  return (
    <>
      <h2>{t("for-the-lesson")}</h2>
      <p class="hint">{t("pack-help")}</p>
      <div class="fields">
        <BesideField
          deck={deck}
          name="lesson.pupils"
          label={t("option-pupils")}
          usual={(pupils ? undefined : answer?.pupils) ?? catalogue.usualPupils}
          inputMode="numeric"
          fault={faultAt("pupils")}
          isHalf
          onValue={(typed) => store(USUAL_PUPILS, typed)}
        />
        <BesideField
          deck={deck}
          name="lesson.decks"
          label={t("option-decks")}
          usual={decks ? undefined : answer?.decks}
          inputMode="numeric"
          fault={faultAt("decks")}
          isHalf
        />
        <OptionField deck={deck} name="paper" isHalf />
        <OptionField deck={deck} name="palette" isHalf />
      </div>
      {fault && <FaultNotice fault={fault} place="band" />}
      <Gives
        isCurrent={isCurrent && deck.isCurrent}
        hasFault={Boolean(fault ?? deck.fault)}
        warnings={warnings}
      >
        {answer && <Contents {...answer} />}
        {answer && !level && <p class="hint">{t("lesson-has-one-level")}</p>}
        <PrinterNote deck={deck} />
      </Gives>
      <button class="button main" onClick={download.of({ ask: "lessonFile", ...lesson }, playing(work))}>
        {t("download-pack")}
      </button>
      {download.status}
    </>
  );
}

function Contents({ sheets, paper, isTwoSided, decks, cards, pupils, kind, level }: LessonPreview) {
  const pieces = t("cards-count", amount(cards));
  const puzzles = { pupils, kind: wordingOr(`puzzle-${kind}`, kind), level: t(`level-${level}`) };
  return (
    <p class="sheet-count" id="lesson-contents" role="status">
      <strong>{t("sheets-of", { ...amount(sheets), paper })}</strong>{" "}
      <span class="hint">
        {t("copies-of", { copies: decks, pieces })}
        {isTwoSided && `, ${t("two-sided")}`}. {t("lesson-worksheets", puzzles)}
      </span>
    </p>
  );
}
