import type { JSX } from "preact";
import type { App } from "../../../app/app.ts";
import type { Route, Routes } from "../../../app/route.ts";
import { t } from "../../../platform/messages.ts";
import type { SchoolClass } from "../../../protocol/classes.ts";
import { Confirm } from "../../../ui/Confirm.tsx";
import { useApp } from "../../../ui/context.ts";
import { namesOf } from "./report-columns.tsx";
import { ask } from "./requests.ts";
import { Missing } from "./TeacherScreen.tsx";
import { titleIn } from "./WorkScreens.tsx";

type Asked = Routes["teacher/confirm"];

interface Question {
  /** Also the button that says yes. */
  action: string;
  text: string;
  send(): Promise<unknown>;
  /** Where to go if the screens under this one are about what has gone. Back unless given. */
  next?: Route;
}

function aboutPupil(app: App, { id, pupils }: SchoolClass, { change, of, into = "" }: Asked): Question | undefined {
  const pupil = pupils.find((each) => each.id === of);
  if (!pupil) return undefined;
  const name = namesOf(pupils)(pupil);
  const path = { id, pupilId: pupil.id };
  const next = { to: "teacher/pupils", id } as const;
  if (change === "reset")
    return {
      action: t("Reset password"),
      text: t("{name} gets new pictures and a new QR code, and the old card stops working. Their work stays.", {
        name,
      }),
      send: () => ask(app, "POST /classes/:id/pupils/:pupilId/reset", path),
    };
  if (change === "move")
    return {
      action: t("Move the pupil"),
      text: t(
        "{name} keeps their pictures, QR code, minutes and speeds. Their results in this class's work are no longer shown.",
        { name },
      ),
      send: () => ask(app, "POST /classes/:id/pupils/:pupilId/move", { ...path, toClassId: into }),
      next,
    };
  return {
    action: t("Remove from the class"),
    text: t("{name} and all their work are erased for good. Export their report first to keep a copy.", { name }),
    send: () => ask(app, "DELETE /classes/:id/pupils/:pupilId", path),
    next,
  };
}

/** Undefined if its subject has gone. */
function questionOf(app: App, schoolClass: SchoolClass, asked: Asked): Question | undefined {
  const { id, name, pupils, teachers, lists } = schoolClass;
  const { change, of } = asked;
  const teacher = teachers.find(({ username }) => username === of);
  const list = lists.find((each) => each.id === of && !each.isDeleted);
  const work = schoolClass.work.find((each) => each.id === of);
  switch (change) {
    case "reset":
    case "move":
    case "remove":
      return aboutPupil(app, schoolClass, asked);
    case "code":
      return {
        action: t("Change the code"),
        text: t("The code on the printed cards stops working. Their QR codes and pictures still work."),
        send: () => ask(app, "POST /classes/:id/code", { id }),
      };
    case "teacher":
      return (
        teacher && {
          action: teacher.isYou ? t("Leave the class") : t("Remove"),
          text: t("{username} can no longer open {name}.", { username: teacher.username, name }),
          send: () => ask(app, "DELETE /classes/:id/teachers/:username", { id, username: teacher.username }),
          next: teacher.isYou ? { to: "teacher" } : undefined,
        }
      );
    case "list":
      return (
        list && {
          action: t("Delete the list"),
          text: t("{name} is deleted. Pupils can no longer do any work on it, and its results stay.", {
            name: list.name,
          }),
          send: () => ask(app, "DELETE /classes/:id/lists/:listId", { id, listId: list.id }),
        }
      );
    case "work":
      return (
        work && {
          action: t("Delete the work"),
          text: t('"{name}" and its results leave the report for good.', { name: titleIn(schoolClass, work) }),
          send: () => ask(app, "DELETE /classes/:id/work/:workId", { id, workId: work.id }),
          next: { to: "teacher/works", id },
        }
      );
    case "class":
      return {
        action: t("Delete the class"),
        text: t(
          "{name} is erased for good, with its {count} pupil and all their work.|{name} is erased for good, with its {count} pupils and all their work.",
          { name, count: pupils.length },
        ),
        send: () => ask(app, "DELETE /classes/:id", { id }),
        next: { to: "teacher" },
      };
  }
}

export function Confirmation({ schoolClass, asked }: { schoolClass: SchoolClass; asked: Asked }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const question = questionOf(app, schoolClass, asked);
  if (!question) return <Missing title={schoolClass.name} text={t("That is no longer in the class.")} />;
  const { action, text, send, next } = question;
  const leave = (): void => {
    if (!next) return router.back();
    const isClosed = ({ route }: { route: Route }): boolean =>
      route.to.startsWith(next.to === "teacher" ? "teacher" : "teacher/");
    router.replace(next, router.stack.value.filter(isClosed).length);
  };
  return <Confirm title={action} question={text} no={t("Cancel")} yes={action} onYes={() => router.run(send, leave)} />;
}
