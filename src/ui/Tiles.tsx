import type { ComponentChildren, JSX } from "preact";
import "./styles/after-play.css";

/** A few figures, each under its label. */
export function Tiles({ figures }: { figures: Record<string, ComponentChildren> }): JSX.Element {
  return (
    <dl class="tiles">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
