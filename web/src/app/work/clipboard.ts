// The clipboard as text for the library's reader of lists.

/** The text that was pasted. A table of a spreadsheet or a document has a tab between its cells. */
export function pastedText(data: DataTransfer | null): string {
  const page = new DOMParser().parseFromString(data?.getData("text/html") ?? "", "text/html");
  const boldClasses = boldClassesOf(page);
  for (const unseen of page.querySelectorAll("style, script")) unseen.remove();
  const tables = [...page.querySelectorAll("table")].filter((table) => !table.querySelector("table"));
  const lengthOf = (node: Node) => node.textContent?.replace(/\s/g, "").length ?? 0;
  const inTables = tables.reduce((sum, table) => sum + lengthOf(table), 0);
  if (2 * inTables <= lengthOf(page.body)) return data?.getData("text/plain") ?? "";
  return tables.map((table) => tableText(table, boldClasses)).join("\n\n");
}

/** Excel makes a cell bold by its class. */
function boldClassesOf(page: Document): Set<string> {
  const styles = [...page.querySelectorAll("style")].map((style) => style.textContent).join();
  const rules = styles.matchAll(/\.([\w-]+)\s*\{[^{}]*font-weight:\s*(?:bold|[6-9]00)/g);
  return new Set([...rules].map(([, name]) => name ?? ""));
}

function tableText(table: HTMLTableElement, boldClasses: Set<string>): string {
  const rows = [...table.rows].map((): (string | undefined)[] => []);
  [...table.rows].forEach((row, top) => {
    let left = 0;
    for (const cell of row.cells) {
      while (rows[top]?.[left] !== undefined) left++;
      // A merged cell's text is in the first of its places.
      for (const covered of rows.slice(top, top + Math.max(1, cell.rowSpan))) {
        for (let across = 0; across < cell.colSpan; across++) covered[left + across] = "";
      }
      rows[top]?.splice(left, 1, cellText(cell, boldClasses));
    }
  });
  return rows.map((cells) => cells.join("\t")).join("\n");
}

/** A cell's lines, in quotes if they need them, with the tags that the reader understands. */
function cellText(cell: HTMLElement, boldClasses: Set<string>): string {
  let isAllBold = true;
  function htmlOf(node: Node, isBold: boolean): string {
    if (node instanceof Text) {
      if (node.data.trim()) isAllBold &&= isBold;
      return node.data.replace(/\s+/g, " ").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    }
    if (!(node instanceof HTMLElement)) return "";
    const { fontWeight, verticalAlign } = node.style;
    const isMarked =
      node.matches("b, strong, th") || [...node.classList].some((name) => boldClasses.has(name));
    const isBoldHere = fontWeight ? /bold|[6-9]00/.test(fontWeight) : isBold || isMarked;
    const inner = [...node.childNodes].map((child) => htmlOf(child, isBoldHere)).join("");
    if (node.matches("sup") || verticalAlign === "super") return `<sup>${inner}</sup>`;
    if (node.matches("sub") || verticalAlign === "sub") return `<sub>${inner}</sub>`;
    return node.matches("br, p, div, li") ? `\n${inner}\n` : inner;
  }
  const lines = htmlOf(cell, false).split("\n");
  let text = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
  // The reader leaves the tags in a cell that has no letter and no digit.
  if (isAllBold && /[\p{L}\p{N}]/u.test(text.replace(/&\w+;/g, ""))) text = `<b>${text}</b>`;
  if (!text.includes("<")) text = text.replaceAll("&lt;", "<").replaceAll("&amp;", "&");
  return /["\n,;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
