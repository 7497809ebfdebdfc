// Files, folders and lists of words that are dropped on the page or pasted into it.

import { useLayoutEffect } from "preact/hooks";

import { isTyping } from "../../common/keys";
import { pastedText } from "./clipboard";
import { filesWithin, holdsFolder } from "./folders";

/** What came at once. */
export interface Incoming {
  files: File[];
  /** Whether the files were in a folder. Its name is the user's own, and goes into no deck. */
  isFolder?: boolean;
  /** Pasted text that is a list. */
  words?: string;
}

/** Whether text has cells, or three entries. Less is taken for a slip. */
export function looksLikeList(text: string): boolean {
  return text.includes("\t") || text.trim().split(/[\r\n,;、，]+/).length >= 3;
}

/** Hears all that no control has taken for itself. */
export function useIncoming(hear: (incoming: Incoming) => void): void {
  useLayoutEffect(() => {
    function drop(event: DragEvent) {
      const data = event.dataTransfer;
      if (!data?.files.length || event.defaultPrevented) return;
      if (holdsFolder(data)) void filesWithin(data).then((files) => hear({ files, isFolder: true }));
      else hear({ files: [...data.files] });
    }
    function paste(event: ClipboardEvent) {
      const files = [...(event.clipboardData?.files ?? [])];
      const text = (event.clipboardData?.getData("text/plain") ?? "").trim();
      if (event.defaultPrevented || (text && isTyping(event))) return;
      // A drawing program copies SVG as text. A link from another computer has another path.
      const shared = /^\S*?(#spec=\S+)$/.exec(text)?.[1];
      const isSvg = /^<[^]*<\/svg>$/.test(text);
      const words = pastedText(event.clipboardData);
      const isList = !isSvg && !shared && looksLikeList(words) && !/^game\s*=/m.test(text);
      // A spreadsheet copies a picture of its cells along with their text.
      if (isList && files.length <= 1) hear({ files: [], words });
      else if (files.length > 0) hear({ files });
      else if (shared) location.hash = shared;
      else if (isSvg) hear({ files: [new File([text], "pasted.svg")] });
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
