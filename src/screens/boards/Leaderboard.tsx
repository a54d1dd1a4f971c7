import type { JSX } from "preact";
import { after } from "../../app/cycle.ts";
import type { Choices } from "../../app/route.ts";
import { contestOf } from "../../core/engine/mode.ts";
import { CONTROLS } from "../../core/engine/record.ts";
import { modeNamed } from "../../core/modes.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, usePlace, useRemembered } from "../../ui/context.ts";
import { PageTurns } from "../../ui/PageTurns.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { BoardNews } from "./BoardNews.tsx";
import { ChoiceName, LISTED_MODES, isListed, listedDays, usualChoices, fieldsOf } from "./choices.tsx";
import { ContestName } from "./ContestName.tsx";
import { EntryRow } from "./EntryRow.tsx";
import { useBoard } from "./use-board.ts";
import { useUnlistedRuns, type UnlistedRun } from "./use-unlisted-runs.ts";
import { numberText, t } from "../../platform/messages.ts";
import { dayText } from "../../ui/format.ts";
import { choiceText } from "../../ui/choice-text.ts";

const PAGE_SIZE = 20;

const ALL_CONTROLS = [...CONTROLS, "all"] as const;
const DEVICE_CONTROLS = { keypad: "keypad", touch: "touch", keyboard: "letters" } as const;

/** What is chosen stands in the address. An `offset` of "me" centres the page on the player. */
export function Leaderboard({ first }: { first: Choices }): JSX.Element {
  const app = useApp();
  const place = usePlace();
  const [choices, setChoices] = useRemembered("choices", first);
  const mode = modeNamed(choices.mode!);
  const fields = fieldsOf(mode);
  const ownControls = CONTROLS.find((each) => each === first.controls) ?? DEVICE_CONTROLS[app.device.value];
  // A board with no chips could neither name its controls nor leave them.
  const controls = ALL_CONTROLS.find((each) => isListed(mode) && each === choices.controls) ?? "all";
  const season = Number(choices.season) || mode.season;
  const days = listedDays();
  const contest: Choices = mode.seedSource === "day" ? { day: choices.day ?? days[0] } : {};
  const usual = usualChoices(app);
  for (const [field, values] of fields)
    contest[field] = choices[field] ?? usual[field] ?? (values instanceof RegExp ? undefined : values[0]);
  const isAroundMe = choices.offset === "me";
  const view = useBoard(
    { ...contest, mode: mode.id, season },
    {
      controls,
      limit: PAGE_SIZE,
      ...(isAroundMe ? { around: app.player.id } : { offset: Number(choices.offset) || 0, player: app.player.id }),
    },
  );
  const isForThisBoard = ({ record }: UnlistedRun): boolean =>
    record.mode === mode.id &&
    record.season === season &&
    (controls === "all" || controls === record.controls) &&
    Object.entries(contestOf(mode, record)).every(([field, value]) => contest[field] === value);
  const awaited = useUnlistedRuns().filter(isForThisBoard);
  const page = view.copy?.page;

  const choose = (changes: Choices): void => {
    const changed = { ...choices, offset: undefined, ...changes };
    setChoices(changed);
    app.router.amend(place, { ...changed, to: "leaderboard" });
  };
  const seasonChip = mode.season > 1 && (
    <Button kind="chip" onClick={() => choose({ season: String(season - 1 || mode.season) })}>
      {t("Season {season}", { season })} ▸
    </Button>
  );
  const aroundMe = (): void => choose({ offset: isAroundMe ? undefined : "me" });
  const earlier =
    page && page.offset > 0 ? () => choose({ offset: String(Math.max(0, page.offset - PAGE_SIZE)) }) : undefined;
  const later =
    page && page.offset + PAGE_SIZE < page.total
      ? () => choose({ offset: String(page.offset + PAGE_SIZE) })
      : undefined;

  return (
    <Screen
      title={t("Leaderboard")}
      kind="sheet broad"
      keys={{ "#": aroundMe, 4: earlier, 6: later }}
      right={
        !isListed(mode)
          ? undefined
          : {
              label: controls === "all" ? t("Only {controls}", { controls: choiceText(ownControls) }) : t("Show all"),
              key: "*",
              run: () => choose({ controls: controls === "all" ? ownControls : "all" }),
            }
      }
    >
      {!isListed(mode) ? (
        <>
          <ContestName mode={mode.id} contest={contest} />
          {seasonChip}
        </>
      ) : (
        <div class="chips">
          <Button
            kind="chip"
            onClick={() => choose({ mode: after(LISTED_MODES, mode).id, day: undefined, season: undefined })}
          >
            {t(mode.title)} ▸
          </Button>
          <Button kind="chip" onClick={() => choose({ controls: after(ALL_CONTROLS, controls) })}>
            {choiceText(controls)} ▸
          </Button>
          {contest.day && (
            <Button kind="chip" onClick={() => choose({ day: after(days, contest.day) })}>
              {dayText(contest.day)} ▸
            </Button>
          )}
          {fields.map(
            ([field, values]) =>
              Array.isArray(values) &&
              values.length > 1 && (
                <Button
                  key={field}
                  kind="chip"
                  onClick={() => choose({ [field]: after<string>(values, contest[field]!) })}
                >
                  <ChoiceName value={contest[field]!} /> ▸
                </Button>
              ),
          )}
          {seasonChip}
        </div>
      )}
      <BoardNews view={view} mode={mode} isAwaited={awaited.length > 0} showAll={() => choose({ controls: "all" })} />
      <ol class="rows one-line">
        {awaited.map(({ runId, score, state }) => (
          <li key={runId} class="row waiting">
            <span class="grow">
              {state === "held" ? t("Yours, waiting for a moderator") : t("Yours, waiting to send")}
            </span>{" "}
            <span>{numberText(score)}</span>
          </li>
        ))}
        {page?.entries.map((entry) => (
          <EntryRow key={entry.runId} entry={entry} page={page} />
        ))}
      </ol>
      <PageTurns earlier={earlier} later={later} />
      {page?.you && page.total > PAGE_SIZE && (
        <Button shortcut="#" onClick={aroundMe}>
          {isAroundMe ? t("Top of the board") : t("Around me (rank {rank})", { rank: page.you.rank })}
        </Button>
      )}
    </Screen>
  );
}
