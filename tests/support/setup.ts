import { afterEach, expect } from "vitest";
import { useCheapHashes } from "./password-cost.ts";
import { undescribedAnswers } from "./undescribed.ts";

useCheapHashes();
afterEach(useCheapHashes);

// Whatever a test is about, it fails if a server of its own gave an answer that the route does not declare.
afterEach(() => expect(undescribedAnswers.splice(0), "answers outside the API's description").toEqual([]));
