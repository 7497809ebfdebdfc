// A drawing that is as large as its room allows.

import type { Drawn } from "../../engine/types";

export function Shown({ drawn }: { drawn: Drawn | undefined }) {
  if (!drawn) return null;
  return (
    <span
      class="list-picture"
      role="img"
      aria-label={drawn.label}
      dangerouslySetInnerHTML={{ __html: drawn.picture }}
    />
  );
}
