import { findLanguage } from "../core/languages/registry.ts";
import { languageAtLaunch, noteLanguageForLaunch } from "../platform/boot.ts";
import { logged, within } from "../platform/failures.ts";
import { setCatalogue } from "../platform/messages.ts";
import type { App } from "./app.ts";

const STORAGE_WAIT_MS = 2000;
const FETCH_WAIT_MS = 8000;

/** Resolves when the first screen can be drawn in the player's language, or in English if that cannot be fetched. */
export async function speakChosenLanguage(app: App, opened: Promise<void>): Promise<void> {
  // Only storage knows whether this is a first launch, which follows the device.
  if (!languageAtLaunch() && (findLanguage(navigator.language) ?? "en") !== "en")
    await within(opened, STORAGE_WAIT_MS).catch(logged("read the language"));
  const code = findLanguage(languageAtLaunch()) ?? app.settings.value.menuLanguage;
  if (code !== "en")
    await within(
      import("./languages.ts").then(({ fetchCatalogue }) => fetchCatalogue(code)),
      FETCH_WAIT_MS,
    ).then(
      (catalogue) => {
        setCatalogue(catalogue);
        document.documentElement.lang = code;
      },
      (error: unknown) => {
        logged("fetch the language")(error);
        // not a message: there is no catalogue to take it from.
        app.notice.value = "Your language could not be fetched, so this is English. Connect and reload.";
      },
    );

  void opened.then(() =>
    app.settings.subscribe(({ menuLanguage }) => {
      const isNoted = noteLanguageForLaunch(menuLanguage);
      // Texts are taken from the catalogue as their files load. A run in play is left alone until the next launch.
      if (isNoted && menuLanguage !== code && !app.playing)
        setTimeout(() => void app.writes.idle().then(() => app.writes.isDue("settings") || location.reload()));
    }),
  );
}
