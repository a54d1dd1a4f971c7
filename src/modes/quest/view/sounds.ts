import { melody, tone, type Note } from "../../../canvas/audio/synth.ts";
import {
  BOSS_IDS,
  schoolOf,
  SPELLS_BY_SCHOOL,
  WORLD_IDS,
  type Breed,
  type ForceId,
  type School,
} from "../../../core/quest/ids.ts";
import type { QuestEvent, QuestState } from "../../../core/quest/state.ts";
import { SCALE, type Feedback } from "../../t9/view/feedback.ts";
import { streakTier } from "../../t9/view/streak.ts";
import type { Monster } from "../art/parts.ts";
import { BOSS_BURSTS_MS, BOSS_LANDS_MS } from "./boss-timing.ts";

type Sound = () => Note[];

const later = (seconds: number, notes: Note[]): Note[] =>
  notes.map((note) => ({ ...note, startSeconds: note.startSeconds + seconds }));
const boom = (seconds: number, volume: number): Note[] => [
  tone("noise", 92, seconds, volume, -30),
  tone("triangle", 48, seconds, volume, -16),
];
const roar = (): Note[] => [
  tone("square", 40, 0.9, 0.2, -5),
  tone("pulse", 47, 0.8, 0.12, -7),
  tone("noise", 80, 0.9, 0.2, -10),
];

/** Each school has a voice, and each of its spells a pitch. */
const VOICES: Record<School, Sound> = {
  fire: () => [tone("noise", 84, 0.28, 0.18, 18), tone("triangle", 45, 0.2, 0.22, 7)],
  frost: () => melody("triangle", "12 7 14 9", 86, 0.04, 0.2),
  storm: () => [tone("square", 91, 0.12, 0.11, -30), tone("noise", 120, 0.14, 0.16, -8)],
  warding: () => [...melody("triangle", "0 - - -", 64, 0.07, 0.22), ...melody("triangle", ". 7 - -", 64, 0.07, 0.22)],
  foresight: () => [tone("triangle", 72, 0.2, 0.22, 12), tone("pulse", 79, 0.2, 0.04, 12)],
  greed: () => melody("square", "0 5 -", 88, 0.04, 0.15),
};

/** An active spell is its school's voice three times over, on a boom. */
const CASTS = {} as typeof VOICES;
for (const school of Object.keys(VOICES) as School[])
  CASTS[school] = () =>
    [0, 1, 2].reduce(
      (notes, step) =>
        notes.concat(
          later(0.13 * step, VOICES[school]()).map((note) => ({ ...note, pitch: note.pitch - 12 + 5 * step })),
        ),
      [tone("triangle", 50, 0.6, 0.3, -18)],
    );

const DEATHS: Record<Monster["death"], Sound> = {
  shatter: () => [tone("noise", 122, 0.18, 0.2, -14), ...melody("triangle", "12 7 16", 84, 0.035, 0.2)],
  split: () => [tone("noise", 116, 0.07, 0.25, 8), ...melody("pulse", "0 7", 74, 0.05, 0.2)],
  melt: () => [tone("triangle", 74, 0.2, 0.4, -19), tone("noise", 96, 0.08, 0.14)],
  fade: () => [tone("triangle", 72, 0.3, 0.3, 14), tone("noise", 110, 0.25, 0.08, 10)],
  drop: () => [tone("pulse", 86, 0.26, 0.17, -16), tone("noise", 104, 0.08, 0.2)],
  burst: () => [tone("noise", 108, 0.22, 0.3, -26), tone("triangle", 60, 0.14, 0.3, -12)],
};

const OTHERS = {
  cards: () => melody("triangle", "0 7 12 16 -", 67, 0.08, 0.3),
  pick: () => melody("pulse", "0 4 7 12 . 12 -", 74, 0.06, 0.22),
  fusion: () => [
    tone("triangle", 55, 0.5, 0.3, 24),
    ...later(0.5, [...boom(0.4, 0.2), ...melody("pulse", "12 16 19 24 - -", 67, 0.07, 0.2)]),
  ],
  relic: () => [
    ...melody("pulse", "0 0 0 7 - 12 - - -", 72, 0.08, 0.2),
    ...melody("triangle", "0 - - 4 - 7 - - -", 60, 0.08, 0.3),
  ],
  loss: () => melody("pulse", "7 6 3 -", 62, 0.11, 0.2),
  charged: () => melody("pulse", "0 12 0 12 -", 79, 0.05, 0.2),
  bonus: () => melody("square", "0 4 7 12 16", 84, 0.035, 0.17),
  clank: () => [tone("square", 93, 0.09, 0.15, -1), tone("square", 99, 0.14, 0.12, -1)],
  squelch: () => [tone("triangle", 50, 0.16, 0.45, 20)],
  whistle: () => [tone("triangle", 96, 0.3, 0.22, -14)],
  chirp: () => melody("triangle", "0 5 . 0 5", 95, 0.04, 0.22),
  moan: () => [tone("triangle", 66, 0.45, 0.2, -5)],
  horn: () => melody("square", "0 0 5 - -", 60, 0.08, 0.18),
  howl: () => [tone("triangle", 69, 0.2, 0.2, 7), ...later(0.17, [tone("triangle", 76, 0.45, 0.2, -4)])],
  growl: () => [tone("square", 38, 0.45, 0.25, 4), tone("noise", 70, 0.45, 0.2, 6)],
  crack: () => [tone("noise", 122, 0.1, 0.22, -10)],
  sting: () => [tone("pulse", 58, 0.12, 0.2, -6)],
  boom: () => boom(0.45, 0.35),
  warning: () => [...melody("square", "0 6 0 6", 62, 0.13, 0.12), tone("noise", 66, 1.6, 0.12, 14)],
  storm: () => [tone("noise", 98, 1.5, 0.22, -12), tone("triangle", 41, 0.9, 0.25, -4)],
  phase: () => later(0.2, [...roar(), ...melody("square", "0 1 6 - -", 62, 0.1, 0.1)]),
  arrival: () => [
    ...melody("triangle", "0 . . 0 . . 0 . 0 . 0 0", 40, BOSS_LANDS_MS / 12_000, 0.45),
    ...melody("square", "0 - - - 1 - - - 6 - - -", 55, BOSS_LANDS_MS / 12_000, 0.1),
    ...later(BOSS_LANDS_MS / 1000, [...boom(0.5, 0.15), ...roar()]),
  ],
  fall: () => [
    tone("square", 64, BOSS_BURSTS_MS / 1000, 0.13, -26),
    ...melody("noise", "9 3 7 0 10 4 8 2", 92, BOSS_BURSTS_MS / 8000, 0.26),
    ...later(BOSS_BURSTS_MS / 1000, [
      ...boom(0.8, 0.3),
      ...melody("pulse", ". . 0 4 7 12 - 7 12 - - -", 72, 0.09, 0.2),
    ]),
  ],
} satisfies Record<string, Sound>;

