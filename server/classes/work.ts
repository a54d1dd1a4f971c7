import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import { takesList } from "../../src/protocol/class-progress.ts";
import type { CLASS_ROUTES } from "../../src/protocol/contract/classes.ts";
import type { Infer } from "../../src/protocol/contract/route.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { noSuchPupil } from "./roster.ts";

// A class's lists and its work. Each of these needs the class to be locked.

type Input<Name extends keyof typeof CLASS_ROUTES> = Infer<(typeof CLASS_ROUTES)[Name]["input"]>;

async function requireFew(tx: Queryable, rows: string, classId: string, most: number, what: string): Promise<void> {
  if (await queryOne(tx, `select 1 from ${rows} offset ${most}`, [classId]))
    throw new Refusal("class_limit", `A class can have at most ${most} ${what}. Delete some first.`);
}

export async function putList(tx: Queryable, list: Input<"PUT /classes/:id/lists/:listId">): Promise<void> {
  const seen = new Set<string>();
  const words = list.words.filter((word) => seen.size < seen.add(word.normalize("NFC").toLowerCase()).size);
  const sentences = Object.fromEntries(Object.entries(list.sentences).filter(([word]) => words.includes(word)));
  await tx.query(
    `insert into class_lists as old_list (class_id, id, name, language, words, sentences)
     select id, $2, $3, coalesce($4, language), $5, $6 from classes where id = $1
     on conflict (class_id, id) do update
       set name = $3, language = coalesce($4, old_list.language), words = $5, sentences = $6, is_deleted = false`,
    [list.id, list.listId, list.name, list.language ?? null, words, JSON.stringify(sentences)],
  );
  await requireFew(tx, "class_lists where class_id = $1 and not is_deleted", list.id, CLASS_LIMITS.lists, "lists");
}

export async function dropUnneededLists(tx: Queryable, classId: string): Promise<void> {
  await tx.query(
    `delete from class_lists l where class_id = $1 and is_deleted
       and not exists (select from class_work where class_id = $1 and list_id = l.id)`,
    [classId],
  );
}

export async function putWork(tx: Queryable, work: Input<"PUT /classes/:id/work/:workId">): Promise<void> {
  const { id, workId, kind, fromDay, dueDay } = work;
  if (dueDay < fromDay) throw new Refusal("bad_request", "The work's day cannot be before its first day.");
  const [listId, amount] = takesList(kind) ? [work.listId ?? "", null] : [null, work.amount ?? 1];
  // Work that was set before its list was deleted may still be given another day.
  const usable = `select 1 from class_lists where class_id = $1 and id = $2
    and (not is_deleted or exists (select from class_work where class_id = $1 and id = $3 and list_id = $2))`;
  if (listId !== null && !(await queryOne(tx, usable, [id, listId, workId])))
    throw new Refusal("no_such_list", "That list is not in this class. It may have been deleted.");
  const pupils = work.pupils ? [...new Set(work.pupils)] : null;
  const present = "select 1 from pupils where class_id = $1 and id = any($2::text[])";
  if (pupils && (await tx.query(present, [id, pupils])).length < pupils.length) throw noSuchPupil();
  await tx.query(
    `insert into class_work (class_id, id, kind, list_id, amount, from_day, due_day, pupil_ids)
     values ($1, $2, $3, $4, $5, $6::text::date, $7::text::date, $8)
     on conflict (class_id, id) do update set kind = $3, list_id = $4, amount = $5,
       from_day = excluded.from_day, due_day = excluded.due_day, pupil_ids = $8`,
    [id, workId, kind, listId, amount, fromDay, dueDay, pupils],
  );
  await requireFew(tx, "class_work where class_id = $1", id, CLASS_LIMITS.work, "pieces of work");
  await dropUnneededLists(tx, id);
}
