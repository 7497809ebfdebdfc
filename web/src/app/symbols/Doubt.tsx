// What only the user can know about a list, as a choice.

import { render } from "preact";

import { once } from "../../common/clicks";
import { t } from "../../common/text";
import { Fault, sentence } from "../../engine/fault";
import type { ListDoubt, ListTable } from "../../engine/types";
import { Dialog } from "../parts/Dialog";
import { FaultNotice } from "../parts/FaultNotice";
import type { ListKeys } from "./list";

interface Props {
  table: ListTable;
  doubt: ListDoubt;
  onAnswer: (keys: ListKeys) => void;
}

/** Each answer, with the keys that give it. */
function answers({ columns, chosen }: ListTable, { key, sign }: ListDoubt): [string, ListKeys][] {
  if (key === "heading") {
    return [
      [t("doubt-heading"), { heading: true }],
      [t("doubt-no-heading"), { heading: false }],
    ];
  }
  if (key === "separator") {
    return [
      [t("doubt-separator"), { separator: sign }],
      [t("doubt-no-separator"), { separator: "none" }],
    ];
  }
  const some = chosen.length < columns.length ? chosen : columns.slice(1);
  return [
    [t("doubt-some-columns", { count: some.length, columns: some.join(", ") }), { columns: some }],
    [t("doubt-all-columns"), { columns }],
  ];
}

function Answers({ table, doubt, onAnswer }: Props) {
  return (
    <div class="row">
      {answers(table, doubt).map(([words, keys]) => (
        <button key={words} type="button" class="button" onClick={once(() => onAnswer(keys))}>
          {words}
        </button>
      ))}
    </div>
  );
}

/** It stands above the table, and in the place of the deck's fault. */
export function Doubt(props: Props) {
  return (
    <div class="doubt">
      <FaultNotice fault={new Fault(() => [props.doubt.cause])}>
        <Answers {...props} />
      </FaultNotice>
    </div>
  );
}

/** Asks in a window, for rows that are not in the table yet. It fails if that is closed. */
export function askDoubt(table: ListTable, doubt: ListDoubt): Promise<ListKeys> {
  const place = document.body.appendChild(document.createElement("div"));
  const answer = new Promise<ListKeys>((resolve, reject) => {
    const giveUp = () => reject(new Fault(() => [t("doubt-unanswered")]));
    render(
      <Dialog title={t("doubt-title")} onClose={giveUp}>
        <p>{sentence(doubt.cause)}</p>
        <Answers table={table} doubt={doubt} onAnswer={resolve} />
      </Dialog>,
      place,
    );
  });
  return answer.finally(() => {
    render(null, place);
    place.remove();
  });
}
