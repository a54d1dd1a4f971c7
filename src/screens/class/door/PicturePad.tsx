import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { speakerOf } from "../../../app/sound.ts";
import { t } from "../../../platform/messages.ts";
import { PASSWORD_LENGTH, PASSWORD_PICTURES } from "../../../protocol/class-limits.ts";
import type { ListedPupil } from "../../../protocol/classes.ts";
import { Refusal } from "../../../protocol/errors.ts";
import { useApp, usePlace } from "../../../ui/context.ts";
import { Key } from "../../../ui/Key.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { Icon, ICONS } from "../icons.tsx";
import { Badge, PasswordPicture, passwordPictureName } from "../pictures.tsx";
import { enterAsPupil } from "./entering.ts";

const DIGITS = Array.from({ length: PASSWORD_PICTURES }, (_, index) => String(index + 1));
/** A pad that has been left must not meet the next pupil with another's name. */
const ABANDONED_MS = 60_000;

export function PicturePad({ code, pupil }: { code: string; pupil: ListedPupil }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const place = usePlace();
  const [shown, setShown] = useState("");
  // Two presses may come before one render.
  const chosen = useRef("");
  /** What the empty places show after a failure: try again, or put a hand up for the teacher. */
  const [sign, setSign] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => place === router.top && router.back(), ABANDONED_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  function change(pictures: string): void {
    setShown((chosen.current = pictures));
    setSign(undefined);
    router.notice.value = null;
  }

  function fail(error: unknown): never {
    change("");
    setSign(error instanceof Refusal && error.code === "wrong_pictures" ? ICONS.cross : ICONS.hand);
    speakerOf(app).play("mistake");
    throw error;
  }

  function choose(digit: string): void {
    // No password has a picture twice, so that is a tap that landed twice.
    if (place.isBusy.value || chosen.current.includes(digit)) return;
    const pictures = chosen.current + digit;
    change(pictures);
    speakerOf(app).play("key");
    if (pictures.length === PASSWORD_LENGTH)
      router.run(() => enterAsPupil(app, { code, pupilId: pupil.id, pictures }).catch(fail));
  }

  const undo = (): void => void (place.isBusy.value || change(chosen.current.slice(0, -1)));
  const keys: Record<string, () => void> = { back: () => (chosen.current ? undo() : router.back()) };
  for (const digit of DIGITS) keys[digit] = () => choose(digit);

  return (
    <Screen
      title={
        <>
          <Badge badge={pupil.badge} /> <bdi translate={false}>{pupil.firstName}</bdi>
        </>
      }
      kind="sheet class picture-pad"
      isQuestion
      keys={keys}
      right={{ label: t("Undo"), key: "#", run: undo }}
    >
      <div class="pad-layout">
        <div
          class={sign ? "chosen refused" : "chosen"}
          role="img"
          aria-label={t("Your three pictures: {count} chosen", { count: shown.length })}
        >
          {Array.from({ length: PASSWORD_LENGTH }, (_, index) => (
            <span key={index} class={index === shown.length ? "next" : ""}>
              {shown[index] ? <PasswordPicture digit={shown[index]} /> : sign && <Icon grid={sign} scale={2} />}
            </span>
          ))}
        </div>
        <div class="pad">
          {DIGITS.map((digit) => (
            <button
              key={digit}
              type="button"
              class={shown.includes(digit) ? "button used" : "button"}
              aria-label={passwordPictureName(digit)}
              onClick={() => choose(digit)}
            >
              <Key name={digit} />
              <PasswordPicture digit={digit} scale={3} />
            </button>
          ))}
        </div>
      </div>
    </Screen>
  );
}
