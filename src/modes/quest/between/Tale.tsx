import type { JSX, VNode } from "preact";
import type { App } from "../../../app/app.ts";
import type { Ending } from "../../../app/ending.ts";
import { unpackRecord } from "../../../core/engine/codec.ts";
import { wordsPerMinuteOfPace } from "../../../core/engine/highlights.ts";
import { loadPack, type LanguageCode } from "../../../core/languages/registry.ts";
import { loadRules } from "../../../core/modes.ts";
import type { Level } from "../../../core/quest/game.ts";
import { CURSE_IDS } from "../../../core/quest/ids.ts";
import { chronicleOf, type Chronicle } from "../../../core/quest/progress/chronicle.ts";
import { progressBefore, progressOf, type Unlocks } from "../../../core/quest/progress/progress.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import { LEVELS } from "../../../core/quest/seasons/2/levels.ts";
import { reportRun } from "../../../core/t9/statistics/report.ts";
import { logged, within } from "../../../platform/failures.ts";
import { t } from "../../../platform/messages.ts";
import { Curve } from "../../../ui/charts.tsx";
import { decimal } from "../../../ui/format.ts";
import { Link } from "../../../ui/Link.tsx";
import type { ResultParts } from "../../client.ts";
import { stageName } from "../../t9/view/names.ts";
import { Holdings, termsOf } from "../Build.tsx";
import { WorldPicture } from "../Pictures.tsx";
import { FEAT_TEXTS, rewardName } from "../texts/feats.ts";
import { worldName } from "../texts/foes.ts";
import { CURSE_TEXTS } from "../texts/road.tsx";
import { WIZARD_NAMES } from "../texts/wizards.ts";
import { adviceFor } from "./advice.ts";
import { ownSeason } from "./setting-out.tsx";
import { NextUnlock, Opened } from "./Unlocks.tsx";

function PaceGraph({ chapters }: Chronicle): JSX.Element {
  const paces = [chapters[0]!.pace, ...chapters.map(({ pace, measured }) => measured ?? pace)];
  return (
    <Curve
      title={t("The game's pace, in words a minute")}
      values={paces}
      format={(pace) => decimal(wordsPerMinuteOfPace(pace / 100), 0)}
      span={[t("Start"), stageName(chapters[chapters.length - 1]!.stage)]}
      colour="#7dff8a"
    />
  );
}

/** The worlds that the run came to. */
function RouteTaken({ route, chapters }: Chronicle): JSX.Element {
  const reached = route.slice(0, chapters[chapters.length - 1]!.stage.world);
  return (
    <ol class="route">
      {reached.map((id) => (
        <li key={id} title={worldName(id)}>
          <WorldPicture id={id} width={42} height={24} />
          <span class="hidden">{worldName(id)}</span>
        </li>
      ))}
    </ol>
  );
}

interface Told {
  chronicle: Chronicle;
  /** The road, the wizard, the curses, the spells and the relics. */
  build: VNode;
  advice: VNode;
}

async function tell({ run }: Ending, app: App): Promise<Told> {
  const rules = (await loadRules(run.record)) as QuestRules;
  const record = unpackRecord(run.record);
  const chronicle = chronicleOf(rules, record);
  const example = (await loadPack(rules.language.code as LanguageCode))?.tutorial[0] ?? "cat";
  return {
    chronicle,
    build: (
      <>
        <RouteTaken {...chronicle} />
        {termsOf(chronicle) && <p>{termsOf(chronicle)}</p>}
        <Holdings season={rules.season} spells={chronicle.spells} relics={chronicle.relics} />
      </>
    ),
    advice: (
      <>
        <h2>{t("To practise")}</h2>
        <p data-advice>{adviceFor(rules, reportRun(rules, record), chronicle, example, app.hasLetterKeys.value)}</p>
      </>
    ),
  };
}

/** What only this run has earned. */
function gainsOf(before: Unlocks, after: Unlocks): { runes: number; levels: readonly Level[]; lines: string[] } {
  const feats = after.feats.filter(({ count, goal }, index) => count === goal && before.feats[index]!.count < goal);
  const curses = CURSE_IDS.slice(before.openCurses, after.openCurses);
  return {
    runes: before.next ? after.runes - before.runes : 0,
    levels: LEVELS.slice(before.level, after.level),
    lines: [
      ...curses.map((id) => t("New curse: {curse}", { curse: CURSE_TEXTS[id][0] })),
      ...feats.map(({ id, reward }) => `${FEAT_TEXTS[id]}: ${rewardName(reward)}`),
    ],
  };
}

/** Quest's additions to the usual result: what the run held, what it has opened, and what opens next. */
export async function withTale(parts: ResultParts, ending: Ending, app: App): Promise<ResultParts> {
  const { summary } = ending;
  const [{ build, advice }, overview, season] = await Promise.all([
    tell(ending, app),
    within(app.refreshOverview()).catch(logged("read what the run has unlocked")),
    // After a run of another season or language, it may not be on the device.
    ownSeason(app).catch(logged("name the unlocks")),
  ]);
  const isJustEarned = !summary.isRace && app.lastEnding?.run.runId === summary.runId && app.lastEnding.isStored;
  const progress = progressOf(overview?.marks);
  const { runes, levels, lines } = gainsOf(
    isJustEarned ? progressBefore(overview?.marks, summary.marks) : progress,
    progress,
  );
  const wizard = levels.find((level) => level.wizard)?.wizard;
  const opened = wizard ? t("New wizard: {name}", { name: WIZARD_NAMES[wizard] }) : levels.length > 0 && t("New cards");
  return {
    ...parts,
    kind: `beside ${summary.outcome === "win" ? "won" : "lost"}`,
    stage: [
      parts.stage,
      runes > 0 && (
        <small class="earned">
          {" "}
          {[t("+{count} rune|+{count} runes", { count: runes }), opened].filter(Boolean).join(" · ")}
        </small>
      ),
    ],
    more: (
      <div class="tale">
        {build}
        {season && levels.length > 0 && (
          <section>
            <h2>{t("★ Open")}</h2>
            {levels.map((level, index) => (
              <Opened key={index} season={season} level={level} />
            ))}
          </section>
        )}
        {season && overview && <NextUnlock season={season} progress={progress} />}
        {lines.map((line) => (
          <p key={line} class="best">
            ★ {line}
          </p>
        ))}
        {advice}
        <Link route={{ to: "quest" }}>{t("Spellbook")}</Link>
      </div>
    ),
  };
}

/** The head of a past run's statistics. */
export async function pastTale(ending: Ending, app: App): Promise<VNode> {
  const { chronicle, build, advice } = await tell(ending, app);
  return (
    <div class="tale">
      {build}
      <PaceGraph {...chronicle} />
      {advice}
    </div>
  );
}
