import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LEVELS } from "../../core/hunt/vocabulary.ts";
import { normaliseName } from "../../protocol/names.ts";
import type { HuntOptions } from "../../storage/hunt-data.ts";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Form } from "../components/Form.tsx";
import { Screen } from "../components/Screen.tsx";
import { freshResults, type Family } from "./family.ts";
import { Lists } from "./Lists.tsx";
import { Report } from "./Report.tsx";

const TIMERS = [20, 40, 60, 0];

function ChildName({
  family,
  title,
  onName,
}: {
  family: Family;
  title: string;
  onName(name: string): void;
}): JSX.Element {
  const { app } = family;
  const field = useRef<HTMLInputElement>(null);
  const submit = (): void => app.nav.run(async () => (onName(normaliseName(field.current!.value)), app.nav.pop()));
  return (
    <Screen
      title={title}
      kind="dialog"
      left={{ label: "Cancel", run: app.nav.pop }}
      right={{ label: "OK", run: submit }}
    >
      <Form action="Save" onSubmit={submit}>
        <label>
          Name
          <input ref={field} dir="auto" autocomplete="off" />
        </label>
      </Form>
    </Screen>
  );
}

export function Parents({ family }: { family: Family }): JSX.Element {
  const { nav, settings } = family.app;
  const { name, options } = family.current.value;
  const sources = [
    ...LEVELS.map((label, level) => ({ label, level, listId: null })),
    ...family.lists.value.map((list) => ({ label: list.name, level: options.level, listId: list.id })),
  ];
  const ownList = sources.findIndex(({ listId }) => listId !== null && listId === options.listId);
  const source = ownList >= 0 ? ownList : options.level;
  const { level, listId } = sources[(source + 1) % sources.length]!;
  const onOff = (isOn: boolean): string => (isOn ? "on" : "off");
  const rows: [string, string, Partial<HuntOptions>][] = [
    ["Words", sources[source]?.label ?? "", { level, listId }],
    [
      "Timer",
      options.timerSeconds ? `${options.timerSeconds} s` : "off",
      { timerSeconds: TIMERS[(TIMERS.indexOf(options.timerSeconds) + 1) % TIMERS.length] },
    ],
    ["Show the word on a card", onOff(options.showsCard), { showsCard: !options.showsCard }],
    ["Keep scores from going below 0", onOff(options.floorsAtZero), { floorsAtZero: !options.floorsAtZero }],
  ];
  const confirm = (title: string, question: string, yes: string, act: () => void) => (): void =>
    nav.push(<Confirm title={title} question={question} no="Keep it" yes={yes} onYes={() => (act(), nav.pop())} />);

  return (
    <Screen
      title={
        <>
          Parents: <bdi>{name}</bdi>
        </>
      }
    >
      <Button kind="primary" onClick={() => nav.push(<Report family={family} />)}>
        Report
      </Button>
      <ul class="rows">
        {rows.map(([label, value, next]) => (
          <li key={label}>
            {/* A mission keeps the options that it began with, so a change starts a new one. */}
            <button
              type="button"
              class="row"
              onClick={() => family.change({ options: { ...options, ...next }, unfinished: null })}
            >
              <span class="grow">{label}</span>{" "}
              <em>
                <bdi>{value}</bdi>
              </em>
            </button>
          </li>
        ))}
      </ul>
      <div class="pairs">
        <Button kind="half" onClick={() => nav.push(<Lists family={family} />)}>
          Own word lists
        </Button>
        <Button
          kind="half"
          onClick={() =>
            nav.push(<ChildName family={family} title="Add a child" onName={(added) => family.add(added)} />)
          }
        >
          Add a child
        </Button>
        <Button
          kind="half"
          onClick={() =>
            nav.push(
              <ChildName family={family} title="Rename" onName={(renamed) => family.change({ name: renamed })} />,
            )
          }
        >
          Rename
        </Button>
        <Button
          kind="half"
          onClick={confirm(
            "Reset progress?",
            `All of ${name}'s scores and word results are erased.`,
            "Yes, reset",
            () => family.change(freshResults()),
          )}
        >
          Reset progress
        </Button>
        {family.profiles.value.length > 1 && (
          <Button
            kind="half"
            onClick={confirm("Remove this child?", `${name} and their results are erased.`, "Yes, remove", () =>
              family.removeCurrent(),
            )}
          >
            Remove child
          </Button>
        )}
      </div>
      <p class="dim">
        Results stay on this device.{" "}
        {settings.value.soundVolume === 0 && "Sound is off in Settings, so words are shown on a card."}
      </p>
    </Screen>
  );
}
