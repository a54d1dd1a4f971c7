import { MAX_SETUP_LENGTH } from "../../src/core/engine/record.ts";
import type { LanguageCode } from "../../src/core/languages/registry.ts";
import { gameOf, LINE_GAME, type RaceGameName } from "../../src/core/liverace/games.ts";
import { CLASS_RACE_ROUTES } from "../../src/protocol/contract/class-race.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { findPupil, requireTeacher } from "../classes/access.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { serve } from "../http/route.ts";
import { asCaller } from "../players/identity.ts";
import { findRoom, type RoomPlan } from "./seating.ts";

/** A record's setup also holds the language's code and a bar. */
const MOST_CHARACTERS = MAX_SETUP_LENGTH - "en|".length;

/** As many whole words as a record can hold, with the apostrophe that a keyboard types. */
function wordsOf(words: string[]): string {
  const text = words.join(" ").replace(/\s+/g, " ").replace(/[‘’ʼ]/g, "'");
  return text.length <= MOST_CHARACTERS ? text : text.slice(0, text.lastIndexOf(" ", MOST_CHARACTERS));
}

async function planOf(tx: Queryable, classId: string, game: RaceGameName, listId?: string): Promise<RoomPlan> {
  const plan = { kind: "even", isPublic: false, classId } as const;
  if (!listId) {
    const found = await queryOne<{ language: LanguageCode }>(tx, "select language from classes where id = $1", [
      classId,
    ]);
    return { ...plan, game, setup: gameOf({ game }).setupOf(found?.language) };
  }
  const list = await queryOne<{ name: string; language: LanguageCode; words: string[] }>(
    tx,
    "select name, language, words from class_lists where class_id = $1 and id = $2 and not is_deleted",
    [classId, listId],
  );
  if (!list) throw new Refusal("no_such_list", "The class has no such list. It may have been deleted.");
  return { ...plan, game: LINE_GAME, setup: list.language, list: { name: list.name, words: wordsOf(list.words) } };
}

const OPEN_ROOM = `
  select code from race_rooms r where class_id = $1
    and exists (select from race_seats where code = r.code and (is_watching and present_until_ms > $2 or state = 'racing' and device_id = $3))`;

export const classRaceRoutes = serve(CLASS_RACE_ROUTES, {
  "GET /classes/pupil/race": (call) =>
    asCaller(call, async (tx, playerId, device) => {
      const pupil = await findPupil(tx, playerId);
      if (!pupil) throw new Refusal("no_such_pupil", "This device is not a pupil's.");
      const room = await queryOne<{ code: string }>(tx, OPEN_ROOM, [pupil.classId, call.now(), device.id]);
      return { code: room?.code ?? null };
    }),

  "POST /classes/:id/race": (call) =>
    asCaller(call, async (tx, playerId, device) => {
      const { id, game, listId } = call.input;
      await requireTeacher(tx, playerId, id);
      const plan = await planOf(tx, id, game, listId);
      return { code: await findRoom(tx, plan, { playerId, deviceId: device.id, nowMs: call.now() }) };
    }),
});
