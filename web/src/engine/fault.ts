// An error or a warning. It is worded when it is shown, and so follows the page's language.

import { language, t } from "../common/text";
import type { Notice } from "./types";

/** What the engine calls a fault, and where it lies. */
type About = Partial<Omit<Notice, "words">>;

export class Fault extends Error {
  constructor(
    /** The cause, and then any remedy. For someone who edits the text, keys stay as they are. */
    readonly words: (isForText?: boolean) => string[],
    readonly about: About = {},
    readonly isWarning = false,
  ) {
    super();
  }

  static of({ words, ...about }: Notice, isWarning = false): Fault {
    return new Fault((isForText) => words[language()]?.[isForText ? "text" : "form"] ?? [], about, isWarning);
  }

  /** Any error, as a fault that the page can show. */
  static from(error: unknown): Fault {
    if (error instanceof Fault) return error;
    return new Fault(() => [error instanceof Error ? error.message : String(error)]);
  }

  /** Whether the spec names a file or a folder that did not come with it. */
  get isOfLackingFile(): boolean {
    return this.about.id === "cannot-read" || this.about.id === "cannot-read-folder";
  }

  /** All of it, in sentences. */
  text(isForText = false): string {
    const [cause = "", ...rest] = this.words(isForText).filter(Boolean).map(sentence);
    const { file, line } = this.about;
    // A fault of the spec is marked on its line instead.
    if (!file || file.endsWith(".toml") || cause.includes(file)) return [cause, ...rest].join(" ");
    const text = [cause, ...rest].join(" ");
    return line ? t("in-file-at", { file, line, text }) : t("in-file", { file, text });
  }
}

/** The library's messages have no capital and no full stop, and quote with backticks. */
export function sentence(message: string): string {
  const text = message.replace(/`([^`]*)`/g, (_, text: string) => t("quoted", { text }));
  // A file's name stays as it is.
  const start = /^\S*[./_]\S/.test(text) ? text : text.replace(/^[¿¡]?\p{Ll}/u, (it) => it.toUpperCase());
  return /[.?!…]$/.test(start) ? start : `${start}.`;
}

/** What to show beside the field for these keys: its fault, or else all its warnings as one. */
export function faultAt(keys: string[], faults: (Fault | undefined)[]): Fault | undefined {
  const own = faults.filter((fault) => keys.includes(fault?.about.key ?? ""));
  if (!own[0]?.isWarning) return own[0];
  return new Fault(() => own.map((warning) => warning?.text() ?? ""), { part: own[0].about.part }, true);
}

export function brokenLink(): Fault {
  return new Fault(() => [t("broken-link-cause"), t("broken-link-remedy")]);
}
