import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Profile } from "../../protocol/api.ts";
import { BACKUP_PREFIX, DELIVERY_PREFIX, ENDED_PREFIX, OUTBOX_PREFIX } from "../../storage/outbox.ts";
import { NAME_KEY } from "../../storage/player.ts";
import { bearerOf } from "../../sync/api.ts";
import { useApp, type App } from "../app/app.ts";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Form } from "../components/Form.tsx";
import { Screen } from "../components/Screen.tsx";
import { useRemembered } from "../shell/shell.ts";
import { useLoaded } from "../shell/use-loaded.ts";

const NAME_NOTES = { pending: "awaits a moderator", denied: "was not approved", approved: "is approved" };

function ask({ api, player }: App, method: string, path: string, body?: object): Promise<Profile> {
  return api.request(method, path, { token: bearerOf(player), body, expect: "shownAs" });
}

/** The server's word on the name replaces this device's. */
async function adopt(app: App, { name }: Profile): Promise<void> {
  if (name !== null) return app.setName(name, true);
  app.name.value = null;
  await app.store.remove(NAME_KEY);
}

function Login({ isNew }: { isNew: boolean }): JSX.Element {
  const app = useApp();
  const username = useRef<HTMLInputElement>(null);
  const password = useRef<HTMLInputElement>(null);
  const title = isNew ? "Create account" : "Sign in";
  const submit = (): void =>
    app.nav.run(async () => {
      const login = { username: username.current!.value, password: password.current!.value };
      await app.sync.send();
      await adopt(app, await ask(app, "POST", isNew ? "/account" : "/session", login));
      void app.sync.lookForOffers();
      app.nav.pop();
    });
  return (
    <Screen
      title={title}
      kind="dialog"
      left={{ label: "Cancel", run: app.nav.pop }}
      right={{ label: "OK", run: submit }}
    >
      <Form action={title} onSubmit={submit}>
        <label>
          Username
          <input ref={username} name="username" autocomplete="username" autocapitalize="none" spellcheck={false} />
        </label>
        <label>
          Password
          <input
            ref={password}
            name="password"
            type="password"
            autocomplete={isNew ? "new-password" : "current-password"}
          />
        </label>
      </Form>
      {isNew && <p class="dim">Use 8 characters or more. A lost password cannot be reset.</p>}
    </Screen>
  );
}

async function deleteMyData(app: App): Promise<void> {
  const { api, player, store } = app;
  // A flush under way would put runs back after the deletion.
  await app.sync.send();
  await api.request("DELETE", "/me", { token: bearerOf(player), expect: "deleted" });
  await store.change([], (_, write) =>
    [OUTBOX_PREFIX, DELIVERY_PREFIX, BACKUP_PREFIX, ENDED_PREFIX, NAME_KEY, "board/"].forEach((prefix) =>
      write.removeAll(prefix),
    ),
  );
  app.name.value = app.lastPlay.value = null;
  app.sync.offers.value = [];
  await app.sync.refresh();
  app.nav.home();
  app.notice.value = "Your data is deleted from the server.";
}

export function Account(): JSX.Element {
  const app = useApp();
  const { nav } = app;
  const [changes, setChanges] = useRemembered("changes", 0);
  const profile = useLoaded("profile", () => ask(app, "GET", "/me"), [changes]);
  const signOut = (): void =>
    nav.run(async () => {
      // What waits was played under the account, and belongs to it.
      await app.sync.send();
      await adopt(app, await ask(app, "DELETE", "/session"));
      app.sync.offers.value = [];
      setChanges(changes + 1);
    });
  const confirmDeletion = (): void =>
    nav.push(
      <Confirm
        title="Delete my data?"
        question="Your scores, name, backups and account are erased from the server for good. History on this device stays."
        no="Keep my data"
        yes="Delete it all"
        onYes={() => nav.run(() => deleteMyData(app))}
      />,
    );

  if (!profile) return <Screen title="Account">This screen needs a connection.</Screen>;
  return (
    <Screen title="Account">
      <p>
        {profile.username
          ? `Signed in as ${profile.username}.`
          : "You play as a guest. An account links your devices, and keeps every score you have."}
      </p>
      <p class="dim">
        Boards show you as <bdi>{profile.shownAs}</bdi>.{" "}
        {profile.nameStatus && `Your name ${NAME_NOTES[profile.nameStatus]}.`}
      </p>
      {profile.username ? (
        <Button onClick={signOut}>Sign out</Button>
      ) : (
        <>
          <Button onClick={() => nav.push(<Login isNew />)}>Create account</Button>
          <Button onClick={() => nav.push(<Login isNew={false} />)}>Sign in</Button>
        </>
      )}
      <Button onClick={confirmDeletion}>Delete my data</Button>
    </Screen>
  );
}
