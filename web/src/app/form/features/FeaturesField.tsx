// A deck's own features: a row for each, with a cell for each of its values.

import "./features.css";

import { once } from "../../../common/clicks";
import { t } from "../../../common/text";
import { FaultNotice } from "../../parts/FaultNotice";
import type { Deck } from "../../work/useDeck";
import { dotted } from "../../work/values";
import { KeyFault, KeyField, textAt } from "../KeyField";
import { TextInput } from "../TextInput";
import { addFeature, changeFeatures, setPictures, startFeatures, stopFeatures } from "./changes";
import { featureName, valueName } from "./names";
import { baseKey, type Features, featuresOf, layoutKey, type Target, withRow, withRowRaised } from "./rows";
import { Tile } from "./Tile";

interface Props {
  deck: Deck;
  target: Target;
}

export function FeaturesField({ deck, target }: Props) {
  const { control } = target;
  const { rows, base } = featuresOf(deck.open.loaded, target);
  const change = (make: (now: Features) => Features) => changeFeatures(deck.open, target, make);
  const hasLayers = textAt(deck, layoutKey(target)).toLowerCase() === "layers";
  const fault = deck.faultAt(dotted(target.key));
  const faultyRow = rows.findLastIndex(({ name }) => name === fault?.about.part?.trim());
  return (
    <section id="features" aria-labelledby="features-title" aria-busy={!deck.isCurrent && !deck.fault}>
      <h2 id="features-title" tabIndex={-1}>
        {t("features-title")}
      </h2>
      <p class="hint">{t("features-help")}</p>
      {rows.map((feature, row) => {
        const name = featureName(feature, control);
        return (
          <div key={row} class="feature">
            <div class="feature-top">
              <TextInput
                aria-label={t("features-name", { number: row + 1 })}
                value={feature.name}
                shown={name}
                onValue={(typed) => change((now) => withRow(now, row, (old) => ({ ...old, name: typed })))}
              />
              {row > 0 && (
                <button
                  aria-label={t("features-earlier", { name })}
                  title={t("features-earlier", { name })}
                  onClick={once(() => change((now) => withRowRaised(now, row)))}
                >
                  ↑
                </button>
              )}
              {rows.length > 1 && (
                <button
                  aria-label={t("features-remove", { name })}
                  title={t("features-remove", { name })}
                  onClick={once(() => change((now) => ({ ...now, rows: now.rows.toSpliced(row, 1) })))}
                >
                  ×
                </button>
              )}
            </div>
            <div class="feature-tiles">
              {feature.cells.map((cell, column) => (
                <Tile
                  key={column}
                  deck={deck}
                  target={target}
                  spot={{ row, column }}
                  cell={cell}
                  label={t("features-cell", { number: row + 1, value: column + 1 })}
                  under={hasLayers ? base : ""}
                />
              ))}
            </div>
            {fault && row === faultyRow && <FaultNotice fault={fault} />}
          </div>
        );
      })}
      {fault && faultyRow < 0 && <FaultNotice fault={fault} />}
      {rows.length < control.most && (
        <button class="button" onClick={once(() => addFeature(deck.open, target))}>
          {t("features-add")}
        </button>
      )}
      <div class="feature-base">
        <Tile deck={deck} target={target} spot="base" cell={base} label={t("features-base")} />
        <p class="hint">
          <strong>{t("features-base")}</strong> {t("features-base-hint")}
        </p>
      </div>
      <KeyFault deck={deck} target={baseKey(target)} />
      <KeyField
        deck={deck}
        table={target.key.table}
        name={layoutKey(target).key}
        control={{ kind: "choice", words: control.layouts, isOptional: false }}
        label={t("features-layout")}
        hint={hasLayers ? t("features-layers-hint") : undefined}
        usual={control.layouts[0] ?? null}
      />
      <button class="link" onClick={once(() => stopFeatures(deck.open, target))}>
        {t("features-stop")}
      </button>
    </section>
  );
}

/** The way to the grid, from a deck of shapes. */
export function StartFeatures({ deck, target }: Props) {
  async function start() {
    await startFeatures(deck.open, target);
    requestAnimationFrame(() => document.getElementById("features-title")?.focus());
  }

  return (
    <div class="field">
      <button class="button" onClick={once(() => void start())}>
        {t("features-start")}
      </button>
      <p class="hint">{t("features-start-hint")}</p>
    </div>
  );
}

/** A button for each cell, which puts `file` there. */
export function CellChoices({ deck, target, file }: Props & { file: File }) {
  const { control } = target;
  const { rows } = featuresOf(deck.open.loaded, target);
  return (
    <>
      <button class="button" onClick={() => setPictures(deck.open, target, "base", [file])}>
        {t("features-base")}
      </button>
      {rows.map((feature, row) => (
        <div key={row} class="row">
          {feature.cells.map((cell, column) => (
            <button
              key={column}
              class="button"
              onClick={() => setPictures(deck.open, target, { row, column }, [file])}
            >
              {t("features-in-place", {
                feature: featureName(feature, control),
                value: valueName(cell, control) || t("no-value"),
              })}
            </button>
          ))}
        </div>
      ))}
    </>
  );
}
