import type { VNode } from "preact";
import type { App } from "../../../app/app.ts";
import type { RunSetup } from "../../../core/engine/record.ts";
import { findLanguage } from "../../../core/languages/registry.ts";
import { modeNamed } from "../../../core/modes.ts";
import { WIZARD_IDS } from "../../../core/quest/ids.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import { unpackSetup } from "../../../core/quest/setup.ts";
import type { Plan } from "../../../core/quest/state.ts";
import { t } from "../../../platform/messages.ts";
import { LanguageName } from "../../../ui/LanguageName.tsx";
import { rich } from "../../../ui/rich.ts";
import { Holdings, PlanEntries, termsOf } from "../Build.tsx";
import { worldName } from "../texts/foes.ts";

async function planOf({
  mode,
  season: number,
  seed,
  setup,
}: RunSetup): Promise<Pick<QuestRules, "season"> & { plan: Plan }> {
  const { season, course } = (await modeNamed(mode).load(number, setup)) as QuestRules;
  return { season, plan: course.plan(season, seed, unpackSetup(setup)) };
}

/** The language, the wizard and the curses of somebody's run, unless they are those of this player's first. */
export async function unusualTerms(run: RunSetup, { settings }: App): Promise<VNode | null> {
  const { season, plan } = await planOf(run);
  const { code } = season.lexicon.language;
  const isPlain = plan.curses.length === 0 && (plan.wizard ?? WIZARD_IDS[0]) === WIZARD_IDS[0];
  if (isPlain && code === settings.value.wordLanguage) return null;
  return (
    <>
      <p>{rich("Your words: {language}", { language: <LanguageName code={findLanguage(code)!} /> })}</p>
      <ul>
        <PlanEntries season={season} plan={plan} />
      </ul>
      {plan.curses.length === 0 && <p>{t("No curse")}</p>}
    </>
  );
}

/** What a day's seed gives everybody. */
export async function dayTerms(run: RunSetup): Promise<VNode> {
  const { season, plan } = await planOf(run);
  return (
    <>
      <p>{[worldName(plan.worlds[0]!), termsOf(plan)].join(" · ")}</p>
      <Holdings season={season} spells={plan.spells.map((id) => ({ id }))} />
    </>
  );
}
