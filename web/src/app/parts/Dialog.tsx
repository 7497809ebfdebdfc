// A window over the page, open for as long as it is rendered.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../../common/text";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog" class="stack">
        <h2 id={heading}>{title}</h2>
        {children}
        <button class="button">{t("close")}</button>
      </form>
    </dialog>
  );
}
