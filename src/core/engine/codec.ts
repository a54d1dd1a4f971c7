import { fromBase64, toBase64 } from "./base64.ts";
import {
  CONTROLS,
  FIRST_COMMAND,
  hasText,
  MAX_CODE_POINT,
  MAX_INPUT_VALUE,
  MAX_INPUTS,
  MAX_SETUP_LENGTH,
  MAX_TICKS,
  RECORD_VERSION,
  RecordError,
  setupOf,
  TEXT,
  type Input,
  type PackedRecord,
  type RunRecord,
} from "./record.ts";

// An input is one byte: the gap since the last input in five bits, then the code in three.
// The two highest gaps are escapes. Every record has exactly one encoding.
const LONG_GAP = 30;
const COMMAND = 31;
// Text is two bytes a character in any script: the gap plus one, then the character. A byte under 128 is ASCII, and a
// higher one is a place in the block of 128 code points that was last named. "да" is BEGIN_TEXT, a gap,
// NEW_BLOCK, U+0434 as a varint, a gap, and 0xB0.
const BEGIN_TEXT = 255;
const END_TEXT = 0;
const NEW_BLOCK = 0;

function pushVarint(bytes: number[], value: number): void {
  for (; value > 127; value >>>= 7) bytes.push((value & 127) | 128);
  bytes.push(value);
}

export function encodeInputs(inputs: readonly Input[]): string {
  const bytes: number[] = [];
  let lastTick = 0;
  let isInText = false;
  let block = 0;
  for (const { tick, code, value } of inputs) {
    const gap = tick - lastTick;
    lastTick = tick;
    if (isInText !== (code === TEXT)) bytes.push(isInText ? END_TEXT : BEGIN_TEXT);
    isInText = code === TEXT;
    if (isInText) {
      pushVarint(bytes, gap + 1);
      if (value < 128) bytes.push(value);
      else if (value >> 7 === block) bytes.push(128 | (value & 127));
      else {
        block = value >> 7;
        bytes.push(NEW_BLOCK);
        pushVarint(bytes, value);
      }
    } else if (code >= FIRST_COMMAND) {
      bytes.push((COMMAND << 3) | (code - FIRST_COMMAND));
      pushVarint(bytes, gap);
      pushVarint(bytes, value);
    } else {
      bytes.push((Math.min(gap, LONG_GAP) << 3) | code);
      if (gap >= LONG_GAP) pushVarint(bytes, gap - LONG_GAP);
    }
  }
  return toBase64(bytes);
}

function damaged(detail: string): RecordError {
  return new RecordError("bad_record", `The run's record is damaged: ${detail}.`);
}

/** Appends the decoded inputs to `inputs` and returns it. */
export function decodeInputs(text: string, inputs: Input[] = []): Input[] {
  const bytes = fromBase64(text);
  if (!bytes) throw damaged("its inputs are not base64url");
  let offset = 0;

  const readVarint = (): number => {
    let value = 0;
    for (let shift = 0; shift <= 28; shift += 7) {
      const byte = bytes[offset++];
      if (byte === undefined) throw damaged("its inputs are cut off");
      value += (byte & 127) * (1 << shift);
      if (value > MAX_INPUT_VALUE || (byte === 0 && shift > 0)) break;
      if (byte < 128) return value;
    }
    throw damaged("its inputs hold an impossible number");
  };

  let block = 0;
  const readCharacter = (): number => {
    const byte = bytes[offset++];
    if (byte === undefined) throw damaged("its inputs are cut off");
    if (byte !== NEW_BLOCK && byte < 128) return byte;
    const value = byte === NEW_BLOCK ? readVarint() : (block << 7) | (byte & 127);
    if (value < 128 || value > MAX_CODE_POINT || (byte === NEW_BLOCK && value >> 7 === block))
      throw damaged("its inputs hold an impossible character");
    block = value >> 7;
    return value;
  };

  let tick = 0;
  let isInText = false;
  while (offset < bytes.length) {
    if (inputs.length >= MAX_INPUTS)
      throw new RecordError("record_too_long", `A run may hold at most ${MAX_INPUTS} inputs.`);
    if (bytes[offset] === (isInText ? END_TEXT : BEGIN_TEXT)) {
      isInText = !isInText;
      if (++offset === bytes.length || bytes[offset] === (isInText ? END_TEXT : BEGIN_TEXT))
        throw damaged("its inputs hold an empty stretch");
    }
    if (isInText) {
      tick += readVarint() - 1;
      inputs.push({ tick, code: TEXT, value: readCharacter() });
      continue;
    }
    const byte = bytes[offset++]!;
    const gap = byte >> 3;
    if (gap === COMMAND) {
      tick += readVarint();
      inputs.push({ tick, code: FIRST_COMMAND + (byte & 7), value: readVarint() });
    } else {
      tick += gap === LONG_GAP ? LONG_GAP + readVarint() : gap;
      inputs.push({ tick, code: byte & 7, value: 0 });
    }
  }
  return inputs;
}

/** Whoever has the text that the inputs were decoded from can give it: they have no other encoding. */
export function packRecord(record: RunRecord, inputs = encodeInputs(record.inputs)): PackedRecord {
  const { controls, ticks } = record;
  return { version: hasText(record) ? RECORD_VERSION : 1, ...setupOf(record), controls, ticks, inputs };
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Takes anything; returns a well-formed record or throws a `RecordError`. */
export function unpackRecord(untrusted: unknown): RunRecord {
  if (typeof untrusted !== "object" || untrusted === null) throw damaged("it is not an object");
  const { version, mode, season, seed, setup, controls, ticks, inputs } = untrusted as Record<string, unknown>;
  if (isCount(version) && version > RECORD_VERSION) {
    throw new RecordError("newer_format", "The run was recorded by a newer version of T9 Wizard. Update to open it.");
  }
  if (version !== 1 && version !== RECORD_VERSION) throw damaged("it has no version");
  if (typeof mode !== "string" || !/^[a-z]{1,16}$/.test(mode)) throw damaged("it has no mode");
  if (!isCount(season)) throw damaged("it has no season");
  if (typeof seed !== "string" || !/^[0-9a-f]{32}$/.test(seed)) throw damaged("its seed is not 32 hex digits");
  if (setup !== undefined && (typeof setup !== "string" || setup.length > MAX_SETUP_LENGTH))
    throw damaged("its setup is not a short text");
  const knownControls = CONTROLS.find((name) => name === controls);
  if (!knownControls) throw damaged("it does not name its controls");
  if (!isCount(ticks)) throw damaged("it has no length in ticks");
  if (ticks > MAX_TICKS) throw new RecordError("record_too_long", `A run may last at most ${MAX_TICKS} ticks.`);
  if (typeof inputs !== "string") throw damaged("it has no inputs");

  const decoded = decodeInputs(inputs);
  if ((decoded[decoded.length - 1]?.tick ?? 0) > ticks) throw damaged("an input comes after its last tick");
  const record = { ...setupOf({ mode, season, seed, setup }), controls: knownControls, ticks, inputs: decoded };
  if (version === 1 && hasText(record)) throw damaged("it holds letters, which version 1 cannot");
  if (controls !== "letters" && hasText(record)) throw damaged("it holds letters, and names a keypad as its controls");
  return record;
}
