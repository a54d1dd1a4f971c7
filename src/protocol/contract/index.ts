import { BOARD_ROUTES } from "./boards.ts";
import { CLASS_RACE_ROUTES } from "./class-race.ts";
import { CLASS_REPORT_ROUTES } from "./class-report.ts";
import { CLASS_ROUTES, PUPIL_ROUTES } from "./classes.ts";
import { CLUB_ROUTES } from "./clubs.ts";
import { HISTORY_ROUTES } from "./history.ts";
import { DESCRIPTION_ROUTES, HOST_ROUTES } from "./host.ts";
import { MODERATION_ROUTES } from "./moderation.ts";
import { ACCOUNT_ROUTES, DEVICE_ROUTES, PASSWORD_ROUTES, PLAYER_ROUTES } from "./players.ts";
import { RACE_ROUTES } from "./races.ts";
import type { Infer, Media, Sent } from "./route.ts";
import { RUN_ROUTES } from "./runs.ts";
import { SAVE_ROUTES } from "./saves.ts";
import { CHALLENGE_ROUTES, SHARED_PAGE_ROUTES } from "./sharing.ts";
import { SPEECH_ROUTES } from "./speech.ts";
import { STORY_ROUTES } from "./stories.ts";
import { SYNCED_ROUTES } from "./synced.ts";

/** Every route of the API. The app imports only types from this folder, so zod stays off the phone. */
export const CONTRACT = {
  ...RUN_ROUTES,
  ...BOARD_ROUTES,
  ...SAVE_ROUTES,
  ...PLAYER_ROUTES,
  ...ACCOUNT_ROUTES,
  ...PASSWORD_ROUTES,
  ...DEVICE_ROUTES,
  ...HISTORY_ROUTES,
  ...SYNCED_ROUTES,
  ...CLUB_ROUTES,
  ...PUPIL_ROUTES,
  ...CLASS_RACE_ROUTES,
  ...CLASS_ROUTES,
  ...CLASS_REPORT_ROUTES,
  ...CHALLENGE_ROUTES,
  ...SHARED_PAGE_ROUTES,
  ...RACE_ROUTES,
  ...STORY_ROUTES,
  ...SPEECH_ROUTES,
  ...MODERATION_ROUTES,
  ...HOST_ROUTES,
  ...DESCRIPTION_ROUTES,
};

type Contract = typeof CONTRACT;

/** The routes that answer in JSON, which `api.call` takes. */
export type RouteName = {
  [Name in keyof Contract]: Contract[Name]["answer"] extends Media ? never : Name;
}[keyof Contract];

/** The fields of the path, together with those of the query or the body. */
export type InputOf<Name extends RouteName> = Sent<Contract[Name]["input"]>;

export type AnswerOf<Name extends RouteName> = Infer<Contract[Name]["answer"]>;
