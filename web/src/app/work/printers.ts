// What the user measured of each printer, and the print options that correct it.

import { load, store } from "../../common/storage";
import type { Options } from "../../engine/requests";
import type { Change, Values } from "../../engine/types";
import { asText, valueAt } from "./values";

/** The length of each ruler on the test sheet, in millimetres. */
export const RULER = 100;
/** The print options that correct a printer. */
export const CORRECTIONS = ["scale_x", "scale_y", "back_offset_x", "back_offset_y"];

/** What a test sheet shows, in millimetres. */
export interface Readings {
  rulerX: number;
  rulerY: number;
  driftX: number;
  driftY: number;
}

/** Its readings are those of a sheet that had no corrections. */
export interface Printer extends Readings {
  name: string;
  /** The edge that the test sheet was flipped on. The drift holds for that one alone. */
  backs: string;
}

interface Stored {
  version: 1;
  /** The one in use comes first. */
  printers: Printer[];
  /** Whether none is in use. */
  isOff?: boolean;
}

const KEY = "deckpress printers";
export const EXACT: Readings = { rulerX: RULER, rulerY: RULER, driftX: 0, driftY: 0 };

export function savedPrinters(): Printer[] {
  return load<Stored>(KEY)?.printers ?? [];
}

export function currentPrinter(): Printer | undefined {
  return load<Stored>(KEY)?.isOff ? undefined : savedPrinters()[0];
}

/** Keeps a printer under its name, as the one in use. */
export function savePrinter(printer: Printer): void {
  const others = savedPrinters().filter(({ name }) => name !== printer.name);
  store(KEY, { version: 1, printers: [printer, ...others] } satisfies Stored);
}

/** From now on no printer is in use. With a name, that one is forgotten too. */
export function stopCorrecting(forgotten?: string): void {
  const printers = savedPrinters().filter(({ name }) => name !== forgotten);
  store(KEY, { version: 1, printers, isOff: true } satisfies Stored);
}

/** The printer, given what its corrected sheet still shows. */
export function refined(printer: Printer, rest: Readings): Printer {
  const rounded = (millimetres: number) => Number(millimetres.toFixed(3));
  return {
    ...printer,
    rulerX: rounded((printer.rulerX * rest.rulerX) / RULER),
    rulerY: rounded((printer.rulerY * rest.rulerY) / RULER),
    driftX: rounded(printer.driftX + rest.driftX),
    driftY: rounded(printer.driftY + rest.driftY),
  };
}

/** The options that correct sheets with these backs. */
export function corrections(printer: Printer | undefined, backs: string): Options {
  if (!printer) return {};
  const scale = (ruler: number) => (ruler === RULER ? "" : `${Number(((100 * RULER) / ruler).toFixed(2))}%`);
  const offset = (drift: number) => (drift === 0 || backs !== printer.backs ? "" : `${drift}mm`);
  const all = {
    scale_x: scale(printer.rulerX),
    scale_y: scale(printer.rulerY),
    back_offset_x: offset(printer.driftX),
    back_offset_y: offset(printer.driftY),
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

export function backsOf(values: Values, usual = "none"): string {
  return asText(valueAt(values, "print", "backs")) || usual;
}

/** The changes that take every correction out of a spec. */
export function withoutCorrections(): Change[] {
  return CORRECTIONS.map((key) => ({ table: "print", key, value: null }));
}

/** The same, if the spec's corrections are just this printer's. */
export function withoutPrinter(values: Values, printer: Printer | undefined): Change[] {
  const its = corrections(printer, backsOf(values));
  const isIts = CORRECTIONS.every((key) => valueAt(values, "print", key) === its[key]);
  return isIts && Object.keys(its).length > 0 ? withoutCorrections() : [];
}
