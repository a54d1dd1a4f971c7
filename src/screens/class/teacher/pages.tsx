import type { JSX, VNode } from "preact";
import type { App, Pages } from "../../../app/app.ts";
import { Gone } from "../../../app/route.ts";
import { t } from "../../../platform/messages.ts";
import { weekOf } from "../../../protocol/class-progress.ts";
import type { Pupil } from "../../../protocol/classes.ts";
import { isRealDay } from "../../../protocol/days.ts";
import { Cards } from "./Cards.tsx";
import { Confirmation } from "./Confirmation.tsx";
import { Gate } from "./Gate.tsx";
import { Home, Join } from "./Home.tsx";
import { EditList, ListsTab, NewListForm } from "./ListForms.tsx";
import { watchLock } from "./lock.ts";
import { PupilReport, PupilSettings, PupilsTab } from "./PupilScreens.tsx";
import { ReportTab } from "./ReportTab.tsx";
import { RosterForm } from "./RosterForm.tsx";
import "./routes.ts";
import { SettingsTab } from "./SettingsTab.tsx";
import { Missing, WithClass, type OpenClass } from "./TeacherScreen.tsx";
import { WorkForm } from "./WorkForm.tsx";
import { WorkScreen, WorkTab } from "./WorkScreens.tsx";

function gated(app: App, screen: VNode): VNode {
  if (app.account.value.pupil) throw new Gone(t("A pupil's account cannot do that."));
  watchLock(app);
  return <Gate>{screen}</Gate>;
}

const isMonday = (day: string): boolean => /^2\d{3}-/.test(day) && isRealDay(day) && weekOf(day) === day;

/** A page within the class that its address names. */
function inClass<Address extends { id: string; week?: string }>(
  show: (open: OpenClass, address: Address) => JSX.Element,
) {
  return (address: Address, app: App): VNode => {
    if (!/^[\da-f]{32}$/.test(address.id) || (address.week !== undefined && !isMonday(address.week))) throw new Gone();
    return gated(app, <WithClass id={address.id} show={(open) => show(open, address)} />);
  };
}

/** Shows the one of `items` that has the id, or says that it has gone. */
function withItem<Item extends { id: string }>(
  { schoolClass }: OpenClass,
  items: Item[],
  id: string,
  show: (item: Item) => JSX.Element,
): JSX.Element {
  const item = items.find((each) => each.id === id);
  return item ? show(item) : <Missing title={schoolClass.name} text={t("That is no longer in the class.")} />;
}

const withPupil = (open: OpenClass, id: string, show: (pupil: Pupil) => JSX.Element): JSX.Element =>
  withItem(open, open.schoolClass.pupils, id, show);

export const pages: Pages = {
  teacher: (_, app) => gated(app, <Home />),
  "teacher/new": (_, app) => gated(app, <RosterForm />),
  "teacher/join": (_, app) => gated(app, <Join />),

  "teacher/class": inClass((open) => <ReportTab {...open} />),
  "teacher/works": inClass((open) => <WorkTab {...open} />),
  "teacher/lists": inClass((open) => <ListsTab {...open} />),
  "teacher/pupils": inClass((open) => <PupilsTab {...open} />),
  "teacher/settings": inClass((open) => <SettingsTab {...open} />),

  "teacher/work": inClass((open, { work: id }) =>
    withItem(open, open.schoolClass.work, id, (work) => <WorkScreen {...open} work={work} />),
  ),
  "teacher/set": inClass((open, { work: id, list }) =>
    id ? (
      withItem(open, open.schoolClass.work, id, (work) => <WorkForm {...open} work={work} />)
    ) : (
      <WorkForm {...open} listId={list} />
    ),
  ),
  "teacher/list": inClass((open, { list: id }) =>
    id ? (
      withItem(open, open.schoolClass.lists, id, (list) => <EditList {...open} list={list} />)
    ) : (
      <NewListForm {...open} />
    ),
  ),

  "teacher/add": inClass((open) => <RosterForm {...open} />),
  "teacher/pupil": inClass((open, { pupil: id }) =>
    withPupil(open, id, (pupil) => <PupilReport {...open} pupil={pupil} />),
  ),
  "teacher/card": inClass((open, { pupil: id }) =>
    withPupil(open, id, (pupil) => <PupilSettings {...open} pupil={pupil} />),
  ),
  "teacher/cards": inClass((open, { of }) => <Cards {...open} ids={of ? of.split(",") : undefined} />),
  "teacher/confirm": inClass((open, asked) => <Confirmation {...open} asked={asked} />),
};
