import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { KeyName } from "../../../platform/keys.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useShell } from "../../../ui/context.ts";
import { catalogue, t } from "../../../platform/messages.ts";
import { rich } from "../../../ui/rich.ts";

const ONES = t("one two three four five six seven eight nine").split(" ");
const TENS = "ten twenty thirty forty fifty sixty seventy eighty ninety".split(" "); // not a message
const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;
const TRIES = 3;

/** Four different digits, so that hammering one key never passes. The tens are not 1, which would be a teen. */
function newNumber(): string {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) => 1 + (byte % 9));
  return new Set(digits).size === 4 && digits[2] !== 1 ? digits.join("") : newNumber();
}

function inWords(number: string): string {
  const [thousands, hundreds, tens, ones] = Array.from(number, (digit) => Number(digit) - 1);
  // Each language builds its numbers in its own way, so the others name the four digits.
  if (catalogue) return [thousands, hundreds, tens, ones].map((digit) => ONES[digit!]).join(", ");
  // not a message
  return `${ONES[thousands!]} thousand, ${ONES[hundreds!]} hundred and ${TENS[tens!]}-${ONES[ones!]}`;
}

export function GateScreen({ onPass }: { onPass(): void }): JSX.Element {
  const { router } = useShell();
  const [attempt, setAttempt] = useState(() => ({ number: newNumber(), typed: "", wrong: 0 }));
  const { number, typed, wrong } = attempt;

  const type = (digit: string) => (): void => {
    if (typed.length + 1 < number.length) setAttempt({ ...attempt, typed: typed + digit });
    else if (typed + digit === number) onPass();
    else if (wrong + 1 === TRIES) router.back();
    else setAttempt({ number: newNumber(), typed: "", wrong: wrong + 1 });
  };
  const erase = (): void => setAttempt({ ...attempt, typed: typed.slice(0, -1) });
  const keys: Partial<Record<KeyName, () => void>> = { back: typed ? erase : router.back };
  for (const digit of DIGITS) keys[digit] = type(digit);

  return (
    <Screen title={t("For grown-ups")} kind="dialog" keys={keys} right={{ label: t("Erase"), key: "#", run: erase }}>
      <p aria-live="polite">
        {rich(wrong > 0 ? "Not that. Enter {number} in digits:" : "Enter {number} in digits:", {
          number: <em data-gate>{inWords(number)}</em>,
        })}{" "}
        <b>{Array.from(number, (_, index) => typed[index] ?? "_").join("\u00a0")}</b>
      </p>
      <div class="pairs">
        {DIGITS.map((digit) => (
          <button key={digit} type="button" class="button" style={{ width: "32%" }} onClick={type(digit)}>
            {digit}
          </button>
        ))}
      </div>
    </Screen>
  );
}
