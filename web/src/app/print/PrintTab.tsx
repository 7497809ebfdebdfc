// Setting a deck up, seeing it, and downloading its sheets.

import "./print.css";

import { useState } from "preact/hooks";

import { amount, t } from "../../common/text";
import type { Summary } from "../../engine/types";
import { FigureView } from "../figure/FigureView";
import { SettingsForm } from "../form/SettingsForm";
import { Switcher } from "../parts/Switcher";
import { toTenths } from "../work/typed";
import type { Deck } from "../work/useDeck";
import { BoxView } from "./BoxView";
import { CardsView } from "./CardsView";
import { DownloadPanel } from "./DownloadPanel";
import { FaultBand } from "./FaultBand";
import { SheetsView } from "./SheetsView";
import { SpecEditor } from "./SpecEditor";

export function PrintTab({ deck }: { deck: Deck }) {
  const [wantedTool, setTool] = useState<"form" | "text">();
  const [view, setView] = useState<"cards" | "sheets" | "box" | "figure">("cards");
  const { good } = deck;
  const fault = deck.open.refusal ?? deck.fault;
  const tool = deck.isHopeless ? "text" : (wantedTool ?? "form");
  if (tool === "text" && !wantedTool) setTool("text");

  return (
    <div class={tool === "text" ? "print-tab with-text" : "print-tab"}>
      <div class="tools">
        <Switcher
          label={t("tools-label")}
          views={{ form: t("settings"), text: t("spec-text") }}
          current={tool}
          onSwitch={setTool}
        />
        {tool === "text" && <SpecEditor deck={deck} />}
        {tool === "text" && fault && <FaultBand deck={deck} fault={fault} />}
        <div class="tool" hidden={tool !== "form"}>
          {good && <SettingsForm deck={deck} summary={good.summary} isShown={tool === "form"} />}
        </div>
      </div>
      {good && <DownloadPanel deck={deck} summary={good.summary} />}
      <div class="preview">
        <div class="preview-bar">
          <Switcher
            label={t("views-label")}
            views={{
              cards: t("view-cards"),
              sheets: t("view-sheets"),
              box: t("view-box"),
              figure: t("view-figure"),
            }}
            current={view}
            onSwitch={setView}
          />
          {good && (
            <p class="hint" id="deck-facts">
              {caption(deck, good.summary, view === "sheets")}
            </p>
          )}
        </div>
        {tool === "form" && fault && (
          <FaultBand deck={deck} fault={fault} onShowText={() => setTool("text")} />
        )}
        {good && view === "cards" && <CardsView deck={deck} {...good} />}
        {good && view === "sheets" && <SheetsView {...good} />}
        {good && view === "box" && <BoxView deck={deck} work={good.work} />}
        {good && view === "figure" && <FigureView deck={deck} {...good} />}
        {!good && !fault && <p class="hint">{t("drawing")}</p>}
      </div>
    </div>
  );
}

/** What the preview shows. */
function caption({ fault, isStandIn }: Deck, summary: Summary, showsSheets: boolean): string {
  if (fault) return isStandIn ? t("shown-without") : t("last-good");
  return showsSheets || summary.shop ? summary.advice : facts(summary);
}

function facts({ deckSize, cardSize, isRound, sets }: Summary): string {
  const [width = 0, height = 0] = cardSize.map(toTenths);
  const size = t(isRound ? "round-deck-size" : "deck-size", { ...amount(deckSize), width, height });
  return sets === null ? size : `${size} ${t("deck-sets", amount(sets))}`;
}
