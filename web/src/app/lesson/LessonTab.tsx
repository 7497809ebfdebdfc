// The paper that goes with a deck: the whole lesson at once, or its rules and worksheets one by one.

import "./lesson.css";

import { useMemo } from "preact/hooks";

import { amount, t } from "../../common/text";
import { useAnswer } from "../../engine/useAnswer";
import { BesideSwitch } from "../form/BesideField";
import { CardsFold, ChosenNote } from "../form/ChoiceFields";
import { Field } from "../form/Field";
import { Folded } from "../form/Folded";
import { LanguageFields } from "../form/LanguageFields";
import { useDownload } from "../parts/download";
import { FaultNotice } from "../parts/FaultNotice";
import { GameChooser, playing, sideGameOf } from "../parts/GameChooser";
import { Gives } from "../parts/Gives";
import { PupilsLink } from "../pupils/PupilsLink";
import type { Good } from "../work/checked";
import type { Deck } from "../work/useDeck";
import { Pages } from "./Pages";
import { WholeLesson } from "./WholeLesson";
import { puzzlesOf, WorksheetPanel } from "./WorksheetPanel";

export function LessonTab({ deck, work: ofOwnGame, summary }: { deck: Deck } & Good) {
  const game = sideGameOf({ deck, summary });
  const work = useMemo(() => ({ ...ofOwnGame, game }), [ofOwnGame, game]);
  const { answer: kinds, fault } = useAnswer(work, { ask: "puzzleKinds" });
  const chosen = puzzlesOf(deck.beside, kinds);
  const puzzles = { ...chosen, kind: chosen.kind || (kinds?.find(({ word }) => word === game)?.word ?? "") };
  const extras = useDownload(deck);
  return (
    <div class="lesson-tab">
      <div class="panel stack lesson-side">
        <ChosenNote deck={deck} summary={summary} />
        {summary.sideGames.length > 0 && (
          <Field label={t("which-game")}>
            {({ id }) => <GameChooser id={id} deck={deck} summary={summary} />}
          </Field>
        )}
        {summary.hasRules && summary.hasWorksheets && (
          <WholeLesson deck={deck} work={work} puzzles={puzzles} />
        )}
        <div class="form">
          <CardsFold deck={deck} summary={summary} />
          <Folded title={t("fold-language")}>
            <LanguageFields deck={deck} />
          </Folded>
        </div>
        <h3>
          {t("lesson-extras")}: {t("cards-count", amount(summary.cards))}
        </h3>
        {summary.screen && (
          <button class="button" onClick={extras.of({ ask: "playFile" }, playing(work))}>
            {summary.screen === "bingo" ? t("download-caller") : t("download-play-page")}
          </button>
        )}
        {summary.screen && summary.screen !== "bingo" && <PupilsLink deck={deck} game={game} />}
        <button class="button" onClick={extras.of({ ask: "checklistFile" })}>
          {t("download-checklist")}
        </button>
        <button class="button" onClick={extras.of({ ask: "tableFile" })}>
          {t("download-table")}
        </button>
        {extras.status}
      </div>
      {summary.hasRules && <RulesPanel deck={deck} work={work} summary={summary} />}
      {fault && <FaultNotice fault={fault} place="preview" />}
      {!fault && summary.hasWorksheets && kinds?.length === 0 && <p class="notice">{t("no-puzzles")}</p>}
      {!fault && kinds?.[0] && <WorksheetPanel deck={deck} work={work} kinds={kinds} puzzles={puzzles} />}
    </div>
  );
}

function RulesPanel({ deck, work, summary }: { deck: Deck } & Good) {
  const forTeacher = summary.hasTeacherPage && Boolean(deck.beside["rules.forTeacher"]);
  const { answer, fault, isCurrent } = useAnswer(work, { ask: "rules", forTeacher });
  const download = useDownload(deck);
  return (
    <div class="panel handout" id="rules">
      <div class="handout-bar">
        <h2>{t("rules")}</h2>
        <button class="button" onClick={download.of({ ask: "rulesFile", forTeacher }, playing(work))}>
          {t("download-rules")}
        </button>
      </div>
      <Gives isCurrent={isCurrent && deck.isCurrent} hasFault={Boolean(fault ?? deck.fault)}>
        {answer && <p class="hint">{t("pages-count", amount(answer.length))}</p>}
      </Gives>
      {download.status}
      {summary.hasTeacherPage && (
        <BesideSwitch
          deck={deck}
          name="rules.forTeacher"
          label={summary.hasKey ? t("with-teacher-key") : t("with-teacher-page")}
        />
      )}
      {fault ? (
        <FaultNotice fault={fault} place="preview" />
      ) : (
        <Pages pages={answer ?? []} label={t("rules")} />
      )}
    </div>
  );
}
