import type { JSX } from "preact";
import { languageOfSetup } from "../../core/liverace/games.ts";
import { t } from "../../platform/messages.ts";
import type { Room } from "../../protocol/races.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { LanguageName } from "../../ui/LanguageName.tsx";
import { rich } from "../../ui/rich.ts";
import type { Visit } from "./visit.ts";

export function SetupLanguage({ setup }: { setup: string }): JSX.Element {
  return <LanguageName code={languageOfSetup(setup)} />;
}

export function OwnWords({ setup }: { setup: string }): JSX.Element {
  return <>{rich("Your words: {language}", { language: <SetupLanguage setup={setup} /> })}</>;
}

/** The language that this player will type next. The host can give theirs to everybody. */
export function WordsChoice({ visit, room, isHost }: { visit: Visit; room: Room; isHost: boolean }): JSX.Element {
  const { wordLanguage } = useApp().settings.value;
  const words = <OwnWords setup={visit.own!.nextSetup} />;
  const rule = room.sharedSetup ? t("Everybody types this language.") : t("Each player types their own language.");
  return isHost ? (
    <Button
      detail={rule}
      onClick={() => visit.ask({ type: "words", language: room.sharedSetup ? null : wordLanguage })}
    >
      {words} ⇄
    </Button>
  ) : (
    <p>
      {words}
      <small>{rule}</small>
    </p>
  );
}
