// Choosing cards by what they show: a row of buttons for each feature.

import { amount, named, t, wordingOr } from "../../common/text";
import type { Summary } from "../../engine/answers";
import { FaultNotice } from "../parts/FaultNotice";
import type { Deck } from "../work/useDeck";
import { faultAt, Field } from "./Field";

/** A field with more values gets a list to pick one from. */
const MOST_BUTTONS = 20;

/** The values that a choice allows for this field. None means that any will do. */
function valuesOf(where: string[], field: string): string[] {
  const condition = where.find((each) => each.startsWith(`${field}=`));
  return condition?.slice(field.length + 1).split(",") ?? [];
}

export function WhereFields({ deck, summary }: { deck: Deck; summary: Summary }) {
  const { where = [] } = deck.project;
  const fault = faultAt(deck, "where");
  const choose = (next: string[]) => deck.choose({ where: next.length > 0 ? next : undefined });

  function allow(field: string, values: string[]) {
    const others = where.filter((each) => !each.startsWith(`${field}=`));
    choose(values.length > 0 ? [...others, `${field}=${values.join(",")}`] : others);
  }

  return (
    <>
      {summary.features.length > 0 && <p class="hint field">{t("shows-help")}</p>}
      {summary.features.map(({ field, values }) => {
        const Values = values.length > MOST_BUTTONS ? ValueList : ValueButtons;
        return (
          <Values
            key={field}
            label={labelOf(field)}
            values={values}
            allowed={valuesOf(where, field)}
            colors={summary.colors}
            onAllow={(allowed) => allow(field, allowed)}
          />
        );
      })}
      {where.length > 0 && (
        <div class="field">
          {fault ? (
            <FaultNotice fault={fault} />
          ) : (
            <p class="hint" role="status">
              {t("chosen-count", { ...amount(summary.cards), all: amount(summary.deckSize).digits })}
            </p>
          )}
          <button type="button" class="link" onClick={() => choose([])}>
            {t("use-all-cards")}
          </button>
        </div>
      )}
    </>
  );
}

/** A field such as `directions.2` is one place in a list. */
function labelOf(field: string): string {
  const [name = "", place = ""] = field.split(".");
  return wordingOr(`shows-${name}`, field, { place });
}

interface ValuesProps {
  label: string;
  values: string[];
  allowed: string[];
  colors: Summary["colors"];
  onAllow: (values: string[]) => void;
}

function ValueButtons({ label, values, allowed, colors, onAllow }: ValuesProps) {
  const toggle = (toggled: string) =>
    onAllow(values.filter((value) => allowed.includes(value) !== (value === toggled)));
  return (
    <Field label={label} isGroup>
      {() => (
        <div class="chips">
          {values.map((value) => {
            const color = colors.find(({ name }) => name === value)?.color;
            return (
              <button
                key={value}
                type="button"
                aria-pressed={allowed.includes(value)}
                onClick={() => toggle(value)}
              >
                {color && <span class="swatch" style={{ background: color }} />}
                {named(value)}
              </button>
            );
          })}
        </div>
      )}
    </Field>
  );
}

function ValueList({ label, values, allowed, onAllow }: ValuesProps) {
  return (
    <Field label={label}>
      {(ties) => (
        <select
          {...ties}
          value={allowed[0] ?? ""}
          onChange={({ currentTarget: { value } }) => onAllow(value ? [value] : [])}
        >
          <option value="">{t("all-cards")}</option>
          {values.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </select>
      )}
    </Field>
  );
}
