// Files that are dropped on the page or pasted into it.

import { useLayoutEffect } from "preact/hooks";

import { isTyping } from "../../common/keys";

/** Hears the files that no control has taken for itself. */
export function useIncoming(hear: (files: File[]) => void): void {
  useLayoutEffect(() => {
    function drop(event: DragEvent) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0 && !event.defaultPrevented) hear(files);
    }
    function paste(event: ClipboardEvent) {
      const files = [...(event.clipboardData?.files ?? [])];
      const text = isTyping(event) ? "" : (event.clipboardData?.getData("text/plain") ?? "").trim();
      // A drawing program copies SVG as text. A link from another computer has another path.
      const shared = /^\S*?(#spec=\S+)$/.exec(text)?.[1];
      if (files.length > 0) hear(files);
      else if (shared) location.hash = shared;
      else if (/^<[^]*<\/svg>$/.test(text)) hear([new File([text], "pasted.svg")]);
    }
    document.addEventListener("drop", drop);
    document.addEventListener("paste", paste);
    return () => {
      document.removeEventListener("drop", drop);
      document.removeEventListener("paste", paste);
    };
  });
}

// Left alone, a browser leaves the page to show a dropped file. The window hears a drop last.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
