type Cell = string | number | null;

/** Quoted where needed, and never a formula to a spreadsheet. */
function csvCell(value: Cell): string {
  const text = typeof value === "string" && /^[=+\-@\t\r]/.test(value) ? `'${value}` : String(value ?? "");
  return /[",\r\n]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

/** A header row and a row for each item. The byte-order mark is how Excel knows that it is UTF-8. */
export function toCsv<Item>(items: readonly Item[], columns: Record<string, (item: Item) => Cell>): string {
  const rows = items.map((item) => Object.values(columns).map((cell) => csvCell(cell(item))));
  return `\ufeff${[Object.keys(columns), ...rows].map((row) => `${row.join(",")}\r\n`).join("")}`;
}
