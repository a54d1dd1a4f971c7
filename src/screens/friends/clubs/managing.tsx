import type { JSX, VNode } from "preact";
import type { App } from "../../../app/app.ts";
import { Gone, type Routes } from "../../../app/route.ts";
import type { Club, Member } from "../../../protocol/clubs.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Confirm.tsx";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { nameText } from "../../../ui/name-text.ts";
import { QrCode } from "../../../ui/QrCode.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { RankRow } from "../../boards/RankRow.tsx";
import { askClubs, LoadStatus, useClubs } from "../requests.tsx";
import { ShareButtons } from "../../../ui/ShareButtons.tsx";
import { t } from "../../../platform/messages.ts";

type Change = Routes["friends/change"];

export function Invite({ id }: { id: string }): JSX.Element {
  const fetched = useClubs("GET /clubs/:id", { id });
  const { name, code, link } = fetched.value ?? {};
  const spaced = code?.replace(/\d{3}(?=\d)/g, "$& ");
  const text = t('Join my club "{name}" in T9 Wizard with the code {code}, or open {link}', {
    name,
    code: spaced,
    link,
  });
  return (
    <Screen title={t("Invite")} kind="sheet friends">
      {link && (
        <>
          <p class="code club-code">{spaced}</p>
          <p class="dim">{t("To join, choose Friends, then Join a club, and type this code.")}</p>
          <QrCode link={link} kind="link-qr" />
          <ShareButtons text={text} />
          <p class="shared-text">{link}</p>
          <Link route={{ to: "friends/change", id, change: "code" }}>{t("Change the code")}</Link>
        </>
      )}
      <LoadStatus of={fetched} empty={!link && t("Only the club's owner can see its code.")} />
    </Screen>
  );
}

export function MemberScreen({ id, member }: { id: string; member: Member }): JSX.Element {
  const { router } = useApp();
  const ask = (change: Change["change"]) => (): void =>
    router.replace({ to: "friends/change", id, change, member: member.memberId });
  return (
    <Screen title={<bdi>{nameText(member.name)}</bdi>} kind="dialog">
      <Button onClick={ask("remove")}>{t("Remove from the club")}</Button>
      <Button onClick={ask("owner")}>{t("Hand the club over")}</Button>
    </Screen>
  );
}

export function Members({ id }: { id: string }): JSX.Element {
  const { router } = useApp();
  const fetched = useClubs("GET /clubs/:id", { id });
  const club = fetched.value;
  const manage = (member: Member) => (): void =>
    router.go({ to: "friends/member", id, member: member.memberId }, <MemberScreen id={id} member={member} />);
  return (
    <Screen title={t("Members")} kind="sheet friends">
      <ul class="rows">
        {club?.members.map((member) => (
          <RankRow
            key={member.memberId}
            {...member}
            figure={member.isOwner ? t("owner") : club.isOwner && "▸"}
            onClick={club.isOwner && !member.isYou ? manage(member) : undefined}
          />
        ))}
      </ul>
      <LoadStatus of={fetched} />
      {club && <Link route={{ to: "friends/change", id, change: "leave" }}>{t("Leave the club")}</Link>}
      {club?.isOwner && <Link route={{ to: "friends/change", id, change: "close" }}>{t("Close the club")}</Link>}
    </Screen>
  );
}

export function memberOf({ members }: Club, memberId: string | undefined): Member {
  const member = members.find((each) => each.memberId === memberId);
  if (!member) throw new Gone(t("That player is no longer in the club."));
  return member;
}

function leavingText({ isOwner, members }: Club): string {
  const heir = members.find(({ isYou }) => !isYou);
  if (!heir) return t("You are its last member, so the club will close.");
  return isOwner
    ? t("{name} joined first, and will become the owner.", { name: nameText(heir.name) })
    : t("You will need its code to join again.");
}

interface Question {
  title: string;
  question: string;
  yes: string;
  send(): Promise<unknown>;
}

function questionOf(app: App, club: Club, { change, member: memberId = "" }: Change): Question {
  const { id } = club;
  switch (change) {
    case "code":
      return {
        title: t("Change the code?"),
        question: t("The present code and link will stop working. Members stay."),
        yes: t("Yes, change it"),
        send: () => askClubs(app, "POST /clubs/:id/code", { id }),
      };
    case "remove":
      return {
        title: t("Remove this member?"),
        question: t(
          "The club gets a new code, so that {name} cannot come back with the present one. The other members stay.",
          {
            name: nameText(memberOf(club, memberId).name),
          },
        ),
        yes: t("Yes, remove"),
        send: () => askClubs(app, "DELETE /clubs/:id/members/:memberId", { id, memberId }),
      };
    case "owner":
      return {
        title: t("Hand the club over?"),
        question: t("{name} will be the owner, and you will stay as a member.", {
          name: nameText(memberOf(club, memberId).name),
        }),
        yes: t("Yes, hand over"),
        send: () => askClubs(app, "PUT /clubs/:id/owner", { id, memberId }),
      };
    case "leave":
      return {
        title: t("Leave the club?"),
        question: leavingText(club),
        yes: t("Yes, leave"),
        send: () => askClubs(app, "POST /clubs/:id/leave", { id }),
      };
    case "close":
      return {
        title: t("Close the club?"),
        question: t("It ends for every member, and cannot be opened again. Everybody keeps their scores."),
        yes: t("Yes, close it"),
        send: () => askClubs(app, "DELETE /clubs/:id", { id }),
      };
    default:
      throw new Gone();
  }
}

export function confirmationOf(app: App, club: Club, change: Change): VNode {
  const { router } = app;
  const { send, ...texts } = questionOf(app, club, change);
  const isOut = change.change === "leave" || change.change === "close";
  const onYes = (): void =>
    router.run(send, () => (isOut ? router.replace({ to: "friends" }, Infinity) : router.back()));
  return <Confirm {...texts} no={t("No, go back")} onYes={onYes} />;
}
