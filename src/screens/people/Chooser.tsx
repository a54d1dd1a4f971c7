import type { JSX } from "preact";
import { playAs } from "../../app/account.ts";
import type { App } from "../../app/app.ts";
import { t } from "../../platform/messages.ts";
import type { StoredAccount } from "../../storage/account.ts";
import { ACCOUNT_KEY, NAME_KEY } from "../../storage/keys.ts";
import { personStore, type Person } from "../../storage/people.ts";
import type { StoredName } from "../../storage/player.ts";
import { useApp } from "../../ui/context.ts";
import { Emblem, emblemName } from "../../ui/Emblem.tsx";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import "./people.css";

/** Their name on this device, or else the best that is known of them. */
async function labelOf({ store }: App, { id, name, picture }: Person): Promise<string> {
  const [board, account] = await personStore(store.database, () => id).getMany([NAME_KEY, ACCOUNT_KEY]);
  return (
    name ??
    (account as StoredAccount | undefined)?.username ??
    (board as StoredName | undefined)?.name ??
    t("Guest ({picture})", { picture: emblemName(picture) })
  );
}

interface Props {
  /** Where another person goes on to. The menu unless given. */
  address?: string;
  /** Called if the present person is chosen. */
  onStay(): void;
}

export function Chooser({ address, onStay }: Props): JSX.Element {
  const app = useApp();
  const people = app.people.all.value;
  const load = (): Promise<string[]> => Promise.all(people.map((person) => labelOf(app, person)));
  const { value: labels } = useLoaded("labels", load, { inputs: [people] });
  return (
    <Screen title={t("Who is playing?")} isQuestion>
      <div class="people">
        {people.map(({ id, picture }, index) => (
          <button
            key={id}
            type="button"
            class="button"
            data-first={id === app.people.id || undefined}
            onClick={() => app.router.run(() => playAs(app, id, address), onStay)}
          >
            <Emblem index={picture} scale={3} /> <bdi>{labels?.[index]}</bdi>
          </button>
        ))}
      </div>
      <Link route={{ to: "people/add" }}>{t("Add a player")}</Link>
      {!app.people.mustChoose.value && <Link route={{ to: "people/edit" }}>{t("Change my name or picture")}</Link>}
    </Screen>
  );
}
