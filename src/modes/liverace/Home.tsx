import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { RACE_LIMITS } from "../../protocol/races.ts";
import { useApp } from "../../ui/context.ts";
import { FormScreen } from "../../ui/FormScreen.tsx";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { t } from "../../platform/messages.ts";

export function Home(): JSX.Element {
  return (
    <Screen title={t("Live race")}>
      <p>{t("Three minutes of Quest, for two to eight players at once. It needs a connection.")}</p>
      <Link kind="primary" route={{ to: "liverace/new", with: "anyone" }} detail={t("Against whoever is about")}>
        {t("Race now")}
      </Link>
      <Link route={{ to: "liverace/new" }} detail={t("Get a code for your friends")}>
        {t("Host a race")}
      </Link>
      <Link route={{ to: "liverace/join" }} detail={t("Type the code that you were given")}>
        {t("Join a race")}
      </Link>
      <p class="dim">{t("The others see your name and your score.")}</p>
    </Screen>
  );
}

export function Join(): JSX.Element {
  const { router, notice } = useApp();
  const field = useRef<HTMLInputElement>(null);
  const join = (): void => {
    const code = field.current!.value.replace(/\D/g, "");
    if (code.length === RACE_LIMITS.codeDigits) router.go({ to: "liverace/room", code });
    else notice.value = t("A race's code has {count} digits.", { count: RACE_LIMITS.codeDigits });
  };
  return (
    <FormScreen title={t("Join a race")} kind="dialog" action={t("Join")} onSubmit={join}>
      <label>
        {t("Code")}
        <input ref={field} type="tel" name="code" autocomplete="off" />
      </label>
    </FormScreen>
  );
}
