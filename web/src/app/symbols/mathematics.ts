// What the buttons for mathematics type into a cell.

/** A text with a part of it selected. */
export interface Typed {
  text: string;
  start: number;
  end: number;
}

export type Structure = "fraction" | "power" | "root";

export const SIGNS = [..."×÷−±≤≥≠≈π°"];

export function withSign({ text, start, end }: Typed, sign: string): Typed {
  const caret = start + sign.length;
  return { text: text.slice(0, start) + sign + text.slice(end), start: caret, end: caret };
}

/** The text with TeX round its selection or at its caret. The part to type over is then selected. */
export function withStructure({ text, start, end }: Typed, structure: Structure): Typed {
  let [before, inner, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const isInFormula = (before.match(/(?<!\\)\$/g)?.length ?? 0) % 2 === 1 && after.includes("$");
  if (structure === "power" && !inner && !isInFormula) {
    inner = /(\d+([.,]\d+)?|(?<!\p{L})[a-z])$/iu.exec(before)?.[0] ?? "";
    before = before.slice(0, before.length - inner.length);
  }
  if (!isInFormula) {
    // Two formulas that touch are one, and a dollar before a digit would be money.
    before = /\S\$$/.test(before) && before.split("$").length % 2 === 1 ? before.slice(0, -1) : `${before}$`;
    after = /^\$[^$]+\$/.test(after) ? after.slice(1) : `$${/^\d/.test(after) ? " " : ""}${after}`;
  }
  const base = inner || (before.trim() === "$" ? "x" : "");
  const [opening = "", selected = "", closing = ""] = {
    fraction: inner ? [`\\frac{${inner}}{`, "2", "}"] : ["\\frac{", "1", "}{2}"],
    power: [`${base}^{`, "2", "}"],
    root: ["\\sqrt{", inner || "2", "}"],
  }[structure];
  const from = before.length + opening.length;
  return { text: before + opening + selected + closing + after, start: from, end: from + selected.length };
}
