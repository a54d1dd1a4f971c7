import { DAY_MS, dayStartMs } from "./days.ts";
import { LIMITS } from "./limits.ts";

export function dailyBoardClosesMs(day: string): number {
  return dayStartMs(day) + (1 + LIMITS.dailyGraceDays) * DAY_MS;
}
