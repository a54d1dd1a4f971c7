import type { JSX } from "preact";
import { signOut } from "../../app/account.ts";
import type { Profile } from "../../protocol/api.ts";
import { RUN_PREFIX, SHARED_PREFIX } from "../../storage/keys.ts";
import type { SharedMark } from "../../sync/history.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, useRemembered } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { nameText } from "../../ui/name-text.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { freshCode } from "./forms.tsx";
import { rich } from "../../ui/rich.ts";
import { t } from "../../platform/messages.ts";

const NAME_NOTES = {
  pending: t("Your name awaits a moderator."),
  denied: t("Your name was not approved."),
  approved: t("Your name is approved."),
};

function HistoryState(): JSX.Element {
  const { store, sync } = useApp();
  const load = async (): Promise<string> => {
    const [runs, marks] = await Promise.all([store.count(RUN_PREFIX), store.values<SharedMark>(SHARED_PREFIX)]);
    const keptBack = marks.filter((mark) => mark.keptBack).map((mark) => mark.keptBack);
    const shared = marks.length - keptBack.length;
    return [
      t(
        "The account has {shared} of this device's {count} run.|The account has {shared} of this device's {count} runs.",
        { shared, count: runs },
      ),
      ...Array.from(new Set(keptBack), (reason) => t(reason!)),
    ].join(" ");
  };
  return (
    <p class="dim" role="status">
      {useLoaded("history", load, [sync.revision.value])} {sync.trouble.value}
    </p>
  );
}

function SignedIn({ profile, onSignOut }: { profile: Profile; onSignOut(): void }): JSX.Element {
  const code = freshCode.value?.accountId === profile.accountId && freshCode.value.recoveryCode;
  return (
    <>
      {code && (
        <p>
          {t("Write down this recovery code. It resets a forgotten password, and is not shown again.")}
          <b class="code" data-recovery-code>
            {code}
          </b>
        </p>
      )}
      <HistoryState />
      <Link route={{ to: "account/devices" }}>{t("Devices")}</Link>
      <Link route={{ to: "account/password" }}>{t("Change password")}</Link>
      <Link
        route={{ to: "account/code" }}
        detail={!profile.hasRecoveryCode && t("Without one, a forgotten password loses the account")}
      >
        {profile.hasRecoveryCode ? t("New recovery code") : t("Get a recovery code")}
      </Link>
      <Button onClick={onSignOut} detail={t("History stays here. Runs that you finish after count for a guest.")}>
        {t("Sign out")}
      </Button>
    </>
  );
}

export function Account({ first }: { first: Profile }): JSX.Element {
  const app = useApp();
  const [profile, setProfile] = useRemembered("profile", first);
  const leave = (): void =>
    app.router.run(() => signOut(app).then((guest) => ((freshCode.value = null), setProfile(guest))));
  return (
    <Screen title={t("Account")}>
      <p>
        {profile.username
          ? t("Signed in as {username}.", { username: profile.username })
          : t("You play as a guest. An account carries your scores and history to other devices.")}
      </p>
      <p class="dim">
        {profile.isBanned
          ? t("A moderator has taken you off the boards.")
          : !profile.isUnregistered &&
            rich("Boards show you as {name}.", { name: <bdi>{nameText(profile.shownAs)}</bdi> })}{" "}
        {profile.nameStatus && NAME_NOTES[profile.nameStatus]}
      </p>
      {profile.username ? (
        <SignedIn profile={profile} onSignOut={leave} />
      ) : (
        <>
          <Link route={{ to: "account/new" }}>{t("Create account")}</Link>
          <Link route={{ to: "account/sign-in" }}>{t("Sign in")}</Link>
        </>
      )}
      <Link route={{ to: "account/delete" }}>{t("Delete my data")}</Link>
    </Screen>
  );
}
