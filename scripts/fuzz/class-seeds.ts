import type { SchoolClass } from "../../src/protocol/classes.ts";
import { botPlayer } from "../bot-run.ts";
import { callerOf, idOf } from "../harness/classroom.ts";

const DAY = "2026-01-05";

/**
 * A class of `teacher`'s, who has an account, with a second teacher, a list, work and a pupil, whose device is
 * "pupil of TEACHER". Gives the fields that make the class's `operation` succeed.
 */
export async function seedClass(url: string, teacher: string, operation: string): Promise<Record<string, unknown>> {
  const as = (name: string): ReturnType<typeof callerOf> => callerOf(url, botPlayer(name));
  const call = as(teacher);
  const [id, toClassId, pupilId, listId, workId] = ["class", "other", "pupil", "list", "work"].map((what) =>
    idOf(what, teacher),
  );
  const path = `/classes/${id}`;
  const list = { name: "Owls", words: ["cat"] };
  const work = { kind: "spell", listId, fromDay: DAY, dueDay: DAY };
  const newPupil = (what: string): object[] => [{ id: idOf(what, teacher), name: "Ada" }];
  const { code, pupils } = await call<SchoolClass>("POST", "/classes", { id, name: "Owls", pupils: newPupil("pupil") });
  const { pictures } = pupils[0]!;
  await call("PUT", `${path}/lists/${listId}`, list);
  await call("PUT", `${path}/work/${workId}`, work);
  const fields = {
    ...list,
    ...work,
    id,
    code,
    pupilId,
    pictures,
    workId,
    toClassId,
    today: DAY,
    pupils: newPupil("new"),
  };

  if (/pupil\/(work|race)/.test(operation))
    await as(`pupil of ${teacher}`)("POST", "/classes/pupil/session", { code, pupilId, pictures });
  if (operation.endsWith("/move")) await call("POST", "/classes", { id: toClassId, name: "Wrens", pupils: [] });
  if (/^POST .*classes$/.test(operation)) return { ...fields, id: toClassId };
  if (!/join|username/.test(operation)) return fields;
  const { teacherCode } = await call<SchoolClass>("POST", `${path}/teachers`, {});
  const username = `second-${teacher}`;
  await as(username)("POST", "/account", { username, password: "chalk and talk" });
  if (operation.includes("username")) await as(username)("POST", "/classes/join", { code: teacherCode });
  return { ...fields, code: teacherCode, username };
}

/** Whose device calls the operation. */
export function classCaller(teacher: string, operation: string): string {
  return operation.includes("/pupil/") ? `pupil of ${teacher}` : /join/.test(operation) ? `second-${teacher}` : teacher;
}
