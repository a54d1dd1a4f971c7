import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../platform/messages.ts";
import { CLASS_LIMITS } from "../../../protocol/class-limits.ts";
import { useApp } from "../../../ui/context.ts";
import { dayText } from "../../../ui/format.ts";
import { Link } from "../../../ui/Link.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { freshCode } from "../../account/recovery-code.ts";
import { Field } from "./fields.tsx";
import { ask } from "./requests.ts";
import { Status, TeacherForm, TeacherScreen } from "./TeacherScreen.tsx";
import { RecoveryCodeNote } from "../../account/RecoveryCodeNote.tsx";

export function erasureText(day: string): string {
  return t("Pupils who have not played for {count} months will be erased with their work, from {day}.", {
    count: CLASS_LIMITS.unusedMonths,
    day: dayText(day),
  });
}

export function Home(): JSX.Element {
  const app = useApp();
  const { accountId, username } = app.account.value;
  const loaded = useLoaded("classes", () => ask(app, "GET /classes", {}), { isQuiet: true });
  const classes = loaded.value?.classes;
  const code = freshCode();
  return (
    <TeacherScreen key={String(!classes)} title={t("My classes")} kind="narrow">
      {code && code.accountId === accountId && <RecoveryCodeNote code={code.recoveryCode} />}
      <Status of={loaded} />
      {classes && (
        <>
          {classes.map(({ id, name, pupilCount: count, erasesOn }) => (
            <Link
              key={id}
              name={id}
              route={{ to: "teacher/class", id }}
              detail={
                <>
                  {t("{count} pupil|{count} pupils", { count })}{" "}
                  {erasesOn && <span class="refused">{erasureText(erasesOn)}</span>}
                </>
              }
            >
              <bdi>{name}</bdi>
            </Link>
          ))}
          <Link
            kind="primary"
            route={{ to: "teacher/new" }}
            detail={t("Paste the names, and print a card for each pupil")}
          >
            {t("New class")}
          </Link>
          <Link route={{ to: "teacher/join" }} detail={t("With a code from its teacher")}>
            {t("Join as a second teacher")}
          </Link>
          <Link kind="quiet" route={{ to: "account/sign-out" }} detail={username}>
            {t("Sign out")}
          </Link>
        </>
      )}
    </TeacherScreen>
  );
}

export function Join(): JSX.Element {
  const app = useApp();
  const { router } = app;
  const [code, setCode] = useState("");
  const join = (): void =>
    router.run(
      () => ask(app, "POST /classes/join", { code }),
      ({ id }) => router.replace({ to: "teacher/class", id }),
    );
  return (
    <TeacherForm title={t("Join as a second teacher")} action={t("Join")} onSubmit={join}>
      <Field label={t("Teacher's code")} type="tel" value={code} onChange={setCode} maxLength={500} />
      <p class="dim">{t("The class's teacher makes one under Settings. It is not the code that pupils use.")}</p>
    </TeacherForm>
  );
}
