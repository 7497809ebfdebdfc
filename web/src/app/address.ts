// The part of the page's address after `#`: which deck is open, a spec that was shared, or a game for pupils.

import { withChoice } from "./work/firstRelease";

export const TABS = ["games", "print", "lesson", "play", "missing", "printer"] as const;
export type Tab = (typeof TABS)[number];

export type Address =
  | { page: "gallery" }
  | { page: "deck"; id: string; tab: Tab }
  | { page: "shared"; spec: string; mayBeCut: boolean }
  | { page: "practice"; packed: string; game: string | undefined }
  | { page: "broken" };

/** A shared spec begins with its length, as a comment, so that a link that was cut short is known. */
const LENGTH_MARK = "#length-";
/** Version 1 shared a template's comments too, which made a link at least this long. */
const OLD_LONG_SPEC = 500;

export function deckAddress(id: string, tab: Tab = "print"): string {
  return `#deck=${encodeURIComponent(id)}&tab=${tab}`;
}

export function sharedAddress(spec: string): string {
  const text = encodeURIComponent(`${LENGTH_MARK}${spec.length}\n${spec}`);
  // Mail and chat programs end a link at some of these.
  return `#spec=${text.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
}

export function currentTab(): Tab {
  return tabIn(location.hash);
}

function tabIn(hash: string): Tab {
  const word = new URLSearchParams(hash.slice(1)).get("tab");
  return TABS.find((known) => known === word) ?? "print";
}

export function readAddress(hash: string): Address {
  const shared = /^#spec=(.*?)(?:&cards=([^&]*))?((?:&where=[^&]*)+)?(?:&sample=(\d+)&seed=(\d+))?$/s.exec(
    hash,
  );
  try {
    if (shared) return readShared(shared);
  } catch {
    return { page: "broken" };
  }
  const parts = new URLSearchParams(hash.slice(1));
  const packed = parts.get("practice");
  if (packed !== null) return { page: "practice", packed, game: parts.get("game") ?? undefined };
  const id = parts.get("deck");
  return id ? { page: "deck", id, tab: tabIn(hash) } : { page: "gallery" };
}

function readShared([, encoded = "", cards, where, size, seed]: RegExpExecArray): Address {
  const text = decodeURIComponent(encoded);
  const isMeasured = text.startsWith(LENGTH_MARK) || LENGTH_MARK.startsWith(text);
  const spec = isMeasured ? measuredSpec(text) : text;
  if (spec === undefined) return { page: "broken" };
  const chosen = withChoice(spec, {
    cards: cards && decodeURIComponent(cards),
    where: where?.split("&where=").slice(1).map(decodeURIComponent),
    sample: size ? [Number(size), Number(seed)] : undefined,
  });
  const mayBeCut = !isMeasured && chosen.length > OLD_LONG_SPEC && /^#[^]*[^\n]$/.test(chosen);
  return { page: "shared", spec: chosen, mayBeCut };
}

/** The spec after its length, unless some of it is lacking. A full stop after the link is no part of it. */
function measuredSpec(text: string): string | undefined {
  const [, length, rest = ""] = /^(\d+)\n(.*)$/s.exec(text.slice(LENGTH_MARK.length)) ?? [];
  return rest.length >= Number(length) ? rest.slice(0, Number(length)) : undefined;
}
