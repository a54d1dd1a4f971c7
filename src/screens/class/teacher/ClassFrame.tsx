import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp, usePlace } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { PrintButton, spacedCode } from "./fields.tsx";
import { erasureText } from "./Home.tsx";
import { namesOf, Typed } from "./report-columns.tsx";
import { ask } from "./requests.ts";
import { Status, TeacherScreen, type OpenClass } from "./TeacherScreen.tsx";

const TABS = [
  ["teacher/class", t("Report")],
  ["teacher/works", t("Work")],
  ["teacher/lists", t("Word lists")],
  ["teacher/pupils", t("Pupils")],
  ["teacher/settings", t("Settings")],
] as const;

function ErasureNotice({ schoolClass: { id, pupils }, change }: OpenClass): JSX.Element | null {
  const app = useApp();
  const due = pupils.filter(({ erasesOn }) => erasesOn);
  if (due.length === 0) return null;
  return (
    <div class="chips warning">
      <p>
        {erasureText(due.map(({ erasesOn }) => erasesOn!).sort()[0]!)} <Typed texts={due.map(namesOf(pupils))} />
      </p>
      <Button kind="chip" onClick={() => change(() => ask(app, "POST /classes/:id/keep", { id }))}>
        {t("Keep them")}
      </Button>
    </div>
  );
}

/** A class's tabs and its usual actions, above one tab's content. */
export function ClassFrame({ children, ...open }: OpenClass & { children: ComponentChildren }): JSX.Element {
  const { router } = useApp();
  const { route } = usePlace();
  const { id, name, code } = open.schoolClass;
  return (
    <TeacherScreen title={name}>
      <div class="toolbar on-screen">
        <nav class="chips tabs">
          {TABS.map(([to, label]) => (
            <Button
              key={to}
              kind="chip"
              isFirst={to === route.to}
              isPressed={to === route.to}
              onClick={() => router.replace({ to, id })}
            >
              {label}
            </Button>
          ))}
        </nav>
        <div class="chips actions">
          <Link kind="primary" route={{ to: "teacher/set", id }}>
            {t("Set work")}
          </Link>
          <Link kind="chip" route={{ to: "teacher/cards", id }} detail={spacedCode(code)}>
            {t("Cards")}
          </Link>
          <Link kind="chip" route={{ to: "liverace/class", id }}>
            {t("Class race")}
          </Link>
          <PrintButton />
        </div>
      </div>
      <ErasureNotice {...open} />
      {route.to !== "teacher/class" && <Status of={open.loaded} />}
      {children}
    </TeacherScreen>
  );
}
