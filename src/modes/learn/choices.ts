import type { Store } from "../../storage/store.ts";
import { putSynced } from "../../storage/synced.ts";

export const CHOICES = { kind: "learnChoice", prefix: "learn/choice/" };

/** One of "goal", "target" and "layout-CODE". Each is stored apart, so that two devices undo nothing of each other's. */
export interface Choice {
  /** Empty where the course decides. */
  value: string;
  changedAtMs: number;
}

export const GOAL_MINUTES = [2, 5, 10, 15, 20, 30];
const USUAL_GOAL_MINUTES = 5;
export const TARGET_WPMS = [5, 10, 15, 20, 25, 30, 35, 40, 50, 60, 80, 100];

export interface Choices {
  goalMinutes: number;
  targetWpm?: number;
  layout?: string;
}

export async function loadChoices(store: Store, language: string): Promise<Choices> {
  const names = ["goal", "target", `layout-${language}`];
  const [goal, target, layout] = await store.getMany<Choice>(names.map((name) => CHOICES.prefix + name));
  return {
    goalMinutes: GOAL_MINUTES.find((minutes) => String(minutes) === goal?.value) ?? USUAL_GOAL_MINUTES,
    targetWpm: TARGET_WPMS.find((wpm) => String(wpm) === target?.value),
    layout: layout?.value,
  };
}

export function saveChoice(store: Store, name: string, value: string): Promise<void> {
  return store.change([CHOICES.prefix + name], ([stored], write) => {
    // It must outrank the last, even if that came from a device whose clock is ahead.
    const changedAtMs = Math.max(Date.now(), ((stored as Choice | undefined)?.changedAtMs ?? 0) + 1);
    putSynced(write, CHOICES, name, { value, changedAtMs });
  });
}
