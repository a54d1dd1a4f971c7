import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { after } from "../../../app/cycle.ts";
import { HUNT_LANGUAGES } from "../../../core/hunt/languages.ts";
import { LANGUAGE_NAMES } from "../../../core/languages/registry.ts";
import { LEVELS } from "../../../core/hunt/vocabulary.ts";
import { MIXES, type Mix } from "../../../core/hunt/round.ts";
import { normaliseName } from "../../../protocol/names.ts";
import { FormScreen } from "../../../ui/FormScreen.tsx";
import { Row } from "../../../ui/Row.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { useShell } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import type { Family } from "../family.ts";
import { deviceLanguage } from "../language.ts";
import type { HuntOptions } from "../stored/types.ts";
import { rich } from "../../../ui/rich.ts";
import { t } from "../../../platform/messages.ts";

const TIMERS = [20, 40, 60, 0];
const MIX_LABELS: Record<Mix, string> = {
  mixed: t("build, find and spell"),
  read: t("build and find"),
  spell: t("spell only"),
  find: t("find only"),
};
const LANGUAGES = [null, ...HUNT_LANGUAGES];
const CARDS = [null, true, false];

/** A setting's name, its value, and what a press does. */
type Row = [label: string, value: string, change: () => void];

const onOff = (isOn: boolean | undefined): string => (isOn ? t("on") : t("off"));

export function ChildName({ title, onName }: { title: string; onName(name: string): unknown }): JSX.Element {
  const { router } = useShell();
  const field = useRef<HTMLInputElement>(null);
  const submit = (): void => router.run(async () => onName(normaliseName(field.current!.value)), router.back);
  return (
    <FormScreen title={title} kind="dialog" action={t("Save")} onSubmit={submit}>
      <label>
        {t("Name")}
        <input ref={field} dir="auto" autocomplete="off" />
      </label>
    </FormScreen>
  );
}

function childRows(family: Family): Row[] {
  const {
    language = "en",
    level,
    mix = "mixed",
    hasFullMap,
    timerSeconds,
    showsCard,
    showsPoints,
    floorsAtZero,
  } = family.current.value.options;
  const set = (options: Partial<HuntOptions>) => (): void => family.change({ options });
  const sources = [
    { label: t("as they grow"), options: { level: null, listId: null } },
    ...LEVELS.map((label, each) => ({ label: t(label), options: { level: each, listId: null } })),
    ...family.lists.value.map(({ id, name }) => ({ label: name, options: { level, listId: id } })),
  ];
  const listId = family.list.value?.id ?? null;
  const source = sources.find(({ options }) => options.listId === listId && options.level === level)!;
  const device = t("as the device: {language}", {
    language: LANGUAGE_NAMES[deviceLanguage(family.app.settings.value)],
  });
  const rows: Row[] = [
    [t("Language"), language ? LANGUAGE_NAMES[language] : device, set({ language: after(LANGUAGES, language) })],
    [t("Words"), source.label, set(after(sources, source).options)],
    [t("Missions"), MIX_LABELS[mix], set({ mix: after(MIXES, mix) })],
    [t("Vehicles"), hasFullMap ? t("always 15") : t("as they grow"), set({ hasFullMap: !hasFullMap })],
    [
      t("Timer"),
      timerSeconds ? t("{seconds} s", { seconds: timerSeconds }) : t("off"),
      set({ timerSeconds: after(TIMERS, timerSeconds) }),
    ],
    [
      t("Show the word on a card"),
      showsCard === null ? t("if stuck") : onOff(showsCard),
      set({ showsCard: after(CARDS, showsCard) }),
    ],
    [t("Score"), showsPoints ? t("points") : t("stars"), set({ showsPoints: !showsPoints })],
  ];
  if (showsPoints)
    rows.push([t("Keep scores from going below 0"), onOff(floorsAtZero), set({ floorsAtZero: !floorsAtZero })]);
  return rows;
}

function Rows({ rows }: { rows: Row[] }): JSX.Element {
  return (
    <ul class="rows">
      {rows.map(([label, value, change]) => (
        <li key={label}>
          <Row onClick={change}>
            <span class="grow">{label}</span>{" "}
            <em>
              <bdi>{value}</bdi>
            </em>
          </Row>
        </li>
      ))}
    </ul>
  );
}

export function Parents({ family, hasPlayed }: { family: Family; hasPlayed: boolean }): JSX.Element {
  const { settings, account, router } = family.app;
  const isShared = family.isShared.value && !!account.value.accountId;
  const { id: child, name } = family.current.value;
  const { opensHere, isGateOff } = family.device.value;
  return (
    <Screen title={rich("Parents: {name}", { name: <bdi>{name}</bdi> })}>
      <Link kind="primary" route={{ to: "hunt/report" }}>
        {t("Report")}
      </Link>
      <Rows rows={childRows(family)} />
      <div class="pairs">
        <Link kind="half" route={{ to: "hunt/rename" }}>
          {t("Rename")}
        </Link>
        <Link kind="half" route={{ to: "hunt/reset", child }}>
          {t("Reset progress")}
        </Link>
        {family.children.value.length > 1 && (
          <>
            <Link kind="half" route={{ to: "hunt/remove", child }}>
              {t("Remove child")}
            </Link>
            <Link kind="half" route={{ to: "hunt/who" }}>
              {t("Another child")}
            </Link>
            <Link kind="half" route={{ to: "hunt/merge" }}>
              {t("Merge children")}
            </Link>
          </>
        )}
      </div>
      <h2>{t("This device")}</h2>
      <div class="pairs">
        <Link kind="half" route={{ to: "hunt/lists" }}>
          {t("Own word lists")}
        </Link>
        <Link kind="half" route={{ to: "hunt/add" }}>
          {t("Add a child")}
        </Link>
      </div>
      <Link route={{ to: "hunt/undo" }}>{t("Undo")}</Link>
      <Rows
        rows={[
          [t("Follow the account"), onOff(isShared), () => router.go({ to: "hunt/sharing" })],
          [t("Open straight into Word Hunt"), onOff(opensHere), () => family.changeDevice({ opensHere: !opensHere })],
          [
            t("Gate for Parents and Night Ward"),
            hasPlayed || isGateOff ? onOff(!isGateOff) : t("once a child has played"),
            () => family.changeDevice({ isGateOff: !isGateOff }),
          ],
        ]}
      />
      <p class="dim">
        {isShared ? t("Results follow the account.") : t("Results stay on this device.")}{" "}
        {settings.value.soundVolume === 0 && t("Sound is off in Settings, so words are shown on a card.")}{" "}
        {t("A word that is matched from a card does not count as known.")}
      </p>
    </Screen>
  );
}
