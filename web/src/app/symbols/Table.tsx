// The list as a table, in which cells are edited and rows and columns are ticked.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { once } from "../../common/clicks";
import { t } from "../../common/text";
import { sentence } from "../../engine/fault";
import type { ListCell, ListLine, ListTable } from "../../engine/types";
import { listDeckOf } from "../catalogue";
import { useDraft, useListDraft } from "../form/useDraft";
import { pastedText } from "../work/clipboard";
import { looksLikeList } from "../work/incoming";
import { isPicture } from "../work/photos";
import type { Deck } from "../work/useDeck";
import { Cell } from "./Cell";
import { CellTools } from "./CellTools";
import { changeGrid, pasteRows, setKeys } from "./changes";
import { gridOf, HEADING, nameOf, rowsKey, shownOrder, type Spot, textOf, withCell } from "./list";
import { setPicture } from "./taking";
import { useRows } from "./useRows";

interface Props {
  deck: Deck;
  game: string;
  table: ListTable | null;
  /** A row to go to, from 0. Each new object is a new wish. */
  sought: { row: number } | undefined;
}

type Field = HTMLTextAreaElement | HTMLInputElement;

const FIELDS = "textarea, input[type=text]";
/** There is always room for a question and its answer. */
const FEWEST_COLUMNS = 2;
const PAGE_ROWS = 8;

