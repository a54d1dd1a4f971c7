import type { ComponentChildren, JSX } from "preact";
import type { KeyPress } from "../../platform/keys.ts";
import { useShell } from "../../ui/context.ts";
import { stepFocus } from "../../ui/focus.ts";
import { PlayScreen } from "../t9/PlayScreen.tsx";
import { Overlay } from "./Overlay.tsx";
import type { QuestField } from "./quest-field.ts";
import { HeldSpells, SpellIcon } from "./Spells.tsx";
import { CURSE_TEXTS, FIRST_TIPS } from "./text.ts";
import type { QuestSkin } from "./view/skin.ts";
import "./quest.css";
import { t } from "../../platform/messages.ts";

const TIP_WAVES = 2;
const WORDS_FOR_A_TIP = 2;
const STEPS: Record<string, 1 | -1 | undefined> = { up: -1, left: -1, down: 1, right: 1 };

function CastButton({ field }: { field: QuestField }): JSX.Element {
  // A new stage is when the spell in hand can have changed.
  void field.signals.stage.value;
  const spell = field.state.hooked.cast[0]?.id;
  const isReady = field.canCast.value;
  return (
    <button
      type="button"
      class={isReady ? "cast ready" : "cast"}
      disabled={!isReady}
      // A thumb that lands while the other is down makes no click.
      onPointerDown={field.cast}
      onClick={field.cast}
    >
      {spell && <SpellIcon spell={spell} scale={1} />}{" "}
      {isReady ? t("Cast") : spell ? t("Charging") : t("No spell to cast yet")}
    </button>
  );
}

function Held({ field: { state, quest } }: { field: QuestField }): JSX.Element {
  return <HeldSpells spells={state.spells} names={quest.season.lexicon.spellNames} />;
}

interface Props {
  field: QuestField;
  isNewcomer?: boolean;
  strip?: ComponentChildren;
}

export function QuestScreen({ field, isNewcomer, strip }: Props): JSX.Element {
  const shell = useShell();
  const { signals, quest } = field;
  const typesLetters = field.typesLetters.value;

  function onKey({ name, digit }: KeyPress): boolean {
    const cards = document.querySelector(".cards");
    const step = digit === null && STEPS[name];
    if (cards && step) stepFocus(cards, step);
    else if (cards && name === "enter")
      (cards.querySelector<HTMLElement>(":focus") ?? (typesLetters ? null : cards.querySelector("button")))?.click();
    else return false;
    return true;
  }

  function tip(wordsGone: number): string | undefined {
    const { wave } = signals.stage.value;
    const { isDaily, curses, spells } = field.state.plan;
    if (isDaily && wave === 1) {
      const [name, hardship] = CURSE_TEXTS[curses[0]!];
      return t("Curse: {name}. {hardship} Spells: {spells}.", {
        name,
        hardship,
        spells: spells.map((id) => quest.season.lexicon.spellNames[id]).join(", "),
      });
    }
    if (!isNewcomer || wave > TIP_WAVES) return undefined;
    const tips = FIRST_TIPS[typesLetters ? "letters" : "digits"];
    const text = tips[Math.min(tips.length - 1, Math.floor(wordsGone / WORDS_FOR_A_TIP))]!;
    return typeof text === "string" ? text : shell.worded(text);
  }

  return (
    <PlayScreen
      field={field}
      tip={tip}
      onKey={onKey}
      cast={field.cast}
      overlay={
        <Overlay
          signals={signals}
          rules={quest}
          skin={field.skin as QuestSkin}
          source={field}
          typesLetters={typesLetters}
          onPick={field.pick}
        />
      }
      buttons={<CastButton field={field} />}
      whilePaused={<Held field={field} />}
      strip={strip}
    />
  );
}
