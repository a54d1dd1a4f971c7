// The keys of a person's store that more than one part of the app uses. docs/formats.md lists them all.

export const PLAYER_KEY = "player";
export const ACCOUNT_KEY = "account";
export const NAME_KEY = "name";
/** Under it, by run id: the finished runs. */
export const RUN_PREFIX = "run/";
export const SUMMARY_PREFIX = "summary/";
/** Under it, by slot: the unfinished runs. */
export const CURRENT_PREFIX = "current/";
/** Under it, by run id: the proof that lets a finished run go to a board. */
export const CLAIM_PREFIX = "claim/";
/** Under it, by kind and key: all that the server lacks. */
export const OUTBOX_PREFIX = "outbox/";
/** Under it, by run id: what the server said of a score. */
export const DELIVERY_PREFIX = "delivery/";
/** Under it, by run id: a refusal that the player has not been shown. */
export const UNSEEN_PREFIX = "unseen/";
/** Under it, by mode: what the server holds that this device's unfinished run lacks. */
export const REMOTE_SAVE_PREFIX = "remoteSave/";
/** A `SyncNotice`, until a page has shown it. */
export const NOTICE_KEY = "notice";
/** The deletion that this device has asked for, in case the answer is lost. */
export const DELETION_KEY = "deletion";
export const LAST_PLAY_KEY = "lastPlay";
export const ASIDE_PREFIX = "aside/";
export const BOARD_PREFIX = "board/";
/** Under it, by run id: a shared run that has been opened here. */
export const CHALLENGE_PREFIX = "challenge/";
/** The latest answer to one of the person's challenges, and whether they have seen it. */
export const LAST_ANSWER_KEY = "lastAnswer";
export const IMPORTED_KEY = "importedReplay";

/** What stands before each key of the device's store. */
export const DEVICE_SCOPE = "~device/";
/** In the device's store: the classes whose codes it has been given. While it has any, it opens at their names. */
export const CLASSES_KEY = "classes";
/** In the device's store, by mode: one whose files are kept offline. */
export const USED_MODE_PREFIX = "usedMode/";

/** Sorts by time. */
export function summaryKey({ finishedAt, runId }: { finishedAt: number; runId: string }): string {
  return `${SUMMARY_PREFIX}${String(finishedAt).padStart(15, "0")}/${runId}`;
}
