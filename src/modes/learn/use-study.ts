import { RUN_PREFIX } from "../../storage/keys.ts";
import { useApp } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { CHOICES } from "./choices.ts";
import { loadStudy, type Study } from "./study.ts";

/** Keeps a screen's study up to date with lessons and choices from any tab or device. */
export function useStudy(first: Study): Study {
  const app = useApp();
  const inputs = [app.device.value, app.hasLetterKeys.value, app.settings.value.wordLanguage];
  return useLoaded("study", () => loadStudy(app), { watch: [RUN_PREFIX, CHOICES.prefix], inputs }).value ?? first;
}
