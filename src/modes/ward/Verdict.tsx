import type { VNode } from "preact";
import { boardRoute } from "../../app/board-route.ts";
import type { Ending } from "../../app/ending.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import { reportWardRun } from "../../core/ward/report.ts";
import { replay } from "../../core/engine/replay.ts";
import type { RunRecord } from "../../core/engine/record.ts";
import type { WardState } from "../../core/ward/rules.ts";
import { pagesOf, type Story } from "../../core/ward/story.ts";
import { unpackSetup } from "../../core/ward/setup.ts";
import { wardRulesOf } from "../../core/ward/seasons/index.ts";
import type { ResultParts } from "../client.ts";
import { logged, within } from "../../platform/failures.ts";
import type { App } from "../../app/app.ts";
import { Button } from "../../ui/Button.tsx";
import { downloadReplay } from "../../ui/download.ts";
import { duration } from "../../ui/format.ts";
import { Link } from "../../ui/Link.tsx";
import { Bars } from "../../ui/charts.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { typingFigures } from "../typing-figures.tsx";
import { Haunting } from "./haunting.ts";
import { loadStory, solvedCases } from "./library.ts";
import { RoomPicture } from "./RoomPicture.tsx";
import { endingsOf, stagingOf } from "./staging.ts";
import { solvedText } from "./TypistFile.tsx";
import { hasEnding, tableauOf } from "./view/tableau.ts";
import { t } from "../../platform/messages.ts";

/** One slip says nothing of a letter. */
const FEWEST_MISSES = 2;

function lastPicture(story: Story, record: RunRecord, end: WardState): VNode {
  const pages = pagesOf(story, end.setup.way, end.season);
  const staging = stagingOf(story, pages);
  return <RoomPicture setting={staging.setting} tableau={tableauOf(end, new Haunting(record, pages, staging), true)} />;
}

async function verdictOf({ run, summary }: Ending, app: App): Promise<ResultParts> {
  const { storyId } = unpackSetup(run.record.setup);
  const story = await within(loadStory(app, storyId)).catch(logged("fetch the story, to name weak keys"));
  const record = unpackRecord(run.record);
  const stats = reportWardRun(record, story);
  const end = replay(wardRulesOf(record.season), record);
  const outcome = hasEnding(end) ? end.outcome : null;
  return {
    art: story && outcome && app.settings.value.nightWard ? lastPicture(story, record, end) : null,
    stage: `${story ? `${story.title}.` : ""} ${summary.outcome === "win" ? "" : t("Lost on page {page}.", { page: summary.wave })}`,
    missed: {
      letters: stats.weakKeys
        .filter(({ key, misses }) => misses >= FEWEST_MISSES && /[a-z]/.test(key))
        .map(({ key }) => key),
      language: "en",
    },
    figures: {
      ...typingFigures(stats.wordsPerMinute, stats.accuracy),
      [end.setup.way === "camera" ? t("Blinks") : t("Blackouts")]: stats.blinks,
      [t("Time")]: duration(stats.completionMs),
    },
    more: (
      <>
        {story && outcome && <p class="epilogue">{endingsOf(story)[outcome]}</p>}
        <Bars
          title={t("Weak keys")}
          bars={stats.weakKeys.map(({ key, misses }) => ({ label: key, value: misses, colour: "#e0584a" }))}
          empty={story ? t("None.") : t("They cannot be named without the story, which needs a connection.")}
        />
      </>
    ),
  };
}

/** What a win adds to the night typist's file. */
function carbonOf({ run, summary }: Ending, { overview }: App): VNode | null {
  const solved = solvedCases(overview.value);
  const story = solved.find(({ id }) => id === unpackSetup(run.record.setup).storyId);
  if (!story || summary.outcome !== "win") return null;
  return (
    <Link route={{ to: "ward/typist", story: story.id }} detail={solvedText(solved.length)}>
      {t("Read the back of the carbon")}
    </Link>
  );
}

export async function wardResult(ending: Ending, app: App): Promise<ResultParts> {
  const { router } = app;
  const { runId: run, record } = ending.run;
  const [verdict] = await Promise.all([
    verdictOf(ending, app),
    app.refreshOverview().catch(logged("read your solved cases")),
  ]);
  return {
    ...verdict,
    winTitle: t("YOU SURVIVED"),
    kind: "ward",
    bestText: (score) => t("Your best for this story is {score}.", { score }),
    left: { label: t("Board"), key: "*", run: () => router.go(boardRoute(record)) },
    right: { label: t("Replay"), key: "#", run: () => router.go({ to: "replay", from: "history", run }) },
    more: (
      <>
        {carbonOf(ending, app)}
        {verdict.more}
        <Button onClick={() => downloadReplay(ending)}>{t("Export replay")}</Button>
      </>
    ),
  };
}

export async function wardStatistics(ending: Ending, app: App): Promise<VNode> {
  const { stage, figures, more } = await verdictOf(ending, app);
  return (
    <>
      <p>{stage}</p>
      <Tiles figures={figures} />
      {more}
      <Link route={boardRoute(ending.run.record)}>{t("This case's board")}</Link>
    </>
  );
}
