import type { AnswerOf, InputOf } from "./contract/index.ts";

export type Login = InputOf<"POST /session">;
/** `password` is the new one. */
export type RecoveryRequest = InputOf<"POST /account/recover">;
export type ProfileWithCode = AnswerOf<"POST /account">;
export type DeviceList = AnswerOf<"GET /devices">;
export type AccountDevice = DeviceList["devices"][number];
/** What the player has been asked to confirm. */
export type DeletionScope = NonNullable<InputOf<"DELETE /me">["scope"]>;
export type Deletion = AnswerOf<"DELETE /me">;
