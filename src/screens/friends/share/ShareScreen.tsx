import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ending } from "../../../app/ending.ts";
import { dayOfSeed } from "../../../core/engine/daily-seed.ts";
import type { Highlights } from "../../../core/engine/highlights.ts";
import { modeNamed } from "../../../core/modes.ts";
import { termsText } from "../../../modes/mode-sentences.ts";
import { runTitle } from "../../../modes/run-title.ts";
import { formTexts } from "../../../protocol/result-card.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { nameText } from "../../../ui/name-text.ts";
import { QrCode } from "../../../ui/QrCode.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { OWN_ADDRESS } from "../../history/use-run-link.ts";
import { paintCard } from "./card.ts";
import { FORM_WORDING, messageOfRun } from "./message.ts";
import { useChallengeLink } from "./use-challenge-link.ts";
import { ShareButtons } from "../../../ui/ShareButtons.tsx";
import { t } from "../../../platform/messages.ts";

interface Props {
  ending: Ending;
  highlights: Highlights;
  backdrop: HTMLImageElement;
}

export function ShareScreen({ ending, highlights, backdrop }: Props): JSX.Element {
  const app = useApp();
  const { summary, run } = ending;
  const { link, challenge, note, allow } = useChallengeLink(ending);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<File>();
  const mode = modeNamed(summary.mode);
  const day = mode.seedSource === "day" ? dayOfSeed(run.record.seed) : null;
  const name = app.name.value && nameText(challenge?.sender.name ?? app.name.value);
  const title = [runTitle(run.record), termsText(run.record)].filter(Boolean).join(" · ");
  const facts = { ...highlights, title, day, name, score: summary.score };
  const text = messageOfRun(facts, link ?? `${OWN_ADDRESS}/`, link !== undefined && mode.canBeRaced === true);

  // Made ahead, since the share sheet must open within the press.
  useLayoutEffect(() => {
    paintCard(canvas.current!, backdrop, facts);
    canvas.current!.toBlob(
      (blob) => blob && setPicture(new File([blob], `t9-wizard-${summary.score}.png`, { type: blob.type })),
    );
  }, [name]);

  return (
    <Screen title={t("Share this run")} kind="sheet friends">
      <canvas
        ref={canvas}
        class="result-card"
        role="img"
        aria-label={[
          facts.title,
          t("{count} point|{count} points", { count: facts.score }),
          ...formTexts(facts, FORM_WORDING),
          ...facts.holdings,
        ].join(", ")}
      />
      {allow && (
        <Button
          onClick={allow}
          detail={t("This sends the run, with its text and timing. Anyone with the link can watch it.")}
        >
          {t("Make a link to this run")}
        </Button>
      )}
      <ShareButtons text={text} picture={picture} />
      <p role="status" class="dim">
        {note}
      </p>
      <p class="shared-text">{text}</p>
      {link && <QrCode link={link} kind="link-qr" />}
      {link && <p class="dim">{t("The link shows your name once a moderator has approved it.")}</p>}
      {challenge && challenge.total > 0 && (
        <Link route={{ to: "friends/challenge", id: challenge.id }}>{t("See who has played it")}</Link>
      )}
    </Screen>
  );
}
