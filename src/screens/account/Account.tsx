import type { JSX } from "preact";
import { sendBeforeLeaving, signOut } from "../../app/account.ts";
import { declinedBackups } from "../../app/restoring.ts";
import { runTitle } from "../../modes/run-title.ts";
import { MODE_SENTENCES } from "../../modes/mode-sentences.ts";
import { messageOf } from "../../platform/failures.ts";
import type { Profile } from "../../protocol/api.ts";
import type { StoredAccount } from "../../storage/account.ts";
import { ACCOUNT_KEY, RUN_PREFIX } from "../../storage/keys.ts";
import { rowKey, type Hold, type OutboxRow } from "../../storage/outbox.ts";
import { loadRoster } from "../../storage/people.ts";
import { CODE_UNSEEN_KEY } from "../../sync/accounts.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { nameText } from "../../ui/name-text.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded, type Loaded } from "../../ui/use-loaded.ts";
import { freshCode } from "./recovery-code.ts";
import { rich } from "../../ui/rich.ts";
import { errorText, t } from "../../platform/messages.ts";
import { RecoveryCodeNote } from "./RecoveryCodeNote.tsx";

const NAME_NOTES = {
  pending: t("Your name awaits a moderator."),
  denied: t("Your name was not approved."),
  approved: t("Your name is approved."),
};

function holdText({ code, message }: Hold): string {
  return message
    ? errorText({ code, message })
    : MODE_SENTENCES.map(({ privateRuns }) => privateRuns)
        .filter(Boolean)
        .join(" ");
}

function HistoryState(): JSX.Element {
  const { store, sync } = useApp();
  const load = async (): Promise<string> => {
    const [account, runs, rows] = await Promise.all([
      store.get<StoredAccount>(ACCOUNT_KEY),
      store.count(RUN_PREFIX),
      store.values<OutboxRow>(rowKey("run")),
    ]);
    // Until the runs have been queued, it is not known which the account lacks.
    if (!account?.queuedKinds?.includes("run")) return "";
    return [
      t(
        "The account has {shared} of this device's {count} run.|The account has {shared} of this device's {count} runs.",
        { shared: Math.max(0, runs - rows.length), count: runs },
      ),
      ...new Set(rows.filter(({ hold }) => hold).map(({ hold }) => holdText(hold!))),
    ].join(" ");
  };
  const { value } = useLoaded("history", load, { watch: [ACCOUNT_KEY, RUN_PREFIX, rowKey("run")] });
  return (
    <p class="dim" role="status">
      {value} {sync.failure.value !== undefined && messageOf(sync.failure.value)}
    </p>
  );
}

function RecoveryCode({ profile }: { profile: Loaded<Profile> }): JSX.Element | null {
  const { store, account } = useApp();
  const unseen = useLoaded("unseen", () => store.get(CODE_UNSEEN_KEY), { watch: [CODE_UNSEEN_KEY] });
  if (unseen.value)
    return (
      <p>{t("The answer with your recovery code did not arrive, and an earlier code may not work. Get a new one.")}</p>
    );
  const code = freshCode();
  // Another device may have used the code or made a new one.
  const isCurrent = profile.value
    ? profile.value.recoveryCodeId === code?.recoveryCodeId
    : profile.failure !== undefined && account.value.accountId === code?.accountId;
  if (!code || !isCurrent) return null;
  return <RecoveryCodeNote code={code.recoveryCode} />;
}

function SignedIn({ profile }: { profile: Loaded<Profile> }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const lacksCode = profile.value?.hasRecoveryCode === false;
  const leave = (): void =>
    router.run(
      () => sendBeforeLeaving(app),
      (unsent) =>
        unsent.length > 0 ? router.go({ to: "account/sign-out" }) : void signOut(app).catch(router.showFailure),
    );
  return (
    <>
      <RecoveryCode profile={profile} />
      <HistoryState />
      <Link route={{ to: "account/devices" }}>{t("Devices")}</Link>
      <Link route={{ to: "account/password" }}>{t("Change password")}</Link>
      <Link
        route={{ to: "account/code" }}
        detail={lacksCode && t("Without one, a forgotten password loses the account")}
      >
        {lacksCode ? t("Get a recovery code") : t("New recovery code")}
      </Link>
      <Button onClick={leave} detail={t("Takes the account's data off this device")}>
        {t("Sign out")}
      </Button>
    </>
  );
}

function Guest(): JSX.Element {
  const { store } = useApp();
  const load = async (): Promise<boolean> =>
    (await loadRoster(store.database)).people.some(({ status }) => status === "locked");
  return (
    <>
      {useLoaded("locked", load).value && (
        <p class="dim">
          {t("An account that was signed out has unsent work locked on this device. Sign in to get it back.")}
        </p>
      )}
      <Link route={{ to: "account/new" }}>{t("Create account")}</Link>
      <Link route={{ to: "account/sign-in" }}>{t("Sign in")}</Link>
    </>
  );
}

export function Account(): JSX.Element {
  const app = useApp();
  const { api, player, account, sync } = app;
  const { value: declined } = useLoaded("declined", () => declinedBackups(app));
  const { username } = account.value;
  const profile = useLoaded("profile", () => api.call("GET /me", {}, player), {
    key: username,
    watch: [rowKey("name")],
    isQuiet: true,
  });
  const { shownAs, isUnregistered, isBanned, nameStatus } = profile.value ?? {};
  return (
    <Screen title={t("Account")}>
      <p>
        {username
          ? t("Signed in as {username}.", { username })
          : t("You play as a guest. An account carries your scores and history to other devices.")}
      </p>
      <p class="dim">
        {isBanned
          ? t("A moderator has taken you off the boards.")
          : shownAs &&
            !isUnregistered &&
            rich("Boards show you as {name}.", { name: <bdi>{nameText(shownAs)}</bdi> })}{" "}
        {nameStatus && NAME_NOTES[nameStatus]}
        {profile.failure !== undefined && !(username && sync.failure.value) && messageOf(profile.failure)}
      </p>
      {username ? <SignedIn profile={profile} /> : <Guest />}
      {declined?.map(({ record: { mode } }) => (
        <Link key={mode} route={{ to: "account/declined", mode }} detail={runTitle({ mode })}>
          {t("Bring back a discarded run")}
        </Link>
      ))}
      <Link route={{ to: "account/delete" }}>{t("Delete my data")}</Link>
    </Screen>
  );
}
