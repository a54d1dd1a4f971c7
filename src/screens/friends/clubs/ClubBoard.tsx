import type { ComponentChildren, JSX } from "preact";
import { after } from "../../../app/cycle.ts";
import type { Choices } from "../../../app/route.ts";
import type { Mode } from "../../../core/engine/mode.ts";
import { CONTROLS } from "../../../core/engine/record.ts";
import { modeNamed } from "../../../core/modes.ts";
import { chosenGame } from "../../../modes/main-game.ts";
import type { BoardPage, BoardQuery } from "../../../protocol/api.ts";
import { EVERY_CHOICE, PERIODS } from "../../../protocol/choices.ts";
import type { Period } from "../../../protocol/clubs.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp, usePlace, useRemembered } from "../../../ui/context.ts";
import { PageTurns } from "../../../ui/PageTurns.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { ChoiceName, LISTED_MODES, listedDays, fieldsOf } from "../../boards/choices.tsx";
import { EntryRow } from "../../boards/EntryRow.tsx";
import { LoadStatus, useClubs } from "../requests.tsx";
import type { Loaded } from "../../../ui/use-loaded.ts";
import { t } from "../../../platform/messages.ts";
import { dayText } from "../../../ui/format.ts";
import { choiceText } from "../../../ui/choice-text.ts";

export const PAGE_SIZE = 20;

export const PERIOD_NAMES: Record<Period, string> = {
  week: t("This week"),
  month: t("Last 30 days"),
  all: t("All time"),
};

const MODE_IDS = LISTED_MODES.map(({ id }) => id);

export function useClubBoard(query: BoardQuery): Loaded<BoardPage> {
  return useClubs("GET /leaderboard", query);
}

export function BoardRows({ of }: { of: Loaded<BoardPage> }): JSX.Element {
  const page = of.value;
  return (
    <>
      <ol class="rows">
        {page?.entries.map((entry) => (
          <EntryRow key={entry.runId} entry={entry} page={page} />
        ))}
      </ol>
      <LoadStatus of={of} empty={page?.total === 0 && t("No member has a ranked run here yet.")} />
    </>
  );
}

interface Filter {
  field: string;
  /** The first is the default. */
  values: readonly string[];
  label(value: string): ComponentChildren;
}

function filtersOf(mode: Mode): Filter[] {
  return [
    mode.seedSource === "day"
      ? { field: "day", values: listedDays(), label: dayText }
      : { field: "period", values: PERIODS, label: (period) => PERIOD_NAMES[period as Period] },
    { field: "controls", values: ["all", ...CONTROLS], label: choiceText },
    ...fieldsOf(mode).map(([field, values]) => ({
      field,
      values: [EVERY_CHOICE, ...(values as string[])],
      label: (value: string) => (value === EVERY_CHOICE ? t("all languages") : <ChoiceName value={value} />),
    })),
    {
      field: "season",
      values: Array.from({ length: mode.season }, (_, index) => String(mode.season - index)),
      label: (season) => t("Season {season}", { season }),
    },
  ];
}

/** What is chosen stands in the address. */
export function ClubBoard({ id, first }: { id: string; first: Choices }): JSX.Element {
  const app = useApp();
  const place = usePlace();
  const [choices, setChoices] = useRemembered<Choices>("choices", first);
  const mode = modeNamed(MODE_IDS.find((each) => each === choices.mode) ?? chosenGame(app).id);
  const filters = [{ field: "mode", values: MODE_IDS, label: () => t(mode.title) }, ...filtersOf(mode)];
  const chosen: Record<string, string> = { mode: mode.id };
  for (const { field, values } of filters)
    chosen[field] ??= values.find((each) => each === choices[field]) ?? values[0]!;
  const offset = Math.max(0, Math.floor(Number(choices.offset)) || 0);
  const fetched = useClubBoard({ ...chosen, club: id, offset, limit: PAGE_SIZE });

  const choose = (changes: Choices): void => {
    const changed = { ...chosen, ...changes };
    setChoices(changed);
    app.router.amend(place, { ...changed, to: "friends/board", id });
  };
  const turn = (by: number) => (): void => choose({ offset: String(Math.max(0, offset + by)) });
  const earlier = offset > 0 ? turn(-PAGE_SIZE) : undefined;
  const later = offset + PAGE_SIZE < (fetched.value?.total ?? 0) ? turn(PAGE_SIZE) : undefined;
  return (
    <Screen title={t("Club boards")} kind="sheet friends" keys={{ 4: earlier, 6: later }}>
      <div class="chips">
        {filters
          .filter(({ values }) => values.length > 1)
          .map(({ field, values, label }) => (
            <Button
              key={field}
              kind="chip"
              onClick={() =>
                choose({ ...(field === "mode" && { season: undefined }), [field]: after(values, chosen[field]!) })
              }
            >
              {label(chosen[field]!)} ▸
            </Button>
          ))}
      </div>
      <BoardRows of={fetched} />
      <PageTurns earlier={earlier} later={later} />
    </Screen>
  );
}
