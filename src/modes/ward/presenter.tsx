import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { WardEvent, WardState } from "../../core/ward/rules.ts";
import { pagesOf } from "../../core/ward/story.ts";
import { WardView } from "./view/view.ts";
import type { App } from "../../app/app.ts";
import type { Presenter, ReplayPlayer } from "../../app/replay-player.ts";
import { ChapterText, Danger } from "./ChapterText.tsx";
import { Haunting } from "./haunting.ts";
import { loadStory } from "./library.ts";
import { stagingOf } from "./staging.ts";
import { t } from "../../platform/messages.ts";

/** A Night Ward record for the replay viewer. It knows that a character was wrong, and not what it was. */
export async function presentWard(
  showing: ReplayPlayer<WardState, WardEvent>,
  app: App,
): Promise<Presenter<WardEvent>> {
  const { season, setup } = showing.state;
  const story = await loadStory(app, setup.storyId);
  const pages = pagesOf(story, setup.way, season);
  const scene = new WardView(showing, new Haunting(showing.record, pages, stagingOf(story, pages)), false);
  const revision = signal(0);
  function Overlay(): JSX.Element {
    const { state } = showing;
    const words = pages[state.chapter];
    void revision.value;
    return (
      <section class="ward overlay" aria-label={t("The page")}>
        <div class="ward-hud">
          <Danger state={state} />
        </div>
        {words && (
          <ChapterText
            state={state}
            words={words}
            overrun={"?".repeat(Math.max(0, state.marks.length - words[state.word]!.typedAt.length))}
          />
        )}
      </section>
    );
  }
  return { scene, Overlay, hear: () => undefined, follow: () => void revision.value++ };
}
