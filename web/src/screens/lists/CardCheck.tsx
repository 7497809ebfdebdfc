// Checking a pupil's "Bingo!" by the number of the card.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

import { t } from "../../common/text";
import type { BingoCall, BingoData } from "../../engine/types";
import { type Claim, judged } from "./claim";
import { Shown } from "./Shown";

interface Props {
  data: BingoData;
  /** Those so far. */
  calls: BingoCall[];
  onClose: () => void;
  /** The button that leads back. */
  children: ComponentChildren;
}

export function CardCheck({ data, calls, onClose, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  // Nothing is judged while it is typed: on the way to 25, the class would see card 2.
  const [typed, setTyped] = useState<string>();
  const claim = typed === undefined ? undefined : judged(data, calls, typed);
  const isWrong = typed !== undefined && !claim;

  function check(event: Event) {
    event.preventDefault();
    setTyped(field.current?.value.normalize("NFKC").trim());
    // A phone's keyboard would hide the card. With a real one, the next number replaces this one.
    if (matchMedia("(hover: none)").matches) field.current?.closest<HTMLElement>(".list-view")?.focus();
    else field.current?.select();
  }

  return (
    <>
      <div class="bingo-claim">
        <form onSubmit={check}>
          <label for="card-number">{t("caller-number")}</label>
          <input
            id="card-number"
            type="text"
            inputMode="numeric"
            autocomplete="off"
            maxLength={8}
            ref={field}
            aria-invalid={isWrong}
            aria-describedby="verdict"
            data-first
            onFocus={(event) => event.currentTarget.select()}
            onInput={() => setTyped(undefined)}
            onKeyDown={(event) => event.key === "Escape" && onClose()}
          />
          <button class="button main">{t("caller-judge")}</button>
        </form>
        <div id="verdict" role="status">
          {isWrong && (
            <p class="notice fault">{typed ? t("caller-no-card", { typed }) : t("caller-no-number")}</p>
          )}
          {claim && <Verdict claim={claim} number={Number(typed)} asked={calls.length} />}
        </div>
      </div>
      <div class="list-room">{claim && <Card data={data} claim={claim} number={Number(typed)} />}</div>
      <div class="list-actions">{children}</div>
    </>
  );
}

function Verdict({ claim, number, asked }: { claim: Claim; number: number; asked: number }) {
  const hasWon = claim.lines.length > 0;
  return (
    <p class={hasWon ? "list-result" : "list-result not-yet"}>
      <strong>{hasWon ? t("caller-bingo") : t("caller-not-yet")}</strong>
      {hasWon ? t("caller-has-line", { number }) : t("caller-lacks", { number, count: claim.lacks })}
      <small>{t("caller-asked", { count: asked })}</small>
    </p>
  );
}

function Card({ data, claim, number }: { data: BingoData; claim: Claim; number: number }) {
  const winning = claim.lines.flat();
  return (
    <ul id="bingo-card" style={{ "--size": data.size }} aria-label={t("caller-card", { number })}>
      {claim.squares.map(({ square, isCalled }, place) => (
        <li key={place} class={winning.includes(place) ? "called in-line" : isCalled ? "called" : undefined}>
          <Shown drawn={data.squares[square]} />
          {isCalled && (
            <span
              class="list-badge"
              role="img"
              aria-label={winning.includes(place) ? t("caller-in-line") : t("caller-called")}
            >
              {winning.includes(place) ? "★" : "✓"}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
