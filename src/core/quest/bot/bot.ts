import { LiveRun } from "../../engine/live-run.ts";
import { between, openStream, type Stream } from "../../engine/random.ts";
import { MAX_TICKS, newRecord, TICK_MS, type RunRecord, type RunSetup } from "../../engine/record.ts";
import type { BotOptions } from "../../engine/referee.ts";
import { drawGapMs, fumble, waitFor } from "../../t9/bot.ts";
import { codeOfDigit } from "../../t9/keypad.ts";
import { keyTypes } from "../../t9/keys.ts";
import { nextDigit } from "../../t9/targets.ts";
import { playTypist } from "../../t9/typist-bot.ts";
import { lowestThirdY } from "../field.ts";
import type { Tuning } from "../game.ts";
import { CAST, PASS } from "../ids.ts";
import { percentOf } from "../pace.ts";
import type { QuestRules } from "../rules.ts";
import type { QuestSetup } from "../setup.ts";
import type { QuestListener, QuestState, QuestTarget } from "../state.ts";
import { isThreat } from "../targets.ts";
import { chooseCard, type Draft } from "./picks.ts";

export interface BotChoices extends Partial<QuestSetup> {
  draft?: Draft;
  /** It types at half its speed before this world. */
  holdsBackUntilWorld?: number;
  /** For a typist. See `TypistPlan`. */
  onBegin?(isAstray: boolean): void;
}

/** Its speed in a stage is up to this much off its usual. */
const FORM_PERCENT = 15;
/** Nobody keeps up a shorter gap inside words. Faster typists gain by reading ahead instead. */
const QUICKEST_GAP_MS = 92;
const READING_CARDS_MS = 2000;
/** It turns from the most urgent word only if it has the time for this many keys more before anything lands. */
const SPARE_KEYS = { powerUp: 4, flyer: 12, mote: 12, link: 6 };

type Aim = QuestTarget | typeof CAST | typeof PASS | null;

/** Whether the word would go on the weaver's chain. */
function isLink({ language, chainLetter }: QuestState, { kind, letters }: QuestTarget): boolean {
  return chainLetter !== "" && kind === "enemy" && keyTypes(language, chainLetter.charCodeAt(0), letters, 0);
}

export function chooseAim(
  season: Tuning,
  state: QuestState,
  random: Stream,
  msPerKey: number,
  draft: Draft = "good",
): Aim {
  if (state.isDrafting) return state.lock ?? chooseCard(season, state, draft, random) ?? PASS;
  let soonest: QuestTarget | null = null;
  let fewestTicks = Infinity;
  let prize: QuestTarget | null = null;
  let mote: QuestTarget | null = null;
  let link: QuestTarget | null = null;
  let threats = 0;
  let isPressed = false;
  for (const target of state.targets) {
    if (target.breed === "mote") {
      if (!mote || target.y > mote.y) mote = target;
    } else if (!isThreat(target)) {
      if (!prize?.power) prize = target;
    } else {
      threats++;
      isPressed ||= target.y >= lowestThirdY(season);
      if (target.isHidden) continue;
      const ticks = Math.floor((season.fallDistance - target.y) / (target.speed || target.baseSpeed));
      if (ticks < fewestTicks) [soonest, fewestTicks] = [target, ticks];
      if (isLink(state, target)) link = target;
    }
  }
  if (state.chargeTicks === season.fullChargeTicks && isPressed && (threats > 1 || state.fight)) return CAST;
  if (state.lock) return state.lock;
  const hasTimeFor = (target: QuestTarget | null, spareKeys: number): boolean =>
    target !== null && fewestTicks * TICK_MS > (target.letters.length + spareKeys) * msPerKey;
  if (hasTimeFor(prize, prize?.power ? SPARE_KEYS.powerUp : SPARE_KEYS.flyer)) return prize;
  if (mote && (!soonest || (mote.y > soonest.y && hasTimeFor(soonest, SPARE_KEYS.mote)))) return mote;
  return soonest && hasTimeFor(link, soonest.letters.length + SPARE_KEYS.link) ? link : soonest;
}

