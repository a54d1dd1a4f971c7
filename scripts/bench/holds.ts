import { API_ROOT, type SubmitAnswer, type SubmitRequest } from "../../src/protocol/api.ts";
import { botRun } from "../bot-run.ts";
import { Postgres } from "../harness/postgres.ts";
import { spawnServer } from "../harness/server-process.ts";
import { alikeTypist, copyOf, DISGUISES } from "../harness/typists.ts";
import { studyTypists } from "../harness/typists-file.ts";
import { median, report } from "./measure.ts";

const HONEST_RUNS = 1500;
const COPIES = 50;

interface Crowd {
  what: string;
  runs?: number;
  hasOwnSeed: boolean;
  disguises: (keyof typeof DISGUISES)[];
  play(player: number): Promise<SubmitRequest>;
}

function bots(mode: string, slowest: number, fastest: number): Crowd["play"] {
  return async (player) => {
    const keysPerSecond = slowest + ((fastest - slowest) * (player % 14)) / 13;
    return (await botRun({ mode, player: `${mode} ${player}`, keysPerSecond, errorRate: (player % 5) / 100 })).request;
  };
}

/** The study's people on letter keys, in an order that mixes their speeds. */
function people(mode: string): Crowd["play"] {
  const typists = studyTypists();
  return async (player) =>
    (await botRun({ mode, player: `${mode} typist ${player}`, typist: typists[(player * 7) % typists.length] }))
      .request;
}

const RETIMED = ["none", "hastened", "nudged", "nudgedBothWays"] as const;
const CROWDS: Crowd[] = [
  { what: "campaign bots", hasOwnSeed: true, disguises: [], play: bots("campaign", 1.4, 4) },
  {
    what: "bots on one daily",
    hasOwnSeed: false,
    disguises: ["none", "lastKeyCut", "secondHalfCut", "nudged", "nudgedBothWays"],
    play: bots("daily", 1, 4),
  },
  {
    what: "bots on one daily quest, from 0.8 to 8 keys/s",
    hasOwnSeed: false,
    disguises: ["none", "secondHalfCut", "nudged"],
    play: bots("dailyquest", 0.8, 8),
  },
  { what: "bots on one story", hasOwnSeed: true, disguises: [...RETIMED], play: bots("ward", 5, 12) },
  {
    what: "typists on one story with 60% of their rhythm in common",
    hasOwnSeed: true,
    disguises: [...RETIMED],
    play: (player) => alikeTypist(player, 0.6),
  },
];

function studyCrowds(): Crowd[] {
  const what = "of the study's typists on one daily quest";
  // A person's presses are few, so a second run of theirs would repeat the first one's rhythm.
  return [
    { what, runs: 200, hasOwnSeed: false, disguises: ["none", "secondHalfCut", "nudged"], play: people("dailyquest") },
  ];
}

async function measure(url: string, { what, runs = HONEST_RUNS, hasOwnSeed, disguises, play }: Crowd): Promise<void> {
  const times: number[] = [];
  /** Undefined for a run that no board takes. */
  async function statusOf(request: SubmitRequest): Promise<string | undefined> {
    const start = performance.now();
    const response = await fetch(`${url}${API_ROOT}/submit`, { method: "POST", body: JSON.stringify(request) });
    const answer = (await response.json()) as SubmitAnswer;
    if (response.status === 422) return undefined;
    if (!response.ok) throw new Error(JSON.stringify(answer));
    times.push(performance.now() - start);
    return answer.status;
  }

  const sent: SubmitRequest[] = [];
  let held = 0;
  for (let player = 0; sent.length < runs; player++) {
    const request = await play(player);
    const status = await statusOf(request);
    if (status) sent.push(request);
    if (status === "held") held++;
  }
  report(`Held, of ${runs} ${what}`, held, "runs", String(Math.floor(runs / 500)));
  report("  One submit by then, median", median(times.slice(-200)), "ms");
  for (const [turn, name] of disguises.entries()) {
    const statuses = [];
    for (const original of sent.slice(turn * COPIES, (turn + 1) * COPIES))
      statuses.push(await statusOf(await copyOf(original, `${name} ${original.runId}`, hasOwnSeed, DISGUISES[name])));
    const taken = statuses.filter((status) => status !== undefined);
    report(`  Held, of ${taken.length} copies (${name})`, taken.filter((status) => status === "held").length, "runs");
  }
}

export async function benchHolds(): Promise<void> {
  const postgres = await Postgres.create();
  try {
    for (const crowd of [...(process.env.SHARED_DATA ? studyCrowds() : []), ...CROWDS]) {
      const server = await spawnServer({ DATABASE_URL: await postgres.createDatabase(), RATE_LIMIT_SCALE: "1000" });
      await measure(server.url, crowd).finally(() => server.stop());
    }
  } finally {
    postgres.destroy();
  }
}
