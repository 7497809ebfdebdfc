// What every link to a deck needs.

import { edited } from "../../engine/editor";
import type { Work } from "../../engine/requests";
import { withoutCorrections } from "./printers";

export const IS_ON_DISK = location.protocol === "file:";
/** Where others find this page, unless it is on the disk. */
export const WEB_ADDRESS = location.origin + location.pathname;

/** The work without any corrections in its text, which would spoil another printer's sheets. */
export async function forOthers(work: Work): Promise<Work> {
  try {
    const { spec } = await edited(work.spec, withoutCorrections());
    return { ...work, spec };
  } catch {
    // Text with a mistake is shared as it is, to get help with it.
    return work;
  }
}
