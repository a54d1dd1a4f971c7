import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { RunRecord } from "../../core/engine/record.ts";
import { wardRules, type WardEvent, type WardState } from "../../core/ward/rules.ts";
import { unpackSetup } from "../../core/ward/setup.ts";
import { wordsToType } from "../../core/ward/story.ts";
import { WardView } from "../../game/ward/view.ts";
import { Api } from "../../sync/api.ts";
import type { App } from "../app/app.ts";
import { Screening } from "../replay/screening.ts";
import type { Shell } from "../shell/shell.ts";
import { ChapterText, Danger } from "./ChapterText.tsx";
import { loadStory } from "./library.ts";

/** A Night Ward record for the replay viewer. It knows that a character was wrong, and not what it was. */
export async function screenWardRun(shell: Shell, record: RunRecord): Promise<Screening<WardState, WardEvent>> {
  const { storyId, way } = unpackSetup(record.setup);
  // The moderation page has no store.
  const words = wordsToType(await loadStory(new Api(__API_URL__), (shell as Partial<App>).store, storyId), way);
  return new Screening(wardRules, record, (showing) => {
    const scene = new WardView(showing);
    const revision = signal(0);
    function Overlay(): JSX.Element {
      const { state } = showing;
      const chapter = words[state.chapter] ?? [];
      void revision.value;
      return (
        <section class="ward overlay" aria-label="The page">
          <div class="ward-hud">
            <Danger state={state} />
          </div>
          <ChapterText
            state={state}
            words={chapter}
            overrun={"?".repeat(Math.max(0, state.marks.length - (chapter[state.word]?.length ?? 0)))}
          />
        </section>
      );
    }
    return { scene, Overlay, hear: (event) => scene.hear(event), follow: () => void revision.value++ };
  });
}
