import { melody, tone, type Note } from "../../../canvas/audio/synth.ts";
import { SPELL_IDS, type School } from "../../../core/quest/ids.ts";
import type { QuestEvent, QuestState } from "../../../core/quest/state.ts";
import { SCALE, type Feedback } from "../../t9/view/feedback.ts";
import { schoolOf } from "../art/spell-icons.ts";

/** Each school has a voice, and each of its spells a pitch. */
const VOICES: Record<School, () => Note[]> = {
  fire: () => [tone("noise", 84, 0.28, 0.25, 18), tone("triangle", 45, 0.2, 0.3, 7)],
  frost: () => melody("triangle", "12 7 14 9", 86, 0.04, 0.26),
  storm: () => [tone("square", 91, 0.12, 0.14, -30), tone("noise", 120, 0.14, 0.2, -8)],
  warding: () => [...melody("triangle", "0 - - -", 64, 0.07, 0.25), ...melody("triangle", ". 7 - -", 64, 0.07, 0.25)],
  foresight: () => [tone("triangle", 72, 0.2, 0.28, 12), tone("pulse", 79, 0.2, 0.05, 12)],
  greed: () => melody("square", "0 5 -", 88, 0.04, 0.17),
};

// prettier-ignore
type CallName =
  "cards" | "pick" | "charged" | "bonus" | "clank" | "squelch" | "whistle" | "chirp" | "moan" | "horn" | "growl" | "crack";

/** An active spell is its school's voice three times over, on a boom. */
const CASTS = {} as typeof VOICES;
for (const school of Object.keys(VOICES) as School[])
  CASTS[school] = () =>
    [0, 1, 2].reduce(
      (notes, step) => [
        ...notes,
        ...VOICES[school]().map((note) => ({
          ...note,
          pitch: note.pitch - 12 + 5 * step,
          startSeconds: note.startSeconds + 0.13 * step,
          volume: note.volume * 0.8,
        })),
      ],
      [tone("triangle", 50, 0.6, 0.3, -18)],
    );

const OTHERS: Record<CallName, () => Note[]> = {
  cards: () => melody("triangle", "0 7 12 16 -", 67, 0.08, 0.3),
  pick: () => melody("pulse", "0 4 7 12 . 12 -", 74, 0.06, 0.22),
  charged: () => melody("pulse", "0 12 0 12 -", 79, 0.05, 0.2),
  bonus: () => melody("square", "0 4 7 12 16", 84, 0.035, 0.17),
  clank: () => [tone("square", 93, 0.09, 0.15, -1), tone("square", 99, 0.14, 0.12, -1)],
  squelch: () => [tone("triangle", 50, 0.16, 0.45, 20)],
  whistle: () => [tone("triangle", 96, 0.3, 0.22, -14)],
  chirp: () => melody("triangle", "0 5 . 0 5", 95, 0.04, 0.22),
  moan: () => [tone("triangle", 66, 0.45, 0.2, -5)],
  horn: () => melody("square", "0 0 5 - -", 60, 0.08, 0.18),
  growl: () => [tone("square", 38, 0.45, 0.25, 4), tone("noise", 70, 0.45, 0.2, 6)],
  crack: () => [tone("noise", 122, 0.1, 0.22, -10)],
};

export const QUEST_SOUNDS = [VOICES, CASTS, OTHERS];

const CALLS: Record<string, (() => Note[]) | undefined> = {
  runner: OTHERS.whistle,
  flyer: OTHERS.chirp,
  herald: OTHERS.horn,
};

export function questFeedback(event: QuestEvent, state: QuestState): Feedback | undefined {
  switch (event.type) {
    case "spell": {
      const school = schoolOf(event.spell);
      const isCast = state.hooked.cast[0]?.id === event.spell && state.chargeTicks === 0;
      return isCast
        ? { sound: CASTS[school], vibrationMs: 80 }
        : { sound: VOICES[school], semitones: SCALE[SPELL_IDS.indexOf(event.spell) % 5]! - 4 };
    }
    case "draft":
      return { sound: OTHERS.cards };
    case "cardKey":
      return event.card ? { sound: "key", semitones: SCALE[event.card.typed % SCALE.length] } : { sound: "mistake" };
    case "pick":
      return { sound: OTHERS.pick, vibrationMs: 40 };
    case "charged":
    case "bonus":
      return { sound: OTHERS[event.type] };
    case "spawn": {
      const sound = CALLS[event.target.breed ?? ""];
      return sound && { sound };
    }
    case "kill":
      if (event.isWiped || event.target.heirs.length === 0) return undefined;
      return { sound: event.target.breed === "armoured" ? OTHERS.clank : OTHERS.squelch };
    case "land":
      return event.costsLife ? undefined : { sound: OTHERS.clank, vibrationMs: 60 };
    case "fade":
      return event.target.isHidden ? { sound: OTHERS.moan } : undefined;
    case "lunge":
      return event.distance > 0 ? { sound: OTHERS.growl } : undefined;
    case "summon":
    case "phase":
      return { sound: OTHERS.growl, semitones: event.type === "summon" ? 7 : -2 };
    case "thaw":
      return { sound: OTHERS.crack };
    default:
      return undefined;
  }
}
