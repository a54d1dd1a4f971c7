import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { passiveSpells } from "../../../core/quest/hooks.ts";
import { PASS, PICK } from "../../../core/quest/ids.ts";
import { t } from "../../../platform/messages.ts";
import { stepFocus } from "../../../ui/focus.ts";
import { Key } from "../../../ui/Key.tsx";
import { Holdings } from "../Build.tsx";
import type { OverlayProps } from "../PlainOverlay.tsx";
import type { KeyPress } from "../../../platform/keys.ts";
import { Card } from "./Card.tsx";

const HEADINGS = {
  spells: t("Type a name to take its spell"),
  fork: t("A fork. Type the way to take"),
  signpost: t("A signpost. Type where to go"),
};
const STEPS: Record<string, 1 | -1 | undefined> = { up: -1, left: -1, down: 1, right: 1 };
/** When one choice follows another, a double tap must not make both. */
const GUARD_TICKS = 12;
/** Each leaves out more than the last. They are classes, not a message, and the style sheet says what goes. */
const SQUEEZES = ["", "held", "held names", "held names pictures"];

/** All the cards must be in view at once, in any language and at any size of text. */
function squeeze(body: HTMLElement): void {
  for (const level of SQUEEZES) {
    body.setAttribute("data-squeeze", level);
    if (body.scrollHeight <= body.clientHeight + 1) return;
  }
}

/** True if the cards have used the press. */
export function pressOnCards({ name, digit }: KeyPress, typesLetters: boolean): boolean {
  const cards = document.querySelector(".cards");
  const step = digit === null && STEPS[name];
  if (!cards) return false;
  if (step) stepFocus(cards, step);
  else if (name === "#") cards.querySelector<HTMLElement>(".skip")?.click();
  else if (name === "enter")
    (cards.querySelector<HTMLElement>(":focus") ?? (typesLetters ? null : cards.querySelector("button")))?.click();
  else return false;
  return true;
}

/** Mounted while a choice is open, and across choices that follow one another. */
export function Cards({ rules: { season }, source: { state }, typesLetters, input }: OverlayProps): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const guard = useRef({ drafts: state.drafts, untilTick: 0 });
  if (guard.current.drafts !== state.drafts)
    guard.current = { drafts: state.drafts, untilTick: state.tick + GUARD_TICKS };
  const send = (code: number, value = 0): void => void (state.tick >= guard.current.untilTick && input!(code, value));
  const focused = Math.max(0, state.targets.indexOf(state.lock!));
  useLayoutEffect(() => {
    // A typist's focus stays in the reader until an arrow moves it, so that an Enter meant as a cast takes no card.
    if (input && !typesLetters) body.current!.querySelectorAll("button")[focused]?.focus();
  }, [state.drafts, focused]);
  useLayoutEffect(() => {
    const fit = (): void => void (body.current && squeeze(body.current));
    // The field takes its new size first.
    const fitSoon = (): void => void setTimeout(fit);
    fit();
    addEventListener("resize", fitSoon);
    return () => removeEventListener("resize", fitSoon);
  }, [state.drafts, typesLetters]);

  const { choice, perks, spells, relics } = state;
  const slots = { held: passiveSpells({ season, state, listener: undefined }).length, total: perks.slots };
  return (
    // A Space after the last word must take no card.
    <section class="cards" aria-labelledby="choice" onKeyUp={(event) => event.preventDefault()}>
      <div ref={body} class="body">
        <h2 id="choice">{HEADINGS[choice!]}</h2>
        {state.targets.map((card, place) => (
          <Card key={card.id} {...{ season, state, typesLetters, card }} onPick={input && (() => send(PICK, place))} />
        ))}
        {season.road && choice === "spells" && (
          <p class="hand">
            <span>{t("Slots {held}/{total}", slots)} </span>
            {input && (
              <button type="button" class="skip" onClick={() => send(PASS)}>
                <Key name="#" />
                {t("Skip")}
              </button>
            )}
          </p>
        )}
        <Holdings season={season} spells={spells} relics={relics.map(({ id }) => id)} />
      </div>
    </section>
  );
}
