import { z } from "zod";
import { normaliseName } from "../../src/protocol/names.ts";
import { route, type Route } from "../http/route.ts";
import { asPlayer, claimedDevice } from "./identity.ts";
import { erasePlayer, readProfile, setName } from "./profile.ts";

export const playerRoutes: Route[] = [
  route({
    method: "put",
    path: "/name",
    input: z.object({ name: z.string() }),
    async handle(call) {
      const name = normaliseName(call.input.name);
      const profile = await asPlayer(call, await claimedDevice(call), async (tx, playerId) => {
        await setName(tx, call.settings, playerId, name);
        return readProfile(tx, playerId);
      });
      if (profile.nameStatus === "approved") call.boardChanges.publishAll();
      return profile;
    },
  }),

  route({
    method: "get",
    path: "/me",
    input: z.object({}),
    handle: async (call) => asPlayer(call, await claimedDevice(call), readProfile),
  }),

  route({
    method: "delete",
    path: "/me",
    input: z.object({}),
    async handle(call) {
      await asPlayer(call, await claimedDevice(call), erasePlayer);
      call.boardChanges.publishAll();
      return { deleted: true };
    },
  }),
];