export const QUEST_SOUNDS = [VOICES, CASTS, DEATHS, OTHERS];

const CALLS: Partial<Record<Breed, Sound>> = {
  runner: OTHERS.whistle,
  flyer: OTHERS.chirp,
  herald: OTHERS.horn,
  wolf: OTHERS.howl,
  brute: OTHERS.growl,
  champion: OTHERS.horn,
};

const ACTS: Partial<Record<ForceId, Sound>> = {
  apprentice: VOICES.storm,
  sage: VOICES.foresight,
  jester: OTHERS.chirp,
  weaver: VOICES.frost,
  duelist: OTHERS.clank,
  mote: OTHERS.sting,
  keg: OTHERS.boom,
  stomp: OTHERS.boom,
  eruption: OTHERS.boom,
  ankh: OTHERS.relic,
  bell: CASTS.frost,
};

/** Undefined leaves an event to the shared sounds. `death` is how a killed enemy dies. */
export function questFeedback(
  event: QuestEvent,
  state: QuestState,
  death?: Monster["death"],
): Feedback | null | undefined {
  // Each boss has its own pitch.
  const semitones = state.fight ? ((BOSS_IDS.indexOf(state.fight.id) * 3) % 7) - 3 : 0;
  switch (event.type) {
    case "spell": {
      const school = schoolOf(event.spell);
      const isCast = state.hooked.cast[0]?.id === event.spell && state.chargeTicks === 0;
      const place = (SPELLS_BY_SCHOOL[school] as readonly string[]).indexOf(event.spell);
      return isCast
        ? { sound: CASTS[school], vibrationMs: 80 }
        : { sound: VOICES[school], semitones: SCALE[place]! - 7 };
    }
    case "act": {
      const sound = ACTS[event.source];
      return sound && { sound };
    }
    case "banner":
      return state.fight ? { sound: OTHERS.arrival, semitones: semitones / 3 } : undefined;
    case "hazard":
      if (event.phase === "calm") return null;
      return {
        sound: event.phase === "warning" ? OTHERS.warning : OTHERS.storm,
        semitones: WORLD_IDS.indexOf(state.world) - 4,
      };
    case "draft":
      return { sound: OTHERS.cards };
    case "cardKey":
      return event.card ? { sound: "key", semitones: SCALE[event.card.typed % SCALE.length] } : { sound: "mistake" };
    case "pick":
      return { sound: event.fused.length > 0 ? OTHERS.fusion : OTHERS.pick, vibrationMs: 40 };
    case "choose":
      return { sound: OTHERS.pick, semitones: -5, vibrationMs: 40 };
    case "relic":
      return { sound: event.isWon ? OTHERS.relic : OTHERS.loss };
    case "charged":
    case "bonus":
      return { sound: OTHERS[event.type] };
    case "spawn": {
      const sound = event.target.breed && !event.target.parentId && CALLS[event.target.breed];
      return sound ? { sound } : null;
    }
    case "kill": {
      const { kind, breed, heirs } = event.target;
      if (kind === "sentence") return state.bossHealth === 0 ? { sound: OTHERS.fall, vibrationMs: 150 } : undefined;
      if (event.isWiped || !death) return null;
      if (heirs.length > 0) return { sound: breed === "splitter" ? OTHERS.squelch : OTHERS.clank };
      return { sound: DEATHS[death], semitones: SCALE[streakTier(state.multiplierTenths)]! / 2 };
    }
    case "land":
      return event.costsLife ? undefined : { sound: OTHERS.clank, vibrationMs: 60 };
    case "fade":
      return event.target.isHidden && event.target.breed === "ghost" ? { sound: OTHERS.moan } : null;
    case "lunge":
      return event.distance > 0 ? { sound: OTHERS.growl, semitones } : null;
    case "summon":
      return { sound: OTHERS.growl, semitones: semitones + 7 };
    case "phase":
      return event.index > 0 ? { sound: OTHERS.phase, semitones, vibrationMs: 100 } : null;
    case "thaw":
      return { sound: OTHERS.crack };
    default:
      return undefined;
  }
}
