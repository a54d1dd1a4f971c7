import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../platform/messages.ts";
import { useApp } from "../../../ui/context.ts";
import { FormScreen } from "../../../ui/FormScreen.tsx";
import { Link } from "../../../ui/Link.tsx";
import { enterClass } from "./entering.ts";

export function CodeForm(): JSX.Element {
  const app = useApp();
  const { router } = app;
  const field = useRef<HTMLInputElement>(null);
  const submit = (): void =>
    router.run(
      () => enterClass(app, field.current!.value),
      () => router.replace({ to: "class" }, Infinity),
    );
  return (
    <FormScreen
      title={t("Class")}
      action={t("Show the names")}
      onSubmit={submit}
      leave={{ label: t("Back"), run: router.back }}
      below={
        <>
          <Link route={{ to: "teacher" }}>{t("I am a teacher")}</Link>
          <p class="dim">{t("The code is on each pupil's card. This device needs it only once.")}</p>
        </>
      }
    >
      <label>
        {t("The class's code")}
        <input ref={field} name="code" type="tel" inputMode="numeric" autocomplete="off" />
      </label>
    </FormScreen>
  );
}
