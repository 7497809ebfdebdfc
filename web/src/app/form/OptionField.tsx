// The control for a print option.

import { t, wordingOr } from "../../common/text";
import type { Value } from "../../engine/types";
import { catalogue } from "../catalogue";
import { LAID_OVER } from "../work/laidOver";
import { rememberPaper } from "../work/paper";
import type { Deck } from "../work/useDeck";
import { asText, valueAt } from "../work/values";
import { ControlField, type ControlLook } from "./ControlField";

interface Props extends Partial<ControlLook> {
  deck: Deck;
  name: string;
}

export function OptionField({ deck, name, ...look }: Props) {
  const option = catalogue.options.find(({ key }) => key === name);
  if (!option) return null;
  const { control } = option;
  const demand = deck.good?.summary.shop?.demands[name];
  // A shop that the spec itself names gives way to the spec's other keys.
  const shop = demand && deck.beside.preset ? deck.good?.summary.shop : undefined;

  function set(value: Value | null) {
    const text = asText(value);
    if (name === "paper" && control.kind === "size" && control.words.includes(text)) rememberPaper(text);
    if (LAID_OVER.includes(name))
      deck.open.change([{ table: "print", key: name, value: null }], { [name]: text });
    else deck.open.change([{ table: "print", key: name, value }]);
  }

  return (
    <ControlField
      control={control}
      label={wordingOr(`option-${name}`, option.help)}
      hint={shop ? t("shop-decides", { shop: shop.name }) : wordingOr(`option-${name}-hint`, "")}
      usual={demand ?? deck.good?.summary.usual[name] ?? option.default}
      {...look}
      isDisabled={Boolean(shop)}
      wordsOf={name}
      value={shop ? undefined : (deck.beside[name] ?? valueAt(deck.values, "print", name))}
      fault={deck.faultAt(`print.${name}`, name)}
      onValue={set}
    />
  );
}
