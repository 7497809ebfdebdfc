// The library's message: the cause, and then the remedy.

import type { ComponentChildren } from "preact";

import { t } from "../../common/text";
import type { Fault } from "../../engine/answers";

interface Props {
  fault: Fault;
  id?: string;
  /** As a band across the page. */
  isAcross?: boolean;
  children?: ComponentChildren;
}

export function FaultNotice({ fault, id, isAcross, children }: Props) {
  return (
    <div id={id} class={isAcross ? "notice fault across" : "notice fault"} role="alert">
      <span lang={fault.isEnglish ? "en" : undefined}>{faultText(fault)}</span> {children}
    </div>
  );
}

export function faultText({ cause, remedy, file, line }: Fault): string {
  let text = sentence(cause);
  // A fault of the spec is marked on its line instead.
  if (file && !file.endsWith(".toml") && !cause.includes(file)) {
    text = line ? t("in-file-at", { file, line, text }) : t("in-file", { file, text });
  }
  return remedy ? `${text} ${sentence(remedy)}` : text;
}

/** The library's messages have no capital and no full stop, and quote with backticks. A first word that is a file's name stays. */
export function sentence(message: string): string {
  const text = message.replace(/`([^`]*)`/g, "“$1”");
  const start = /^[a-z]+ /.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return /[.?!]$/.test(start) ? start : `${start}.`;
}
