import { emptyTally, formOf } from "../../engine/highlights.ts";
import { speedOf, type RunDigest } from "../../engine/mode-rules.ts";
import { ratio, type Rate } from "../../engine/ratio.ts";
import { TICK_MS, type RunRecord } from "../../engine/record.ts";
import { tallyKeys } from "../highlights.ts";
import { isLetterKey } from "../keys.ts";
import type { AnyT9Rules } from "../rules.ts";
import type { PowerUp } from "../state.ts";
import { commonestConfusions, letterTallies } from "./letters.ts";
import { averageMultiplier, longestSessionTicks, longestStreak, slowMotionUptime, timeline } from "./over-time.ts";
import { countOf, eventsOf, largestOf, logRun, mostCommon, sumOf, tally, topOf, type Logged } from "./run-log.ts";
import type { RunReport, RunStats } from "./types.ts";

const CLUTCH_UNITS = 30;

const isCorrect = (event: Logged): boolean => event.type === "key" && event.result === "correct";
const isMistake = (event: Logged): boolean => event.type === "key" && event.isSlip;
const isOnWord = (event: Logged): boolean => "target" in event && event.target?.kind === "enemy";
const isOnSentence = (event: Logged): boolean => "target" in event && event.target?.kind === "sentence";
const isPerfectWord = (event: Logged): boolean =>
  event.type === "kill" && isOnWord(event) && !event.isWiped && event.target.mistakes === 0;
const typingTicks = ({ tick, target }: Logged<"kill">): number => tick - target.lockTick;
const ticksSinceSpawn = ({ tick, target }: Logged<"kill" | "key">): number => tick - target!.spawnTick;

function accuracyOf(keys: Logged[]): Rate {
  const correct = countOf(keys, isCorrect);
  return ratio(correct, correct + countOf(keys, isMistake));
}

function averageMs<T>(items: T[], ticksOf: (item: T) => number): number | null {
  return ratio(sumOf(items, ticksOf) * TICK_MS, items.length);
}

function byDifficulty(a: Logged<"kill">, b: Logged<"kill">): number {
  return (
    a.target.mistakes - b.target.mistakes ||
    typingTicks(a) / a.target.letters.length - typingTicks(b) / b.target.letters.length
  );
}

function mistakesByWordLength(keys: Logged<"key">[]): RunStats["mistakesByWordLength"] {
  const byLength: RunStats["mistakesByWordLength"] = {};
  tally(keys.filter((key) => isMistake(key) && isOnWord(key)).map(({ target }) => target!.text.length)).forEach(
    (count, length) => (byLength[length] = count),
  );
  return byLength;
}

