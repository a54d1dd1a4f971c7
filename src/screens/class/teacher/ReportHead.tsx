import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Route } from "../../../app/route.ts";
import { t } from "../../../platform/messages.ts";
import { daysAfter, weekOf } from "../../../protocol/class-progress.ts";
import { Button } from "../../../ui/Button.tsx";
import { usePlace, useShell } from "../../../ui/context.ts";
import { clockTime, dayText } from "../../../ui/format.ts";
import { keepOpenFor, LESSON_MINUTES, opening } from "./lock.ts";
import { today, type LiveReport } from "./requests.ts";
import { Status } from "./TeacherScreen.tsx";

/** The week in the screen's address. Undefined is this week, whichever that is. */
export function useWeek(): [string | undefined, (week: string) => void] {
  const { router } = useShell();
  const place = usePlace();
  const [week, setWeek] = useState((place.route as { week?: string }).week);
  const turnTo = (monday: string): void => {
    const next = monday === weekOf(today()) ? undefined : monday;
    router.amend(place, { ...place.route, week: next } as Route);
    setWeek(next);
  };
  return [week, turnTo];
}

export const weekText = (monday: string): string => t("Week of {day}", { day: dayText(monday) });

function StayOpen(): JSX.Element {
  const [isAsked, setIsAsked] = useState(false);
  const stayOpen = (): void => {
    keepOpenFor(LESSON_MINUTES);
    setIsAsked(true);
  };
  return (
    <Button kind="chip" name="stay" onClick={stayOpen}>
      {isAsked && opening.value
        ? t("Open until {time}", { time: clockTime(opening.value.untilMs) })
        : t("Stay open for an hour")}
    </Button>
  );
}

/** Which week it is, and how fresh. With `turnTo`, other weeks can be chosen. */
export function ReportHead({
  report,
  week = weekOf(today()),
  turnTo,
}: {
  report: LiveReport;
  week?: string;
  turnTo?(week: string): void;
}): JSX.Element {
  const { value, failure } = report;
  const time = value && `${dayText(today())} ${clockTime(value.atMs)}`;
  const turn = (days: number, label: string, sign: string): JSX.Element => (
    <button
      type="button"
      class="button chip"
      name={label}
      aria-label={label}
      title={label}
      onClick={() => turnTo!(daysAfter(week, days))}
    >
      {sign}
    </button>
  );
  return (
    <>
      <div class="report-head">
        {turnTo && (
          <div class="weeks">
            {turn(-7, t("Week before"), "‹")}
            <h2>{weekText(week)}</h2>
            {turn(7, t("Week after"), "›")}
          </div>
        )}
        <p class="dim">
          {time && t("As of {time}.", { time })}{" "}
          <span class="on-screen">{value && !failure && t("It updates by itself.")}</span>
        </p>
        <StayOpen />
      </div>
      <Status of={report} />
    </>
  );
}
