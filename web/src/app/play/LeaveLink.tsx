// The way out of the tab, where a phone has no room for the top bar.

import { t } from "../../common/text";
import { deckAddress } from "../address";

export function LeaveLink({ id }: { id: string }) {
  return (
    <a
      id="leave"
      class="button"
      href={deckAddress(id)}
      aria-label={t("leave-play")}
      title={t("leave-play")}
    />
  );
}
