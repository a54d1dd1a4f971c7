import type { JSX } from "preact";
import { after } from "../../../app/cycle.ts";
import { IS_KAIOS } from "../../../platform/device.ts";
import { PERIODS } from "../../../protocol/choices.ts";
import type { ClubTable, Period } from "../../../protocol/clubs.ts";
import { localDay } from "../../../storage/calendar.ts";
import { Button } from "../../../ui/Button.tsx";
import { choiceText } from "../../../ui/choice-text.ts";
import { useApp, useRemembered } from "../../../ui/context.ts";
import { download } from "../../../ui/download.ts";
import { decimal, percent } from "../../../ui/format.ts";
import { nameText } from "../../../ui/name-text.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { RankRow } from "../../boards/RankRow.tsx";
import { LoadStatus, useClubs } from "../requests.tsx";
import { PERIOD_NAMES } from "./ClubBoard.tsx";
import { t } from "../../../platform/messages.ts";

function gainText(gain: number): string {
  const whole = Math.round(gain * 100);
  return `${whole > 0 ? "+" : ""}${whole}%`;
}

export function MostImproved({ id }: { id: string }): JSX.Element {
  const fetched = useClubs("GET /clubs/:id/improved", { id });
  const entries = fetched.value?.entries;
  return (
    <Screen title={t("Most improved")} kind="sheet friends">
      <p class="dim">{t("Each member's pace this week, against their own earlier pace.")}</p>
      <ol class="rows">
        {entries?.map((entry) => (
          <RankRow
            key={entry.memberId}
            {...entry}
            figure={gainText(entry.gain)}
            detail={`${t("{before} to {wpm} words a minute", {
              before: decimal(entry.wordsPerMinuteBefore, 0),
              wpm: decimal(entry.wordsPerMinute, 0),
            })}, ${choiceText(entry.controls)}`}
          />
        ))}
      </ol>
      <LoadStatus
        of={fetched}
        empty={entries?.length === 0 && t("It takes a few ranked runs to appear here, some of them this week.")}
      />
    </Screen>
  );
}

async function downloadTable({ period, members }: ClubTable): Promise<void> {
  const { toCsv } = await import("../../../storage/spreadsheets.ts");
  const rounded = (value: number | null, steps: number): number | null => value && Math.round(value * steps) / steps;
  const csv = toCsv(members, {
    name: ({ name }) => name,
    runs: ({ runs }) => runs,
    keys_per_second: ({ pace }) => rounded(pace, 100),
    accuracy: ({ accuracy }) => rounded(accuracy, 10_000),
    last_run: ({ lastDay }) => lastDay,
    words_per_minute: ({ wordsPerMinute }) => rounded(wordsPerMinute, 10),
    typed_on: ({ pace, isOnKeyboard }) => (pace === null ? null : isOnKeyboard ? "keyboard" : "keypad"),
  });
  download(`t9-wizard-club-ranked-runs-${period}-${localDay(Date.now())}.csv`, csv, "text/csv");
}

export function Table({ id }: { id: string }): JSX.Element {
  const { router } = useApp();
  const [period, setPeriod] = useRemembered<Period>("period", "week");
  const fetched = useClubs("GET /clubs/:id/table", { id, period });
  const table = fetched.value;
  return (
    <Screen title={t("Club table")} kind="sheet friends">
      <div class="chips">
        <Button kind="chip" onClick={() => setPeriod(after(PERIODS, period))}>
          {PERIOD_NAMES[period]} ▸
        </Button>
        {table && !IS_KAIOS && (
          <Button kind="chip" onClick={() => router.run(() => downloadTable(table))}>
            {t("Export CSV")}
          </Button>
        )}
      </div>
      {table && (
        <table class="figures members">
          <thead>
            <tr>
              <th scope="col">{t("Name")}</th>
              <th scope="col">{t("Ranked runs")}</th>
              <th scope="col">{t("WPM")}</th>
              <th scope="col">{t("Right")}</th>
            </tr>
          </thead>
          <tbody>
            {table.members.map(({ memberId, name, isYou, runs, wordsPerMinute, accuracy, isOnKeyboard }) => (
              <tr key={memberId} class={isYou ? "you" : undefined}>
                <th scope="row">
                  <bdi>{nameText(name)}</bdi>
                </th>
                <td>{runs}</td>
                <td>
                  {decimal(wordsPerMinute, 0)}
                  {wordsPerMinute !== null && (
                    <small class="dim">{choiceText(isOnKeyboard ? "letters" : "keypad")}</small>
                  )}
                </td>
                <td>{percent(accuracy)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <LoadStatus of={fetched} />
      <p class="dim">
        {t(
          "Speed is in words a minute, on the kind of keys that the member used most. Lessons, races, challenges and scores too low for a leaderboard are not ranked.",
        )}
      </p>
    </Screen>
  );
}
