/**
 * A season's rows of one kind, in the order that its draws use. It holds only that season's ids. The rules take every
 * id from the table itself, so a look-up never misses.
 */
export type Table<Id extends string, Row> = Readonly<Record<Id, Row>>;

export function table<Id extends string, Row>(rows: Partial<Record<NoInfer<Id>, Row>>): Table<Id, Row> {
  return rows as Table<Id, Row>;
}

export function idsOf<Id extends string>(rows: Table<Id, unknown>): Id[] {
  return Object.keys(rows) as Id[];
}

/** A table with the same ids. */
export function mapTable<Id extends string, Row>(rows: Table<Id, unknown>, rowOf: (id: Id) => Row): Table<Id, Row> {
  const mapped = {} as Record<Id, Row>;
  for (const id of idsOf(rows)) mapped[id] = rowOf(id);
  return mapped;
}
