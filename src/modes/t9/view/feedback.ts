import { speakerOf } from "../../../app/sound.ts";
import type { T9Event, T9State } from "../../../core/t9/state.ts";
import { vibrate } from "../../../platform/device.ts";
import type { Shell } from "../../../app/shell.ts";
import type { Sound } from "../../../canvas/audio/speaker.ts";
import { streakTier } from "./streak.ts";

/** Each letter of a word climbs a pentatonic scale. */
export const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

export interface Feedback {
  sound: Sound;
  semitones?: number;
  vibrationMs?: number;
}

export function feedbackFor(event: T9Event, state: T9State): Feedback | null {
  switch (event.type) {
    case "key":
      if (event.result === "mistake") return { sound: "mistake", vibrationMs: 30 };
      return event.result === "correct"
        ? { sound: "key", semitones: SCALE[(event.target!.typed - 1) % SCALE.length] }
        : null;
    case "kill":
      if (event.target.kind === "sentence") return { sound: "bossHit", vibrationMs: 60 };
      return event.isWiped ? null : { sound: "kill", semitones: SCALE[streakTier(state.multiplierTenths)] };
    case "pickup":
      return { sound: "powerUp", vibrationMs: 40 };
    case "land":
      return { sound: "lifeLost", vibrationMs: 200 };
    case "banner":
      return { sound: "banner", semitones: event.stage.kind === "boss" ? -7 : 0 };
    case "end":
      return { sound: state.outcome === "win" ? "win" : "gameOver" };
    default:
      return null;
  }
}

export function giveFeedback(shell: Shell, feedback: Feedback | null, mayVibrate: boolean): void {
  if (!feedback) return;
  speakerOf(shell).play(feedback.sound, feedback.semitones);
  if (feedback.vibrationMs && mayVibrate && shell.settings.peek().vibration) vibrate(feedback.vibrationMs);
}
