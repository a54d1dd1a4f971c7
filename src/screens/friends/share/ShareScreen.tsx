import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ending } from "../../../app/ending.ts";
import { dayOfSeed } from "../../../core/engine/daily-seed.ts";
import type { Highlights } from "../../../core/engine/highlights.ts";
import { qualifiesForBoard } from "../../../core/engine/mode.ts";
import { modeNamed } from "../../../core/modes.ts";
import { runTitle } from "../../../modes/index.ts";
import { messageOf } from "../../../platform/failures.ts";
import type { Challenge } from "../../../protocol/challenges.ts";
import { Refusal } from "../../../protocol/errors.ts";
import { formTexts } from "../../../protocol/result-card.ts";
import { sendStatuses, STATUS_PREFIXES, type SendStatus } from "../../../storage/deliveries.ts";
import { TryLater } from "../../../sync/try-later.ts";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { nameText } from "../../../ui/name-text.ts";
import { QrCode } from "../../../ui/QrCode.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { FROM_SERVER } from "../requests.tsx";
import { paintCard } from "./card.ts";
import { FORM_WORDING, messageOfRun } from "./message.ts";
import { ShareButtons } from "../../../ui/ShareButtons.tsx";
import { t } from "../../../platform/messages.ts";

const OWN_ADDRESS = __API_URL__ || location.origin;

interface RunLink {
  link?: string;
  challenge?: Challenge;
  whyNone?: string;
}

function whyUnlinked(status: SendStatus | undefined): string {
  if (status?.state === "waiting")
    return t("The link to this run needs a connection. It comes once the run has been sent.");
  return t("This run is not on a board, so it has no link of its own.");
}

/** The server's word, or without a connection what this device last heard of the run. */
function useRunLink({ run, summary }: Ending): RunLink {
  const { api, player, store } = useApp();
  const id = run.endingOf ?? run.runId;
  const mayBeRanked = !summary.isRace && qualifiesForBoard(modeNamed(summary.mode), summary);
  const fetchLink = async (): Promise<Challenge | null> =>
    mayBeRanked ? api.call("GET /challenges/:id", { id }, player) : null;
  const { value: challenge, failure } = useLoaded("link", fetchLink, FROM_SERVER);
  const [status] = useLoaded("status", () => sendStatuses(store, [run.runId]), { watch: STATUS_PREFIXES }).value ?? [];
  // Another device's ending may be the one that counts.
  if (challenge?.sender.score === summary.score) return { link: challenge.link, challenge };
  const wasRanked = status?.state === "sent" && status.answer.status === "ranked";
  const isUnanswered = challenge === undefined && !(failure instanceof Refusal);
  if (isUnanswered && wasRanked) return { link: `${OWN_ADDRESS}/r/${id}` };
  if (failure instanceof TryLater && failure.reason === "fault" && !status) return { whyNone: messageOf(failure) };
  if (isUnanswered && !status)
    return { whyNone: failure ? t("The link to this run needs a connection.") : t("Loading…") };
  return { whyNone: whyUnlinked(status) };
}

interface Props {
  ending: Ending;
  highlights: Highlights;
  backdrop: HTMLImageElement;
}

export function ShareScreen({ ending, highlights, backdrop }: Props): JSX.Element {
  const app = useApp();
  const { summary, run } = ending;
  const { link, challenge, whyNone } = useRunLink(ending);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<File>();
  const mode = modeNamed(summary.mode);
  const day = mode.seedSource === "day" && !summary.isRace ? dayOfSeed(run.record.seed) : null;
  const name = app.name.value && nameText(challenge?.sender.name ?? app.name.value);
  const facts = { ...highlights, title: runTitle(summary), day, name, score: summary.score };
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
          t("{count} points", { count: facts.score }),
          ...formTexts(facts, FORM_WORDING),
          ...facts.holdings,
        ].join(", ")}
      />
      <ShareButtons text={text} picture={picture} />
      {whyNone && <p class="dim">{whyNone}</p>}
      <p class="shared-text">{text}</p>
      {link && <QrCode link={link} kind="link-qr" />}
      {link && <p class="dim">{t("The link shows your name once a moderator has approved it.")}</p>}
      {challenge && challenge.total > 0 && (
        <Link route={{ to: "friends/challenge", id: challenge.id }}>{t("See who has played it")}</Link>
      )}
    </Screen>
  );
}
