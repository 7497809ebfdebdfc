// The caller of bingo, for a projector. It knows each game's winner, and never says so.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { t } from "../../common/text";
import type { BingoCall, BingoData } from "../../engine/types";
import { positions } from "./amounts";
import { CardCheck } from "./CardCheck";
import { View } from "./Frame";
import { useKept } from "./kept";
import { Choice, Menu } from "./Menu";
import { Shown } from "./Shown";

interface Calling {
  game: number;
  /** For each game, how many questions have been asked. */
  asked: number[];
}

export function BingoCaller({ data, deck }: { data: BingoData; deck: string }) {
  const [kept, keep] = useKept<Calling>(deck, ["bingo", data.games]);
  const [view, setView] = useState<"menu" | "question" | "earlier" | "check">("question");
  const { game, asked } = kept ?? { game: 0, asked: data.games.map(() => 0) };
  const count = asked[game] ?? 0;
  const all = data.games[game]?.calls ?? [];
  const calls = all.slice(0, count);
  const back = () => setView("question");

  function goTo(next: number) {
    if (next < 1 || next > all.length) return;
    keep({ game, asked: asked.map((other, each) => (each === game ? next : other)) });
    back();
  }

  function choose(game: number) {
    keep({ game, asked });
    setView("menu");
  }

  if (view === "menu" || count === 0) {
    return (
      <Menu help={t("caller-help")} onResume={count > 0 ? back : undefined} onStart={() => goTo(1)}>
        <Choice
          label={t("caller-games")}
          values={positions(data.games.length)}
          chosen={game}
          say={(game) => t("caller-game", { number: game + 1 })}
          onChoose={choose}
        />
        {count > 0 && <p>{t("caller-asked", { count })}</p>}
      </Menu>
    );
  }

  const status = (
    <>
      <span class="bingo-game">{t("caller-game", { number: game + 1 })}</span>{" "}
      <span>{t("caller-progress", { number: count, all: all.length })}</span>
    </>
  );
  const bar = { status, onMenu: () => setView("menu") };
  const backButton = (
    <button id="to-question" class="button" onClick={back}>
      {t("caller-return")} <kbd>Esc</kbd>
    </button>
  );
  if (view === "question") {
    return (
      <Question
        data={data}
        calls={calls}
        isLast={count === all.length}
        bar={bar}
        onGoTo={goTo}
        onOpen={setView}
      />
    );
  }
  return (
    <View name={`bingo-${view}`} {...bar} keys={{ Escape: back, Enter: back }}>
      {view === "check" ? (
        <CardCheck data={data} calls={calls} onClose={back}>
          {backButton}
        </CardCheck>
      ) : (
        <Earlier data={data} calls={calls}>
          {backButton}
        </Earlier>
      )}
    </View>
  );
}

interface Props {
  data: BingoData;
  /** Those so far. */
  calls: BingoCall[];
}

interface QuestionProps extends Props {
  isLast: boolean;
  bar: { status: ComponentChildren; onMenu: () => void };
  onGoTo: (count: number) => void;
  onOpen: (view: "earlier" | "check") => void;
}

function Question({ data, calls, isLast, bar, onGoTo, onOpen }: QuestionProps) {
  const [revealed, setRevealed] = useState<BingoCall>();
  const call = calls.at(-1) as BingoCall;
  const showsAnswer = revealed === call;
  const reveal = () => setRevealed(showsAnswer ? undefined : call);

  const step = (by: number) => () => {
    setRevealed(undefined);
    onGoTo(calls.length + by);
  };
  const [previous, next] = [step(-1), step(1)];

  // A presenter's remote control sends Page Up and Page Down.
  const keys = {
    ...{ " ": next, ArrowRight: next, PageDown: next },
    ...{ ArrowLeft: previous, PageUp: previous },
    ...{ ArrowDown: reveal, ArrowUp: () => onOpen("earlier"), Enter: () => onOpen("check") },
  };
  return (
    <View name="bingo-question" {...bar} keys={keys}>
      <div class="bingo-stage" aria-live="polite">
        <div id="question" key={calls.length} class="dealt">
          <Shown drawn={data.questions[call.question]} />
        </div>
        {showsAnswer && (
          <div id="answer" class="dealt">
            <Shown drawn={data.squares[call.square]} />
          </div>
        )}
      </div>
      <div class="list-actions">
        <button id="earlier" class="button" onClick={() => onOpen("earlier")}>
          {t("caller-earlier")} <kbd>↑</kbd>
        </button>
        <button id="check" class="button" onClick={() => onOpen("check")}>
          {t("caller-check")} <kbd>↵</kbd>
        </button>
        <button id="reveal" class="button" onClick={reveal}>
          {showsAnswer ? t("caller-hide") : t("caller-reveal")} <kbd>↓</kbd>
        </button>
        <button id="previous" class="button" aria-disabled={calls.length === 1} onClick={previous}>
          {t("caller-previous")} <kbd>←</kbd>
        </button>
        <button id="next" class="button main" aria-disabled={isLast} onClick={next}>
          {isLast ? t("caller-no-more") : t("caller-next")} {!isLast && <kbd>→</kbd>}
        </button>
      </div>
    </View>
  );
}

function Earlier({ data, calls, children }: Props & { children: ComponentChildren }) {
  const [showsAnswers, setShowsAnswers] = useState(false);
  const items = calls.map((call, at) => (
    <li key={at}>
      <b>{at + 1}</b>
      <span class="bingo-asked">
        <Shown drawn={data.questions[call.question]} />
      </span>
      {showsAnswers && (
        <span class="bingo-answer">
          <Shown drawn={data.squares[call.square]} />
        </span>
      )}
    </li>
  ));
  return (
    <>
      <ul class="list-sheet" aria-label={t("caller-earlier")} tabIndex={0} data-first>
        {items.reverse()}
      </ul>
      <div class="list-actions">
        <button id="reveal-all" class="button" onClick={() => setShowsAnswers(!showsAnswers)}>
          {showsAnswers ? t("caller-hide-all") : t("caller-reveal-all")}
        </button>
        {children}
      </div>
    </>
  );
}