export function Table({ deck, game, table, sought }: Props) {
  const { open } = deck;
  const grid = useMemo(() => gridOf(table), [table]);
  const lines = table?.lines ?? [];
  const numbers = table?.columns ?? [];
  const rowCount = grid.rows.length;
  const isReadOnly = Boolean(table?.doubt);

  const [wanted, setWanted] = useState<Spot>();
  /** Whether the cell that is wanted is still to get the focus. */
  const isMoving = useRef(false);
  const [hasFocus, setHasFocus] = useState(false);
  const [added, setAdded] = useState(0);
  const order = shownOrder(grid.chosen, Math.max(FEWEST_COLUMNS, numbers.length, added));
  const firstRow = grid.heading ? HEADING : 0;
  // Someone who types fast is a row or more ahead of the engine.
  const active = {
    row: Math.max(firstRow, Math.min(wanted?.row ?? rowCount, hasFocus ? Infinity : rowCount)),
    column: Math.min(wanted?.column ?? order[0] ?? 0, order.length - 1),
  };
  const lineCount = lines.length + Math.max(rowCount, active.row) - rowCount + 1;
  const lineAt = (index: number): ListLine =>
    lines[index] ?? { role: "row", number: rowCount + index - lines.length + 1, isChosen: true, cells: [] };
  const rowOf = ({ role, number }: ListLine) => (role === "heading" ? HEADING : number - 1);
  const found = lines.findIndex((line) => line.role !== "title" && rowOf(line) === active.row);
  const rows = useRows(lineCount, found < 0 ? lines.length + active.row - rowCount : found);

  const fieldAt = ({ row, column }: Spot) =>
    rows.scroller.ref.current?.querySelector<Field>(`[data-spot="${row} ${column}"] :is(${FIELDS})`);

  function moveTo(spot: Spot) {
    isMoving.current = true;
    setWanted(spot);
  }
  useLayoutEffect(() => {
    if (!isMoving.current) return;
    isMoving.current = false;
    const field = fieldAt(active);
    field?.focus({ preventScroll: true });
    field?.setSelectionRange(field.value.length, field.value.length);
    field?.closest("[role=row]")?.scrollIntoView({ block: "nearest" });
    field?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  const firstColumn = useRef(0);
  firstColumn.current = grid.chosen[0] ?? 0;
  useLayoutEffect(() => sought && moveTo({ row: sought.row, column: firstColumn.current }), [sought]);

  function onKeyDown(event: KeyboardEvent, { row, column }: Spot) {
    const field = event.target as Field;
    if (!field.matches(FIELDS) || event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey)
      return;
    if (event.altKey) {
      // As in a spreadsheet.
      if (event.key !== "Enter" || field.readOnly || field instanceof HTMLInputElement) return;
      event.preventDefault();
      field.setRangeText("\n", field.selectionStart, field.selectionEnd, "end");
      field.dispatchEvent(new Event("input", { bubbles: true }));
      return;
    }
    const [before, after] = [
      field.value.slice(0, field.selectionEnd ?? 0),
      field.value.slice(field.selectionStart ?? 0),
    ];
    const [left, right] = getComputedStyle(field).direction === "rtl" ? [after, before] : [before, after];
    const hasText = order.some((other) => fieldAt({ row, column: other })?.value.trim());
    const lastRow = Math.max(rowCount, hasText ? row + 1 : row);
    const down = (by: number) => ({ row: Math.max(firstRow, Math.min(lastRow, row + by)), column });
    const across = (by: number) => ({ row, column: order[order.indexOf(column) + by] ?? column });
    const moves: Record<string, Spot | false> = {
      // After the last row, the next one starts at its first cell.
      Enter: row + 1 < rowCount ? down(1) : { ...down(1), column: grid.chosen[0] ?? 0 },
      ArrowDown: !after.includes("\n") && down(1),
      ArrowUp: !before.includes("\n") && down(-1),
      PageDown: down(PAGE_ROWS),
      PageUp: down(-PAGE_ROWS),
      ArrowLeft: !left && across(-1),
      ArrowRight: !right && across(1),
    };
    const next = moves[event.key];
    if (!next) return;
    event.preventDefault();
    if (next.row !== row || next.column !== column) moveTo(next);
  }

  /** Takes one picture that is dropped or pasted. The page takes anything more. */
  function takePicture(event: Event, data: DataTransfer | null, spot: Spot) {
    const [file, ...others] = data?.files ?? [];
    if (!file || others.length > 0 || !isPicture(file) || spot.row === HEADING) return;
    event.preventDefault();
    setPicture(open, game, spot, file);
  }

  function onPaste(event: ClipboardEvent, spot: Spot) {
    const text = pastedText(event.clipboardData);
    if (!text.trim()) return takePicture(event, event.clipboardData, spot);
    const isFirst = !table && !(event.target as Field).value && looksLikeList(text);
    if (!isFirst && !/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    pasteRows(open, game, text, { ...spot, row: Math.max(0, spot.row) });
  }

  const given = useMemo(
    () => table?.lines.flatMap((it) => (it.number ? Number(it.isChosen) : [])).join("") ?? "",
    [table],
  );
  /** A digit for each row, which is 1 if it is ticked. */
  const [ticksDraft, setTicks] = useDraft(given);
  const ticks = ticksDraft ?? given;
  const lastTicked = useRef(0);
  function tick(first: number, last: number, isChosen: boolean) {
    const next =
      ticks.slice(0, first) + String(Number(isChosen)).repeat(last - first + 1) + ticks.slice(last + 1);
    setTicks(next);
    setKeys(open, game, { rows: rowsKey([...next].map((digit) => digit === "1")) });
  }
  function tickRow(event: MouseEvent, row: number) {
    const other = event.shiftKey ? Math.min(lastTicked.current, rowCount - 1) : row;
    lastTicked.current = row;
    tick(Math.min(row, other), Math.max(row, other), ticks[row] !== "1");
  }

  const [chosen, setChosen] = useListDraft(grid.chosen.map(String));
  const isOnCards = (column: number) => chosen.includes(String(column));
  function tickColumn(ticked: number) {
    const next = order.filter((column) => isOnCards(column) !== (column === ticked));
    setChosen(next.map(String));
    setKeys(open, game, { columns: next.map((column) => numbers[column] ?? column + 1) });
  }

  function edit({ remark }: ListLine, spot: Spot, change: (cell: ListCell) => ListCell) {
    changeGrid(open, game, (now) => {
      // Such a row was unticked for what its file lacked, which is now typed.
      const isMended = (row: number) => row === spot.row && remark?.kind === "unread";
      const rows = now.rows.map((it, row) => (isMended(row) ? { ...it, isChosen: true } : it));
      return withCell({ ...now, rows }, spot, change);
    });
  }

  function remove(row: number) {
    // A second click may come before the table shows the first.
    const shown = grid.rows[row]?.cells.map(textOf).join("");
    changeGrid(open, game, (now) => ({
      ...now,
      rows: now.rows.filter(({ cells }, at) => at !== row || cells.map(textOf).join("") !== shown),
    }));
  }

  const numberOf = (column: number) => numbers[column] ?? (numbers.at(-1) ?? 0) + column - numbers.length + 1;

  function cellsOf(line: ListLine): ComponentChildren {
    const row = rowOf(line);
    const tabIndex = row === active.row ? 0 : -1;
    const isThere = row >= 0 && row < rowCount;
    const remark = line.remark && `remark-${row}`;
    const name = nameOf(line.cells.find((cell) => textOf(cell)) ?? String(line.number));
    return (
      <>
        <div role="rowheader" class="number">
          {isThere ? (
            <label>
              <input
                type="checkbox"
                checked={ticks[row] === "1"}
                tabIndex={tabIndex}
                aria-label={t("list-row", { row: line.number })}
                onClick={(event) => tickRow(event, row)}
              />
              {line.number}
            </label>
          ) : row === HEADING ? (
            <span class="unseen">{t("list-heading")}</span>
          ) : (
            "+"
          )}
        </div>
        {order.map((column) => {
          const spot = { row, column };
          const place = { row: line.number, column: numberOf(column) };
          return (
            <div
              key={column}
              role="cell"
              class={isOnCards(column) || column >= numbers.length ? "cell" : "cell off"}
              data-spot={`${row} ${column}`}
              onFocusIn={() => setWanted(spot)}
              onKeyDown={(event) => onKeyDown(event, spot)}
              onPaste={(event) => onPaste(event, spot)}
              onDrop={(event) => takePicture(event, event.dataTransfer, spot)}
            >
              <Cell
                cell={line.cells[column] ?? ""}
                label={row === HEADING ? t("list-heading-cell", place) : t("list-cell", place)}
                placeholder={row === rowCount ? placeholderAt(order.indexOf(column), deck) : undefined}
                files={deck.work.files}
                isReadOnly={isReadOnly}
                tabIndex={tabIndex}
                remark={remark}
                onChange={(change) => edit(line, spot, change)}
              />
            </div>
          );
        })}
        <div role="cell">
          {isThere && !isReadOnly && (
            <button
              class="remove"
              tabIndex={tabIndex}
              aria-label={t("remove-symbol", { name })}
              onClick={once(() => remove(row))}
            >
              ×
            </button>
          )}
        </div>
        {line.remark && (
          <div role="cell" id={remark} class="remark">
            {line.remark.kind === "leftOut"
              ? sentence(t("list-left-out", { why: line.remark.words.join() }))
              : line.remark.words.filter(Boolean).map(sentence).join(" ")}
          </div>
        )}
      </>
    );
  }

  return (
    <>
      <div
        id="list"
        role="table"
        aria-label={t("symbols-label")}
        aria-rowcount={lineCount + 1}
        style={{ "--columns": order.length, "--digits": String(rowCount).length }}
        onFocusIn={() => setHasFocus(true)}
        onFocusOut={(event) => setHasFocus(event.currentTarget.contains(event.relatedTarget as Node | null))}
        {...rows.scroller}
      >
        <div role="row" class="columns" aria-rowindex={1} hidden={!table}>
          <div role="columnheader" class="number">
            <label>
              <input
                type="checkbox"
                checked={!ticks.includes("0")}
                indeterminate={ticks.includes("0") && ticks.includes("1")}
                onClick={() => tick(0, rowCount - 1, ticks.includes("0"))}
              />
              <span class="unseen">{t("list-all-rows")}</span>
            </label>
          </div>
          {order.map((column) => (
            <div key={column} role="columnheader">
              <label>
                {column < numbers.length && (
                  <input
                    type="checkbox"
                    checked={isOnCards(column)}
                    disabled={chosen.length === 1 && isOnCards(column)}
                    onClick={() => tickColumn(column)}
                  />
                )}
                {t("list-column", { column: numberOf(column) })}
              </label>
            </div>
          ))}
          <div role="columnheader">
            <button
              class="remove"
              title={t("add-column")}
              aria-label={t("add-column")}
              onClick={() => setAdded(order.length + 1)}
            >
              +
            </button>
          </div>
        </div>
        {rows.shown.map(({ line: index, gap }) => {
          const line = lineAt(index);
          const isOff = line.role === "row" && ticks[line.number - 1] === "0";
          return (
            <div
              key={line.role === "title" ? `title ${index}` : rowOf(line)}
              role="row"
              class={[`is-${line.role}`, isOff && "off", line.remark?.kind].filter(Boolean).join(" ")}
              style={{ marginTop: gap }}
              aria-rowindex={index + 2}
              data-line={index}
            >
              {line.role === "title" ? (
                <div role="cell">
                  {t("list-passed-over")} <bdi>{line.cells.map(textOf).join(" · ")}</bdi>
                </div>
              ) : (
                cellsOf(line)
              )}
            </div>
          );
        })}
        <div style={{ height: rows.rest }} />
      </div>
      {!isReadOnly && (table || wanted) && (
        <CellTools
          field={() => fieldAt(active)}
          onPicture={(file) => setPicture(open, game, { ...active, row: Math.max(0, active.row) }, file)}
        />
      )}
    </>
  );
}

/** What the blank row says in the column that is shown at this position. */
function placeholderAt(position: number, { values }: Deck): string | undefined {
  if (listDeckOf(values)?.hasRows) return [t("list-new-question"), t("list-new-answer")][position];
  return [t("list-new-word"), t("list-new-match")][position];
}
