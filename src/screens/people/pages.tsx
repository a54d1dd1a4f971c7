import { playAs } from "../../app/account.ts";
import type { Pages } from "../../app/app.ts";
import type { Place } from "../../app/place.ts";
import { addressOf } from "../../app/route.ts";
import { t } from "../../platform/messages.ts";
import { addPerson, changeLooks, unusedPicture } from "../../storage/roster-changes.ts";
import { Chooser } from "./Chooser.tsx";
import { PersonForm } from "./PersonForm.tsx";

/** On the way to a screen: whoever is chosen goes on to it. */
export function askWhoIsPlaying(place: Place): Promise<void> {
  return place.ask((onStay) => <Chooser address={addressOf(place.route)} onStay={onStay} />);
}

export const pages: Pages = {
  people: (_, app) => <Chooser onStay={app.router.home} />,

  "people/add": (_, app) => (
    <PersonForm
      title={t("Add a player")}
      first={{ picture: unusedPicture(app.people.all.value) }}
      save={async (looks) => playAs(app, await addPerson(app.store.database, app.people.id, looks))}
    >
      <p class="dim">{t("Each player has their own runs, settings and account. The name stays on this device.")}</p>
    </PersonForm>
  ),

  "people/edit": (_, { people: { id, all }, store }) => (
    <PersonForm
      title={t("Change my name or picture")}
      id={id}
      first={all.value.find((person) => person.id === id)!}
      save={(looks) => changeLooks(store.database, id, looks)}
    >
      <p class="dim">{t("To remove a player from this device, sign out or choose Delete my data under Account.")}</p>
    </PersonForm>
  ),
};
