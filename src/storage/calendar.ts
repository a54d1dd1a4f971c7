import { DAY_MS, dayStartMs, utcDay } from "../protocol/days.ts";
import type { Overview } from "./overview.ts";

/** The date on the device's calendar. */
export function localDay(timeMs: number): string {
  return utcDay(timeMs - new Date(timeMs).getTimezoneOffset() * 60_000);
}

export function addDays(day: string, days: number): string {
  return utcDay(dayStartMs(day) + days * DAY_MS);
}

/** UTC days in a row with a daily run, or with the daily goal met. A streak lives until a whole day is missed. */
export function dailyStreak({ days }: Overview, nowMs: number): number {
  const today = utcDay(nowMs);
  const last = days[today]?.hasDaily ? today : addDays(today, -1);
  let streak = 0;
  while (days[addDays(last, -streak)]?.hasDaily) streak++;
  return streak;
}
