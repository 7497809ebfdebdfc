// The screen on which an owner ticks off the cards of their box.

import "./checklist.css";

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";

import { FileButton } from "../../common/FileButton";
import { saveFile } from "../../common/save";
import { amount, t } from "../../common/text";
import type { ChecklistData, ListedCard } from "../data";
import { Picture, SharedArt } from "../Picture";
import { Finder } from "./Finder";
import { LIST_NAME, listText, type LoadedList } from "./list";
import { boxSize, overfullSorts, Slips } from "./Slips";
import { TickGrid } from "./TickGrid";
import { useTicks } from "./ticks";

interface Props {
  data: ChecklistData;
  /** Reads a user's list. It fails with a message for them. */
  readList: (file: File) => Promise<LoadedList>;
  /** How to get the other cards, given the text of the list and how many cards are not on it. */
  children: (list: string, missing: number) => ComponentChildren;
}

/** What the last action did, and the card that it was about. */
interface News {
  text: string;
  tone: "" | "good" | "warning" | "fault";
  card?: ListedCard;
  offersUndo?: boolean;
}

export function Checklist({ data, readList, children }: Props) {
  const cards = useMemo(() => data.sections.flatMap((section) => section.cards), [data]);
  const ticks = useTicks(data, cards);
  const [news, setNews] = useState(() => firstNews(data, cards));
  const [listNews, setListNews] = useState<News>();
  const [tapped, setTapped] = useState<number[]>([]);
  const canUndo = tapped.length > 0 || ticks.canUndo;
  const owned = cards.filter((card) => ticks.codes.has(card.code));
  const unclaimed = cards.filter((card) => ticks.unclaimed.has(card.code));
  const overfull = overfullSorts(data.box, owned);
  const list = listText(data, owned);
  const ownedCount = t("owned-count", { owned: owned.length, all: cards.length });

  function tick(card: ListedCard, isOwned: boolean) {
    ticks.mark([card], () => isOwned);
    announce(card, isOwned);
  }

  function announce(card: ListedCard, isOwned: boolean) {
    const values = { shows: card.label };
    if (isOwned) setNews({ card, tone: "good", text: t("ticked", values) });
    else setNews({ card, tone: "", text: t("unticked", values) });
    setListNews(undefined);
  }

  function found(card: ListedCard) {
    if (!ticks.codes.has(card.code)) tick(card, true);
    else setNews({ card, tone: "warning", text: t("ticked-already", { shows: card.label }) });
  }

  /** Takes back half a card if there is one, and else the last change of the ticks. */
  function undo() {
    if (tapped.length > 0) setTapped([]);
    else if (ticks.canUndo) undoTicks();
  }

  function undoTicks() {
    const [card, ...others] = ticks.undo();
    if (card && others.length === 0) announce(card, !ticks.codes.has(card.code));
    else setNews({ tone: "", text: t("undone") });
    setListNews(undefined);
  }

  function clear() {
    ticks.mark(cards, () => false);
    setNews({ tone: "", text: t("cleared") });
    setListNews({ tone: "warning", text: t("cleared"), offersUndo: true });
  }

  async function loadList(file: File) {
    try {
      const { has, warnings } = await readList(file);
      ticks.mark(cards, has);
      const loaded = t("list-loaded", { file: file.name, count: cards.filter(has).length });
      setListNews({ tone: warnings.length > 0 ? "warning" : "good", text: [loaded, ...warnings].join(" ") });
    } catch (error) {
      setListNews({ tone: "fault", text: (error as Error).message });
    }
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file || !/\.(txt|csv|tsv)$/i.test(file.name)) return;
    event.preventDefault();
    void loadList(file);
  }

  return (
    <div class="checklist" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <SharedArt svg={data.art} />
      <div class="finding panel stack">
        <h2>{data.finder ? t("finder-heading") : t("tick-heading")}</h2>
        {data.finder && (
          <Finder
            {...data.finder}
            cards={cards}
            tapped={tapped}
            setTapped={setTapped}
            onCard={found}
            onNoCard={(labels) =>
              setNews({ tone: "fault", text: t("no-such-card", { shows: labels.join(", ") }) })
            }
          />
        )}
        <div class="latest">
          <div class={news.card && ticks.codes.has(news.card.code) ? "tile is-ticked" : "tile"}>
            {news.card && <Picture svg={news.card.picture} />}
          </div>
          <div class="stack">
            <p id="message" class={`notice ${news.tone}`} role="status">
              {news.text}
            </p>
            <button id="undo" class="button" aria-disabled={!canUndo} onClick={undo}>
              {t("undo")}
            </button>
            <strong class="near-count" aria-hidden="true">
              {ownedCount}
            </strong>
          </div>
        </div>
      </div>
      <TickGrid
        sections={data.sections}
        codes={ticks.codes}
        isDoubtful={(card) => overfull.has(card.sort)}
        onTick={tick}
      />
      <div class="outcome panel stack">
        <h2 id="count">{ownedCount}</h2>
        <progress
          aria-labelledby="count"
          value={owned.length}
          max={data.box ? boxSize(data.box) : cards.length}
        />
        {data.box && <p class="hint">{t("box-holds", { count: boxSize(data.box) })}</p>}
        {data.box && <Slips box={data.box} owned={owned} />}
        {data.hiddenCount !== "0" && <p class="notice">{t("hidden-cards", amount(data.hiddenCount))}</p>}
        {unclaimed.length > 0 && (
          <button class="link" onClick={() => ticks.mark(unclaimed, () => true)}>
            {t("claim-ticks", { count: unclaimed.length, name: data.name })}
          </button>
        )}
        {children(list, cards.length - owned.length)}
        <div class="row list-buttons">
          <button id="save" class="button" onClick={() => saveFile(LIST_NAME, list)}>
            {t("save-list")}
          </button>
          <FileButton accept=".txt,.csv,.tsv" onFiles={([file]) => file && void loadList(file)}>
            {t("load-list")}
          </FileButton>
          <button id="clear" class="button" onClick={clear}>
            {t("clear-ticks")}
          </button>
        </div>
        <div id="list-message" role="status">
          {listNews && (
            <p class={`notice ${listNews.tone}`}>
              {listNews.text}{" "}
              {listNews.offersUndo && (
                <button class="link" onClick={undoTicks}>
                  {t("bring-back")}
                </button>
              )}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

function firstNews(data: ChecklistData, cards: ListedCard[]): News {
  const count = cards.filter((card) => card.isListed).length;
  if (count > 0) return { tone: "", text: t("list-ticked", { count }) };
  return { tone: "", text: data.finder ? t("finder-help") : t("tick-help") };
}
