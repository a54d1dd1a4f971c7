import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../platform/messages.ts";
import { CLASS_GAMES, CLASS_LIMITS } from "../../../protocol/class-limits.ts";
import type { ClassGame } from "../../../protocol/classes.ts";
import type { InputOf } from "../../../protocol/contract/index.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Form } from "../../../ui/Form.tsx";
import { Link } from "../../../ui/Link.tsx";
import { ClassFrame } from "./ClassFrame.tsx";
import { Choices, Field, LanguageChoices, spacedCode, toggled } from "./fields.tsx";
import { ask } from "./requests.ts";
import type { OpenClass } from "./TeacherScreen.tsx";

const GAME_NAMES: Record<ClassGame, string> = {
  hunt: t("Word Hunt"),
  learn: t("Learn"),
  sprint: t("Sprint"),
  quest: t("Quest"),
  campaign: t("Campaign"),
};

function Teachers({ schoolClass: { id, teachers, teacherCode }, change }: OpenClass): JSX.Element {
  const app = useApp();
  return (
    <section>
      <h2>{t("Teachers")}</h2>
      {teachers.map(({ username, isYou }) => (
        <div key={username} class="chips">
          <p>{username}</p>
          {teachers.length > 1 && (
            <Link kind="chip" name={username} route={{ to: "teacher/confirm", id, change: "teacher", of: username }}>
              {isYou ? t("Leave the class") : t("Remove")}
            </Link>
          )}
        </div>
      ))}
      {teacherCode && (
        <p role="status">
          <b class="code" data-teacher-code>
            {spacedCode(teacherCode)}
          </b>
          {t(
            'Your colleague enters this under "Join as a second teacher". It works once, within {count} days. Keep it from pupils.',
            {
              count: CLASS_LIMITS.teacherCodeDays,
            },
          )}
        </p>
      )}
      {teachers.length < CLASS_LIMITS.teachers && (
        <Button kind="chip" name="invite" onClick={() => change(() => ask(app, "POST /classes/:id/teachers", { id }))}>
          {teacherCode ? t("Make another code") : t("Add a teacher")}
        </Button>
      )}
    </section>
  );
}

export function SettingsTab(open: OpenClass): JSX.Element {
  const app = useApp();
  const { id, code, games, language } = open.schoolClass;
  const [name, setName] = useState(open.schoolClass.name);
  const set = (changes: Omit<InputOf<"PUT /classes/:id">, "id">): void =>
    open.change(() => ask(app, "PUT /classes/:id", { id, ...changes }));
  return (
    <ClassFrame {...open}>
      <div class="columns">
        <div>
          <h2>{t("Games")}</h2>
          <Choices
            label={t("Pupils may play these beside their work")}
            options={CLASS_GAMES.map((game) => [game, GAME_NAMES[game]] as const)}
            chosen={games}
            onPress={(game) => set({ games: toggled(games, game) })}
          />
          <LanguageChoices chosen={language} onPress={(chosen) => set({ language: chosen })} />
          <Form action={t("Rename")} onSubmit={() => set({ name })}>
            <Field label={t("Name of the class")} value={name} onChange={setName} />
          </Form>
        </div>
        <div>
          <Teachers {...open} />
          <h2>
            {t("Class code")}: {spacedCode(code)}
          </h2>
          <p class="dim">{t("Anyone who has it can see the pupils' first names, and nothing more.")}</p>
          <div class="chips">
            <Link kind="chip" route={{ to: "teacher/confirm", id, change: "code" }}>
              {t("Change the code")}
            </Link>
            <Link kind="chip" route={{ to: "privacy" }}>
              {t("Privacy")}
            </Link>
            <Link kind="chip" route={{ to: "teacher/confirm", id, change: "class" }}>
              {t("Delete the class")}
            </Link>
          </div>
        </div>
      </div>
    </ClassFrame>
  );
}
