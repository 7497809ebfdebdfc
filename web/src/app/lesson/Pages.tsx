// The first pages of a handout, to scroll through.

import { t } from "../../common/text";
import { SvgImage } from "../parts/SvgImage";

export function Pages({ pages, label }: { pages: string[]; label: string }) {
  return (
    <div class="pages" role="region" aria-label={label} tabIndex={0}>
      {pages.map((page, index) => (
        <SvgImage key={index} svg={page} alt={t("page-number", { number: index + 1 })} />
      ))}
    </div>
  );
}
