// A button that opens the system's window for choosing files.

import type { ComponentChildren } from "preact";

/** A phone or a tablet greys out files whose ending it does not know, such as `.toml`, even if they are asked for. */
const CAN_FILTER = navigator.maxTouchPoints === 0;

interface Props {
  /** The endings to offer, such as `.svg,.png`. */
  accept?: string;
  multiple?: boolean;
  /** Chooses a folder, and gives all the files in it. */
  isFolder?: boolean;
  /** What a screen reader says, where the button's own words are not enough. */
  label?: string;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, isFolder, label, onFiles, children }: Props) {
  function take(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    // Emptied, the field takes the same file again.
    input.value = "";
    if (files.length > 0) onFiles(files);
  }
  return (
    <label class="button">
      <input
        class="unseen"
        type="file"
        accept={CAN_FILTER ? accept : undefined}
        multiple={multiple}
        {...(isFolder && { webkitdirectory: true })}
        aria-label={label}
        onChange={(event) => take(event.currentTarget)}
      />
      {children}
    </label>
  );
}
