// A user's own words on a screen. They keep their own direction, and their mathematics is drawn.

import type { ComponentChildren } from "preact";

import type { ScreenData } from "../engine/types";

type Formulas = Pick<ScreenData, "formulas">;

/** Stands on each side of a variable's name, for as long as a sentence is put together. */
const MARK = "\uE000";

export function Label({ text, formulas = {} }: { text: string } & Formulas) {
  const drawn = Object.hasOwn(formulas, text) ? formulas[text] : undefined;
  if (!drawn) return <bdi>{text}</bdi>;
  return (
    <span
      class="formula"
      role="img"
      aria-label={text}
      style={{ width: `${drawn.width}em`, verticalAlign: `${-drawn.depth}em` }}
      dangerouslySetInnerHTML={{ __html: drawn.picture }}
    />
  );
}

/** The sentence that `say` makes, with a label for each of its variables. */
export function withLabels(
  { formulas }: Formulas,
  labels: Record<string, string>,
  say: (variables: Record<string, string>) => string,
): ComponentChildren {
  const marks = Object.fromEntries(Object.keys(labels).map((name) => [name, MARK + name + MARK]));
  return say(marks)
    .split(MARK)
    .map((piece, at) => (at % 2 ? <Label key={at} text={labels[piece] ?? ""} formulas={formulas} /> : piece));
}
