import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";
import { DAY_MS, utcDay } from "../../protocol/days.ts";
import { dailyStreak } from "../../storage/calendar.ts";
import { useApp } from "../../ui/context.ts";

/** Today's share of the daily goal, and the streak that it feeds. Its day is the dailies', in UTC. */
export function Goal({ minutes }: { minutes: number }): JSX.Element {
  const overview = useApp().overview.value;
  const now = Date.now();
  const percent = Math.min(100, Math.floor(overview?.days[utcDay(now)]?.goalPercent ?? 0));
  const streak = overview ? dailyStreak(overview, now) : 0;
  const hoursLeft = Math.ceil((DAY_MS - (now % DAY_MS)) / 3_600_000);
  return (
    <div class="goal" data-goal={percent}>
      <p>
        <span>{t("Daily goal, {minutes} min: {percent}%", { minutes, percent })}</span>{" "}
        {streak > 0 ? <em>★ {t("Streak: {count} day|Streak: {count} days", { count: streak })}</em> : null}{" "}
        {percent > 0 && percent < 100 && <span class="dim">{t("{hours} h left", { hours: hoursLeft })}</span>}
      </p>
      <div>
        <i style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}
