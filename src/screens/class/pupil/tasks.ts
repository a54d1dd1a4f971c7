import type { Task } from "../../../modes/classwork.ts";
import { CLASSWORKS } from "../../../modes/classworks.ts";
import { effortOf, workProgress, type PlayedRun, type WorkProgress } from "../../../protocol/class-progress.ts";
import type { Assignment } from "../../../protocol/classes.ts";
import type { FinishedRun, RunSummary } from "../../../storage/history.ts";
import { RUN_PREFIX, SUMMARY_PREFIX } from "../../../storage/keys.ts";
import type { Store } from "../../../storage/store.ts";
import { workOn } from "./access.ts";

export interface PupilTask extends Task {
  progress: WorkProgress;
}

type Round = Parameters<typeof effortOf>[2][number];

const ROUND_PREFIXES = CLASSWORKS.map(({ roundsPrefix }) => roundsPrefix!).filter(Boolean);

/** Where all is stored that counts toward work. */
export const EFFORT_PREFIXES = [SUMMARY_PREFIX, ...ROUND_PREFIXES];

/** Only a run's record says which words it had, so the records are read only if a list is to be typed. */
async function runsSince(store: Store, day: string, needsSetups: boolean): Promise<PlayedRun[]> {
  const summaries = (await store.values<RunSummary>(SUMMARY_PREFIX)).filter(({ localDay }) => localDay >= day);
  const runs = needsSetups ? await store.getMany<FinishedRun>(summaries.map(({ runId }) => RUN_PREFIX + runId)) : [];
  return summaries.map((summary, index) => ({ ...summary, setup: runs[index]?.record?.setup }));
}

export const isOpenTask = ({ list, progress }: PupilTask): boolean => progress.state !== "done" && !list?.isDeleted;

/** What is due soonest, then what is late, and last what asks for nothing more. */
const rankOf = (task: PupilTask): number => (isOpenTask(task) ? Number(task.progress.isLate) : 2);

/** The work that a pupil's home shows, in order, judged by what this device holds. */
export async function loadTasks(store: Store, assignment: Assignment, today: string): Promise<PupilTask[]> {
  const work = workOn(assignment, today);
  if (work.length === 0) return [];
  const [firstDay] = work.map(({ fromDay }) => fromDay).sort();
  const runs = await runsSince(
    store,
    firstDay!,
    work.some(({ kind }) => kind === "type"),
  );
  let rounds: Round[] = [];
  for (const prefix of ROUND_PREFIXES) rounds = rounds.concat(await store.values<Round>(prefix));
  rounds = rounds.filter(({ day, workId }) => day >= firstDay! || work.some(({ id }) => id === workId));

  const tasks = work.map((each): PupilTask => {
    const list = assignment.lists.find(({ id }) => id === each.listId);
    const effort = effortOf(each.id, runs, rounds);
    const progressIn = (words?: string[]): WorkProgress => workProgress({ ...each, words }, effort, today);
    const wordsLeft = (): string[] => list?.words.filter((word) => progressIn([word]).state !== "done") ?? [];
    return { ...each, list, wordsLeft, progress: progressIn(list?.words) };
  });
  return tasks
    .filter((task) => isOpenTask(task) || task.dueDay >= today || task.progress.doneDay === today)
    .sort(
      (a, b) =>
        rankOf(a) - rankOf(b) || work.findIndex(({ id }) => id === a.id) - work.findIndex(({ id }) => id === b.id),
    );
}
