// Tells the user that a reload would lose their work.

import { useHasRefused } from "./storage";
import { t } from "./text";

export function StorageNotice() {
  if (!useHasRefused()) return null;
  return (
    <p id="unsaved" class="notice warning across" role="status">
      {t("storage-refused")}
    </p>
  );
}
