import type { JSX } from "preact";
import { t } from "../platform/messages.ts";
import "./styles/axis-chart.css";

export type Point = [x: number, y: number];

const SIZE = 1000;
const MAX_STEPS = 4;

interface Props {
  title: string;
  /** In the order of x. It has at least one point. */
  line: Point[];
  /** The single values that the line averages. */
  dots?: Point[];
  /** Places along x that are marked on the axis. */
  marks?: number[];
  marksLabel?: string;
  formatX(x: number): string;
  formatY(y: number): string;
  colour: string;
  /** The vertical axis starts at 0, unless it is given the highest that a value can be. */
  ceiling?: number;
}

/** Round values, evenly spaced from one at or under `low` to one at or over `high`. */
function axisSteps(low: number, high: number): number[] {
  const step =
    [1, 2, 5, 10, 20, 25, 50, 100].find((size) => Math.ceil(high / size) - Math.floor(low / size) <= MAX_STEPS) ?? high;
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: count + 1 }, (_, index) => (first + index) * step);
}

/** A line with both axes labelled. Its name gives the first and last values, for those who cannot see it. */
export function AxisChart(props: Props): JSX.Element {
  const { title, line, dots = [], marks = [], marksLabel, formatX, formatY, colour, ceiling } = props;
  const xs = [...line, ...dots].map(([x]) => x);
  const ys = [...line, ...dots].map(([, y]) => y);
  const steps = ceiling ? axisSteps(Math.min(ceiling - 1, ...ys), ceiling) : axisSteps(0, Math.max(...ys));
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), steps[0]!, steps[steps.length - 1]!];
  const across = (x: number): number => Math.round(right > left ? (SIZE * (x - left)) / (right - left) : SIZE / 2);
  const down = (y: number): number => Math.round((SIZE * (top - y)) / (top - bottom));
  const place = ([x, y]: Point): string => `${across(x)} ${down(y)}`;
  const stroke = (path: string, paint: string, width: number, opacity = 1): JSX.Element => (
    <path d={path} stroke={paint} stroke-width={width} opacity={opacity} vector-effect="non-scaling-stroke" />
  );
  const last = line[line.length - 1]!;
  return (
    <figure class="axis-chart">
      <figcaption class="spread">
        <span>{title}</span> {marks.length > 0 && <span class="refused">| {marksLabel}</span>}
      </figcaption>
      <div class="plot" aria-hidden="true">
        {steps.map((step) => (
          <span key={step} style={{ top: `${(100 * down(step)) / SIZE}%` }}>
            {formatY(step)}
          </span>
        ))}
      </div>
      <svg
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("{title}, from {first} to {last}", {
          title,
          first: formatY(line[0]![1]),
          last: formatY(last[1]),
        })}
      >
        {stroke(steps.map((step) => `M0 ${down(step)}H${SIZE}`).join(""), "#6a56d8", 1, 0.6)}
        {stroke(dots.map((dot) => `M${place(dot)}h0.1`).join(""), colour, 4, 0.5)}
        {stroke(marks.map((x) => `M${across(x)} ${SIZE}v-80`).join(""), "#ff8a9a", 2)}
        {stroke(`M${line.map(place).join("L")}`, colour, 2)}
        {stroke(`M${place(last)}h0.1`, colour, 6)}
      </svg>
      <div class="spread dim" aria-hidden="true">
        <span>{formatX(left)}</span> {right > left && <span>{formatX(right)}</span>}
      </div>
    </figure>
  );
}
