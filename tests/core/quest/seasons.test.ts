import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { excludedWords, isProfane } from "../../../scripts/content/word-bank.ts";
import { questContentHash, questGoldenOf, questSealPath } from "../../../scripts/golden-quest.ts";
import { unpackRecord } from "../../../src/core/engine/codec.ts";
import { Playhead, replay } from "../../../src/core/engine/replay.ts";
import { loadRules } from "../../../src/core/modes.ts";
import { CAST, PASS, PICK } from "../../../src/core/quest/ids.ts";
import { CURRENT_SEASON, loadSeason } from "../../../src/core/quest/seasons/index.ts";

describe.each(Array.from({ length: CURRENT_SEASON }, (_, index) => index + 1))("Quest's season %i", (number) => {
  const seal = JSON.parse(readFileSync(questSealPath(number), "utf8"));

  test("has the content and the behaviour that it was sealed with", async () => {
    expect(await questContentHash(number)).toBe(seal.contentSha256);
    for (const golden of seal.goldens) expect(await questGoldenOf(golden.record)).toEqual(golden);
  });

  test("reaches the same states by coasting as tick by tick", async () => {
    const moving = (state) => JSON.stringify({ ...state, language: null, dealt: null, plan: null, hooked: null });
    for (const golden of seal.goldens) {
      const [rules, record] = [await loadRules(golden.record), unpackRecord(golden.record)];
      const [coasting, stepping] = [rules, { ...rules, coast: undefined }].map((each) => new Playhead(each, record));
      for (let tick = 0; !stepping.isAtEnd; tick += 97) {
        coasting.advanceTo(tick);
        stepping.advanceTo(tick);
        expect(moving(coasting.state)).toBe(moving(stepping.state));
      }
    }
  });

  test("has golden records that between them reach every spell, enemy, boss and event", async () => {
    const reached = new Set();
    for (const golden of seal.goldens) {
      const record = unpackRecord(golden.record);
      for (const { code } of record.inputs) reached.add(`input ${code}`);
      replay(await loadRules(record), record, (event, { fight, outcome, lives }) => {
        const { type, spell, power, result, reason, costsLife, target } = event;
        const detail =
          event.relic ??
          event.offer?.id ??
          spell ??
          power ??
          result ??
          reason ??
          costsLife ??
          target?.breed ??
          fight?.id;
        reached.add(type).add(type === "end" ? `${outcome} ${lives > 0}` : `${type} ${detail}`);
      });
    }
    const { spells, breeds, bosses, dropWeights, road } = await loadSeason(number, "en");
    const each = (prefix, names) => names.map((name) => `${prefix} ${name}`);
    const wanted = [
      ...each("spell", Object.keys(spells)),
      ...each("kill", Object.keys(breeds)),
      ...each("stageEnd", Object.keys(bosses)),
      ...each("pickup", Object.keys(dropWeights)),
      ...each("relic", Object.keys(road?.relics ?? {})),
      ...each("choose", Object.keys(road?.shrines ?? {})),
      ...each("input", [PICK, CAST, PASS]),
      ...each("key", ["correct", "mistake", "stray", "bounce"]),
      ...each("bonus", ["twins", "flyer", "boss"]),
      ...["land true", "land false", "win true", "gameover true", "gameover false"],
      ..."escape expire pause charged thaw cardKey pass pace danger clear fade flee lunge summon phase".split(" "),
    ];
    expect(wanted.filter((name) => !reached.has(name))).toEqual([]);
  });

  test("quotes a book for each boss, in suitable sentences from 8 keys or fewer to 30 or more", async () => {
    const speeches = Object.values((await loadSeason(number, "en")).lexicon.speeches);
    expect(new Set(speeches.map(({ book }) => book)).size).toBe(speeches.length);
    for (const { sentences } of speeches) {
      const lengths = sentences.map((text) => text.replaceAll(" ", "").length);
      expect(new Set(sentences).size).toBeGreaterThanOrEqual(30);
      expect([Math.min(...lengths) <= 8, Math.max(...lengths) >= 30]).toEqual([true, true]);
      expect(
        sentences.filter(
          (text) =>
            !/^[a-z]+( [a-z]+)+$/.test(text) ||
            isProfane(text) ||
            text.split(" ").some((word) => excludedWords.has(word)),
        ),
      ).toEqual([]);
    }
  });
});
