import type { JSX } from "preact";
import type { Mode } from "../../core/engine/mode.ts";
import { messageOf } from "../../platform/failures.ts";
import { utcDay } from "../../protocol/days.ts";
import { Refusal } from "../../protocol/errors.ts";
import { Button } from "../../ui/Button.tsx";
import { Empty } from "../../ui/Empty.tsx";
import { age } from "../../ui/format.ts";
import { Link } from "../../ui/Link.tsx";
import { SCENES } from "../../ui/scenes.ts";
import { isListed } from "./choices.tsx";
import type { BoardView } from "./use-board.ts";
import { t } from "../../platform/messages.ts";
import { choiceText } from "../../ui/choice-text.ts";

function statusLine({ copy, failure }: BoardView): string | null {
  if (!failure) return copy ? null : t("Loading…");
  if (failure instanceof Refusal) return messageOf(failure);
  const cause = navigator.onLine ? messageOf(failure) : t("Offline.");
  return `${cause} ${copy ? t("Last copy: {ago}.", { ago: age(Date.now() - copy.fetchedAt) }) : t("No copy of this board is stored yet.")}`;
}

interface Props {
  view: BoardView & { retry(): void };
  mode: Mode;
  /** Whether a score of the player's is on its way to this board. */
  isAwaited: boolean;
  showAll(): void;
}

/** Says why a board has no rows, or may have old ones. */
export function BoardNews({ view, mode, isAwaited, showAll }: Props): JSX.Element {
  const { copy, failure } = view;
  const isEmpty = copy?.page.total === 0 && !failure && !isAwaited;
  const { day, season } = copy?.page ?? {};
  const isOpen = season === mode.season && (!day || day === utcDay(Date.now()));
  const { minScore } = mode.boards!;
  return (
    <>
      <p role="status" class="status">
        {statusLine(view)}
      </p>
      {failure && !(failure instanceof Refusal) && <Button onClick={view.retry}>{t("Try again")}</Button>}
      {isEmpty && copy.elsewhere ? (
        <Empty
          art={SCENES.podium}
          title={t("Nobody has played with {controls}", { controls: choiceText(copy.page.controls) })}
        >
          <Button kind="primary" onClick={showAll}>
            {t("See {count} score with other controls|See {count} scores with other controls", {
              count: copy.elsewhere,
            })}
          </Button>
        </Empty>
      ) : (
        isEmpty && (
          <Empty art={SCENES.podium} title={isOpen ? t("No scores yet") : t("No scores were set")}>
            {isOpen && (
              <p>
                {minScore > 1
                  ? t("First place is yours to take, from {count} points.", { count: minScore })
                  : t("First place is yours to take.")}
              </p>
            )}
            {isOpen && isListed(mode) && (
              <Link kind="primary" route={{ to: "play", mode: mode.id }}>
                {t("Set the first score")}
              </Link>
            )}
          </Empty>
        )
      )}
    </>
  );
}
