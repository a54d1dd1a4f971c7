import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { missedWords, type ReportedPupil, type ReportedWork } from "../../../protocol/class-report.ts";
import {
  dueText,
  namesOf,
  Opener,
  progressIn,
  stuckOn,
  Typed,
  unspokenWords,
  workTitle,
  type Progress,
} from "./report-columns.tsx";

interface Props {
  id: string;
  work: ReportedWork;
  pupils: ReportedPupil[];
}

/** Who has done one piece of work, who has not, and who is stuck. */
export function WorkGlance({ id, work, pupils }: Props): JSX.Element {
  const nameOf = namesOf(pupils);
  const own = pupils.filter((pupil) => progressIn(pupil, work.id));
  const inState = (state: Progress["state"]): string[] =>
    own.filter((pupil) => progressIn(pupil, work.id)!.state === state).map(nameOf);
  const [done, begun, none] = [inState("done"), inState("begun"), inState("none")];
  const stuck = new Map<string, string[]>();
  for (const pupil of own)
    for (const what of stuckOn(pupil, work)) stuck.set(what, [...(stuck.get(what) ?? []), nameOf(pupil)]);
  const missed = missedWords(own, work.id);
  const hardest = missed.filter((each) => each.pupils === missed[0]!.pupils && each.misses === missed[0]!.misses);
  const line = (kind: string, label: string, texts: string[]): JSX.Element | false =>
    texts.length > 0 && (
      <p data-line={kind}>
        <b data-state={kind}>{label}</b> <Typed texts={texts} />
      </p>
    );
  const share = ({ length }: string[]): { width: string } => ({ width: `${(100 * length) / (own.length || 1)}%` });
  return (
    <section class="glance" data-work={work.kind}>
      <header>
        <Opener route={{ to: "teacher/work", id, work: work.id }} text={workTitle(work)} detail={dueText(work)} />
        <b>{t("{done} of {total} done", { done: done.length, total: own.length })}</b>
      </header>
      <div class="shares">
        <i class="done" style={share(done)} />
        <i class="begun" style={share(begun)} />
      </div>
      {work.isListDeleted && <p class="refused">{t("Its list was deleted, so pupils no longer see it.")}</p>}
      {stuck.size > 0 && (
        <p data-line="stuck">
          <b data-state="stuck">{t("Stuck:")}</b>
          {Array.from(stuck)
            .sort((a, b) => b[1].length - a[1].length)
            .map(([what, names]) => (
              <span key={what}>
                {" "}
                <b translate={false}>{what}</b> (<Typed texts={names} />)
              </span>
            ))}
        </p>
      )}
      {line(
        "missed",
        t("Missed most:"),
        hardest.map(({ word, pupils: count }) => `${word} (${t("{count} pupil|{count} pupils", { count })})`),
      )}
      {line("done", t("Done:"), done)}
      {line("begun", t("Begun:"), begun)}
      {line("none", t("Not begun:"), none)}
      {line("unspoken", t("Shown, not spoken, on some devices:"), unspokenWords(own, work.id))}
    </section>
  );
}
