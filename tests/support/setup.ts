import { afterEach, expect, vi } from "vitest";
import { useCheapHashes } from "./password-cost.ts";
import { undescribedAnswers } from "./undescribed.ts";

vi.mock("../../server/secrets.ts", async (original) => {
  const { seededId } = await import("./chance.ts");
  return { ...(await original()), randomId: () => seededId("server") };
});

useCheapHashes();
afterEach(useCheapHashes);

// Whatever a test is about, it fails if a server of its own gave an answer that the route does not declare.
afterEach(() => expect(undescribedAnswers.splice(0), "answers outside the API's description").toEqual([]));
