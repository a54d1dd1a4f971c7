import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { messageOf } from "../../../platform/failures.ts";
import { t } from "../../../platform/messages.ts";
import type { SchoolClass } from "../../../protocol/classes.ts";
import { Refusal } from "../../../protocol/errors.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Form } from "../../../ui/Form.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { useLoaded, type Loaded } from "../../../ui/use-loaded.ts";
import { lockEveryTab } from "./lock.ts";
import { ask } from "./requests.ts";
import { forgetDraft } from "./use-draft.ts";
import "./styles/index.css";

const KIND = "sheet printable teacher"; // not a message

interface Props {
  title: string;
  kind?: string;
  children: ComponentChildren;
}

export function TeacherScreen({ title, kind = "", children }: Props): JSX.Element {
  const app = useApp();
  return (
    <Screen
      title={title}
      kind={`${KIND} ${kind}`}
      left={{ label: t("Back"), run: app.router.back }}
      right={{ label: t("Lock"), run: () => lockEveryTab(app) }}
    >
      <div class="content" onKeyDown={keepEditingKeys}>
        {children}
      </div>
    </Screen>
  );
}

/** On a laptop the arrows move through a long text, and one Backspace too many must not leave the form. */
function keepEditingKeys(event: KeyboardEvent): void {
  const field = event.target;
  if (!(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return;
  const isLong = field instanceof HTMLTextAreaElement;
  const passed = {
    ArrowUp: field.value.slice(0, field.selectionStart!),
    ArrowDown: field.value.slice(field.selectionEnd!),
  };
  // A keypad phone's red key is Backspace, and has no `code` of that name.
  if ((isLong && passed[event.key as keyof typeof passed]?.includes("\n")) || event.code === "Backspace")
    event.stopPropagation();
}

/** Cancel drops the draft. Any other way back keeps it, in case that was a slip. */
export function TeacherForm({
  title,
  action,
  onSubmit,
  children,
}: Props & { action: string; onSubmit(): void }): JSX.Element {
  const { router } = useApp();
  const cancel = (): void => {
    forgetDraft();
    router.back();
  };
  return (
    <Screen
      title={title}
      kind={`${KIND} form`}
      left={{ label: t("Cancel"), run: cancel }}
      right={{ label: t("OK"), run: onSubmit }}
    >
      <div class="content" onKeyDown={keepEditingKeys}>
        <Form action={action} onSubmit={onSubmit}>
          {children}
        </Form>
      </div>
    </Screen>
  );
}

/** Says that it is loading, or why it failed. */
export function Status({ of: { value, failure, retry } }: { of: Loaded<unknown> }): JSX.Element | null {
  if (value !== undefined && failure === undefined) return null;
  return (
    <div class="chips">
      <p role="status" class={failure ? "refused" : ""}>
        {failure ? messageOf(failure) : t("Loading…")}
      </p>
      {failure !== undefined && !(failure instanceof Refusal) && (
        <Button kind="chip" onClick={retry}>
          {t("Try again")}
        </Button>
      )}
    </div>
  );
}

/** Stands in for a pupil, a list or a piece of work that is no longer there. */
export function Missing({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <TeacherScreen title={title}>
      <p role="status">{text}</p>
    </TeacherScreen>
  );
}

export interface OpenClass {
  schoolClass: SchoolClass;
  loaded: Loaded<SchoolClass>;
  /** Makes a request that answers with the class, and shows the answer. */
  change(request: () => Promise<SchoolClass>, then?: () => void): void;
}

/** Fetches the class each time that its screen is shown, since another teacher may have changed it. */
export function WithClass({ id, show }: { id: string; show(open: OpenClass): JSX.Element }): JSX.Element {
  const app = useApp();
  const answers = useRef<SchoolClass[]>([]).current;
  const load = async (): Promise<SchoolClass> => answers.pop() ?? ask(app, "GET /classes/:id", { id });
  const loaded = useLoaded("class", load, { isQuiet: true });
  const change: OpenClass["change"] = (request, then) =>
    app.router.run(request, (answer) => {
      answers.push(answer);
      loaded.retry();
      then?.();
    });
  return loaded.value ? (
    show({ schoolClass: loaded.value, loaded, change })
  ) : (
    <TeacherScreen key="waiting" title={t("Class")}>
      <Status of={loaded} />
    </TeacherScreen>
  );
}
