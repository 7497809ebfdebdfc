// The language of the page: the one last chosen, or else the first of the browser's that we have.

import { useLayoutEffect, useState } from "preact/hooks";

import { gzippedText } from "../common/gzipped";
import { load, store } from "../common/storage";
import { language, speak } from "../common/text";

const KEY = "deckpress language";
/** Each language's messages, by its code. */
const messages = new Map(Object.entries(JSON.parse(gzippedText("messages")) as Record<string, string>));
const changes = new EventTarget();

/** English stands in for any message that a language lacks. */
function turnTo(code: string): void {
  speak(
    code,
    [...new Set(["en", code])].map((layer) => messages.get(layer) ?? ""),
  );
}

export function startLanguage(): void {
  const preferred = navigator.languages.map((tag) => tag.toLowerCase().replace(/[^a-z].*/, ""));
  turnTo([load<string>(KEY) ?? "", ...preferred].find((code) => messages.has(code)) ?? "en");
}

export function chooseLanguage(code: string): void {
  store(KEY, code);
  turnTo(code);
  changes.dispatchEvent(new Event("change"));
}

/** Draws a component again, with all that is in it, when the language changes. */
export function useLanguage(): void {
  const [, setCode] = useState(language);
  useLayoutEffect(() => {
    const update = () => setCode(language());
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
}
