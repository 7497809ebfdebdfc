// A picture: a built-in shape, an emoji, or a file of the user's.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { named, t, wordingOr } from "../../common/text";
import { FileField } from "./FileField";
import { TextInput } from "./TextInput";

export const PICTURES = ".svg,.png,.jpg,.jpeg,.webp";

/** A few to pick from, whose outlines are unlike each other. */
const EMOJI = {
  cat: "🐱",
  elephant: "🐘",
  turtle: "🐢",
  butterfly: "🦋",
  snail: "🐌",
  apple: "🍎",
  banana: "🍌",
  mushroom: "🍄",
  tree: "🌳",
  car: "🚗",
  rocket: "🚀",
  balloon: "🎈",
};
/** The choice that opens a field for any other emoji. */
const OTHER = "…";

interface Props {
  label: string;
  /** What a screen reader calls the list to pick from. */
  listLabel: string;
  /** As the spec writes it. Empty for the usual one. */
  picture: string;
  /** What the usual one is called. */
  usual: string;
  /** The built-in shapes to offer. */
  shapes: string[];
  onPicture: (picture: string) => void;
  onFile: (file: File) => void;
  children?: ComponentChildren;
}

export function PictureField({
  label,
  listLabel,
  picture,
  usual,
  shapes,
  onPicture,
  onFile,
  children,
}: Props) {
  const [wantsOther, setWantsOther] = useState(false);
  const isFile = picture.includes(".");
  const isListed = ["", ...shapes, ...Object.values(EMOJI)].includes(picture);
  const isOther = !isFile && (wantsOther || !isListed);

  function pick(choice: string) {
    setWantsOther(choice === OTHER);
    if (choice !== OTHER) onPicture(choice);
  }

  const list = (
    <select
      aria-label={listLabel}
      value={isOther ? OTHER : picture}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      <option value="">{usual}</option>
      <optgroup label={t("emoji")}>
        {Object.entries(EMOJI).map(([name, emoji]) => (
          <option key={name} value={emoji}>
            {emoji} {wordingOr(`emoji-is-${name}`, name)}
          </option>
        ))}
        <option value={OTHER}>{t("other-emoji")}</option>
      </optgroup>
      {shapes.length > 0 && (
        <optgroup label={t("built-in-shapes")}>
          {shapes.map((name) => (
            <option key={name} value={name}>
              {named(name)}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
  return (
    <FileField
      label={label}
      accept={PICTURES}
      path={isFile ? picture : undefined}
      onFile={onFile}
      onRemove={() => pick("")}
      instead={list}
    >
      {isOther && (
        <TextInput
          aria-label={t("emoji-for", { label })}
          value={isListed ? "" : picture}
          placeholder={t("emoji-example")}
          onText={(typed) => onPicture(asEmoji(typed))}
        />
      )}
      {children}
    </FileField>
  );
}

/** The spec writes an emoji's name between colons, which no one should have to know. */
function asEmoji(typed: string): string {
  return /^[a-z][\w -]*$/i.test(typed) ? `:${typed}:` : typed;
}
