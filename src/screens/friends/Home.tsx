import type { JSX } from "preact";
import { runTitle } from "../../modes/run-title.ts";
import type { ChallengeListing } from "../../protocol/challenges.ts";
import { useApp } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { nameText } from "../../ui/name-text.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { keptChallenges } from "./challenges/kept.ts";
import { gamesTogether } from "./games.ts";
import { needing } from "../../sync/try-later.ts";
import { LoadStatus, useClubs, FROM_SERVER } from "./requests.tsx";
import { NumberedScreen, type Way } from "./NumberedScreen.tsx";
import { numberText, t } from "../../platform/messages.ts";

function Clubs(): JSX.Element {
  const fetched = useClubs("GET /clubs", {});
  const clubs = fetched.value?.clubs;
  return (
    <>
      <h2>{t("Your clubs")}</h2>
      {clubs?.map(({ id, name, memberCount }) => (
        <Link
          key={id}
          route={{ to: "friends/club", id }}
          detail={t("{count} member|{count} members", { count: memberCount })}
        >
          <bdi>{name}</bdi>
        </Link>
      ))}
      <LoadStatus of={fetched} empty={clubs?.length === 0 && t("A club is a private board for a family or friends.")} />
    </>
  );
}

function answersText({ isYours, answers, answerScore }: ChallengeListing): string {
  if (!isYours || answers === 0) return t("Your best against it: {score}", { score: answerScore });
  return answers === 1
    ? t("One friend played it: {score}", { score: answerScore })
    : t("{count} friends played it. Best: {score}", { count: answers, score: answerScore });
}

function Challenges(): JSX.Element {
  const app = useApp();
  const offline = t("Results need a connection. A challenge that you have opened plays without one.");
  const fetched = useLoaded(
    "challenges",
    () => needing(offline, app.api.call("GET /challenges", {}, app.player)),
    FROM_SERVER,
  );
  const listed = fetched.value?.challenges ?? [];
  const opened = useLoaded("opened", () => keptChallenges(app)).value ?? [];
  const rows = [
    ...listed.map((listing) => ({ ...listing, detail: answersText(listing) })),
    ...opened
      .filter(({ id, sender }) => !sender.isYou && !listed.some((listing) => listing.id === id))
      .map(({ id, mode, sender }) => ({ ...sender, id, mode, isYours: false, detail: t("Opened on this device") })),
  ];
  return (
    <>
      <h2>{t("Challenges")}</h2>
      {rows.map(({ id, mode, name, score, isYours, detail }) => (
        <Link key={id} route={{ to: "friends/challenge", id }} detail={detail}>
          <bdi>{isYours ? t("You") : nameText(name)}</bdi> · {runTitle({ mode })} · {numberText(score)}
        </Link>
      ))}
      <LoadStatus
        of={fetched}
        empty={rows.length === 0 && t("Share a run, and a friend can play the same words against your ghost.")}
      />
    </>
  );
}

const WAYS: Way[] = [
  { label: t("Class"), route: { to: "class" } },
  { label: t("Join a club"), route: { to: "friends/join" } },
  { label: t("Make a club"), route: { to: "friends/new" } },
  { label: t("Share a run"), route: { to: "friends/runs" } },
  ...gamesTogether(),
];

export function Home(): JSX.Element {
  return (
    <NumberedScreen title={t("Friends and class")} ways={WAYS}>
      <Clubs />
      <Challenges />
    </NumberedScreen>
  );
}