/** Everything that the statistics screens show about a run, finished or not, from its events. */
export function reportRun(rules: AnyT9Rules, record: RunRecord): RunReport {
  const typing = emptyTally();
  const log = logRun(rules, record, tallyKeys(typing));
  const result = rules.summarise(log.end);
  const keys = eventsOf(log, "key");
  const letterKeys = keys.filter(({ key }) => isLetterKey(key));
  const digitKeys = keys.filter(({ key }) => !isLetterKey(key));
  const isOnKeyboard = record.controls === "letters";
  const kills = eventsOf(log, "kill");
  const landings = eventsOf(log, "land");
  const pickups = eventsOf(log, "pickup");
  const enemyKills = kills.filter(isOnWord);
  const words = enemyKills.filter(({ isWiped }) => !isWiped);
  const sentences = kills.filter(isOnSentence);
  const deaths = landings.filter(({ costsLife }) => costsLife);
  const drops = eventsOf(log, "spawn").filter(({ target }) => target.power);

  const correct = countOf(keys, isCorrect);
  const perfectWords = countOf(words, isPerfectWord);
  const lettersOf = (finished: Logged<"kill">[]): number => sumOf(finished, ({ target }) => target.letters.length);
  const unitsLeft = ({ target }: Logged<"kill">): number => (rules.season.fallDistance - target.y) / 1000;
  const collected = (power: PowerUp): number => countOf(pickups, (pickup) => pickup.power === power);
  const collectionRate = (power: PowerUp): Rate =>
    ratio(
      collected(power),
      countOf(drops, ({ target }) => target.power === power),
    );
  const closestKill = topOf(enemyKills, (a, b) => a.target.y - b.target.y);
  const fastestSentence = topOf(sentences, (a, b) => ticksSinceSpawn(b) - ticksSinceSpawn(a));

  const stats: RunStats = {
    score: result.score,
    completionMs: log.end.tick * TICK_MS,
    season: record.season,
    accuracy: accuracyOf(keys),
    highestMultiplier: largestOf(log.events, (event) => event.multiplierTenths) / 10,
    longestLetterCombo: longestStreak(log, isCorrect, isMistake),
    longestPerfectWordStreak: longestStreak(
      log,
      isPerfectWord,
      (event) => (isMistake(event) && "target" in event && event.target !== null) || event.type === "land",
    ),

    enemiesDefeated: enemyKills.length,
    bossesDefeated: countOf(eventsOf(log, "stageEnd"), ({ stage }) => stage.kind === "boss"),
    livesLost: deaths.length,
    extraLivesEarned: log.end.lives - log.events[0]!.lives + deaths.length,
    maximumLivesHeld: largestOf(log.events, (event) => event.lives),

    correctKeypresses: correct,
    incorrectKeypresses: keys.length - correct,
    totalKeypresses: keys.length,
    t9Efficiency: ratio(correct, keys.length),
    wordsCompleted: words.length,
    wordsMissed: countOf(landings, isOnWord),
    perfectWords,
    perfectWordRate: ratio(perfectWords, words.length),
    averageWordLength: ratio(
      sumOf(words, ({ target }) => target.text.length),
      words.length,
    ),
    longestWordCompleted: topOf(words, (a, b) => a.target.text.length - b.target.text.length)?.target.text ?? null,

    bossSentencesCompleted: sentences.length,
    bossSentencesFailed: countOf(landings, isOnSentence),
    bossAccuracy: accuracyOf(keys.filter(({ stage }) => stage.kind === "boss")),
    fastestBossSentence: fastestSentence
      ? { text: fastestSentence.target.text, ms: ticksSinceSpawn(fastestSentence) * TICK_MS }
      : null,

    powerUpsSpawned: drops.length,
    powerUpsCollected: pickups.length,
    powerUpsMissed: eventsOf(log, "escape").length,
    extraLifeCollected: collected("extraLife"),
    halfSpeedCollected: collected("halfSpeed"),
    halfLengthCollected: collected("halfLength"),
    screenWipeCollected: collected("screenWipe"),
    enemiesWiped: enemyKills.length - words.length,
    slowMotionUptime: slowMotionUptime(log),

    closestCallUnits: closestKill ? unitsLeft(closestKill) : null,
    clutchSaves: countOf(enemyKills, (kill) => unitsLeft(kill) <= CLUTCH_UNITS),
    mostDifficultWord: topOf(words, byDifficulty)?.target.text ?? null,
    mostCommonWord: mostCommon(words.map(({ target }) => target.text)),
    mostPressedDigit: mostCommon(digitKeys.map(({ key }) => key)),
    pausedMs: sumOf(eventsOf(log, "pause"), ({ ticks }) => ticks) * TICK_MS,
    longestSessionMs: longestSessionTicks(log) * TICK_MS,

    averageReactionMs: averageMs(
      keys.filter((key) => isCorrect(key) && isOnWord(key) && key.target!.typed === 1),
      ticksSinceSpawn,
    ),
    averageLockOnMs: averageMs(words, typingTicks),
    mistakesByWordLength: mistakesByWordLength(keys),
    deathsByWave: Array.from(tally(deaths.map(({ stage }) => stage)), ([{ world, wave, kind }, count]) => ({
      world,
      wave,
      isBoss: kind === "boss",
      deaths: count,
    })),
    collectionRateByPowerUp: {
      extraLife: collectionRate("extraLife"),
      halfSpeed: collectionRate("halfSpeed"),
      halfLength: collectionRate("halfLength"),
      screenWipe: collectionRate("screenWipe"),
    },
    averageMultiplier: averageMultiplier(log),
  };

  const trouble = [...landings, ...keys.filter(isMistake)].filter(isOnWord).map(({ target }) => target!.text);
  return {
    result,
    language: rules.language,
    stats,
    lastStage: log.end.stage,
    charactersTyped: lettersOf(words) + lettersOf(sentences),
    timeline: timeline(log),
    wordsPerMinute: formOf(typing).wordsPerMinute,
    isOnKeyboard,
    letters: letterTallies(rules.language, isOnKeyboard ? letterKeys : digitKeys),
    confusions: commonestConfusions(keys),
    mostPressedLetter: mostCommon(letterKeys.map(({ key }) => String.fromCodePoint(key))),
    troubleWords: Array.from(new Set(trouble)),
  };
}

/** What the statistics screen lists and `npm run verify` prints. */
export function figuresOf({ stats, wordsPerMinute }: RunReport): RunStats & Pick<RunReport, "wordsPerMinute"> {
  return { ...stats, wordsPerMinute };
}

export function digestOf(report: RunReport): RunDigest {
  const { result, language, stats, charactersTyped, wordsPerMinute } = report;
  const letters: RunDigest["letters"] = {};
  report.letters.forEach((tally, index) => (letters[language.alphabet[index]!] = tally));
  const { accuracy, completionMs, correctKeypresses, wordsCompleted, bossesDefeated } = stats;
  const { highestMultiplier, longestLetterCombo, longestPerfectWordStreak } = stats;
  return {
    result,
    accuracy,
    speed: speedOf("game", language.code, wordsPerMinute, wordsCompleted),
    letters,
    totals: { playMs: completionMs, correctKeypresses, charactersTyped, wordsCompleted, bossesDefeated },
    records: { highestScore: result.score, highestMultiplier, longestLetterCombo, longestPerfectWordStreak },
  };
}
