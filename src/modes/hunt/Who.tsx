import type { JSX } from "preact";
import { Screen } from "../../ui/Screen.tsx";
import type { Family } from "./family.ts";
import { Avatar } from "./pictures.tsx";
import { t } from "../../platform/messages.ts";

/** More than this would push Play off a small screen. */
const MOST_AT_HOME = 4;

function Children({ family, onChosen }: { family: Family; onChosen?(): void }): JSX.Element {
  return (
    <div class="children">
      {family.children.value.map(({ id, name, avatar }) => (
        <button
          key={id}
          type="button"
          class="button"
          aria-pressed={id === family.current.value.id}
          onClick={() => family.app.router.run(() => family.choose(id), onChosen)}
        >
          <Avatar avatar={avatar} /> <bdi>{name}</bdi>
        </button>
      ))}
    </div>
  );
}

/** A family's children side by side. For a class, the chosen child, who leads to the rest. */
export function ChildChoice({ family }: { family: Family }): JSX.Element | null {
  const { length } = family.children.value;
  const { name, avatar } = family.current.value;
  if (length <= MOST_AT_HOME) return length > 1 ? <Children family={family} /> : null;
  return (
    <div class="children">
      <button type="button" class="button" onClick={() => family.app.router.go({ to: "hunt/who" })}>
        <Avatar avatar={avatar} /> <bdi>{name}</bdi> <span class="dim">{t("(change)")}</span>
      </button>
    </div>
  );
}

export function Who({ family }: { family: Family }): JSX.Element {
  const { back } = family.app.router;
  return (
    <Screen title={t("Who is it?")} kind="hunt" isQuestion left={{ label: t("Back"), key: "0", run: back }}>
      <Children family={family} onChosen={back} />
    </Screen>
  );
}
