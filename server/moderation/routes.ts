import { z } from "zod";
import { Refusal } from "../../src/protocol/errors.ts";
import { MODERATION_ACTIONS } from "../../src/protocol/moderation.ts";
import { matchesHash } from "../db/shared-secrets.ts";
import { addressOf, bearerToken, route, type Route } from "../http/route.ts";
import { hexId } from "../players/identity.ts";
import { findRun } from "../runs/routes.ts";
import { decide, undo } from "./decisions.ts";
import { readQueue } from "./queue.ts";

const decisionId = z.string().regex(/^\d{1,18}$/, "expected a decision's id");

function behindToken(open: Route): Route {
  return {
    ...open,
    async serve(services, request, response) {
      const isAdmin = await services.limiter.guard("addressAdminFailures", addressOf(request), () =>
        matchesHash(bearerToken(request) ?? "", services.adminTokenHash),
      );
      if (!isAdmin) throw new Refusal("bad_token", "That is not the admin token.");
      await open.serve(services, request, response);
    },
  };
}

export const moderationRoutes: Route[] = [
  route({
    method: "get",
    path: "/admin/queue",
    input: z.object({ before: decisionId.optional() }),
    handle: ({ db, input }) => readQueue(db, input.before ?? null),
  }),

  route({
    method: "get",
    path: "/admin/runs/:id",
    input: z.object({ id: hexId }),
    async handle({ db, input }) {
      const run = await findRun(db, input.id);
      if (!run) throw new Refusal("not_found", "There is no such run.");
      return run;
    },
  }),

  route({
    method: "post",
    path: "/admin/decisions",
    input: z.object({
      action: z.enum(MODERATION_ACTIONS),
      subject: z.string().regex(/^[^\0]{1,80}$/, "expected a name, a run id or a player id"),
    }),
    async handle({ db, input, boardChanges }) {
      const id = await db.transaction((tx) => decide(tx, input.action, input.subject));
      boardChanges.publishAll();
      return { id };
    },
  }),

  route({
    method: "post",
    path: "/admin/decisions/:id/undo",
    input: z.object({ id: decisionId }),
    async handle({ db, input, boardChanges }) {
      await db.transaction((tx) => undo(tx, input.id));
      boardChanges.publishAll();
      return { undone: true };
    },
  }),
].map(behindToken);
