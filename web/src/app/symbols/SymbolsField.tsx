// The list of pictures and words that a deck is made of.

import "./symbols.css";

import { useContext, useEffect, useId, useState } from "preact/hooks";

import { FileButton } from "../../common/FileButton";
import { load, store, useStorage } from "../../common/storage";
import { t } from "../../common/text";
import type { ListLine } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { deckAddress } from "../address";
import { PICTURES } from "../form/PictureField";
import { Pending } from "../form/useDraft";
import { FaultNotice } from "../parts/FaultNotice";
import { wordsKey } from "../work/projects";
import type { Deck } from "../work/useDeck";
import { baseName } from "../work/values";
import { noteGrid, openList, removeList, setKeys } from "./changes";
import { Doubt } from "./Doubt";
import { gridOf, hasList, LIST_KEYS, SOURCES } from "./list";
import { Reading } from "./Reading";
import { Table } from "./Table";
import { LISTS, takeSymbols } from "./taking";

/** Where the game is settled, `cards` says how many it has. */
export function SymbolsField({ deck, game, cards }: { deck: Deck; game: string; cards?: string }) {
  const heading = useId();
  const { open } = deck;
  const isFilled = hasList(deck.values, game);
  const { table, isCurrent } = useTable(deck, isFilled);
  const isPending = useContext(Pending) || !isCurrent;
  const [sought, setSought] = useState<{ row: number }>();
  const take = (files: File[]) => takeSymbols(open, game, { files });

  const rows = table?.lines.filter(({ role }) => role === "row") ?? [];
  const used = rows.filter(({ isChosen, remark }) => isChosen && !remark).length;
  const leftOut = rows.filter(({ remark }) => remark?.kind === "leftOut");
  const mistaken = rows.filter(({ remark }) => remark && remark.kind !== "leftOut");
  /** Goes to the next of these rows. */
  function seek(lines: ListLine[]) {
    const next = lines.find(({ number }) => number - 1 > (sought?.row ?? -1)) ?? lines[0];
    if (next) setSought({ row: next.number - 1 });
  }

  // The band over the cards offers to take any other key out.
  const isAt = (keys: readonly string[], key?: string | null) => keys.some((it) => key === `${game}.${it}`);
  const refusal = isAt(LIST_KEYS, open.refusal?.about.key) ? open.refusal : undefined;
  const { key, file } = deck.fault?.about ?? {};
  const isOfList = isAt([...SOURCES, "rows"], key) || (!key && Boolean(file) && file === table?.name);
  const fault = isOfList && !deck.fault?.isOfLackingFile ? deck.fault : undefined;
  // The table lags behind the deck, whose doubt may be settled by now.
  const doubt = isCurrent || deck.fault?.words()[0] === table?.doubt?.cause ? table?.doubt : undefined;

  return (
    <div
      id="symbols"
      class={isFilled ? "filled" : undefined}
      role="group"
      aria-labelledby={heading}
      aria-busy={isPending}
    >
      <div class="list-top">
        <h2 id={heading}>{t("symbols-heading")}</h2>
        {table?.name && <bdi class="hint">{baseName(table.name)}</bdi>}
      </div>
      {!isFilled && <p class="hint">{t("symbols-help")}</p>}
      <LeftWords deck={deck} game={game} />
      <Pending.Provider value={isPending}>
        {table && doubt && (
          <Doubt table={table} doubt={doubt} onAnswer={(keys) => setKeys(open, game, keys)} />
        )}
        {isFilled && <Reading deck={deck} game={game} table={table} />}
        <Table deck={deck} game={game} table={table} sought={sought} />
      </Pending.Provider>
      {refusal && <FaultNotice fault={refusal} />}
      {fault && !doubt && (
        <FaultNotice
          fault={fault}
          text={mistaken[0] && t("list-mistakes", { count: mistaken.length, row: mistaken[0].number })}
        >
          {mistaken.length > 0 && (
            <button class="link" onClick={() => seek(mistaken)}>
              {t("list-show")}
            </button>
          )}
        </FaultNotice>
      )}
      {table && (
        <p id="symbols-count" role="status">
          <strong>
            {used < rows.length
              ? t("symbols-some", { used, count: rows.length })
              : t("symbols-count", { count: used })}
          </strong>{" "}
          {cards && !deck.fault && t("symbols-make", { count: Number(cards), rows: used })}{" "}
          {leftOut.length > 0 && (
            <button class="link" onClick={() => seek(leftOut)}>
              {t("list-show-left-out", { count: leftOut.length })}
            </button>
          )}
        </p>
      )}
      <div class="sources">
        <FileButton accept={LISTS} onFiles={take}>
          {t("open-list")}
        </FileButton>
        <FileButton accept={PICTURES} multiple onFiles={take}>
          {t("add-pictures")}
        </FileButton>
        <FileButton isFolder onFiles={take}>
          {t("add-folder")}
        </FileButton>
      </div>
      {isFilled && (
        <div class="list-links">
          {cards && (
            <a class="link" href={deckAddress(open.id, "games")}>
              {t("other-game")}
            </a>
          )}
          <button class="link" onClick={() => removeList(open, game)}>
            {t("remove-list")}
          </button>
        </div>
      )}
    </div>
  );
}

/** The deck's list. The engine is asked once it has checked the deck, so that the cards come first. */
function useTable(deck: Deck, isFilled: boolean) {
  const [work, setWork] = useState(deck.work);
  const isChecked = deck.good?.work === deck.work || deck.fault !== undefined;
  useEffect(() => {
    if (isChecked) setWork(deck.work);
  }, [isChecked, deck.work]);
  const { last, fault } = useAnswer(work, { ask: "list" });
  useEffect(() => {
    if (last?.answer && !last.answer.doubt) noteGrid(last.work, gridOf(last.answer));
  }, [last]);
  const isCurrent = last?.work === deck.work || (fault !== undefined && work === deck.work);
  return { table: isFilled ? (last?.answer ?? null) : null, isCurrent };
}

/** Offers the words that an earlier release kept, and that never came onto the cards. */
function LeftWords({ deck: { open }, game }: { deck: Deck; game: string }) {
  useStorage();
  const text = load<string>(wordsKey(open.id));
  if (!text?.trim()) return null;
  const forget = () => store(wordsKey(open.id), undefined);

  async function use(lines: string) {
    const file = new File([lines.replaceAll(" | ", "\t")], "typed.txt");
    await openList(open, game, file, { separator: "tab", heading: false });
    if (!open.refusal) forget();
  }

  return (
    <div class="notice left-words">
      {t("words-unfinished")}
      <p dir="auto">{text.trim().replaceAll("\n", " · ")}</p>
      <div class="row">
        <button class="button" onClick={() => void use(text)}>
          {t("use-words")}
        </button>
        <button class="link" onClick={forget}>
          {t("words-start-again")}
        </button>
      </div>
    </div>
  );
}
