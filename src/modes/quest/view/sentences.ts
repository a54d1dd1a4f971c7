import { snap, type Sprite } from "../../../canvas/canvas.ts";
import type { QuestState, QuestTarget } from "../../../core/quest/state.ts";
import { wordsShown } from "../../../core/quest/targets.ts";
import { MAX_SPEECH_WIDTH, Speech } from "../../t9/view/speech.ts";
import type { Hints } from "../../t9/view/word-picture.ts";
import { DANGER_EDGE, DANGER_FALL, LOCK_EDGE, type WordStyle } from "../../t9/view/word-style.ts";
import type { Actors } from "./actors.ts";
import type { Panel } from "./motes.ts";
import { between, type Painter } from "./painter.ts";

/** A boss's height on the smallest screen. */
export const BOSS_HEIGHT = 60;

export function bossZoom({ zoom }: Painter): number {
  return Math.min(zoom, 1.35);
}

interface Lane {
  speech: Speech;
  sentence?: QuestTarget;
  sprite?: Sprite;
}

/** The panels of a boss's sentences: one across the field, or two side by side. */
export class Sentences {
  /** Of the sentences on the field, after `arrange`. */
  panels: Panel[] = [];
  /** Where the boss's feet are: on the highest sentence, or where the next will be. */
  top = 0;
  private readonly lanes: Lane[];

  constructor(
    private readonly painter: Painter,
    private readonly actors: Actors,
    style: WordStyle,
    hints: Hints,
  ) {
    // The banner names the book, since here its title would look like more to type.
    this.lanes = [0, 1].map(() => ({ speech: new Speech(style, hints, painter.surface.scale, false) }));
  }

  arrange(state: QuestState, fraction: number, isWrong: boolean): void {
    const { lanes, actors, painter } = this;
    const sentences = state.targets.filter(({ kind }) => kind === "sentence");
    const count = Math.max(sentences.length, Math.min(state.fight?.phase.heads ?? 1, state.bossHealth), 1);
    // A sentence keeps its lane, and a new one takes whichever is free.
    lanes.forEach((lane, index) => {
      if (index >= count || !sentences.includes(lane.sentence!)) lane.sentence = undefined;
    });
    for (const each of sentences)
      if (!lanes.some(({ sentence }) => sentence === each)) lanes.find(({ sentence }) => !sentence)!.sentence = each;

    const laneWidth = Math.min(MAX_SPEECH_WIDTH, Math.floor((actors.right - actors.left) / count) - 2);
    const home = actors.top + 6 + BOSS_HEIGHT * bossZoom(painter);
    this.panels = [];
    lanes.forEach((lane, index) => {
      const { sentence, speech } = lane;
      if (!sentence) return;
      const fall = actors.fallOf(state, sentence, fraction);
      const isLocked = sentence === state.lock;
      const edge = isLocked && count > 1 ? LOCK_EDGE : fall > DANGER_FALL ? DANGER_EDGE : null;
      const legible = sentence.text.split(" ", wordsShown(state, sentence)).join(" ").length;
      const { width, height } = (lane.sprite = speech.spriteOf(
        sentence,
        laneWidth,
        legible,
        edge,
        isWrong && isLocked,
      ));
      const x = actors.middle + (count > 1 ? (index * 2 - 1) * ((laneWidth >> 1) + 1) : 0);
      const lowest = Math.max(actors.top, actors.ground - 20 * painter.zoom - height);
      const highest = Math.min(lowest, home);
      const top = snap(between(highest, lowest, fall), painter.surface.scale);
      this.panels.push([x - (width >> 1), top, width, height]);
    });
    this.top = this.panels.length > 0 ? Math.min(...this.panels.map((panel) => panel[1])) : home;
    // Shots at a sentence hit the boss.
    for (const each of sentences) Object.assign(actors.of(each), { x: actors.middle, y: this.top - BOSS_HEIGHT / 2 });
  }

  draw(): void {
    this.lanes
      .filter(({ sentence }) => sentence)
      .forEach(({ sprite }, index) =>
        this.painter.list.sprite(sprite!, this.panels[index]![0], this.panels[index]![1]),
      );
  }
}
