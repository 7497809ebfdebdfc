// How the list was read, with the controls that say otherwise.

import { t } from "../../common/text";
import type { ListTable } from "../../engine/types";
import { Select } from "../form/Select";
import { TextInput } from "../form/TextInput";
import { useDraft } from "../form/useDraft";
import type { Deck } from "../work/useDeck";
import { asText, valueAt } from "../work/values";
import { setKeys } from "./changes";
import { type ListKeys, rowsKey } from "./list";

const SIGNS = ["-", "=", ":", "|"];
/** Other cells make these keys meaningless. */
const AFRESH: ListKeys = { heading: null, columns: null, rows: null };

export function Reading({ deck, game, table }: { deck: Deck; game: string; table: ListTable | null }) {
  const set = (keys: ListKeys) => setKeys(deck.open, game, keys);
  const given = (key: string) => valueAt(deck.values, game, key);
  const isHeaded = String(table?.lines.some(({ role }) => role === "heading"));
  const [headedDraft, setHeaded] = useDraft(isHeaded);
  const [first, second, ...others] = table?.chosen ?? [];

  function setHeading({ lines, chosen }: ListTable, heading: boolean) {
    setHeaded(String(heading));
    // The rows get other numbers, and the same ones stay ticked.
    const ticks = lines.filter(({ role }) => role === "row").map(({ isChosen }) => isChosen);
    const rows = rowsKey(heading ? ticks.slice(1) : [true, ...ticks]);
    set({ heading, rows, columns: given("columns") === undefined ? null : chosen });
  }

  return (
    <div class="reading">
      {table && table.sheets.length > 1 && (
        <label>
          {t("list-sheet")}
          <Select
            aria-label={t("list-sheet")}
            value={table.sheet ?? ""}
            choices={table.sheets.map((name) => [name, name])}
            onValue={(sheet) => set({ sheet, ...AFRESH })}
          />
        </label>
      )}
      {table?.isFromFile && table.sheet === null && !table.doubt && (
        <label>
          {t("list-separator")}
          <Select
            aria-label={t("list-separator")}
            value={asText(
              given("separator") ?? table.separator ?? (table.columns.length > 1 ? "tab" : "none"),
            )}
            choices={[
              ["none", t("separator-is-none")],
              ["tab", t("separator-is-tab")],
              [",", t("separator-is-comma")],
              [";", t("separator-is-semicolon")],
              ["space", t("separator-is-space")],
              ...SIGNS.map((sign): [string, string] => [sign, sign]),
            ]}
            onValue={(separator) => set({ separator, ...AFRESH })}
          />
        </label>
      )}
      <label>
        {t("list-rows")}
        <TextInput
          value={[given("rows") ?? []].flat().map(asText).join(",")}
          placeholder={given("rows") === "" ? "1-30" : t("list-rows-usual")}
          onValue={(rows) => set({ rows: rows || null })}
        />
      </label>
      {table && (table.isFromFile || table.name === null) && table.doubt?.key !== "heading" && (
        <label>
          <input
            type="checkbox"
            checked={(headedDraft ?? isHeaded) === "true"}
            onChange={(event) => setHeading(table, event.currentTarget.checked)}
          />
          {t("list-has-heading")}
        </label>
      )}
      {first && second && !table?.doubt && (
        <button class="link" onClick={() => set({ columns: [second, first, ...others] })}>
          {t("swap-columns")}
        </button>
      )}
    </div>
  );
}
