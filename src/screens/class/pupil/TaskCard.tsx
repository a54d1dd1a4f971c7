import type { JSX } from "preact";
import type { WorkKind } from "../../../modes/classwork.ts";
import { t } from "../../../platform/messages.ts";
import { useApp } from "../../../ui/context.ts";
import { dayText } from "../../../ui/day-text.ts";
import { Key } from "../../../ui/Key.tsx";
import { Icon, ICONS } from "../icons.tsx";
import { isOpenTask, type PupilTask } from "./tasks.ts";

function stateText({ list, dueDay, progress }: PupilTask, today: string): string {
  const { state, isLate, done, total } = progress;
  if (state === "done") return isLate ? t("Done, after its day") : t("Done!");
  if (list?.isDeleted) return t("Your teacher has taken this list away.");
  const day = dayText(dueDay);
  const when = isLate ? t("It was for {day}", { day }) : dueDay === today ? t("For today") : t("For {day}", { day });
  return `${when} · ${t("{done} of {total}", { done, total })}`;
}

interface Props {
  task: PupilTask;
  kind: WorkKind;
  today: string;
  /** It is the one that the pupil should do now. */
  isNext: boolean;
  onStart(): void;
}

export function TaskCard({ task, kind, today, isNext, onStart }: Props): JSX.Element {
  const { device } = useApp();
  const { state, done, total } = task.progress;
  const isOpen = isOpenTask(task);
  const scale = device.value === "keypad" ? 2 : 3;
  const content = (
    <span class="task-row">
      <Icon grid={kind.icon} scale={scale} />
      <span class="task-text">
        <Key name={isNext ? "1" : undefined} />
        <bdi>{kind.title(task)}</bdi> <small>{stateText(task, today)}</small>
        {isOpen && (
          <span class="task-bar">
            <span style={{ width: `${(100 * done) / total}%` }} />
          </span>
        )}
      </span>
      {(isOpen || state === "done") && <Icon grid={isOpen ? ICONS.play : ICONS.tick} scale={scale} />}
    </span>
  );
  return isOpen ? (
    <button
      type="button"
      class={`button task ${isNext ? "primary" : ""}`}
      name={task.id}
      data-task={state}
      onClick={onStart}
    >
      {content}
    </button>
  ) : (
    <div class="task closed" data-task={state === "done" ? state : "withdrawn"}>
      {content}
    </div>
  );
}
