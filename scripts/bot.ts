import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { proveRun } from "../server/runs/verify.ts";
import { unpackRecord } from "../src/core/engine/codec.ts";
import { playHuntBot } from "../src/core/hunt/bot.ts";
import { HUNT_LANGUAGES } from "../src/core/hunt/languages.ts";
import { loadLexicon } from "../src/core/hunt/lexicon.ts";
import { erringPupil } from "../src/core/hunt/pupils.ts";
import { LEVELS } from "../src/core/hunt/vocabulary.ts";
import { findLanguage } from "../src/core/languages/registry.ts";
import { DEFAULT_MODE, findMode, MODES } from "../src/core/modes.ts";
import { isRealDay } from "../src/protocol/days.ts";
import { botRun } from "./bot-run.ts";
import { numberOption, pathFromCaller, runCommand } from "./command.ts";
import { readTypists } from "./harness/typists-file.ts";

async function playHunt(
  player: string,
  rounds: number,
  errorRate: number,
  tracesRounds: boolean,
  language = "en",
): Promise<void> {
  const hardest = { words: LEVELS.length - 1, hasFullMap: true, mix: "find" } as const;
  const trace = playHuntBot(
    await loadLexicon(findLanguage(language)),
    erringPupil(errorRate * 1000),
    player,
    rounds,
    hardest,
  );
  const totals = {
    rounds,
    hits: trace.filter(({ result }) => result === "hit").length,
    score: trace.reduce((sum, { points }) => sum + points, 0),
  };
  console.log((tracesRounds ? trace : [totals]).map((line) => JSON.stringify(line)).join("\n"));
}

function playersFrom(first: string, count: number): string[] {
  if (count === 1) return [first];
  if (!/^(0|[1-9]\d{0,14})$/.test(first))
    throw new Error(`With --runs, --player must be a whole number, not "${first}".`);
  return Array.from({ length: count }, (_, index) => String(Number(first) + index));
}

/** The modes that are played in rounds, and make no record. */
const ROUND_BOTS = new Map([["hunt", playHunt]]);

const SET_BY_TYPISTS = ["kps", "errors", "timing", "runs"];

await runCommand(async () => {
  const { values, tokens } = parseArgs({
    tokens: true,
    options: {
      mode: { type: "string", default: DEFAULT_MODE.id },
      kps: { type: "string", default: "3" },
      errors: { type: "string", default: "0" },
      player: { type: "string", default: "1" },
      timing: { type: "string", default: "human" },
      season: { type: "string" },
      day: { type: "string" },
      runs: { type: "string", default: "1" },
      draft: { type: "string" },
      curse: { type: "string" },
      wizard: { type: "string" },
      level: { type: "string" },
      language: { type: "string" },
      rounds: { type: "string", default: "10" },
      trace: { type: "boolean", default: false },
      typists: { type: "string" },
      out: { type: "string" },
    },
  });
  const { mode, timing, day, draft, language } = values;
  const known = [...MODES.map(({ id }) => id), ...ROUND_BOTS.keys()];
  if (!known.includes(mode)) throw new Error(`--mode must be one of ${known.join(", ")}, not "${mode}".`);
  if (timing !== "human" && timing !== "even") throw new Error(`--timing must be human or even, not "${timing}".`);
  if (day !== undefined && !isRealDay(day)) throw new Error(`--day must be a date as YYYY-MM-DD, not "${day}".`);

  const errorRate = numberOption("errors", values.errors, 0, 1);
  const [curse, wizard, level] = (["curse", "wizard", "level"] as const).map((name) =>
    values[name] === undefined ? undefined : numberOption(name, values[name], 0, 1000),
  );
  const choices = Object.fromEntries(
    Object.entries({ draft, curse, wizard, level, language }).filter(([, value]) => value !== undefined),
  );
  const own: Record<string, readonly (string | number)[] | undefined> = ROUND_BOTS.has(mode)
    ? { language: HUNT_LANGUAGES }
    : ((await findMode(mode)?.referee())?.referee.botChoices ?? {});
  for (const [name, value] of Object.entries(choices)) {
    const allowed = own[name];
    if (!allowed) throw new Error(`--mode ${mode} takes no --${name}.`);
    if (!allowed.includes(value!)) throw new Error(`--${name} must be one of ${allowed.join(", ")}, not "${value}".`);
    if (value === allowed[0]) delete choices[name];
  }

  const playRounds = ROUND_BOTS.get(mode);
  const typists = values.typists === undefined ? undefined : readTypists(pathFromCaller(values.typists));
  if (typists && playRounds) throw new Error(`--mode ${mode} takes no --typists.`);
  const clash = typists && tokens.find((token) => token.kind === "option" && SET_BY_TYPISTS.includes(token.name));
  if (clash)
    throw new Error(`--typists cannot go with any of --${SET_BY_TYPISTS.join(", --")}: the file decides them.`);
  const players =
    typists?.map((_, index) => `${values.player} typist ${index + 1}`) ??
    playersFrom(values.player, Math.floor(numberOption("runs", values.runs, 1, 100_000)));
  if (values.out && players.length > 1)
    throw new Error(`--out writes one run, so it cannot go with ${typists ? "several typists" : "--runs"}.`);
  for (const [index, player] of players.entries()) {
    const typist = typists?.[index];
    if (playRounds) {
      await playRounds(
        player,
        Math.floor(numberOption("rounds", values.rounds, 1, 100_000)),
        errorRate,
        values.trace,
        language,
      );
      continue;
    }
    const { request, result } = await botRun({
      mode,
      timing,
      player,
      day,
      choices,
      typist,
      // Runs that differ must have different ids.
      run: Object.entries(choices).join(" "),
      keysPerSecond: numberOption("kps", values.kps, 0.01, 1000),
      errorRate,
      season: values.season === undefined ? undefined : numberOption("season", values.season, 1, 1000),
    });
    if (values.out) writeFileSync(pathFromCaller(values.out), JSON.stringify(request));
    const held = typist && (await proveRun(unpackRecord(request.record))).holdReasons;
    console.log(JSON.stringify({ ...result, wpm: typist?.wpm, held }));
  }
});
