import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { speakerOf } from "../../../app/sound.ts";
import { GameCanvas } from "../../../canvas/GameCanvas.tsx";
import type { WorldId } from "../../../core/quest/ids.ts";
import type { QuestState } from "../../../core/quest/state.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { useKeys } from "../../../ui/use-keys.ts";
import { useSettled } from "../../../ui/use-settled.ts";
import { WOOD } from "../art/wood.ts";
import { outfitOf } from "../outfit.ts";
import { EndingScene } from "./ending-scene.ts";
import { t } from "../../../platform/messages.ts";

/** What becomes of each world's boss. */
const FAREWELLS: Record<WorldId, string> = {
  citadel: t("The Unspeller comes apart, letter by letter. Every word it swallowed flies free."),
  peaks: t("Old Cinderwing gets back the word for warm, and curls up to sleep."),
  deep: t("The Kraken finds its lullaby. The deep goes still."),
  caves: t("The Gem Spinner weaves its first true story, and shows all of it."),
  dunes: t("The Sphinx says one plain thing, front to back, and blushes."),
  tundra: t("Grandmother Yeti remembers the word for tiptoe."),
  crypt: t("The Lich is given back its last words, and can rest."),
  wood: t("The Toad King learns to say please."),
};
const MORNING = t("Morning. All the words are home, and the first one spoken is your name.");

/** The way home along the run's own route, and the morning after. `end` is the state of a won run. */
export function Ending({ end: { route, plan, language }, onDone }: { end: QuestState; onDone(): void }): JSX.Element {
  const app = useApp();
  const dock = useRef<HTMLElement>(null);
  const [page, setPage] = useState(0);
  const lines = [...route.map((world) => FAREWELLS[world]).reverse(), MORNING];
  const scene = useMemo(() => {
    const alphabet = language.captions.join("").replace(language.unpressed, "");
    return new EndingScene({ wizard: plan.wizard ?? "apprentice", dress: outfitOf(app).dress, route, alphabet });
  }, []);
  const isLast = page === lines.length - 1;
  const next = (): void => (isLast ? onDone() : setPage(page + 1));
  scene.page = page;
  useSettled();
  useKeys(({ name }) => {
    if (name === "1" || name === "softRight") next();
    else if (name === "0" || name === "escape" || name === "back" || name === "softLeft") onDone();
    else return false;
    return true;
  });
  useLayoutEffect(() => {
    dock.current!.querySelector("button")!.focus();
    speakerOf(app).playTune(WOOD.tune);
    return () => speakerOf(app).playTune(null);
  }, []);
  useLayoutEffect(() => void (page > 0 && speakerOf(app).play(isLast ? "win" : "powerUp", isLast ? 0 : page)), [page]);

  return (
    <main>
      <h1 class="hidden">{t("The ending")}</h1>
      <GameCanvas
        scene={scene}
        look={app.look.value}
        dock={dock}
        isRunning
        onTick={() => scene.tick()}
        onStall={() => undefined}
      />
      <section ref={dock} class="dock narration" aria-label={t("Story")}>
        <p role="status">{lines[page]}</p>
        <Button kind="primary" onClick={next}>
          {isLast ? t("The end") : t("Next")}
        </Button>
      </section>
    </main>
  );
}
