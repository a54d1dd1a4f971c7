import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { App } from "../../../app/app.ts";
import type { Classwork, WorkKind } from "../../../modes/classwork.ts";
import { findEntry } from "../../../modes/index.ts";
import { exitApp } from "../../../platform/device.ts";
import { t } from "../../../platform/messages.ts";
import type { Assignment } from "../../../protocol/classes.ts";
import { localDay } from "../../../storage/calendar.ts";
import { OUTBOX_PREFIX } from "../../../storage/keys.ts";
import type { OutboxRow } from "../../../storage/outbox.ts";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { Tile } from "../../menu/Tile.tsx";
import { Icon, ICONS } from "../icons.tsx";
import { Badge } from "../pictures.tsx";
import { classworkFor, offeredGames } from "./access.ts";
import { handOn } from "./handing-on.ts";
import { TaskCard } from "./TaskCard.tsx";
import { EFFORT_PREFIXES, isOpenTask, loadTasks, type PupilTask } from "./tasks.ts";
import "../class.css";

/** A run that was left unfinished goes on, so that no question about it has to be read. */
function play({ router, unfinished }: App, { id, tile }: Classwork): void {
  const isBegun = unfinished.value.some(({ slot }) => slot === id);
  router.go(isBegun ? { to: "run", slot: id } : tile.route);
}

function minutesOf(games: Classwork[]): WorkKind {
  return {
    title: ({ amount }) => t("Play for {count} minute|Play for {count} minutes", { count: amount! }),
    icon: ICONS.clock,
    start: (app) => play(app, games.find(({ kinds }) => kinds) ?? games[0]!),
  };
}

function SendingState(): JSX.Element | null {
  const { store, sync } = useApp();
  const load = async (): Promise<boolean> => (await store.values<OutboxRow>(OUTBOX_PREFIX)).some(({ hold }) => !hold);
  const isWaiting = useLoaded("waiting", load, { watch: [OUTBOX_PREFIX] }).value;
  return isWaiting && sync.failure.value ? (
    <p role="status">{t("Your work is saved here. It goes to your teacher when there is a connection.")}</p>
  ) : null;
}

export function Home({ assignment: { value: assignment } }: { assignment: ReadonlySignal<Assignment> }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const [today, setToday] = useState(localDay(Date.now()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDay(Date.now())), 10_000);
    return () => clearInterval(timer);
  }, []);
  const { value: tasks, failure } = useLoaded("tasks", () => loadTasks(app.store, assignment, today), {
    inputs: [assignment, today],
    watch: EFFORT_PREFIXES,
  });
  const games = offeredGames(assignment, today);
  const kindOf = ({ kind }: PupilTask): WorkKind => classworkFor(kind)?.kinds![kind] ?? minutesOf(games);
  const start = (task: PupilTask): void => router.run(async () => kindOf(task).start(app, task));
  const finish = (): void => router.run(() => handOn(app));
  const next = tasks?.find(isOpenTask);
  const { badge, firstName } = assignment.pupil;

  return (
    <Screen
      title={
        <>
          <Badge badge={badge} /> <bdi translate={false}>{firstName}</bdi>
        </>
      }
      kind="sheet class pupil-home"
      keys={{ 1: () => next && start(next), 0: () => undefined, escape: () => undefined }}
      left={{ label: t("Settings"), key: "*", run: () => router.go({ to: "settings" }) }}
      right={{ label: t("I'm done"), key: "#", run: finish }}
      onBack={exitApp}
    >
      {(tasks ?? failure) !== undefined && (
        <>
          {tasks?.map((task) => (
            <TaskCard
              key={task.id}
              {...{ task, today }}
              kind={kindOf(task)}
              isNext={task === next}
              onStart={() => start(task)}
            />
          ))}
          {tasks?.length === 0 && <p class="dim">{t("No work for today.")}</p>}
          <SendingState />
          <div class="shelf">
            {games.map((game) => (
              <Tile
                key={game.id}
                entry={findEntry(game.id)!}
                item={{ ...game.tile, label: game.tile.title }}
                onClick={() => play(app, game)}
              />
            ))}
          </div>
          <button type="button" class="button task" name="done" onClick={finish}>
            <span class="task-row">
              <Icon grid={ICONS.door} scale={2} />
              <span class="task-text">{t("I'm done")}</span>
            </span>
          </button>
          {app.sync.offers.value.length > 0 && (
            <Link route={{ to: "account/backup" }}>{t("Restore a backed-up run")}</Link>
          )}
          <div class="pairs">
            <Link kind="half" route={{ to: "progress" }}>
              {t("Progress")}
            </Link>
            <Link kind="half" route={{ to: "history" }}>
              {t("History")}
            </Link>
          </div>
        </>
      )}
    </Screen>
  );
}
