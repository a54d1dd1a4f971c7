import type { JSX } from "preact";
import { modeNamed } from "../../core/modes.ts";
import { termsText } from "../../modes/mode-sentences.ts";
import { t } from "../../platform/messages.ts";
import type { BoardEntry, BoardPage } from "../../protocol/api.ts";
import { useShell } from "../../ui/context.ts";
import { decimal } from "../../ui/format.ts";
import { ChoiceName } from "./choices.tsx";
import { EntryScreen } from "./EntryScreen.tsx";
import { RankRow } from "./RankRow.tsx";

/** A row of a public board or a club's, which opens its run. */
export function EntryRow({ entry, page }: { entry: BoardEntry; page: BoardPage }): JSX.Element {
  const { router } = useShell();
  const open = (): void =>
    router.go(
      { to: "leaderboard/entry", run: entry.runId },
      <EntryScreen entry={entry} mode={modeNamed(page.mode)} season={page.season} day={page.day} />,
    );
  const choices = Object.values(entry.contest ?? {}).map((value) => <ChoiceName key={value} value={value} />);
  const terms = termsText({ ...page, setup: entry.setup });
  const detail = (choices.length > 0 || terms) && [choices, choices.length > 0 && terms && " · ", terms];
  const { pointsPerWpm } = modeNamed(page.mode).boards!;
  // Every run on a board of speeds was finished, so a star would say nothing.
  const speed = pointsPerWpm && { figure: `${decimal(entry.score / pointsPerWpm)} ${t("WPM")}`, won: false };
  return <RankRow {...entry} figure={entry.score} {...speed} detail={detail} onClick={open} />;
}
