// The part of the page's address after `#`: which deck is open, or a spec that was shared.

import type { Choice } from "../engine/requests";

export const TABS = ["print", "lesson", "play", "missing", "printer"] as const;
export type Tab = (typeof TABS)[number];

export type Address =
  | { page: "gallery" }
  | { page: "deck"; id: string; tab: Tab }
  | { page: "shared"; spec: string; choice: Choice }
  | { page: "broken" };

export function deckAddress(id: string, tab: Tab = "print"): string {
  return `#deck=${encodeURIComponent(id)}&tab=${tab}`;
}

export function sharedAddress(spec: string, { cards, where = [], sample }: Choice): string {
  let address = `#spec=${encodeURIComponent(spec)}`;
  if (cards) address += `&cards=${encodeURIComponent(cards)}`;
  for (const condition of where) address += `&where=${encodeURIComponent(condition)}`;
  if (sample) address += `&sample=${sample[0]}&seed=${sample[1]}`;
  // Mail and chat programs end a link at some of these.
  return address.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

export function readAddress(hash: string): Address {
  const shared = /^#spec=(.*?)(?:&cards=([^&]*))?((?:&where=[^&]*)+)?(?:&sample=(\d+)&seed=(\d+))?$/s.exec(
    hash,
  );
  if (shared) return readShared(shared);
  const fields = new URLSearchParams(hash.slice(1));
  const id = fields.get("deck");
  const tab = TABS.find((known) => known === fields.get("tab")) ?? "print";
  return id ? { page: "deck", id, tab } : { page: "gallery" };
}

function readShared([, spec = "", cards, where, size, seed]: RegExpExecArray): Address {
  try {
    const choice: Choice = {
      cards: cards && decodeURIComponent(cards),
      where: where?.split("&where=").slice(1).map(decodeURIComponent),
      sample: size ? [Number(size), Number(seed)] : undefined,
    };
    return { page: "shared", spec: decodeURIComponent(spec), choice };
  } catch {
    return { page: "broken" };
  }
}
