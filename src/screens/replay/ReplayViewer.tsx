import type { JSX, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ghostAt } from "../../app/past-runs.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import { TICK_MS, type PackedRecord } from "../../core/engine/record.ts";
import { loadRules } from "../../core/modes.ts";
import { isT9Rules } from "../../core/t9/rules.ts";
import { GameCanvas } from "../../canvas/GameCanvas.tsx";
import { loadRunClient } from "../../modes/index.ts";
import type { KeyName } from "../../platform/keys.ts";
import type { App, Pages } from "../../app/app.ts";
import { duration } from "../../ui/format.ts";
import { useShell } from "../../ui/context.ts";
import { Key } from "../../ui/Key.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import type { Place } from "../../app/place.ts";
import { ReplayPlayer } from "../../app/replay-player.ts";
import { t } from "../../platform/messages.ts";

/** What to do about the run, shown above the controls. */
interface Offer {
  view: VNode;
  keys: Partial<Record<KeyName, () => void>>;
}

function ReplayViewer({ replayPlayer, offer }: { replayPlayer: ReplayPlayer; offer?: Offer }): JSX.Element {
  const { router, look } = useShell();
  const dock = useRef<HTMLElement>(null);
  const second = replayPlayer.second.value;
  const isPlaying = replayPlayer.isPlaying.value;
  const totalMs = replayPlayer.record.ticks * TICK_MS;
  const skip = (seconds: number) => (): void => replayPlayer.seek(replayPlayer.second.value + seconds);
  const faster = (): void => replayPlayer.changeSpeed(1);
  const slower = (): void => replayPlayer.changeSpeed(-1);
  const actions: Partial<Record<KeyName, () => void>> = {
    0: router.back,
    escape: router.back,
    back: router.back,
    softLeft: router.back,
    5: replayPlayer.toggle,
    softRight: faster,
    2: faster,
    up: faster,
    8: slower,
    down: slower,
    4: skip(-10),
    left: skip(-10),
    6: skip(10),
    right: skip(10),
    7: skip(-120),
    9: skip(120),
    ...offer?.keys,
  };

  useLayoutEffect(() => dock.current!.querySelector<HTMLElement>(".primary")?.focus(), []);

  useKeys(({ name }) => {
    const isOnButton = document.activeElement instanceof HTMLButtonElement;
    const action = (name === "enter" || name === "space") && !isOnButton ? replayPlayer.toggle : actions[name];
    action?.();
    return action !== undefined;
  });

  return (
    <main>
      <h1 class="hidden">{t("Replay")}</h1>
      <GameCanvas
        scene={replayPlayer.presenter.scene}
        look={look.value}
        dock={dock}
        isRunning={isPlaying}
        speed={replayPlayer.speed.value}
        onTick={replayPlayer.tick}
        onStall={() => undefined}
      />
      <replayPlayer.presenter.Overlay />
      <section ref={dock} class="dock transport" aria-label={t("Replay controls")}>
        {offer?.view}
        <div>
          <input
            type="range"
            aria-label={t("Position")}
            aria-valuetext={duration(second * 1000)}
            min={0}
            max={Math.ceil(totalMs / 1000)}
            value={second}
            onInput={(event) => replayPlayer.seek(Number(event.currentTarget.value))}
          />
          <span data-position>
            {duration(second * 1000)}/{duration(totalMs)}
          </span>
        </div>
        <div>
          <button type="button" onClick={router.back}>
            <Key name="0" />
            {t("Back")}
          </button>
          <button type="button" onClick={skip(-10)}>
            <Key name="4" />◂<span class="hidden">{t("back 10 seconds")}</span>
          </button>
          <button type="button" onClick={replayPlayer.toggle}>
            <Key name="5" />
            {isPlaying ? t("Pause") : t("Watch")}
          </button>
          <button type="button" onClick={skip(10)}>
            <Key name="6" />▸<span class="hidden">{t("forward 10 seconds")}</span>
          </button>
          <button type="button" onClick={faster}>
            <Key name="2" />
            <span class="hidden">{t("Speed")}</span>×{replayPlayer.speed.value}
          </button>
        </div>
      </section>
    </main>
  );
}

/** Throws a `RecordError` if the record does not replay. */
export async function replayOf(app: App, packed: PackedRecord, place: Place, offer?: Offer): Promise<VNode> {
  const record = unpackRecord(packed);
  const [rules, runs] = await Promise.all([loadRules(record), loadRunClient(app, record.mode, place)]);
  if (isT9Rules(rules)) app.noteLanguage(rules.language.code);
  const replayPlayer = new ReplayPlayer(rules, record);
  replayPlayer.presenter = await runs.present(replayPlayer, app);
  return <ReplayViewer replayPlayer={replayPlayer} offer={offer} />;
}

export const pages: Pages = {
  replay: async (route, app, place) => replayOf(app, (await ghostAt(app, route)).record, place),
};
