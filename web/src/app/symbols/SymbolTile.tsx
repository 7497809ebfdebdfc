// One of the user's symbols, with a button that removes it.

import { useEffect, useState } from "preact/hooks";

import { t } from "../../common/text";
import type { Files } from "../../engine/requests";
import { isPicturePath } from "../work/photos";
import { plainPath, stem } from "../work/values";
import { type Forms, toLine } from "./list";

interface Props {
  forms: Forms;
  files: Files;
  onRemove: () => void;
}

export function SymbolTile({ forms, files, onRemove }: Props) {
  const path = plainPath(forms.find(isPicturePath) ?? "");
  const bytes = files.get(path);
  const name = toLine(forms.map((form) => (isPicturePath(form) ? stem(form) : form)));
  return (
    <li>
      {bytes && <Thumbnail path={path} bytes={bytes} />}
      <span title={name}>{name}</span>
      <button aria-label={t("remove-symbol", { name })} onClick={onRemove}>
        ×
      </button>
    </li>
  );
}

function Thumbnail({ path, bytes }: { path: string; bytes: Uint8Array<ArrayBuffer> }) {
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
