import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../../../app/app.ts";
import type { Invitation } from "../../../protocol/clubs.ts";
import { findCode } from "../../../protocol/codes.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { normaliseName } from "../../../protocol/names.ts";
import { useApp } from "../../../ui/context.ts";
import { FormScreen } from "../../../ui/FormScreen.tsx";
import { routeInText } from "../../../ui/pasted-link.ts";
import { askClubs } from "../requests.tsx";
import { t } from "../../../platform/messages.ts";

/** What holds no code goes to the server as it is, which says what is wrong with it. */
export function clubCodeIn(typed: string): string {
  return findCode(typed, LIMITS.clubCodeDigits) ?? typed;
}

export function lookUp(app: App, code: string): Promise<Invitation> {
  return askClubs(app, "POST /clubs/invitation", { code });
}

/** The player's name is queued like any other, so a club may show it a moment late. */
async function takeName(app: App, { current }: RefObject<HTMLInputElement | null>): Promise<void> {
  const name = current!.value.trim() && normaliseName(current!.value);
  if (name && name !== app.name.value) await app.setName(name);
}

function OwnName({ field }: { field: RefObject<HTMLInputElement | null> }): JSX.Element {
  const { name } = useApp();
  useLayoutEffect(() => void (field.current!.value = name.peek() ?? ""), []);
  return (
    <label>
      {t("Your name")}
      <input ref={field} name="name" dir="auto" autocomplete="nickname" spellcheck={false} />
    </label>
  );
}

function WhatOthersSee(): JSX.Element {
  return <p>{t("Members will see your name, scores and replays, your pace and accuracy, and how often you play.")}</p>;
}

const PUBLIC_NAME = t("Public boards show your name too, once a moderator has approved it.");

export function NewClub(): JSX.Element {
  const app = useApp();
  const clubName = useRef<HTMLInputElement>(null);
  const ownName = useRef<HTMLInputElement>(null);
  const make = (): void =>
    app.router.run(
      async () => {
        const name = normaliseName(clubName.current!.value);
        await takeName(app, ownName);
        return askClubs(app, "POST /clubs", { name });
      },
      ({ id }) => {
        app.router.replace({ to: "friends/club", id });
        app.router.go({ to: "friends/invite", id });
      },
    );
  return (
    <FormScreen
      title={t("Make a club")}
      kind="sheet friends"
      action={t("Make the club")}
      onSubmit={make}
      below={
        <>
          <WhatOthersSee />
          <p class="dim">{PUBLIC_NAME}</p>
        </>
      }
    >
      <label>
        {t("The club's name")}
        <input ref={clubName} name="club" dir="auto" autocomplete="off" spellcheck={false} />
      </label>
      <OwnName field={ownName} />
    </FormScreen>
  );
}

export function Welcome({ code, invitation }: { code: string; invitation: Invitation }): JSX.Element {
  const app = useApp();
  const ownName = useRef<HTMLInputElement>(null);
  const join = (): void =>
    app.router.run(
      () => takeName(app, ownName).then(() => askClubs(app, "POST /clubs/join", { code })),
      ({ id }) => app.router.replace({ to: "friends/club", id }),
    );
  return (
    <FormScreen
      title={<bdi>{invitation.name}</bdi>}
      kind="sheet friends"
      action={t("Join")}
      onSubmit={join}
      above={
        <>
          <p class="dim">
            {t("This club has {count} member.|This club has {count} members.", { count: invitation.memberCount })}
          </p>
          <WhatOthersSee />
        </>
      }
      below={<p class="dim">{PUBLIC_NAME}</p>}
    >
      <OwnName field={ownName} />
    </FormScreen>
  );
}

/** `refused` is a code from a link, and why it did not work. */
export function CodeForm({ refused }: { refused?: { code: string; failure: unknown } }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!refused) return;
    field.current!.value = refused.code;
    router.showFailure(refused.failure);
  }, []);
  const next = (): void => {
    const typed = field.current!.value;
    const linked = routeInText(typed);
    if (linked) return router.replace(linked);
    const code = clubCodeIn(typed);
    router.run(
      () => lookUp(app, code),
      (invitation) =>
        invitation.id
          ? router.replace({ to: "friends/club", id: invitation.id })
          : router.replace({ to: "friends/join", code }, 1, <Welcome code={code} invitation={invitation} />),
    );
  };
  return (
    <FormScreen
      title={t("Join a club")}
      kind="sheet friends"
      action={t("Next")}
      onSubmit={next}
      below={<p class="dim">{t("The club's owner can read it out or send it to you.")}</p>}
    >
      <label>
        {t("The club's code")}
        <input ref={field} name="code" type="tel" inputmode="numeric" autocomplete="off" />
      </label>
    </FormScreen>
  );
}
