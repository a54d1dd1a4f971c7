import type { Effect, Spell } from "../../../game.ts";
import { chargeFaster, strikeAll, stunOnDouble } from "../../../spells/storm.ts";
import { threats } from "../../../targets.ts";
import { burnEach } from "./burning.ts";

// Storm reads the keypad, and rewards choosing the order of words.

/** Burns `power` percent off every enemy that starts on one of the typed word's keys. */
function strikeFrom(keyOf: (digits: string) => string | undefined): Effect {
  return (game, held, { target, digits }) => {
    const digit = keyOf(digits);
    const struck = threats(game.state).filter(({ code }) => code[0] === digit);
    burnEach(game, held, target, struck);
  };
}

export const STORM: Spell[] = [
  { id: "arc", school: "storm", power: [20, 32, 42], on: { word: strikeFrom((digits) => digits[0]) } },
  {
    id: "volt",
    school: "storm",
    power: [24, 38, 50],
    on: { word: strikeFrom((digits) => digits[digits.length - 1]) },
  },
  { id: "jolt", school: "storm", power: [220, 360, 500], on: { key: stunOnDouble } },
  {
    id: "dynamo",
    school: "storm",
    power: [40, 65, 90],
    needs: ["meteor", "winter", "thunder", "repel", "trance", "midas"],
    on: { cleanWord: chargeFaster },
  },
  { id: "thunder", school: "storm", power: [75, 88, 100], on: { cast: strikeAll } },
];
