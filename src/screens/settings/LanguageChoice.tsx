import type { JSX } from "preact";
import { fetchCatalogue, fetchLanguage } from "../../app/languages.ts";
import { LANGUAGES, type LanguageCode } from "../../core/languages/registry.ts";
import { modeNamed } from "../../core/modes.ts";
import { ENTRIES } from "../../modes/index.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { LanguageName } from "../../ui/LanguageName.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { t } from "../../platform/messages.ts";

/** A list and not a row to step through, since each choice is a download. It holds only once that has come. The code stands in while a name's font is on its way. */
export function LanguageChoice({ setting }: { setting: "wordLanguage" | "menuLanguage" }): JSX.Element {
  const app = useApp();
  const isForWords = setting === "wordLanguage";
  const chosen = app.settings.value[setting];
  const games = ENTRIES.filter((entry) => (entry.menuItem ?? entry.mainGame) && !entry.wordLanguages).map(({ id }) =>
    t(modeNamed(id).title),
  );
  const choose = (code: LanguageCode): void =>
    app.router.run(
      async () => void (await (isForWords ? fetchLanguage : fetchCatalogue)(code)),
      () => {
        app.changeSettings({ [setting]: code });
        // Another language for the menus loads this screen again.
        if (isForWords || code === chosen) app.router.back();
      },
    );
  return (
    <Screen title={isForWords ? t("Words to type") : t("Language")}>
      <div class="pairs">
        {LANGUAGES.map((code) => (
          <Button
            key={code}
            kind="half"
            isFirst={code === chosen}
            isPressed={code === chosen}
            onClick={() => choose(code)}
          >
            <LanguageName code={code} /> ({code})
          </Button>
        ))}
      </div>
      {isForWords ? (
        <>
          <p class="dim">
            {t("For new runs of {games}, with their dailies and races. Each language has its own boards.", {
              games: games.join(", "),
            })}
          </p>
          <p class="dim">
            {t("No native speaker has checked the words. Outside English, a model wrote the bosses' lines.")}
          </p>
        </>
      ) : (
        <p class="dim">
          {t("For menus and tips. A model wrote the translations, and no native speaker has checked them.")}
        </p>
      )}
    </Screen>
  );
}
