// The language that a deck is printed in, and a file of the user's own wording.

import { t } from "../../common/text";
import { catalogue } from "../catalogue";
import { FaultNotice } from "../parts/FaultNotice";
import type { Deck } from "../work/useDeck";
import { asText, type Key, valueAt } from "../work/values";
import { faultAt, Field } from "./Field";
import { FileField } from "./FileField";

export const WORDINGS = ".ftl";
export const TRANSLATIONS: Key = { table: null, key: "translations" };

export function LanguageFields({ deck }: { deck: Deck }) {
  const own = asText(valueAt(deck.values, null, "language"));
  // The text may name a language in another way, or one that only the user's file has.
  const isOther = own !== "" && !catalogue.languages.some(({ code }) => code === own);
  const fileFault = faultAt(deck, TRANSLATIONS.key);
  return (
    <>
      <Field label={t("printed-language")} fault={faultAt(deck, "language")}>
        {(ties) => (
          <select
            {...ties}
            value={own}
            onChange={({ currentTarget }) =>
              deck.change([{ table: null, key: "language", value: currentTarget.value || null }])
            }
          >
            <option value="">{t("as-the-page")}</option>
            {catalogue.languages.map(({ code, name }) => (
              <option key={code} value={code} lang={code}>
                {name}
              </option>
            ))}
            {isOther && <option value={own}>{own}</option>}
          </select>
        )}
      </Field>
      <FileField
        label={t("translations")}
        accept={WORDINGS}
        path={asText(valueAt(deck.values, null, TRANSLATIONS.key))}
        onFile={(file) => deck.setFile(TRANSLATIONS, file)}
        onRemove={() => deck.change([{ ...TRANSLATIONS, value: null }])}
      >
        <p class="hint">{t("translations-help")}</p>
        {fileFault && <FaultNotice fault={fileFault} />}
      </FileField>
    </>
  );
}
