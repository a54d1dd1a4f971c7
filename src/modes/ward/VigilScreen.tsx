import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameCanvas } from "../../canvas/GameCanvas.tsx";
import { ENGLISH } from "../../core/languages/en.ts";
import { gustAt, wardScore } from "../../core/ward/rules.ts";
import { useShell } from "../../ui/context.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { usePlaying } from "../../ui/use-playing.ts";
import { PausedRun } from "../PausedRun.tsx";
import { Keypad } from "../t9/Keypad.tsx";
import { ChapterText, Danger } from "./ChapterText.tsx";
import { adviceOf, restText } from "./narration.ts";
import { TypingField } from "./TypingField.tsx";
import { hasEnding } from "./view/tableau.ts";
import { GAUGE_STEPS, keyFor, useFollowed, type Vigil } from "./vigil.ts";
import { t } from "../../platform/messages.ts";
import { phrase } from "../../core/languages/phrase.ts";

function Lamp({ vigil, isInGust }: { vigil: Vigil; isInGust: boolean }): JSX.Element {
  const percent = (vigil.charge.value * 100) / GAUGE_STEPS;
  return (
    <div
      class={`lamp ${percent <= 30 ? "low" : isInGust ? "gust" : ""}`}
      role="img"
      aria-label={t("Lamp {percent}%", { percent })}
    >
      <b>{isInGust ? t("Gust") : t("Lamp")}</b>
      <span>
        <i style={{ width: `${percent}%` }} />
      </span>
    </div>
  );
}

/** What assistive technology reads in place of the picture and the coloured page. */
function Unseen({ vigil }: { vigil: Vigil }): JSX.Element {
  const { state, story, words, news } = useFollowed(vigil);
  const { outcome, isResting, chapter, word, marks, gusts, setup } = state;
  const target = outcome === null && !isResting ? words[chapter]![word]! : "";
  return (
    <div class="hidden">
      <p data-score={wardScore(state)}>{t("Score {score}", { score: wardScore(state) })}</p>
      <p id="ward-page" translate={false}>
        {story.chapters[chapter]}
      </p>
      <p role="status">{news}</p>
      <ul data-targets translate={false} aria-label={t("The word to type")}>
        {target && (
          <li
            data-word={target}
            data-typed={marks.length}
            data-kind={gustAt(gusts, word) ? "gust" : "word"}
            data-digits={setup.way === "keypad" ? target.split("").map(keyFor).join("") : undefined}
          >
            {target}
          </li>
        )}
      </ul>
    </div>
  );
}

function Sheaf({ vigil }: { vigil: Vigil }): JSX.Element {
  const shell = useShell();
  const { state, pages, staging } = useFollowed(vigil);
  const { outcome, chapter, word, isResting, setup } = state;
  if (outcome !== null)
    return (
      <p class="page last-words" role="status">
        {hasEnding(state) && staging.endings[outcome]}
      </p>
    );
  if (!isResting) {
    const overrun = vigil.typed.slice(pages[chapter]![word]!.typedAt.length);
    return <ChapterText state={state} words={pages[chapter]!} overrun={overrun} hasSlipped={vigil.hasSlipped} />;
  }
  const press = shell.worded({
    keypad: setup.way === "keypad" ? phrase("Press 5 for page {page}.") : phrase("Press Enter for page {page}."),
    touch: phrase("Tap here for page {page}."),
  });
  return (
    <button type="button" class="page rest" onClick={() => vigil.beginChapter()}>
      {restText(vigil)} <em>{t(press, { page: chapter + 1 })}</em>
    </button>
  );
}

function Typing({ vigil, hasKeypad }: { vigil: Vigil; hasKeypad: boolean }): JSX.Element {
  const shell = useShell();
  const { state, words, controller } = useFollowed(vigil);
  const { outcome, chapter, word, gusts, setup } = state;
  const isKeypad = setup.way === "keypad";
  const advice = adviceOf(vigil);
  usePlaying(controller.pause);
  useLayoutEffect(() => {
    // Keys go to another window now.
    const pause = (): void => void (vigil.isTyping && controller.pause());
    addEventListener("blur", pause);
    return () => removeEventListener("blur", pause);
  }, []);
  useKeys(({ name, digit }) => {
    if (name === "escape" || name === "softLeft" || (isKeypad && name === "back" && shell.device.value === "keypad"))
      controller.pause();
    else if (isKeypad && digit !== null) vigil.pressDigit(digit, "keypad");
    else if (name === "enter" || name === "space") {
      // A button that has the focus takes its own key.
      if (state.isResting && document.activeElement instanceof HTMLButtonElement) return false;
      if (isKeypad) vigil.beginChapter();
      else vigil.typeCharacter(" ");
    }
    return true;
  });

  return (
    <>
      <h1 class="hidden">{vigil.story.title}</h1>
      <p class={`advice ${advice?.isUrgent ? "urgent" : ""}`} role="alert">
        {advice?.text}
      </p>
      <div class="ward-hud">
        <button type="button" onClick={controller.pause}>
          {shell.worded({
            keypad: (
              <>
                <kbd>{isKeypad ? "1" : t("Esc")}</kbd> {t("Pause")}
              </>
            ),
            touch: <>{t("Pause")}</>,
          })}
        </button>
        <Danger state={state} />
      </div>
      {setup.way !== "camera" && (
        <Lamp vigil={vigil} isInGust={outcome === null && gustAt(gusts, word) !== undefined} />
      )}
      <div class="sheaf">
        <Sheaf vigil={vigil} />
        {!isKeypad && <TypingField vigil={vigil} />}
      </div>
      <Unseen vigil={vigil} />
      {hasKeypad && (
        <div class="ward-keys">
          <Keypad language={ENGLISH} onDigit={(digit) => vigil.pressDigit(digit, "touch")} />
          {words[chapter]?.join().includes("0") && (
            <button type="button" class="zero" tabIndex={-1} onClick={() => vigil.pressDigit(0, "touch")}>
              0
            </button>
          )}
        </div>
      )}
    </>
  );
}

function pauseText({ rules, state }: Vigil): string {
  if (state.isResting) return t("The clock is stopped between pages.");
  return rules.pauseRestartsPage(state)
    ? t("This page starts again. The clock and your lives stay as they are.")
    : t("You keep your place. A pause adds 2 seconds to the clock.");
}

export function VigilScreen({ vigil }: { vigil: Vigil }): JSX.Element {
  const { look, showsKeypad, warning } = useShell();
  const dock = useRef<HTMLElement>(null);
  const { controller } = vigil;
  const isPaused = controller.isPaused.value;
  const hasKeypad = showsKeypad.value && vigil.state.setup.way === "keypad";
  useLayoutEffect(() => () => vigil.onPause(), []);
  return (
    <>
      {isPaused ? (
        <PausedRun controller={controller} kind="ward">
          <p>{pauseText(vigil)}</p>
        </PausedRun>
      ) : (
        <main ref={dock} class="dock ward desk">
          {warning.value && <p role="alert">{warning.value}</p>}
          <Typing vigil={vigil} hasKeypad={hasKeypad} />
        </main>
      )}
      <GameCanvas
        scene={vigil.view}
        look={look.value}
        dock={dock}
        dockKey={`${hasKeypad}${isPaused}${warning.value}`}
        isRunning={!isPaused}
        onTick={controller.tick}
        onStall={() => vigil.state.isResting || controller.pause()}
      />
    </>
  );
}
