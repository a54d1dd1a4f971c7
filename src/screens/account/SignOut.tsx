import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sendBeforeLeaving, signOut } from "../../app/account.ts";
import type { App } from "../../app/app.ts";
import { loadOwnData } from "../../modes/index.ts";
import { messageOf } from "../../platform/failures.ts";
import { t } from "../../platform/messages.ts";
import { localDay } from "../../storage/calendar.ts";
import { exportEverything } from "../../storage/exporting.ts";
import { OUTBOX_PREFIX } from "../../storage/keys.ts";
import { unsentWork } from "../../sync/unsent.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { useApp } from "../../ui/context.ts";
import { download } from "../../ui/download.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

/** As in "2 runs, 1 unfinished run". Empty if the account has everything. */
export async function unsentText({ sync: { services }, store }: App): Promise<string> {
  const work = await unsentWork(services, store);
  const countOf = (...kinds: string[]): number =>
    new Set(work.filter(({ kind }) => kinds.includes(kind)).map(({ key }) => key)).size;
  const [runs, unfinished, asides] = [
    countOf("score", "sentScore", "run"),
    countOf("save", "chosenSave"),
    countOf("aside"),
  ];
  const parts = [
    runs > 0 && t("{count} run|{count} runs", { count: runs }),
    unfinished > 0 && t("{count} unfinished run|{count} unfinished runs", { count: unfinished }),
    asides > 0 && t("{count} item that was set aside|{count} items that were set aside", { count: asides }),
    countOf("name") > 0 && t("your name"),
    ...(await services.loadSyncedKinds()).map(({ kind, title }) => countOf(kind) > 0 && t(title)),
  ];
  return Array.from(new Set(parts)).filter(Boolean).join(", ");
}

/** A sign-out that would take with it what the account lacks. */
export function SignOut({ first }: { first: string }): JSX.Element {
  const app = useApp();
  const { router, sync } = app;
  const { value: things = first } = useLoaded("unsent", () => unsentText(app), { watch: [OUTBOX_PREFIX] });
  const [savedAs, setSavedAs] = useState("");
  const leave = (): void => router.run(() => signOut(app));
  const save = async (): Promise<void> => {
    const fileName = `t9-wizard-${localDay(Date.now())}.json`;
    download(fileName, await exportEverything(app.store, await loadOwnData()));
    setSavedAs(fileName);
  };
  return (
    <Screen title={t("Sign out")} isQuestion>
      <p role="status">
        {things ? t("Only this device has: {things}.", { things }) : t("The account has everything now.")}{" "}
        {things && sync.failure.value !== undefined && messageOf(sync.failure.value)}{" "}
        {savedAs && t("Saved as {fileName}.", { fileName: savedAs })}
      </p>
      {things ? (
        <>
          <Button onClick={() => router.run(() => sendBeforeLeaving(app))} detail={t("You stay signed in meanwhile")}>
            {t("Wait and send")}
          </Button>
          <Button onClick={() => router.run(save)}>{t("Export everything")}</Button>
          <Button onClick={leave} detail={t("It comes back when you sign in here again")}>
            {t("Sign out and lock it")}
          </Button>
          <Link route={{ to: "account/discard" }}>{t("Sign out and discard it")}</Link>
        </>
      ) : (
        <Button onClick={leave}>{t("Sign out")}</Button>
      )}
    </Screen>
  );
}

export function ConfirmDiscard({ things }: { things: string }): JSX.Element {
  const app = useApp();
  return (
    <Confirm
      title={t("Discard and sign out?")}
      question={t("This is erased for good: {things}.", { things })}
      no={t("Keep it")}
      yes={t("Discard it")}
      onYes={() => app.router.run(() => signOut(app, true))}
    />
  );
}
