import type { AnswerOf, InputOf } from "./contract/index.ts";
import type { credentials } from "./contract/fields.ts";
import type { Infer } from "./contract/route.ts";

export const API_ROOT = "/api/v1";

/** Made on the device. Both are 32 hex digits. */
export type Credentials = Infer<typeof credentials>;
export type Ticket = AnswerOf<"POST /start">["tickets"][number];
/** With the player in the body, in place of a bearer token. */
export type SubmitRequest = InputOf<"POST /submit"> & { player: Credentials };
export type SubmitAnswer = AnswerOf<"POST /submit">;
export type CountedEnding = NonNullable<SubmitAnswer["counted"]>;
export type StandingsRequest = InputOf<"POST /standings">;
export type RunStanding = AnswerOf<"POST /standings">["standings"][number];
export type PublicRun = AnswerOf<"GET /runs/:id">;

export type Profile = AnswerOf<"GET /me">;
export type NameStatus = NonNullable<Profile["nameStatus"]>;

export type BackedUpRun = AnswerOf<"GET /saves/:mode">;
export type SaveCheck = AnswerOf<"POST /saves/:mode/check">;

/** With the fields of a `Contest`, in a mode that has them. */
export type BoardQuery = InputOf<"GET /leaderboard">;
export type BoardPage = AnswerOf<"GET /leaderboard">;
export type BoardEntry = BoardPage["entries"][number];

export type HostInfo = AnswerOf<"GET /host">;
