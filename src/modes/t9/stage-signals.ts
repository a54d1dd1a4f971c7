import { signal } from "@preact/signals";
import { lengthOfKeys } from "../../core/languages/syllables.ts";
import type { Stage } from "../../core/t9/stage.ts";
import { codeOf } from "../../core/t9/keypad.ts";
import { scoreOf, type T9State, type Target } from "../../core/t9/state.ts";
import { mostUrgentFirst } from "../../core/t9/targets.ts";
import { POWER_NAMES, stageName } from "./view/names.ts";
import { t } from "../../platform/messages.ts";

/** A run's first banner stays so long, even if the rules send the first word sooner. */
const OPENING_TICKS = 40;

export interface ListedTarget {
  id: number;
  /** Without any letters that a spell has burnt off. */
  word: string;
  digits: string;
  typed: number;
  kind: string;
}

function listed({ language }: T9State, { id, text, letters, typed, kind }: Target): ListedTarget {
  return {
    id,
    word: text === letters ? text : text.slice(0, lengthOfKeys(text, letters.length)).trim(),
    digits: codeOf(language, letters),
    typed,
    kind,
  };
}

/** The parts of a run that are real DOM. They follow events, not frames. */
export class StageSignals {
  readonly stage;
  /** Of the words, for a screen reader's voice. */
  readonly language: string;
  readonly banner = signal<Stage | null>(null);
  readonly targets = signal<ListedTarget[]>([]);
  readonly score = signal(0);
  readonly lives = signal(0);
  /** The score ahead of a ghost. */
  readonly lead = signal<number | null>(null);
  /** What a screen reader announces unasked. */
  readonly news = signal("");

  constructor(state: T9State) {
    this.stage = signal(state.stage);
    this.language = state.language.code;
    this.follow(state);
  }

  followBanner({ bannerTicks, tick, stage }: T9State): void {
    this.banner.value = bannerTicks > 0 || tick < OPENING_TICKS ? stage : null;
  }

  follow(state: T9State): void {
    this.stage.value = state.stage;
    this.followBanner(state);
    this.targets.value = mostUrgentFirst(state).map((target) => listed(state, target));
    this.score.value = scoreOf(state);
    this.lives.value = state.lives;
    this.news.value = state.announcement
      ? POWER_NAMES[state.announcement]
      : t("{stage}, lives: {lives}", { stage: stageName(state.stage), lives: state.lives });
  }
}
