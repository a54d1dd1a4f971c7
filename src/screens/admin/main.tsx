import { render, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { App, openFrom } from "../../app/app.ts";
import { Gone } from "../../app/route.ts";
import { Database } from "../../storage/database.ts";
import { Api } from "../../sync/api.ts";
import { Form } from "../../ui/Form.tsx";
import { Root } from "../../ui/Root.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Moderator } from "./moderator.ts";
import { moderationPages } from "./pages.tsx";
import "../../ui/styles/index.css";
import "../../ui/styles/after-play.css";

const app = new App({ database: new Database(), api: new Api(), loadSyncedKinds: () => Promise.resolve([]) });
/** The token is kept in memory only, so a reload or a return to the first screen signs out. */
let moderator: Moderator | undefined;

function signedIn(): Moderator {
  if (!moderator) throw new Gone("Sign in first.");
  return moderator;
}

function SignIn(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => (moderator = undefined), []);
  const signIn = (): void => {
    const candidate = new Moderator(app.api, field.current!.value.trim());
    app.router.run(
      () => candidate.queue(),
      () => {
        moderator = candidate;
        app.router.go({ to: "moderation" });
      },
    );
  };
  return (
    <Screen title="Moderation" kind="dialog" left={null}>
      <Form action="Sign in" onSubmit={signIn}>
        <label>
          Admin token
          <input ref={field} type="password" autocomplete="current-password" />
        </label>
      </Form>
    </Screen>
  );
}

app.router.start(<SignIn />, async (place) => openFrom(moderationPages(signedIn()), app, place));
render(<Root shell={app} />, document.getElementById("app")!);
