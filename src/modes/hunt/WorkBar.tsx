import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";
import { Icon } from "./pictures.tsx";

/** How much of set work is done, for a child who cannot read: a bar that fills, and a tick at its end. */
export function WorkBar({ done, total }: { done: number; total: number }): JSX.Element {
  return (
    <p class={done === total ? "hunt-work done" : "hunt-work"}>
      <progress aria-label={t("Words done")} value={done} max={total} /> <Icon name="hit" />{" "}
      <span>{t("{done} of {total}", { done, total })}</span>
    </p>
  );
}
