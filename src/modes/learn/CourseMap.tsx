import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bitmap } from "../../canvas/art/bitmap.ts";
import type { CourseStep } from "../../core/learn/course.ts";
import { worldOfBattle } from "../../core/learn/setup.ts";
import { t } from "../../platform/messages.ts";
import { useApp } from "../../ui/context.ts";
import { Picture } from "../../ui/Picture.tsx";
import { monsterSprite } from "../t9/art/monsters.ts";
import { wizardSprite } from "../t9/art/wizard.ts";
import { paintWorld } from "../t9/art/worlds.ts";
import { starsPicture } from "./art.ts";
import type { Study } from "./study.ts";
import { starsText, stepName, stepSign } from "./texts.ts";

const [WIDTH, HEIGHT] = [320, 104];
const sceneries: (Bitmap | undefined)[] = [];

function Scenery({ world }: { world: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const bitmap = (sceneries[world] ??= paintWorld(world, WIDTH, HEIGHT, HEIGHT - 6));
    canvas.current!.getContext("2d")?.putImageData(new ImageData(bitmap.toRgba(), WIDTH, HEIGHT), 0, 0);
  }, [world]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden="true" />;
}

export const Stars = ({ count, scale }: { count: number; scale: number }): JSX.Element => (
  <Picture paint={() => starsPicture(count)} of={count} scale={scale} />
);

/** The steps in stretches, each of which ends in a battle. */
export function stretchesOf(steps: CourseStep[]): CourseStep[][] {
  const stretches: CourseStep[][] = [[]];
  for (const step of steps) {
    stretches[stretches.length - 1]!.push(step);
    if (step.kind === "battle") stretches.push([]);
  }
  return stretches.slice(0, -1);
}

interface Props {
  study: Study;
  steps: CourseStep[];
  /** Set if the next step takes the focus. */
  takesFocus?: boolean;
}

/** A stretch of the map: a stone for each step, and the wizard on the next one. Any that is open can be taken again. */
export function Stretch({ study: { course, layout, language }, steps, takesFocus }: Props): JSX.Element {
  const { router } = useApp();
  const world = worldOfBattle(steps[steps.length - 1]!.id);
  const here = Math.min(course.reached, course.steps.length - 1);
  return (
    <div class="stretch">
      <Scenery world={world} />
      <ol>
        {steps.map((step) => {
          const { id, kind, stars } = step;
          const index = course.steps.indexOf(step);
          const name = stepName({ step: id, layout });
          const face =
            kind === "battle" ? (
              <Picture paint={() => monsterSprite(world, 1, 0, 2 + 2 * world)} of={world} scale={1} />
            ) : (
              <span translate={false} lang={language}>
                {stepSign(id)}
              </span>
            );
          return (
            <li key={id} class={kind === "battle" ? "battle" : ""} data-step={id} data-stars={stars}>
              <span class="walker">
                {index === here && <Picture paint={() => wizardSprite("idle")} of="wizard" scale={1} />}
              </span>
              {index <= course.reached ? (
                <button
                  type="button"
                  class={index === course.reached ? "stone next" : "stone"}
                  name={id}
                  data-first={(takesFocus && index === here) || undefined}
                  onClick={() => router.go({ to: "play", mode: "learn", step: id })}
                >
                  {face}
                  <span class="hidden">
                    {name}, {starsText(stars)}
                  </span>
                </button>
              ) : (
                <span class="stone shut" role="img" aria-label={t("{lesson}, not open yet", { lesson: name })}>
                  {face}
                </span>
              )}
              <Stars count={stars} scale={1} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
