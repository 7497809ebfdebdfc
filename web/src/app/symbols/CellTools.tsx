// Buttons that put mathematics or a picture into the cell that is being edited.

import { FileButton } from "../../common/FileButton";
import { t } from "../../common/text";
import { useArrowGrid } from "../../common/keys";
import { PICTURES } from "../form/PictureField";
import { SIGNS, type Structure, type Typed, withSign, withStructure } from "./mathematics";

interface Props {
  /** The field of that cell. */
  field: () => HTMLTextAreaElement | HTMLInputElement | null | undefined;
  onPicture: (file: File) => void;
}

/** The outline of each button's picture. */
const STRUCTURES = {
  fraction: "M7.5 1.5h5v5h-5zM4 10h12M7.5 13.5h5v5h-5z",
  power: "M3 9h8v8H3zM13.5 3h4v4h-4z",
  root: "M1 11l2-1 3 7 3-14h10M11.5 8h6v7h-6z",
};

export function CellTools({ field, onPicture }: Props) {
  const arrows = useArrowGrid();

  function type(change: (typed: Typed) => Typed) {
    const box = field();
    if (!box || box.readOnly) return;
    const { text, start, end } = change({
      text: box.value,
      start: box.selectionStart ?? 0,
      end: box.selectionEnd ?? 0,
    });
    box.focus();
    box.value = text;
    box.setSelectionRange(start, end);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const structures = Object.keys(STRUCTURES) as Structure[];
  return (
    <div class="cell-tools">
      {/* A press leaves the focus in the cell, and a phone's keyboard open. */}
      <div
        role="toolbar"
        aria-label={t("maths-label")}
        onMouseDown={(event) => event.preventDefault()}
        {...arrows.grid}
      >
        {structures.map((structure, index) => (
          <button
            key={structure}
            title={t(`maths-${structure}`)}
            aria-label={t(`maths-${structure}`)}
            onClick={() => type((typed) => withStructure(typed, structure))}
            {...arrows.cell(index)}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d={STRUCTURES[structure]} />
            </svg>
          </button>
        ))}
        {SIGNS.map((sign, index) => (
          <button
            key={sign}
            onClick={() => type((typed) => withSign(typed, sign))}
            {...arrows.cell(structures.length + index)}
          >
            {sign}
          </button>
        ))}
      </div>
      <FileButton accept={PICTURES} onFiles={([file]) => file && onPicture(file)}>
        {t("picture-in-cell")}
      </FileButton>
    </div>
  );
}
