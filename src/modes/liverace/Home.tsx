import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { after } from "../../app/cycle.ts";
import { gameOf, RACE_GAME_NAMES, type RaceGameName } from "../../core/liverace/games.ts";
import { findCode } from "../../protocol/codes.ts";
import { RACE_LIMITS } from "../../protocol/races.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, useRemembered } from "../../ui/context.ts";
import { FormScreen } from "../../ui/FormScreen.tsx";
import { Link } from "../../ui/Link.tsx";
import { routeInText } from "../../ui/pasted-link.ts";
import { Screen } from "../../ui/Screen.tsx";
import { t } from "../../platform/messages.ts";

const ABOUT: Record<RaceGameName, string> = {
  quest: t("Three minutes of Quest, for two to eight players at once. It needs a connection."),
  sprint: t("A minute of Sprint, for two to eight players at once. It needs a connection."),
};

export function Home({ first }: { first: RaceGameName }): JSX.Element {
  const [game, setGame] = useRemembered("game", first);
  return (
    <Screen title={t("Live race")}>
      <p>{ABOUT[game]}</p>
      <Link kind="primary" route={{ to: "liverace/new", with: "anyone", game }} detail={t("Against whoever is about")}>
        {t("Race now")}
      </Link>
      <Link route={{ to: "liverace/new", game }} detail={t("Get a code for your friends")}>
        {t("Host a race")}
      </Link>
      <Link route={{ to: "liverace/join" }} detail={t("Type the code that you were given")}>
        {t("Join a race")}
      </Link>
      <Button name="game" onClick={() => setGame(after(RACE_GAME_NAMES, game))}>
        {t("Game: {game}", { game: t(gameOf({ game }).ranked.title) })} ⇄
      </Button>
      <p class="dim">{t("The others see your name and your score.")}</p>
    </Screen>
  );
}

export function Join(): JSX.Element {
  const { router, notice } = useApp();
  const field = useRef<HTMLInputElement>(null);
  const join = (): void => {
    const typed = field.current!.value;
    const code = findCode(typed, RACE_LIMITS.codeDigits);
    const route = routeInText(typed) ?? (code && { to: "liverace/room", code });
    if (route) router.go(route);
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
