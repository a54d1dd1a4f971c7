export type RecordErrorCode = "bad_record" | "record_too_long" | "newer_format" | "unknown_mode" | "unknown_season";

export class RecordError extends Error {
  readonly code: RecordErrorCode;

  constructor(code: RecordErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
