import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameCanvas } from "../../game/GameCanvas.tsx";
import { Button } from "../components/Button.tsx";
import { Screen } from "../components/Screen.tsx";
import { Keypad } from "../play/Keypad.tsx";
import { usePlaying } from "../play/use-playing.ts";
import { useRemembered, useShell } from "../shell/shell.ts";
import { useKeys } from "../shell/use-keys.ts";
import { ChapterText, Danger } from "./ChapterText.tsx";
import { TypingField } from "./TypingField.tsx";
import type { Vigil } from "./vigil.ts";

function Lamp({ vigil }: { vigil: Vigil }): JSX.Element {
  return (
    <span class="lamp" role="img" aria-label={`Lamp ${vigil.charge.value * 5}%`}>
      <i style={{ width: `${vigil.charge.value * 5}%` }} />
    </span>
  );
}

function Typing({ vigil }: { vigil: Vigil }): JSX.Element {
  const { state, words } = vigil;
  const { chapter, word, isResting, isAway, setup } = state;
  const isKeypad = setup.way === "keypad";
  void vigil.revision.value;
  usePlaying(vigil.pause);
  useKeys(({ name, digit }) => {
    if (name === "escape" || name === "softLeft" || (isKeypad && (digit === 1 || name === "back"))) vigil.pause();
    else if (isKeypad && digit) vigil.pressDigit(digit, "keypad");
    else if (name === "enter" || name === "space") vigil.beginChapter();
    return true;
  });

  return (
    <>
      <h1 class="hidden">{vigil.story.title}</h1>
      <div class="ward-hud">
        <button type="button" onClick={vigil.pause}>
          <kbd>{isKeypad ? "1" : "Esc"}</kbd> <span class="hidden">Pause</span>
        </button>
        <Danger state={state} />
        {setup.way !== "camera" && <Lamp vigil={vigil} />}
      </div>
      <div class="sheaf">
        {state.outcome === null && !isResting && (
          <ChapterText
            state={state}
            words={words[chapter]!}
            overrun={vigil.typed.slice(words[chapter]![word]!.length)}
          />
        )}
        {state.outcome === null && isResting && (
          <button type="button" class="page rest" onClick={() => vigil.beginChapter()}>
            {chapter === 0
              ? "Something is standing at the end of the corridor."
              : setup.difficulty === "normal"
                ? "It has drawn back. Rest your eyes."
                : "It stays where it is. Rest your eyes."}{" "}
            <em>
              Press {isKeypad ? "5" : "Enter"} for page {chapter + 1}.
            </em>
          </button>
        )}
        <p class="away" role="alert">
          {isAway && "Look at the screen. It is moving."}
        </p>
        {!isKeypad && <TypingField vigil={vigil} />}
      </div>
    </>
  );
}

/** Retiring is asked about here, since leaving this screen turns the camera off. */
function PausedWard({ vigil }: { vigil: Vigil }): JSX.Element {
  const { nav } = useShell();
  const [isAsking, setAsking] = useRemembered("asking", false);
  const toMenu = (): void => nav.run(() => vigil.saver.leave().then(nav.home));
  return (
    <Screen
      title="PAUSED"
      kind="dialog paused ward"
      keys={{ 1: vigil.resume, escape: vigil.resume }}
      left={{ label: "Menu", key: "0", run: toMenu }}
      right={{ label: "Retire", key: "#", run: () => setAsking(!isAsking) }}
      onBack={toMenu}
    >
      <p>
        {isAsking
          ? "Give up this case? It counts as a loss."
          : "This page starts again. The clock and your lives stay as they are."}
      </p>
      <Button kind="primary" onClick={vigil.resume}>
        1 Resume
      </Button>
      {isAsking && <Button onClick={() => nav.run(() => vigil.retire())}>Yes, retire</Button>}
    </Screen>
  );
}

export function VigilScreen({ vigil }: { vigil: Vigil }): JSX.Element {
  const { look, showsKeypad, warning } = useShell();
  const dock = useRef<HTMLElement>(null);
  const isPaused = vigil.isPaused.value;
  const hasKeypad = showsKeypad.value && vigil.state.setup.way === "keypad";
  useLayoutEffect(() => () => vigil.close(), []);
  return (
    <>
      {isPaused ? (
        <PausedWard vigil={vigil} />
      ) : (
        <main ref={dock} class="dock ward">
          {warning.value && <p role="alert">{warning.value}</p>}
          <Typing vigil={vigil} />
          {hasKeypad && (
            <Keypad onDigit={(digit) => (digit === 1 ? vigil.pause() : vigil.pressDigit(digit, "touch"))} />
          )}
        </main>
      )}
      <GameCanvas
        scene={vigil.view}
        look={look.value}
        dock={dock}
        dockKey={`${hasKeypad}${isPaused}${warning.value}`}
        isRunning={!isPaused}
        onTick={vigil.tick}
        onStall={() => vigil.state.isResting || vigil.pause()}
      />
    </>
  );
}
