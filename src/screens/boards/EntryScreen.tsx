import type { JSX } from "preact";
import type { Mode } from "../../core/engine/mode.ts";
import { findEntry } from "../../modes/index.ts";
import { termsText } from "../../modes/mode-sentences.ts";
import type { BoardEntry } from "../../protocol/api.ts";
import { dailyBoardClosesMs } from "../../protocol/daily-board.ts";
import { utcDay } from "../../protocol/days.ts";
import { nameText } from "../../ui/name-text.ts";
import { SCENES } from "../../ui/scenes.ts";
import { Screen } from "../../ui/Screen.tsx";
import { Link } from "../../ui/Link.tsx";
import { numberText, t } from "../../platform/messages.ts";
import { dayText } from "../../ui/format.ts";
import { choiceText } from "../../ui/choice-text.ts";

/** Only a board's own row knows the rank. */
type Entry = Omit<BoardEntry, "rank" | "selfSeeded" | "isYou"> & Partial<BoardEntry>;

interface Props {
  entry: Entry;
  mode: Mode;
  season: number;
  /** The board's, if it is a daily one: the others' replays stay shut while they would help a player. */
  day?: string | null;
}

export function EntryScreen({ entry, mode, season, day }: Props): JSX.Element {
  const opensMs = day && !entry.isYou ? dailyBoardClosesMs(day) : 0;
  const { rank, name, score, won, wave, controls, selfSeeded, runId: run } = entry;
  const facts = [rank && t("Rank {rank}", { rank }), won ? t("Won") : findEntry(mode.id)?.stageText?.(wave)];
  const terms = termsText({ mode: mode.id, season, setup: entry.setup });
  return (
    <Screen title={<bdi>{nameText(name)}</bdi>} kind="dialog entry" art={SCENES.podium}>
      <p class="huge">{numberText(score)}</p>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      {terms && <p>{terms}</p>}
      <p class="dim">
        {t(selfSeeded ? "Played with {controls}, self-seeded" : "Played with {controls}", {
          controls: choiceText(controls),
        })}
      </p>
      {Date.now() < opensMs ? (
        <p>{t("Its replay opens on {day} (UTC), when this board closes.", { day: dayText(utcDay(opensMs)) })}</p>
      ) : (
        <>
          <Link kind="primary" route={{ to: "replay", from: "board", run }}>
            {t("Watch replay")}
          </Link>
          {mode.canBeRaced && <Link route={{ to: "race", from: "board", run }}>{t("Race this ghost")}</Link>}
        </>
      )}
    </Screen>
  );
}
