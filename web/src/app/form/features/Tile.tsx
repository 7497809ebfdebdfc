// One cell of the grid: a place to drop a picture, over a field for its name or for a word.

import { useMemo } from "preact/hooks";

import { once } from "../../../common/clicks";
import { FileButton } from "../../../common/FileButton";
import { t } from "../../../common/text";
import type { ListCell } from "../../../engine/types";
import { Thumbnail } from "../../symbols/Cell";
import { textOf } from "../../symbols/list";
import { holdsFolder } from "../../work/folders";
import type { Deck } from "../../work/useDeck";
import { plainPath } from "../../work/values";
import { PICTURES } from "../PictureField";
import { TextInput } from "../TextInput";
import { changeFeatures, setPictures } from "./changes";
import { builtInPicture, valueName } from "./names";
import { cellAt, type Spot, type Target, withCell } from "./rows";

interface Props {
  deck: Deck;
  target: Target;
  spot: Spot;
  cell: ListCell;
  label: string;
  /** What shows faintly behind a picture. */
  under?: ListCell;
}

export function Tile({ deck, target, spot, cell, label, under = "" }: Props) {
  const picture = usePicture(deck, target, cell);
  const behind = usePicture(deck, target, under);
  const take = (files: File[]) => setPictures(deck.open, target, spot, files);
  const change = (make: (old: ListCell) => ListCell) =>
    changeFeatures(deck.open, target, (now) => withCell(now, spot, make(cellAt(now, spot))));

  function takeFrom(event: Event, data: DataTransfer | null) {
    if (!data?.files.length || holdsFolder(data)) return;
    event.preventDefault();
    take([...data.files]);
  }

  function paste(event: ClipboardEvent) {
    // A spreadsheet copies a picture of its cell along with the text.
    if (!event.clipboardData?.getData("text/plain")) takeFrom(event, event.clipboardData);
  }

  return (
    <div class="feature-tile" onDrop={(event) => takeFrom(event, event.dataTransfer)} onPaste={paste}>
      <FileButton
        accept={PICTURES}
        multiple={spot !== "base"}
        label={t("choose-file-for", { label })}
        onFiles={take}
      >
        {picture && behind && <Thumbnail {...behind} />}
        {picture ? <Thumbnail {...picture} /> : <Sign text={textOf(cell)} />}
      </FileButton>
      {picture ? (
        <TextInput
          key="name"
          aria-label={t("name-of", { picture: label })}
          value={typeof cell === "string" ? "" : cell.name}
          shown={valueName(cell, target.control)}
          placeholder={valueName(textOf(cell), target.control)}
          onValue={(name) => change((old) => ({ picture: textOf(old), name }))}
        />
      ) : (
        <TextInput
          key="text"
          aria-label={label}
          value={textOf(cell)}
          placeholder={spot === "base" ? t("features-emoji") : t("features-word")}
          onValue={(text) => change(() => text)}
        />
      )}
      {picture && (
        <button
          class="remove"
          aria-label={t("remove-picture", { name: valueName(cell, target.control) })}
          onClick={once(() => change(() => ""))}
        >
          ×
        </button>
      )}
    </div>
  );
}

/** A word or an emoji, or a plus for an empty cell. */
function Sign({ text }: { text: string }) {
  const isShort = [...text].length <= 2 || !/[\p{L}\p{N}]/u.test(text);
  return (
    <span class={isShort ? "sign" : "sign long"} aria-hidden="true">
      {text || "+"}
    </span>
  );
}

/** The file that a cell shows, if it shows one. */
function usePicture(deck: Deck, { control }: Target, cell: ListCell) {
  const path = plainPath(textOf(cell));
  const svg = builtInPicture(cell, control);
  const builtIn = useMemo(() => (svg ? new TextEncoder().encode(svg) : undefined), [svg]);
  if (builtIn) return { path: `${path}.svg`, bytes: builtIn };
  const bytes = deck.work.files.get(path);
  return bytes && { path, bytes };
}
