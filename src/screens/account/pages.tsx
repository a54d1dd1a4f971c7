import type { App, Pages } from "../../app/app.ts";
import { declinedBackups } from "../../app/restoring.ts";
import { Gone } from "../../app/route.ts";
import { noteProfile } from "../../storage/account.ts";
import { REMOTE_SAVE_PREFIX } from "../../storage/keys.ts";
import type { RemoteSave } from "../../storage/remote-save.ts";
import { Account } from "./Account.tsx";
import { ConfirmDeletion } from "./Deletion.tsx";
import { Devices } from "./Devices.tsx";
import { formPages } from "./forms.tsx";
import { Offers } from "./Offers.tsx";
import { ConfirmDiscard, SignOut, unsentText } from "./SignOut.tsx";
import { t } from "../../platform/messages.ts";

function requireAccount({ account }: App): void {
  if (!account.value.accountId) throw new Gone(t("This device is not signed in."));
}

export const pages: Pages = {
  ...formPages,
  account: () => <Account />,

  async "account/sign-out"(_, app) {
    requireAccount(app);
    return <SignOut first={await unsentText(app)} />;
  },

  async "account/discard"(_, app) {
    requireAccount(app);
    const things = await unsentText(app);
    return things ? <ConfirmDiscard things={things} /> : <SignOut first="" />;
  },

  async "account/delete"(_, { api, player, store }, place) {
    const profile = await api.call("GET /me", {}, player);
    await noteProfile(store, profile);
    const { classes } =
      profile.accountId && !profile.isPupil ? await api.call("GET /classes", {}, player) : { classes: [] };
    // A pupil at the teacher's computer must not be able to erase the class.
    if (classes.length > 0) {
      const { Unlock } = await import("../class/teacher/Gate.tsx");
      await place.ask((answer) => <Unlock onDone={answer} />);
    }
    return <ConfirmDeletion profile={profile} isTeacher={classes.length > 0} />;
  },

  async "account/devices"(_, app) {
    requireAccount(app);
    return <Devices first={(await app.api.call("GET /devices", {}, app.player)).devices} />;
  },

  async "account/declined"({ mode }, app) {
    const backup = (await declinedBackups(app)).find(({ record }) => record.mode === mode);
    if (!backup) throw new Gone();
    return <Offers offer={{ backup, local: "different" }} wasDeclined />;
  },

  async "account/backup"({ mode }, { store }) {
    const saves = await store.values<RemoteSave>(REMOTE_SAVE_PREFIX + (mode ?? ""));
    const offer = saves.find((save) => save.offer && (!mode || save.offer.backup.record.mode === mode))?.offer;
    if (!offer) throw new Gone(t("This device has every backed-up run already."));
    return <Offers offer={offer} />;
  },
};
