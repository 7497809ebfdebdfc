// The form: what most people set, and the rest folded away.

import { t, wordingOr } from "../../common/text";
import type { Summary } from "../../engine/types";
import { catalogue } from "../catalogue";
import { hasSymbols } from "../symbols/list";
import { SymbolsField } from "../symbols/SymbolsField";
import { toTenths } from "../work/typed";
import type { Deck } from "../work/useDeck";
import type { Key } from "../work/values";
import { CardsFold } from "./ChoiceFields";
import { FeaturesField, StartFeatures } from "./features/FeaturesField";
import { isInUse, targetOf } from "./features/rows";
import { BackStyleField, CuttingFields, FINISHING, ShopFields } from "./FinishFields";
import { Folded } from "./Folded";
import { ANY_TEXT, KeyField, textAt } from "./KeyField";
import { LanguageFields } from "./LanguageFields";
import { ColorFields, NamesField, PictureFields } from "./LookFields";
import { OptionField } from "./OptionField";

/** The print options that have a place of their own. The download buttons choose `format`. */
const PLACED = ["paper", "card_size", "copies", "copy", "backs", "palette", "tokens", "format", ...FINISHING];

const CARD_SIZE: Key = { table: "print", key: "card_size" };

export function SettingsForm({ deck, summary, isShown }: { deck: Deck; summary: Summary; isShown: boolean }) {
  const others = catalogue.options.filter(({ key }) => !PLACED.includes(key));
  const features = targetOf(summary);
  const hasFeatures = features !== undefined && isInUse(deck.values, features);
  const plainSettings = summary.settings.filter(
    ({ key, control }) =>
      !["symbols", "features"].includes(control.kind) &&
      !(hasFeatures && features.control.displaces.includes(key)),
  );

  /** The keys that cannot stay when this setting gets a value. */
  function displaced({ key, replaces }: Summary["settings"][number]): Key[] {
    // A round card's width is no size for another shape.
    const hasWidthAlone = /^[\d.,]+ *[a-z"]*$/i.test(textAt(deck, CARD_SIZE));
    if (key === "shape" && hasWidthAlone) return [CARD_SIZE];
    return replaces ? [{ table: summary.game, key: replaces }] : [];
  }

  return (
    <fieldset class="form" disabled={!deck.open.loaded.isReadable} aria-label={t("settings")}>
      {isShown && hasSymbols(summary) && (
        <SymbolsField deck={deck} game={summary.game} cards={summary.deckSize} />
      )}
      {hasFeatures && <FeaturesField deck={deck} target={features} />}
      <div class="fields">
        {hasSymbols(summary) && <NamesField deck={deck} summary={summary} />}
        <OptionField deck={deck} name="paper" isHalf />
        {summary.isRound || summary.isTriangle ? (
          <OptionField
            deck={deck}
            name="card_size"
            control={{ kind: "length", isSigned: false }}
            label={summary.isRound ? t("diameter") : t("triangle-side")}
            usual={`${toTenths(summary.cardSize[0])}mm`}
            isHalf
          />
        ) : (
          <OptionField deck={deck} name="card_size" isHalf />
        )}
        <OptionField deck={deck} name="copies" isHalf />
        <OptionField deck={deck} name="palette" isHalf />
        <OptionField deck={deck} name="backs" />
        <BackStyleField deck={deck} summary={summary} />
        <KeyField
          deck={deck}
          table={null}
          name="title"
          control={ANY_TEXT}
          label={t("setting-title")}
          usual={summary.printedTitle}
        />
        {plainSettings.map((setting) => (
          <KeyField
            key={setting.key}
            deck={deck}
            table={summary.game}
            name={setting.key}
            control={setting.control}
            label={wordingOr(`setting-${summary.game}-${setting.key}`, setting.key)}
            hint={wordingOr(`setting-${summary.game}-${setting.key}-hint`, "")}
            usual={setting.value}
            isHalf={setting.control.kind === "count" || setting.control.kind === "choice"}
            alongWith={(value) =>
              value === null ? [] : displaced(setting).map((key) => ({ ...key, value: null }))
            }
          />
        ))}
        {features && !hasFeatures && <StartFeatures deck={deck} target={features} />}
        {summary.objects.length > 0 && <OptionField deck={deck} name="tokens" />}
      </div>
      <Folded title={picturesTitle(summary)}>
        <PictureFields deck={deck} summary={summary} />
      </Folded>
      <Folded title={t("setting-colors")}>
        <ColorFields deck={deck} summary={summary} />
      </Folded>
      <CardsFold deck={deck} summary={summary} />
      <Folded title={t("fold-language")}>
        <LanguageFields deck={deck} />
      </Folded>
      <Folded title={t("fold-cutting")}>
        <CuttingFields deck={deck} summary={summary} />
      </Folded>
      <Folded title={summary.isTriangle ? t("option-color") : t("fold-shop")} isInUse={Boolean(summary.shop)}>
        <ShopFields deck={deck} summary={summary} />
      </Folded>
      <Folded title={t("fold-more")}>
        {others.map(({ key, control }) => (
          <OptionField key={key} deck={deck} name={key} isHalf={control.kind !== "switch"} />
        ))}
      </Folded>
    </fieldset>
  );
}

function picturesTitle(summary: Summary): string {
  if (summary.hasOwnBacks) return t("setting-font");
  return hasSymbols(summary) ? t("fold-back") : t("setting-shapes");
}
