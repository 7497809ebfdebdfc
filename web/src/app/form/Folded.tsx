// Fields under a heading that opens, and that opens itself to show a fault.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

export function Folded({ title, startsOpen, children }: Props) {
  const details = useRef<HTMLDetailsElement>(null);
  /** Why it was last opened: the text of a fault, or `true`. */
  const lastReason = useRef<string | boolean>();
  useEffect(() => {
    const alert = details.current?.querySelector("[role=alert]");
    const reason = alert?.textContent ?? startsOpen;
    if (details.current && reason && reason !== lastReason.current) {
      details.current.open = true;
      alert?.scrollIntoView({ block: "nearest" });
    }
    lastReason.current = reason;
  });
  return (
    <details ref={details}>
      <summary>{title}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}
