import type { VNode } from "preact";
import type { App } from "../../../app/app.ts";
import type { RunSetup } from "../../../core/engine/record.ts";
import { findLanguage } from "../../../core/languages/registry.ts";
import { modeNamed } from "../../../core/modes.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import { t } from "../../../platform/messages.ts";
import { LanguageName } from "../../../ui/LanguageName.tsx";
import { rich } from "../../../ui/rich.ts";
import { CURSE_TEXTS } from "../text.ts";

/** The language and the curses of somebody's run, unless they are this player's own language and none. */
export async function unusualTerms(run: RunSetup, { settings }: App): Promise<VNode | null> {
  const rules = (await modeNamed(run.mode).load(run.season, run.setup)) as QuestRules;
  const { language, plan } = rules.start(run);
  if (language.code === settings.value.wordLanguage && plan.curses.length === 0) return null;
  return (
    <>
      <p>{rich("Your words: {language}", { language: <LanguageName code={findLanguage(language.code)!} /> })}</p>
      {plan.curses.length === 0 ? (
        <p>{t("No curse")}</p>
      ) : (
        <p>
          {t("Curses: {curses}", { curses: plan.curses.map((id) => CURSE_TEXTS[id][0]).join(", ") })}
          <small>{plan.curses.map((id) => CURSE_TEXTS[id][1]).join(" ")}</small>
        </p>
      )}
    </>
  );
}
