// What the user measured of each printer, and the print options that correct it.

import { load, store } from "../../common/storage";
import type { Values } from "../../engine/answers";
import type { Change } from "../../engine/requests";
import { valueAt } from "./values";

/** The length of each ruler on the test sheet, in millimetres. */
export const RULER = 100;

/** Readings from a test sheet that had no corrections, in millimetres. */
export interface Printer {
  name: string;
  /** The edge that the test sheet was flipped on. The drift holds for that one alone. */
  backs: string;
  rulerX: number;
  rulerY: number;
  driftX: number;
  driftY: number;
}

interface Stored {
  version: 1;
  /** The one in use comes first. */
  printers: Printer[];
}

const KEY = "deckpress printers";
export const UNMEASURED = { backs: "long-edge", rulerX: RULER, rulerY: RULER, driftX: 0, driftY: 0 };

export function savedPrinters(): Printer[] {
  return load<Stored>(KEY)?.printers ?? [];
}

export function currentPrinter(): Printer | undefined {
  return savedPrinters()[0];
}

/** Keeps a printer under its name, as the one in use. */
export function savePrinter(printer: Printer): void {
  const others = savedPrinters().filter(({ name }) => name !== printer.name);
  store(KEY, { version: 1, printers: [printer, ...others] } satisfies Stored);
}

export function forgetPrinter(name: string): void {
  const printers = savedPrinters().filter((printer) => printer.name !== name);
  store(KEY, { version: 1, printers } satisfies Stored);
}

/** The four corrections for sheets with these backs. With no printer, they are taken out. */
export function printerChanges(printer: Printer | undefined, backs: string): Change[] {
  const measured = printer ?? UNMEASURED;
  const scale = (ruler: number) =>
    ruler === RULER ? null : `${Number(((100 * RULER) / ruler).toFixed(2))}%`;
  const offset = (drift: number) => (drift === 0 || backs !== measured.backs ? null : `${drift}mm`);
  return [
    { table: "print", key: "scale_x", value: scale(measured.rulerX) },
    { table: "print", key: "scale_y", value: scale(measured.rulerY) },
    { table: "print", key: "back_offset_x", value: offset(measured.driftX) },
    { table: "print", key: "back_offset_y", value: offset(measured.driftY) },
  ];
}

export function backsOf(values: Values): string {
  const backs = valueAt(values, "print", "backs");
  return typeof backs === "string" ? backs : "none";
}

/** Whether a spec has just this printer's corrections. */
export function isCorrectedFor(printer: Printer, values: Values): boolean {
  const wanted = printerChanges(printer, backsOf(values));
  return wanted.every(({ table, key, value }) => (valueAt(values, table, key) ?? null) === value);
}
