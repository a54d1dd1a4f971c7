import type { AnswerOf } from "./contract/index.ts";

export type ClubListing = AnswerOf<"GET /clubs">["clubs"][number];
/** What a code leads to, before joining. */
export type Invitation = AnswerOf<"POST /clubs/invitation">;
export type Club = AnswerOf<"GET /clubs/:id">;
export type Member = Omit<Club["members"][number], "isOwner">;
export type ClubTable = AnswerOf<"GET /clubs/:id/table">;
export type Period = ClubTable["period"];
export type Improvements = AnswerOf<"GET /clubs/:id/improved">;
