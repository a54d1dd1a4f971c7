import type { ComponentChildren, JSX } from "preact";
import { ERASE_KEY } from "../../core/text/state.ts";
import { t } from "../../platform/messages.ts";
import { useShell } from "../../ui/context.ts";
import { Notices } from "../../ui/Notices.tsx";
import { PausedRun } from "../PausedRun.tsx";
import { useKeyTaps } from "../t9/use-key-taps.ts";
import { Gauges } from "./Gauges.tsx";
import { Line, LineText, Prediction } from "./Line.tsx";
import { LineInput } from "./LineInput.tsx";
import type { LiveText } from "./live-text.ts";
import { TextKeyboard, TextKeypad } from "./ScreenKeys.tsx";

interface Props {
  text: LiveText;
  title: string;
  /** Beside the clock. */
  gauges?: ComponentChildren;
  /** Under the line, in place of the usual help. It can follow `text.next`. */
  guide?: ComponentChildren;
  /** Asked at each key: whether a touch screen lights the next of its own keys. */
  lightsNextKey?(): boolean;
  /** For Enter. */
  onRestart?(): void;
}

/** How the line is typed. */
export function TypingHelp({ text }: { text: LiveText }): JSX.Element {
  return (
    <p>
      {text.way.value === "keypad"
        ? t("One press a letter. 0 is the space, and * gives the next word with the same keys.")
        : t("Space moves on. Backspace corrects.")}
    </p>
  );
}

/** Help that stands until the first key. It keeps its room, so that the line does not move. */
export function Waiting({ text, children }: { text: LiveText; children?: ComponentChildren }): JSX.Element {
  return (
    <div class={text.isWaiting.value ? "text-help" : "text-help gone"}>
      <p>
        <em>{t("The clock starts at your first key.")}</em>
      </p>
      <TypingHelp text={text} />
      {children}
    </div>
  );
}

function Lead({ text }: { text: LiveText }): JSX.Element | null {
  const lead = text.lead.value;
  if (lead === null) return null;
  return (
    <span class={lead < 0 ? "behind" : "ahead"} data-lead={lead}>
      {t("Ghost")} {lead > 0 ? `+${lead}` : lead}
    </span>
  );
}

function EraseKey({ text }: { text: LiveText }): JSX.Element {
  const pad = useKeyTaps(() => text.press("keypad", ERASE_KEY, true));
  return (
    <div ref={pad} class="erase-key">
      <button type="button" data-key={ERASE_KEY}>
        ← {t("Erase")}
      </button>
    </div>
  );
}

/** A line of text in play, paused or not. */
export function TextPlayScreen({ text, title, gauges, guide, lightsNextKey, onRestart }: Props): JSX.Element {
  const { showsKeypad, device, router } = useShell();
  const { controller } = text;
  if (controller.isPaused.value)
    return (
      <PausedRun controller={controller} more={<LineText text={text} hidesWords />}>
        <TypingHelp text={text} />
      </PausedRun>
    );

  const isOnKeypad = text.way.value === "keypad";
  const keys = !showsKeypad.value ? "" : isOnKeypad ? "with-keypad" : "with-letters";
  const { isUntouched } = text;
  const pauseLabel = isUntouched ? t("Back") : controller.watcher?.insteadOfPause ? t("Leave") : t("Pause");
  return (
    <main class={`text-play ${keys}`}>
      <div class="text-page">
        <div class="text-gauges">
          <Gauges text={text} />
          <Lead text={text} />
          {gauges}
          <h1>{title}</h1>
        </div>
        <div class="text-frame">
          <Line text={text} />
          <LineInput text={text} onRestart={onRestart} />
        </div>
        {isOnKeypad && <Prediction text={text} />}
        <LineText text={text} />
        {guide ?? <Waiting text={text} />}
      </div>
      <section class="text-dock" aria-label={t("Controls")}>
        <Notices />
        {(keys || device.value === "touch") && (
          <div class="dock-buttons">
            <button type="button" onClick={isUntouched ? router.back : controller.pause}>
              {pauseLabel}
            </button>
            {keys === "with-keypad" && <EraseKey text={text} />}
          </div>
        )}
        {keys === "with-keypad" && <TextKeypad text={text} lightsNextKey={lightsNextKey} />}
        {keys === "with-letters" && <TextKeyboard text={text} lightsNextKey={lightsNextKey} />}
        {device.value === "keyboard" && (
          <p class="key-legend">
            <kbd>{t("Esc")}</kbd> {pauseLabel}
            {onRestart && !isUntouched && (
              <>
                {" "}
                · <kbd>{t("Enter")}</kbd> {t("Start again")}
              </>
            )}
          </p>
        )}
        {device.value === "keypad" && !keys && (
          <p class="text-softkeys">
            <span>{pauseLabel}</span>
            {!isUntouched && <span>{t("Erase")}</span>}
          </p>
        )}
      </section>
    </main>
  );
}