/** A player who knows only what the screen shows. It settles on a word, and then takes its time over each key. */
export class QuestBot {
  /** No input comes before this tick. */
  dueTick = 0;
  private readonly random: Stream;
  private readonly choices: BotChoices;
  private stageIndex = -1;
  private msPerKey = 0;
  /** When the last input was due, or there was last nothing to do. */
  private sinceMs = 0;
  private aim: Aim = null;

  constructor(
    private readonly rules: QuestRules,
    private readonly options: BotOptions,
  ) {
    this.random = openStream(options.player, "bot");
    this.choices = options.choices ?? {};
  }

  /** The code to input now, if any. Ask again after each input, until it answers null. */
  nextInput(state: QuestState): number | null {
    const isGone = typeof this.aim === "object" && this.aim !== null && !state.targets.includes(this.aim);
    if (this.aim === null) this.takeAim(state);
    if (state.tick < this.dueTick) return null;
    const { aim } = this;
    this.aim = null;
    if (typeof aim === "number") return aim;
    if (aim && !isGone) return codeOfDigit(fumble(this.random, this.options, nextDigit(state, aim)));
    return null;
  }

  private takeAim(state: QuestState): void {
    const { random, options } = this;
    if (state.stageIndex !== this.stageIndex) this.findForm(state);
    // After a wait, it begins to read only now.
    if (state.tick > this.dueTick) this.sinceMs = state.tick * TICK_MS;
    const aim = (this.aim = chooseAim(this.rules.season, state, random, this.msPerKey, this.choices.draft));
    if (aim === null) return;
    const speed = { msPerKey: this.msPerKey, timing: options.timing };
    if (state.isDrafting && !state.lock) this.sinceMs += READING_CARDS_MS;
    if (typeof aim === "number") this.sinceMs += drawGapMs(random, speed, 4, false);
    else {
      const { wordEnds, typed } = aim;
      const word = wordEnds.findIndex((end) => end > typed);
      const start = wordEnds[word - 1] ?? 0;
      // By the whole word: letters that a spell has burnt off make it no quicker to read.
      this.sinceMs += drawGapMs(random, speed, wordEnds[word]! - start, typed === start, QUICKEST_GAP_MS);
    }
    this.dueTick = Math.ceil(this.sinceMs / TICK_MS);
  }

  private findForm({ stageIndex, stage }: QuestState): void {
    const { msPerKey, timing } = this.options;
    const form = timing === "even" ? 100 : between(this.random, 100 - FORM_PERCENT, 100 + FORM_PERCENT);
    const effort = stage.world < (this.choices.holdsBackUntilWorld ?? 0) ? percentOf(form, 50) : form;
    this.stageIndex = stageIndex;
    this.msPerKey = Math.round((msPerKey * 100) / effort);
  }
}

/** Plays until the run ends or `shouldStop` says so, and returns the record. */
export function playQuestBot(
  rules: QuestRules,
  setup: RunSetup,
  options: BotOptions,
  shouldStop?: (state: QuestState) => boolean,
  listener?: QuestListener,
): RunRecord {
  const { typist, player, choices } = options;
  if (typist) {
    const random = openStream(player, "bot");
    const { draft, onBegin }: BotChoices = choices ?? {};
    const choose = (state: QuestState): Aim => chooseAim(rules.season, state, random, 12_000 / typist.wpm, draft);
    return playTypist(rules, setup, { typist, random, choose, shouldStop, listener, onBegin });
  }
  const run = new LiveRun(rules, newRecord(setup));
  const bot = new QuestBot(rules, options);
  const { state } = run;
  run.listener = listener;
  while (state.outcome === null && !shouldStop?.(state)) {
    const code = bot.nextInput(state);
    if (code !== null) run.input(code);
    else waitFor(run, shouldStop ? 0 : Math.min(bot.dueTick, MAX_TICKS));
  }
  return run.record;
}
