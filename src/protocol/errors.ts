/** Every refusal's code, with its HTTP status. Codes are stable; messages are for people. */
export const ERROR_STATUS = {
  bad_request: 400,
  bad_json: 400,
  bad_record: 400,
  bad_name: 400,
  bad_club_name: 400,
  bad_club_code: 400,
  bad_credentials: 401,
  bad_login: 401,
  bad_recovery_code: 401,
  bad_token: 401,
  bad_ticket: 403,
  bad_seed: 403,
  self_seeded_off: 403,
  board_still_open: 403,
  barred_from_races: 403,
  removed_from_race: 403,
  not_the_host: 403,
  player_banned: 403,
  not_club_member: 403,
  not_club_owner: 403,
  removed_from_club: 403,
  not_found: 404,
  wrong_race_code: 404,
  wrong_club_code: 404,
  no_such_member: 404,
  run_id_used: 409,
  stale_save: 409,
  save_conflict: 409,
  username_taken: 409,
  already_signed_in: 409,
  not_signed_in: 409,
  other_account: 409,
  signed_out: 409,
  sign_in_lost: 409,
  already_decided: 409,
  race_full: 409,
  race_elsewhere: 409,
  too_few_racers: 409,
  club_full: 409,
  too_many_clubs: 409,
  player_deleted: 410,
  race_expired: 410,
  club_code_expired: 410,
  club_closed: 410,
  body_too_large: 413,
  record_too_long: 413,
  unsupported_media: 415,
  newer_format: 422,
  unknown_mode: 422,
  unknown_season: 422,
  unranked_mode: 422,
  unkept_mode: 422,
  unfinished_run: 422,
  finished_run: 422,
  not_a_win: 422,
  score_too_low: 422,
  faster_than_time: 422,
  not_raceable: 422,
  copied_run: 422,
  rate_limited: 429,
  too_many_club_guesses: 429,
  quota_exceeded: 429,
  internal: 500,
  voice_off: 501,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface ErrorBody {
  error: { code: ErrorCode; message: string };
}

export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}
