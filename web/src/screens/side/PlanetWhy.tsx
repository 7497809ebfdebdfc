// Why some cards are a set, a planet or a comet, or are none.

import { language, t } from "../../common/text";
import type { PlanetData } from "../../engine/types";
import { Picture } from "../Picture";
import { LETTERS } from "../play/CardTable";
import { counts, kindOf, pairings, pairsAmong, passes, third } from "./planetRules";

interface Props {
  data: PlanetData;
  /** Three, four or nine. */
  cards: number[];
  /** A card that lies here shows its letter. */
  table: number[];
}

export function PlanetWhy(props: Props) {
  return kindOf(props.cards) === "planet" ? <Pairs {...props} /> : <Features {...props} />;
}

/** The two pairs that need one card, or else each way of pairing the four. */
function Pairs({ data, cards, table }: Props) {
  const planet = pairsAmong(data.values, cards);
  const ways = planet ? pairings(planet).slice(0, 1) : pairings(cards);
  const tile = (card: number, isNeeded = false) => (
    <span
      key={card}
      class={isNeeded ? "tile needed" : "tile"}
      role="img"
      aria-label={data.faces[card]?.label}
    >
      <Picture svg={data.faces[card]?.picture ?? ""} />
      {!isNeeded && table.includes(card) && <kbd>{LETTERS.charAt(table.indexOf(card)).toUpperCase()}</kbd>}
    </span>
  );
  return (
    <figure class="why">
      <div class="pairings" style={{ "--rows": ways.length }}>
        {ways.map((pairs) => (
          <div key={String(pairs)}>
            {pairs.map((pair) => (
              <span key={String(pair)} class="pair">
                {pair.map((card) => tile(card))}
                <span class="needs" role="img" aria-label={t("planet-needs")} />
                {tile(third(data.values, pair), true)}
              </span>
            ))}
          </div>
        ))}
      </div>
      <figcaption>{planet ? t("planet-why") : t("planet-why-not")}</figcaption>
    </figure>
  );
}

/** A row for each feature: its value on each of three cards, or how many of nine have each value. */
function Features({ data, cards }: Props) {
  const isSet = kindOf(cards) === "set";
  const rows = data.features.map((feature, at) => {
    const tally = counts(data.values, cards, at);
    const values = isSet ? cards.map((card) => data.values[card]?.[at] ?? 0) : [0, 1, 2];
    return { ...feature, shown: values, tally, isRight: passes(tally) };
  });
  const failing = rows.filter((row) => !row.isRight).map((row) => row.name);
  const features = new Intl.ListFormat(language()).format(failing);
  const ofComet = failing.length === 0 ? t("comet-why") : t("comet-why-not", { features });
  return (
    <figure class="why">
      <table class="features">
        <tbody>
          {rows.map(({ name, values, shown, tally, isRight }, at) => (
            <tr key={at} class={isRight ? undefined : "fails"}>
              <th scope="row">{name}</th>
              {shown.map((value, place) => (
                <td key={place}>
                  {!isSet && <b>{tally[value]}×</b>}
                  <span role="img" aria-label={values[value]?.label}>
                    <Picture svg={values[value]?.picture ?? ""} />
                  </span>
                </td>
              ))}
              <td>
                <span role="img" aria-label={isRight ? t("feature-passes") : t("feature-fails")}>
                  {isRight ? "✓" : "✗"}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption>{isSet ? t("planet-why-set") : ofComet}</figcaption>
    </figure>
  );
}
