// A link, and the button that copies it.

import { useState } from "preact/hooks";

import { t } from "../../common/text";

export function LinkToCopy({ link, isMain }: { link: string; isMain: boolean }) {
  const [said, setSaid] = useState("");

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setSaid(t("copied"));
    } catch {
      setSaid(t("not-copied"));
    }
  }

  return (
    <>
      <input
        type="text"
        readOnly
        aria-label={t("link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class={isMain ? "button main" : "button"} onClick={() => void copy()}>
        {t("copy-link")}
      </button>
      <p class="hint" role="status">
        {said}
      </p>
    </>
  );
}
