import type { App } from "../../app/app.ts";
import { dailyStreak } from "../../storage/calendar.ts";
import type { MenuItem } from "../client.ts";
import art from "./tile.png";
import { t } from "../../platform/messages.ts";

/** The menu's Daily, for whichever mode is seeded by the day. They all share one screen and one streak. */
export function dailyMenuItem(mode: string): (app: App) => MenuItem {
  return ({ overview }) => {
    const streak = overview.value ? dailyStreak(overview.value, Date.now()) : 0;
    const badge = streak > 0 && (
      <span role="img" aria-label={t("Streak: {count} day|Streak: {count} days", { count: streak })}>
        ★{streak}
      </span>
    );
    return { label: t("Daily"), art, badge, route: { to: "today", mode } };
  };
}
