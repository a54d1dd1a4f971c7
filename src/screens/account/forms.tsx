import type { JSX } from "preact";
import { deviceName } from "../../app/account.ts";
import type { App, Pages } from "../../app/app.ts";
import { MODE_SENTENCES } from "../../modes/mode-sentences.ts";
import { askForCode, createAccount, recoverAccount, signIn } from "../../sync/accounts.ts";
import { Link } from "../../ui/Link.tsx";
import { AccountForm, type Field } from "./AccountForm.tsx";
import { keepCode } from "./recovery-code.ts";
import { SignInForm } from "./SignInForm.tsx";
import { t } from "../../platform/messages.ts";

export const USERNAME: Field<"username"> = { name: "username", label: t("Username"), autocomplete: "username" };
export const PASSWORD: Field<"password"> = { name: "password", label: t("Password"), autocomplete: "current-password" };
export const NEW_PASSWORD = { ...PASSWORD, autocomplete: "new-password" } as const;

/** The forms that are opened from a link have no account screen under them. */
function toAccount({ router }: App): () => void {
  return () => {
    const under = router.stack.value.findIndex(({ route }) => route.to === "account");
    router.replace({ to: "account" }, under < 0 ? 1 : router.stack.value.length - under);
  };
}

function Uploads(): JSX.Element {
  return (
    <p class="dim">
      {[
        t("The account gets the runs in this player's History. Settings stay here."),
        ...MODE_SENTENCES.map(({ privateRuns }) => privateRuns),
        ...MODE_SENTENCES.map(({ unsyncedData }) => unsyncedData),
      ]
        .filter(Boolean)
        .join(" ")}
    </p>
  );
}

export const formPages: Pages = {
  "account/new": (_, app) => (
    <AccountForm
      title={t("Create account")}
      fields={[USERNAME, NEW_PASSWORD]}
      send={async (login) =>
        keepCode(await createAccount(app.sync.services, app.people.id, { ...login, deviceName: deviceName() }))
      }
      onDone={toAccount(app)}
    >
      <p class="dim">{t("Use 8 characters or more.")}</p>
      <Uploads />
    </AccountForm>
  ),

  "account/sign-in": (_, app) => (
    <SignInForm
      title={t("Sign in")}
      fields={[USERNAME, PASSWORD]}
      send={(id, login, isOwnPlay) => signIn(app.sync.services, id, { ...login, deviceName: deviceName() }, isOwnPlay)}
      onDone={toAccount(app)}
    >
      <Link route={{ to: "account/recover" }}>{t("Forgot the password?")}</Link>
    </SignInForm>
  ),

  "account/recover": (_, app) => (
    <SignInForm
      title={t("Reset password")}
      fields={[
        USERNAME,
        { name: "recoveryCode", label: t("Recovery code"), autocomplete: "one-time-code" },
        { ...NEW_PASSWORD, label: t("New password") },
      ]}
      send={async (id, values, isOwnPlay) => {
        const signedIn = await recoverAccount(
          app.sync.services,
          id,
          { ...values, deviceName: deviceName() },
          isOwnPlay,
        );
        keepCode(signedIn.profile);
        return signedIn;
      }}
      onDone={toAccount(app)}
    >
      <p class="dim">{t("This signs the device in, and every other device out.")}</p>
    </SignInForm>
  ),

  "account/password": (_, app) => (
    <AccountForm
      title={t("Change password")}
      fields={[
        { ...PASSWORD, label: t("Present password") },
        { name: "newPassword", label: t("New password"), autocomplete: "new-password" },
      ]}
      send={(change) => app.api.call("PUT /account/password", change, app.player)}
      onDone={() => {
        toAccount(app)();
        app.notice.value = t("The password is changed. Other devices stay signed in until you sign them out.");
      }}
    />
  ),

  "account/code": (_, app) => (
    <AccountForm
      title={t("New recovery code")}
      fields={[PASSWORD]}
      send={(body) =>
        askForCode(app.store, () => app.api.call("POST /account/recovery-code", body, app.player)).then(keepCode)
      }
      onDone={toAccount(app)}
    >
      <p class="dim">{t("It resets a forgotten password. Any earlier code stops working.")}</p>
    </AccountForm>
  ),
};
