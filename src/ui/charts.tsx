import type { JSX } from "preact";
import { t } from "../platform/messages.ts";
import "./styles/after-play.css";

const WIDTH = 200;
const HEIGHT = 44;

export interface Bar {
  label: string;
  value: number;
  text?: string;
  colour?: string;
}

/** Each bar carries its label and figure as text, so the picture is never the only way to read it. */
export function Bars({
  title,
  stat,
  bars,
  max,
  empty,
}: {
  title: string;
  stat?: string;
  bars: Bar[];
  max?: number;
  empty?: string;
}): JSX.Element {
  const longest = max ?? Math.max(1, ...bars.map(({ value }) => value));
  return (
    <div data-stat={stat}>
      <h2>{title}</h2>
      {bars.length === 0 && <p class="dim">{empty}</p>}
      <dl class="bars">
        {bars.map(({ label, value, text, colour }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="track">
              <i style={{ width: `${(100 * value) / longest}%`, background: colour }} />
            </dd>
            <dd>{text ?? value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface CurveProps {
  title: string;
  values: number[];
  format(value: number): string;
  /** What the left and right ends stand for. */
  span: [string, string];
  colour: string;
  /** Where the vertical axis starts. */
  floor?: number;
}

export function Curve({ title, values, format, span, colour, floor = 0 }: CurveProps): JSX.Element {
  const peak = Math.max(...values);
  const height = (value: number): number => HEIGHT - 1 - ((HEIGHT - 3) * (value - floor)) / (peak - floor || 1);
  const points = values.map((value, index) => `${(WIDTH * index) / (values.length - 1)},${height(value)}`).join(" ");
  return (
    <figure class="curve">
      <figcaption class="spread">
        <span>{title}</span> <span>{t("peak {peak}", { peak: format(peak) })}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("{title}, from {first} to {last}", {
          title,
          first: format(values[0]!),
          last: format(values[values.length - 1]!),
        })}
      >
        <polygon points={`0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}`} fill={colour} opacity="0.25" />
        <polyline points={points} fill="none" stroke={colour} stroke-width="1.2" stroke-linejoin="round" />
      </svg>
      <div class="spread dim">
        <span>{span[0]}</span> <span>{span[1]}</span>
      </div>
    </figure>
  );
}
