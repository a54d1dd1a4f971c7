import { MODERATION_ROUTES } from "../../src/protocol/contract/moderation.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { resolveContest } from "../boards/contest.ts";
import { serve } from "../http/route.ts";
import { decide, undo } from "./decisions.ts";
import { readNames } from "./names.ts";
import { readQueue } from "./queue.ts";
import { findRun, listBoards, readBoard } from "./runs.ts";

export const moderationRoutes = serve(MODERATION_ROUTES, {
  "GET /admin/queue": ({ db, input }) => readQueue(db, input.before ?? null),

  "GET /admin/names": ({ db, input }) => readNames(db, input.status, input.search.normalize("NFC"), input.offset),

  "GET /admin/boards": ({ db, input }) => listBoards(db, input.mode ?? null, input.offset),

  "GET /admin/leaderboard": ({ db, input, now }) =>
    readBoard(db, `${resolveContest(input, now()).name}/${input.controls}`, input.offset),

  async "GET /admin/runs/:id"({ db, input }) {
    const run = await findRun(db, input.id);
    if (!run) throw new Refusal("not_found", "There is no such run.");
    return run;
  },

  async "POST /admin/decisions"({ db, input, boardChanges }) {
    const id = await db.transaction((tx) => decide(tx, input.action, input.subject));
    boardChanges.publishAll();
    return { id };
  },

  async "POST /admin/decisions/:id/undo"({ db, input, boardChanges }) {
    await db.transaction((tx) => undo(tx, input.id));
    boardChanges.publishAll();
    return { undone: true };
  },
});
