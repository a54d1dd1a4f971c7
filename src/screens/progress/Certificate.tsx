import type { JSX } from "preact";
import type { Ending } from "../../app/ending.ts";
import { IS_KAIOS } from "../../platform/device.ts";
import { logged } from "../../platform/failures.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { dayText, decimal, percent } from "../../ui/format.ts";
import { Link } from "../../ui/Link.tsx";
import { nameText } from "../../ui/name-text.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useRunLink } from "../history/use-run-link.ts";
import type { TypingWay } from "./curves.ts";
import { WayName } from "./WayName.tsx";

const GAME = "T9 Wizard"; // not a message

/** Of one Sprint. Its link opens the replay, which the server has checked. */
export function Certificate({ ending, way }: { ending: Ending; way: TypingWay }): JSX.Element {
  const name = useApp().name.value;
  const { link, whyNone } = useRunLink(ending);
  const { value: qr } = useLoaded("qr", () =>
    import("../../ui/QrCode.tsx").catch(logged("fetch what draws a QR code, so the link stands alone")),
  );
  const { speed, accuracy, localDay, runId } = ending.summary;
  return (
    <Screen title={t("Certificate")} kind="sheet progress">
      <section class="certificate" aria-label={t("Certificate")}>
        <h2>{t("Typing certificate")}</h2>
        {name !== null && (
          <p class="holder">
            <bdi>{nameText(name)}</bdi>
          </p>
        )}
        <p class="speed">{t("{wpm} words a minute", { wpm: decimal(speed!.wordsPerMinute) })}</p>
        <p>{t("{percent} accuracy", { percent: percent(accuracy) })}</p>
        <p>
          {t("A minute of common words")} · <WayName way={way} />
        </p>
        <p>
          {GAME} · {dayText(localDay)}
        </p>
        {link && qr && <qr.QrCode link={link} kind="certificate-qr" />}
        {link && <p>{t("This link replays the Sprint, key by key:")}</p>}
        {link && <p class="code">{link}</p>}
      </section>
      {whyNone && <p class="dim">{whyNone}</p>}
      {!IS_KAIOS && (
        <Button kind="primary" onClick={() => print()}>
          {t("Print")}
        </Button>
      )}
      {name === null && <Link route={{ to: "name" }}>{t("Choose a name")}</Link>}
      <Link route={{ to: "replay", from: "history", run: runId }}>{t("Replay")}</Link>
    </Screen>
  );
}
