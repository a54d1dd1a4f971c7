import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { toCsv } from "../../../storage/spreadsheets.ts";
import { Button } from "../../../ui/Button.tsx";
import { useRemembered } from "../../../ui/context.ts";
import { download } from "../../../ui/download.ts";
import { DASH } from "../../../ui/format.ts";

type Value = string | number | null;

export interface Column<Row> {
  /** Unique in its table. */
  name: string;
  heading: string;
  /** What the file holds. Null is an empty cell. */
  value(row: Row): Value;
  /** These two are `value` unless given. */
  show?(row: Row): ComponentChildren;
  rank?(row: Row): Value;
}

interface Props<Row> {
  /** Names the table in the page and its file, as in "pupils". */
  name: string;
  title: string;
  /** What the file's name starts with. */
  fileName: string;
  rows: Row[];
  /** The first heads each row. */
  columns: Column<Row>[];
  keyOf(row: Row): string;
  /** Stands in for no rows. */
  empty: string;
  note?: string;
  /** Buttons at the end of each row. */
  actions?(row: Row): ComponentChildren;
  /** The screen shows only so many until asked. The file and the print have all. */
  firstRows?: number;
  /** Stands beside the title. */
  button?: ComponentChildren;
}

export const compareText = (a: string, b: string): number => a.localeCompare(b, undefined, { numeric: true });

/** Empty cells come last in either direction, and ties keep their order. */
function sorted<Row>(rows: Row[], { value, rank = value }: Column<Row>, direction: number): Row[] {
  const compare = (a: Value, b: Value): number =>
    a === null || b === null
      ? Number(a === null) - Number(b === null)
      : direction * (typeof a === "number" ? a - Number(b) : compareText(a, String(b)));
  return rows
    .map((row, index) => ({ row, index, key: rank(row) }))
    .sort((a, b) => compare(a.key, b.key) || a.index - b.index)
    .map(({ row }) => row);
}

export function downloadCsv<Row>(fileName: string, rows: Row[], columns: Column<Row>[]): void {
  const cells: Record<string, (row: Row) => Value> = {};
  // Two pieces of work may have one heading, and a heading that is a number would move to the front.
  for (const { heading, value } of columns) {
    let unique = /^\d+$/.test(heading) ? `${heading}.` : heading;
    for (let copy = 2; Object.keys(cells).includes(unique); copy++) unique = `${heading} (${copy})`;
    cells[unique] = value;
  }
  download(`${fileName.replace(/[\s\\/:*?"<>|]+/g, "-")}.csv`, toCsv(rows, cells), "text/csv");
}

export function SectionHead({
  title,
  button,
  onExport,
}: {
  title: string;
  button?: ComponentChildren;
  onExport?(): void;
}): JSX.Element {
  return (
    <header>
      <h2>{title}</h2>
      {button}
      {onExport && (
        <Button kind="chip" onClick={onExport}>
          {t("Export CSV")}
          <span class="hidden"> {t("of {name}", { name: title })}</span>
        </Button>
      )}
    </header>
  );
}

/** A table that sorts by any column, and exports as it is shown. On a narrow screen each row is a block. */
export function DataTable<Row>(props: Props<Row>): JSX.Element {
  const { name, title, fileName, rows, columns, keyOf, empty, note, actions, button, firstRows = Infinity } = props;
  const [showsAll, setShowsAll] = useRemembered(`all of ${name}`, false);
  const isCut = !showsAll && rows.length > firstRows;
  const [[sortedBy, direction], setOrder] = useRemembered<[string, number]>(`order of ${name}`, ["", 1]);
  const column = columns.find((each) => each.name === sortedBy);
  const shown = column ? sorted(rows, column, direction) : rows;
  const cell = ({ value, show = value }: Column<Row>, row: Row): ComponentChildren => show(row) ?? DASH;
  const [first, ...others] = columns as [Column<Row>, ...Column<Row>[]];
  return (
    <section data-table={name}>
      <SectionHead
        title={title}
        button={button}
        onExport={rows.length > 0 ? () => downloadCsv(`${fileName} ${name}`, shown, columns) : undefined}
      />
      {rows.length === 0 ? (
        <p class="dim">{empty}</p>
      ) : (
        <table class={columns.length > 6 ? "many" : ""} aria-label={title}>
          <thead>
            <tr>
              {columns.map((each) => (
                <th
                  key={each.name}
                  scope="col"
                  aria-sort={each === column ? (direction > 0 ? "ascending" : "descending") : undefined}
                >
                  <button
                    type="button"
                    class="line"
                    name={`${name} by ${each.name}`}
                    onClick={() => setOrder([each.name, each === column ? -direction : 1])}
                  >
                    <bdi>{each.heading}</bdi>
                  </button>
                </th>
              ))}
              {actions && <td />}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => (
              <tr key={keyOf(row)} class={isCut && index >= firstRows ? "on-paper" : ""}>
                <th scope="row">{isCut && index >= firstRows ? <span>{first.value(row)}</span> : cell(first, row)}</th>
                {others.map((each) => (
                  <td
                    key={each.name}
                    class={(each.show ?? each.value)(row) === null ? "blank" : ""}
                    data-column={each.name}
                    data-heading={each.heading}
                  >
                    {cell(each, row)}
                  </td>
                ))}
                {actions && <td class="on-screen">{!(isCut && index >= firstRows) && actions(row)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {isCut && (
        <Button kind="chip" onClick={() => setShowsAll(true)}>
          {t("Show all {count}", { count: rows.length })}
        </Button>
      )}
      {note && rows.length > 0 && <p class="dim">{note}</p>}
    </section>
  );
}
