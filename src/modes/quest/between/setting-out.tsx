import type { App } from "../../../app/app.ts";
import type { Place } from "../../../app/place.ts";
import { Gone, type Choices } from "../../../app/route.ts";
import type { Season } from "../../../core/quest/game.ts";
import { WIZARD_IDS, type WizardId } from "../../../core/quest/ids.ts";
import { quest } from "../../../core/quest/mode.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import { packSetup } from "../../../core/quest/setup.ts";
import { t } from "../../../platform/messages.ts";
import { outfitOf } from "../outfit.ts";
import { Wizards } from "./Wizards.tsx";

/** The newest, in the player's own language. */
export async function ownSeason({ settings }: App): Promise<Season> {
  const rules = await quest.load(quest.season, packSetup({ language: settings.value.wordLanguage }));
  return (rules as QuestRules).season;
}

async function chosenWizard(choices: Choices, app: App, place: Place): Promise<WizardId> {
  const { wizards } = outfitOf(app).progress;
  if (choices.wizard !== undefined) {
    const asked = wizards.find((id) => String(WIZARD_IDS.indexOf(id)) === choices.wizard);
    if (!asked) throw new Gone(t("That wizard is not open yet. Runs earn the runes that open them."));
    return asked;
  }
  const season = await ownSeason(app);
  const wizard = await place.ask<WizardId>((answer) => <Wizards season={season} onChoose={answer} />);
  app.changeSettings({ wizard: WIZARD_IDS.indexOf(wizard) });
  return wizard;
}

/** The setup of a new run, for a player with a history. An address can name a `curse` and a `wizard` that are open. */
export async function chooseSetup(choices: Choices, app: App, place: Place): Promise<string> {
  const asked = Number(choices.curse ?? 0);
  if (!Number.isInteger(asked) || asked < 0 || asked > outfitOf(app).progress.openCurses)
    throw new Gone(t("That curse is not open yet. A win opens the next one."));
  const wizard = WIZARD_IDS.indexOf(await chosenWizard(choices, app, place));
  // The curses can have been changed on the way.
  const { curse, progress } = outfitOf(app);
  const language = app.settings.value.wordLanguage;
  return packSetup({ language, curse: choices.curse === undefined ? curse : asked, wizard, level: progress.level });
}
