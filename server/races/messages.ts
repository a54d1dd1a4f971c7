import { deviceMessage } from "../../src/protocol/contract/race-socket.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import type { DeviceMessage } from "../../src/protocol/races.ts";
import { parse } from "../http/route.ts";

export function readMessage(text: string): DeviceMessage {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal("bad_json", "The message is not JSON.");
  }
  return parse(deviceMessage, value);
}
