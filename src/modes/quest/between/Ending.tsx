import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { speakerOf } from "../../../app/sound.ts";
import { GameCanvas } from "../../../canvas/GameCanvas.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { useKeys } from "../../../ui/use-keys.ts";
import { useSettled } from "../../../ui/use-settled.ts";
import { dressOf } from "../art/wardrobe.ts";
import { outfitOf } from "../outfit.ts";
import { EndingScene } from "./ending-scene.ts";
import { ENDING_LINES } from "./texts.ts";
import { t } from "../../../platform/messages.ts";

export function Ending({ alphabet, onDone }: { alphabet: string; onDone(): void }): JSX.Element {
  const app = useApp();
  const dock = useRef<HTMLElement>(null);
  const [page, setPage] = useState(0);
  const scene = useMemo(() => {
    const { robe, wand } = outfitOf(app);
    return new EndingScene(dressOf(robe, wand), alphabet);
  }, []);
  const isLast = page === ENDING_LINES.length - 1;
  const next = (): void => (isLast ? onDone() : setPage(page + 1));
  scene.page = page;
  useSettled();
  useKeys(({ name }) => {
    if (name === "1" || name === "softRight") next();
    else if (name === "escape" || name === "back" || name === "softLeft") onDone();
    else return false;
    return true;
  });
  useLayoutEffect(() => {
    dock.current!.querySelector("button")!.focus();
    speakerOf(app).playTune(1);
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
        <p role="status">{ENDING_LINES[page]}</p>
        <Button kind="primary" onClick={next}>
          {isLast ? t("The end") : t("Next")}
        </Button>
      </section>
    </main>
  );
}
