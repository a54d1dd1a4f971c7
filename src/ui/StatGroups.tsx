import type { JSX } from "preact";
import type { StatRow } from "./stat-rows.ts";

export function StatGroups({ groups }: { groups: Record<string, StatRow[]> }): JSX.Element {
  return (
    <>
      {Object.entries(groups).map(([title, rows]) => (
        <section key={title}>
          <h2>{title}</h2>
          <dl class="rows">
            {rows.map(({ key, label, value }) => (
              <div key={key} class="row" data-stat={key}>
                <dt class="grow">{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
