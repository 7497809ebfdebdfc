// What each tab lays over the deck: the printer, a shop, its own copies. None of it is written into the spec.

import type { Options, Work } from "../../engine/requests";
import type { Values } from "../../engine/types";
import type { Tab } from "../address";
import type { Beside } from "./deckState";
import { backsOf, CORRECTIONS, corrections, type Printer } from "./printers";
import { asText, valueAt } from "./values";

/** The print options that the form keeps beside the deck. */
export const LAID_OVER = ["preset", "tts_folder", "copy", ...CORRECTIONS];

/** The deck's settings, and those beside it. */
export interface Settings {
  values: Values;
  beside: Beside;
  /** The game's own defaults for print options. */
  usual?: Partial<Options>;
}

/** The value that the user gave a print option, beside the deck or else in its spec. Empty if none. */
export function givenOption({ values, beside }: Settings, key: string): string {
  return beside[key] ?? asText(valueAt(values, "print", key));
}

/** Whether the deck has corrections of its own. They take the place of the printer's. */
export function isCorrectedByHand(settings: Settings): boolean {
  return CORRECTIONS.some((key) => givenOption(settings, key));
}

export function laidOver(
  tab: Tab,
  settings: Settings,
  printer: Printer | undefined,
): Pick<Work, "options" | "isWhole"> {
  if (tab === "games") return { options: {} };
  const { beside } = settings;
  const shop = givenOption(settings, "preset");
  if (tab === "print" && shop && shop !== "none") {
    return { options: picked(beside, ["preset", "copy", ...(shop === "tts" ? ["tts_folder"] : [])]) };
  }
  const corrected = isCorrectedByHand(settings)
    ? picked(beside, CORRECTIONS)
    : corrections(printer, backsOf(settings.values, settings.usual?.backs));
  if (tab === "print") return { options: { ...picked(beside, ["copy"]), ...corrected } };
  const oneDeck = { preset: "none", copies: "1", copy: "all" };
  if (tab === "lesson") return { options: { ...oneDeck, ...corrected } };
  return { options: tab === "missing" ? { ...oneDeck, ...corrected } : {}, isWhole: true };
}

function picked(beside: Beside, keys: string[]): Options {
  return Object.fromEntries(keys.flatMap((key) => (beside[key] ? [[key, beside[key]]] : [])));
}
