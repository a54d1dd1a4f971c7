import type { JSX } from "preact";
import type { Route } from "../../../app/route.ts";
import type { Season } from "../../../core/quest/game.ts";
import { WIZARD_IDS, type WizardId } from "../../../core/quest/ids.ts";
import { LEVELS, runesFor } from "../../../core/quest/seasons/2/levels.ts";
import { t } from "../../../platform/messages.ts";
import { dailyStreak } from "../../../storage/calendar.ts";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { outfitOf } from "../outfit.ts";
import { Icon, WizardPicture } from "../Pictures.tsx";
import { curseCountText } from "../sentences.ts";
import { wizardRule } from "../texts/road.tsx";
import { WIZARD_NAMES } from "../texts/wizards.ts";

const DAILY: Route = { to: "today", mode: "dailyquest" };
const SPELLBOOK: Route = { to: "quest" };

/** One press starts the run. The 1 that opened this starts it too, as whoever has the focus. */
export function Wizards({ season, onChoose }: { season: Season; onChoose(wizard: WizardId): void }): JSX.Element {
  const app = useApp();
  const { progress, wizard: last, curse, dress } = outfitOf(app);
  const road = season.road!;
  const streak = app.overview.value ? dailyStreak(app.overview.value, Date.now()) : 0;
  const start = (): void => {
    const focused = document.querySelector<HTMLButtonElement>(".wizard:focus")?.name;
    onChoose(progress.wizards.find((id) => id === focused) ?? last);
  };
  return (
    <Screen
      title={t("Choose your wizard")}
      kind="sheet wide wizards"
      isQuestion
      keys={{ 2: () => app.router.go(DAILY), 3: () => app.router.go(SPELLBOOK) }}
      right={{ label: t("Play"), key: "1", run: start }}
    >
      <div class="chips">
        <Link kind="chip" name="daily" shortcut="2" route={DAILY}>
          {t("Daily quest")}{" "}
          {streak > 0 && (
            <em role="img" aria-label={t("Streak: {count} day|Streak: {count} days", { count: streak })}>
              ★{streak}
            </em>
          )}
        </Link>
        <Link kind="chip" shortcut="3" route={SPELLBOOK}>
          {t("Spellbook")}
        </Link>
        {progress.openCurses > 0 && (
          <Link kind="chip" route={{ to: "quest/curses" }} name="curses">
            {curseCountText(curse) || t("No curse")} ▸
          </Link>
        )}
      </div>
      <div class="choices">
        {WIZARD_IDS.map((id) => {
          const { spell } = road.wizards[id];
          const picture = <WizardPicture id={id} dress={dress} />;
          const runes = runesFor(LEVELS.findIndex(({ wizard }) => wizard === id) + 1);
          return progress.wizards.includes(id) ? (
            <button
              key={id}
              type="button"
              name={id}
              class="wizard"
              data-first={id === last || undefined}
              onClick={() => onChoose(id)}
            >
              {picture}
              <b>{WIZARD_NAMES[id]}</b>{" "}
              {progress.wizardWins.includes(id) && (
                <em role="img" aria-label={t("won")}>
                  ★
                </em>
              )}{" "}
              <span class="corner">
                <Icon id={spell} /> <span translate={false}>{season.lexicon.spellNames[spell]}</span>{" "}
              </span>
              <small>{wizardRule(road, id)}</small>
            </button>
          ) : (
            <p key={id} class="wizard shut">
              {picture}
              <b>{WIZARD_NAMES[id]}</b>{" "}
              <small>{t("Runes: {count} of {goal}", { count: progress.runes, goal: runes })}</small>
            </p>
          );
        })}
      </div>
    </Screen>
  );
}
