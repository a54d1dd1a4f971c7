import type { JSX } from "preact";
import { deleteMyData } from "../../app/account.ts";
import { accountStaysText } from "../../app/sync-texts.ts";
import type { Profile } from "../../protocol/api.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { useApp } from "../../ui/context.ts";
import { t } from "../../platform/messages.ts";

export function ConfirmDeletion({ profile, isTeacher }: { profile: Profile; isTeacher: boolean }): JSX.Element {
  const app = useApp();
  const { username, isSignedOut } = profile;
  const what = username
    ? t("The account {username}, with its scores, names, backups and history, is erased from the server for good.", {
        username,
      })
    : t("This guest's scores, names and backups are erased from the server for good.");
  return (
    <Confirm
      title={t("Delete my data?")}
      question={[
        what,
        isTeacher && t("So is each of its classes that has no other teacher, with the pupils and all their work."),
        t(
          "All that this player has on this device goes too: runs, settings, and any children and lists. Export it first to keep a copy.",
        ),
        isSignedOut && accountStaysText(),
      ]
        .filter(Boolean)
        .join(" ")}
      no={t("Keep my data")}
      yes={t("Delete it all")}
      onYes={() => app.router.run(() => deleteMyData(app, username !== null))}
    />
  );
}
