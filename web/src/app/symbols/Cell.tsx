// One cell of the list: its text, or its picture with that picture's name.

import { useEffect, useState } from "preact/hooks";

import { once } from "../../common/clicks";
import { t } from "../../common/text";
import type { Files } from "../../engine/requests";
import type { ListCell } from "../../engine/types";
import { useDraft } from "../form/useDraft";
import { plainPath } from "../work/values";
import { isFile, nameOf, textOf } from "./list";

interface Props {
  cell: ListCell;
  label: string;
  placeholder?: string;
  files: Files;
  isReadOnly: boolean;
  tabIndex: number;
  /** The id of what is said about its row. */
  remark?: string;
  onChange: (change: (cell: ListCell) => ListCell) => void;
}

export function Cell(props: Props) {
  const { cell, files, isReadOnly, tabIndex, onChange } = props;
  const path = plainPath(textOf(cell));
  const bytes = typeof cell === "string" ? undefined : files.get(path);
  return (
    <>
      {bytes ? <Thumbnail path={path} bytes={bytes} /> : <Words {...props} />}
      {typeof cell !== "string" && <Name {...props} name={cell.name} />}
      {bytes && !isReadOnly && (
        <button
          class="remove"
          tabIndex={tabIndex}
          aria-label={t("remove-picture", { name: nameOf(cell) })}
          onClick={once(() => onChange(() => ""))}
        >
          ×
        </button>
      )}
    </>
  );
}

function Words({ cell, label, placeholder, isReadOnly, tabIndex, remark, onChange }: Props) {
  const [draft, setDraft] = useDraft(textOf(cell), (typed) => typed.trim());
  const text = draft ?? textOf(cell);

  function type(typed: string) {
    setDraft(typed);
    onChange(() => typed.trim());
  }

  // An unseen copy of the text gives the field its height.
  return (
    <span class="words" data-text={text}>
      <textarea
        rows={1}
        dir="auto"
        value={text}
        aria-label={label}
        aria-describedby={remark}
        placeholder={placeholder}
        readOnly={isReadOnly}
        tabIndex={tabIndex}
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="next"
        onInput={(event) => type(event.currentTarget.value)}
      />
    </span>
  );
}

function Name({ cell, name, isReadOnly, tabIndex, remark, onChange }: Props & { name: string }) {
  const [draft, setDraft] = useDraft(name, (typed) => typed.trim());
  const usual = nameOf(textOf(cell));

  function type(typed: string) {
    setDraft(typed);
    onChange((old) => ({ picture: textOf(old), name: typed.trim() }));
  }

  return (
    <input
      type="text"
      dir="auto"
      value={draft ?? (isFile(cell) ? nameOf(cell) : name)}
      aria-label={t("name-of", { picture: usual })}
      aria-describedby={remark}
      placeholder={isFile(cell) ? usual : t("picture-name")}
      readOnly={isReadOnly}
      tabIndex={tabIndex}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

export function Thumbnail({ path, bytes }: { path: string; bytes: Uint8Array<ArrayBuffer> }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    // A browser tells the other formats by their contents.
    const type = /\.svg$/i.test(path) ? "image/svg+xml" : "";
    const made = URL.createObjectURL(new Blob([bytes], { type }));
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [path, bytes]);
  return <img src={address} alt="" decoding="async" draggable={false} />;
}
