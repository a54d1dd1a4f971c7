import { useComputed } from "@preact/signals";
import type { JSX, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { deviceName } from "../../../app/account.ts";
import { addressOf } from "../../../app/route.ts";
import { t } from "../../../platform/messages.ts";
import { createAccount, signIn } from "../../../sync/accounts.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp, usePlace } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { AccountForm } from "../../account/AccountForm.tsx";
import { NEW_PASSWORD, PASSWORD, USERNAME } from "../../account/forms.tsx";
import { keepCode } from "../../account/recovery-code.ts";
import { SignInForm } from "../../account/SignInForm.tsx";
import { IDLE_MINUTES, isUnlocked, unlock } from "./lock.ts";

const stay = (): void => undefined;

function Welcome(): JSX.Element {
  const app = useApp();
  const place = usePlace();
  // Only a teacher who has a class can have an address within one.
  const [hasAccount, setHasAccount] = useState(place.route.to !== "teacher");
  const { services } = app.sync;
  const other = (
    <Button
      onClick={() => {
        app.notice.value = null;
        place.memory.delete("focus");
        setHasAccount(!hasAccount);
      }}
    >
      {hasAccount ? t("Create account") : t("I have an account")}
    </Button>
  );
  return hasAccount ? (
    <SignInForm
      title={t("Sign in")}
      fields={[USERNAME, PASSWORD]}
      address={addressOf(place.route)}
      send={async (id, login, isOwnPlay) => {
        const signedIn = await signIn(services, id, { ...login, deviceName: deviceName() }, isOwnPlay);
        unlock(signedIn.profile.accountId);
        return signedIn;
      }}
      onDone={stay}
    >
      <Link route={{ to: "account/recover" }}>{t("Forgot the password?")}</Link>
      {other}
    </SignInForm>
  ) : (
    <AccountForm
      title={t("Create account")}
      fields={[USERNAME, NEW_PASSWORD]}
      send={async (login) => {
        const profile = await createAccount(services, app.people.id, { ...login, deviceName: deviceName() });
        keepCode(profile);
        unlock(profile.accountId);
      }}
      onDone={stay}
    >
      <p class="dim">
        {t("Use 8 characters or more.")}{" "}
        {t("A teacher needs an account, and nothing else. Pupils get theirs from you.")}
      </p>
      {other}
    </AccountForm>
  );
}

/** Asks for the password of the account that is signed in. */
export function Unlock({ onDone }: { onDone(): void }): JSX.Element {
  const app = useApp();
  const { username } = app.account.value;
  return (
    <AccountForm
      title={t("Unlock")}
      fields={[PASSWORD]}
      send={(body) => app.api.call("POST /account/password-check", body, app.player)}
      onDone={() => onDone()}
      onLeave={app.router.home}
    >
      <p class="dim">
        {t(
          "The classes of {username} are locked. They lock when you leave them, and after {count} minutes without use.",
          {
            username,
            count: IDLE_MINUTES,
          },
        )}
      </p>
      <Link route={{ to: "account/recover" }}>{t("Forgot the password?")}</Link>
      <Link route={{ to: "account/sign-out" }}>{t("Sign out")}</Link>
    </AccountForm>
  );
}

/** Stands in front of each of a teacher's screens, for as long as there is no account or they are locked. */
export function Gate({ children }: { children: VNode }): JSX.Element {
  const app = useApp();
  const { memory } = usePlace();
  const state = useComputed(() => (!app.account.value.accountId ? "guest" : isUnlocked(app) ? "open" : "locked")).value;
  // Each of these opens at its own first control.
  useMemo(() => (memory.get("gate") ?? state) !== state && memory.delete("focus"), [state]);
  memory.set("gate", state);
  if (state === "locked") return <Unlock onDone={() => unlock(app.account.value.accountId!)} />;
  return state === "open" ? children : <Welcome />;
}
