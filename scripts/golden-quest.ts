import { dailyQuest } from "../src/core/dailyquest/mode.ts";
import { packRecord, unpackRecord } from "../src/core/engine/codec.ts";
import { dailySeed } from "../src/core/engine/daily-seed.ts";
import { LiveRun } from "../src/core/engine/live-run.ts";
import { below, between, openStream } from "../src/core/engine/random.ts";
import { newRecord, PAUSE, RETIRE, type PackedRecord, type RunSetup } from "../src/core/engine/record.ts";
import { idsOf, mapTable } from "../src/core/engine/table.ts";
import { loadRules } from "../src/core/modes.ts";
import { QuestBot, type BotChoices } from "../src/core/quest/bot/bot.ts";
import { PASS, PICK, SCHOOLS } from "../src/core/quest/ids.ts";
import { quest } from "../src/core/quest/mode.ts";
import { chronicleOf } from "../src/core/quest/progress/chronicle.ts";
import type { QuestRules } from "../src/core/quest/rules.ts";
import { LANGUAGES, packSetup } from "../src/core/quest/setup.ts";
import type { QuestEvent, QuestState } from "../src/core/quest/state.ts";
import { sha256Hex } from "../src/protocol/seeds.ts";
import { repeat } from "./bench/measure.ts";
import { goldenBy, hashOfContent, type Golden, type SeasonSeal } from "./golden.ts";

const CANDIDATES = 600;

export const questSealPath = (season: number): string => `tests/fixtures/quest/${season}.json`;

const questRulesOf = async (run: Omit<RunSetup, "seed">): Promise<QuestRules> => (await loadRules(run)) as QuestRules;

/** Of the numbers, and the first language's words. The spells' effects are code, which the golden records hold. */
export async function questContentHash(season: number): Promise<string> {
  const { season: content } = await questRulesOf({
    mode: quest.id,
    season,
    setup: packSetup({ language: LANGUAGES[0] }),
  });
  const { words, speeches, spellNames, cardNames } = content.lexicon;
  const numbers = Object.fromEntries(Object.entries(content).filter(([name]) => name !== "director"));
  const names = { ...spellNames, ...cardNames };
  // How a card words its number is no part of the rules.
  const spells = mapTable(content.spells, (id) => ({ ...content.spells[id], unit: undefined, per: undefined }));
  return hashOfContent({ ...numbers, spells, lexicon: [words, speeches, names] });
}

function factsOf(event: QuestEvent, { tick, scoreTenths, lives, pace, chargeTicks }: QuestState): unknown[] {
  const target = "target" in event ? event.target : null;
  const detail = "result" in event ? event.result : "spell" in event ? event.spell : "";
  const hits = "hits" in event ? event.hits.map(({ id }) => id) : [];
  const about = [target?.text, target?.letters, target?.x, target?.y, target?.power, ...hits];
  return [tick, event.type, detail, ...about, scoreTenths, lives, pace, chargeTicks];
}

export function questGoldenOf(packed: PackedRecord): Promise<Golden> {
  return goldenBy(factsOf, packed);
}

/** A bot with a bouncing keypad, which also pauses, daydreams and sometimes taps a card. */
async function playCarelessly(
  run: RunSetup,
  msPerKey: number,
  choices: BotChoices,
  retireTick = Infinity,
): Promise<PackedRecord> {
  const setup = { ...run, setup: packSetup(choices) };
  const rules = await questRulesOf(setup);
  const live = new LiveRun(rules, newRecord(setup));
  const { state } = live;
  const bot = new QuestBot(rules, { msPerKey, wrongKeysPerThousand: 30, timing: "human", player: run.seed, choices });
  const random = openStream(run.seed, "careless");
  const wait = (ticks: number): void => {
    for (; ticks > 0; ticks--) live.step();
  };
  while (state.outcome === null) {
    const code = bot.nextInput(state);
    if (state.tick >= retireTick) live.input(RETIRE);
    if (code === null) live.step();
    else live.input(code);
    if (code !== null && code !== PASS && below(random, 40) === 0) {
      wait(below(random, 3));
      live.input(code);
    }
    if (state.isDrafting && state.lock && below(random, 60) === 0) live.input(PICK, state.targets.indexOf(state.lock));
    if (below(random, 9000) === 0) live.input(PAUSE, between(random, 1, 500));
    if (state.targets.some(({ power }) => power) && below(random, 600) === 0) wait(120);
  }
  return packRecord(live.record);
}

export async function sealQuest(season: number): Promise<SeasonSeal> {
  let runs = 0;
  const next = (): RunSetup => ({ mode: quest.id, season, seed: sha256Hex(`golden ${runs++}`).slice(0, 32) });
  const rules = await questRulesOf(next());
  const records = [
    await playCarelessly(next(), 150, { draft: "none" }),
    await playCarelessly(next(), 400, { curse: idsOf(rules.season.curses).length }),
    await playCarelessly(next(), 1300, {}, 9000),
    await playCarelessly({ mode: dailyQuest.id, season, seed: dailySeed("2027-01-01") }, 300, {}),
  ];
  // Then the fewest runs, among those of many wizards and picks, that between them win and meet everything.
  const { spells, breeds, bosses, road } = rules.season;
  const unseen = new Set([
    "win",
    ...[spells, breeds, bosses, road?.relics, road?.shrines].flatMap((each) => Object.keys(each ?? {})),
  ]);
  const candidates = await repeat(CANDIDATES, async (index) => {
    const wizards = road && { wizard: index % idsOf(road.wizards).length, level: road.levels.length };
    const draft = [...SCHOOLS, "random" as const][index % (SCHOOLS.length + 1)]!;
    const record = await playCarelessly(next(), 450, { draft, ...wizards });
    const run = chronicleOf(rules, unpackRecord(record));
    const acted = [...run.spells.filter(({ acts }) => acts > 0), ...run.bosses.filter(({ isBeaten }) => isBeaten)];
    return { record, seen: [run.outcome!, ...acted.map(({ id }) => id), ...run.breeds, ...run.relics, ...run.shrines] };
  });
  const newIn = ({ seen }: { seen: string[] }): number => seen.filter((name) => unseen.has(name)).length;
  while (unseen.size > 0) {
    const best = candidates.reduce((a, b) => (newIn(b) > newIn(a) ? b : a));
    if (newIn(best) === 0) throw new Error(`No run met ${[...unseen].join(", ")}. Raise CANDIDATES.`);
    for (const name of best.seen) unseen.delete(name);
    records.push(best.record);
  }
  const goldens = await Promise.all(records.map(questGoldenOf));
  return { version: 1, contentSha256: await questContentHash(season), goldens };
}
