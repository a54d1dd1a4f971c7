// @vitest-environment jsdom
import { signal } from "@preact/signals";
import { act, cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { Gone } from "../../src/app/route.ts";
import { RETIRE } from "../../src/core/engine/record.ts";
import { figuresOf, reportRun } from "../../src/core/t9/statistics/report.ts";
import { Button } from "../../src/ui/Button.tsx";
import { Confirm } from "../../src/ui/Confirm.tsx";
import { Screen } from "../../src/ui/Screen.tsx";
import { Root } from "../../src/ui/Root.tsx";
import { Shell } from "../../src/app/shell.ts";
import { runStatGroups } from "../../src/modes/t9/stat-groups.ts";
import { StatGroups } from "../../src/ui/StatGroups.tsx";
import { REPEAT_MS } from "../../src/ui/use-question-guard.ts";
import { table } from "../support/table.ts";

window.matchMedia = () => ({ matches: false, addListener() {} });
afterEach(() => (cleanup(), vi.useRealTimers()));

function show(element) {
  const shell = new Shell();
  shell.router.start(
    element,
    () => Promise.reject(new Gone()),
    () => () => {},
  );
  render(<Root shell={shell} />);
  return shell;
}
/** Returns whether the browser's own action would still happen. */
const press = (key, more = {}) => fireEvent.keyDown(document.activeElement, { key, ...more });

test("soft keys run by key and by click, and a held key runs once", () => {
  const run = vi.fn();
  show(
    <Screen title="A" right={{ label: "Go", key: "#", run }}>
      Text
    </Screen>,
  );
  press("SoftRight");
  press("#");
  press("#", { repeat: true });
  fireEvent.click(screen.getByRole("button", { name: "# Go" }));
  expect(run).toHaveBeenCalledTimes(3);
});

test("an apostrophe or slash is cancelled, and browser shortcuts are not", () => {
  show(<Screen title="A">Text</Screen>);
  expect([press("'"), press("/"), press("r", { ctrlKey: true }), press("f", { ctrlKey: true }), press("Tab")]).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
});

test("a text field keeps digits, and keeps Backspace while it has text", () => {
  const onBack = vi.fn();
  show(
    <Screen title="A" onBack={onBack}>
      <input aria-label="Name" value="x" />
    </Screen>,
  );
  expect([press("1"), press("Backspace"), press("Escape", { isComposing: true })]).toEqual([true, true, true]);
  screen.getByRole("textbox").value = "";
  press("Backspace", { repeat: true });
  expect(onBack).not.toHaveBeenCalled();
  press("Backspace");
  expect(onBack).toHaveBeenCalledOnce();
});

test("a question focuses its safe answer, and going back restores the focus", async () => {
  const ask = () =>
    shell.router.go(
      { to: "account/delete" },
      <Confirm title="Sure?" question="Really?" no="No thanks" yes="Do it" onYes={() => {}} />,
    );
  const shell = show(
    <Screen title="A">
      <Button onClick={() => {}}>First</Button>
      <Button onClick={ask}>Second</Button>
    </Screen>,
  );
  press("ArrowRight");
  fireEvent.click(document.activeElement);
  expect(await screen.findByText("No thanks")).toBe(document.activeElement);
  press("Backspace");
  expect(await screen.findByText("Second")).toBe(document.activeElement);
});

const tap = (name) => fireEvent.click(screen.getByRole("button", { name }), { detail: 1 });

async function askedBy(
  open,
  question = (onYes) => <Confirm title="Sure?" question="?" no="No" yes="Do it" onYes={onYes} />,
) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const onYes = vi.fn();
  const ask = () => shell.router.go({ to: "account/delete" }, question(onYes));
  const shell = show(<Screen title="A" right={{ label: "Erase", key: "#", run: ask }} />);
  await act(() => void open());
  return onYes;
}

test.each([
  ["a tap", () => tap("# Erase"), () => tap("Do it")],
  ["a key", () => press("#"), () => press("#")],
  ["a shifted key", () => press("#"), () => (press("Shift"), press("#"))],
  ["a soft key", () => press("SoftRight"), () => press("SoftRight")],
])("%s that opened a question answers it only after a rest, however often it comes", async (_, open, again) => {
  const onYes = await askedBy(open);
  for (let repeat = 0; repeat < 10; repeat++) {
    again();
    vi.advanceTimersByTime(REPEAT_MS - 1);
  }
  expect(onYes).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  again();
  expect(onYes).toHaveBeenCalledOnce();
});

test("a double tap does not dismiss a question either, and another press answers it at once", async () => {
  const onYes = await askedBy(() => tap("# Erase"));
  await act(() => void tap("No"));
  expect(screen.getByRole("heading").textContent).toBe("Sure?");
  press("#");
  expect(onYes).toHaveBeenCalledOnce();
});

test("any plain dialog is guarded as a question is", async () => {
  const onYes = await askedBy(
    () => tap("# Erase"),
    (onYes) => (
      <Screen title="Backup" kind="dialog">
        <Button onClick={onYes}>Discard</Button>
      </Screen>
    ),
  );
  tap("Discard");
  expect(onYes).not.toHaveBeenCalled();
});

test("the focus comes back to the same control, though others have come before it or its text has changed", async () => {
  const isPlayed = signal(false);
  const Menu = () => (
    <Screen title="A">
      {isPlayed.value && <Button onClick={() => {}}>Put a name to your score</Button>}
      <Button onClick={() => {}}>Daily</Button>
      <Button name="quest" onClick={() => shell.router.go({ to: "history" }, <Screen title="B" />)}>
        {isPlayed.value ? "Quest, best 100" : "Quest"}
      </Button>
    </Screen>
  );
  const shell = show(<Menu />);
  press("ArrowRight");
  await act(() => void fireEvent.click(document.activeElement));
  isPlayed.value = true;
  await act(shell.router.home);
  expect(document.activeElement.textContent).toBe("Quest, best 100");
});

test("a rate with nothing to divide by shows a dash", () => {
  const t = table();
  t.run.input(RETIRE);
  show(<StatGroups groups={runStatGroups(figuresOf(reportRun(t.rules, t.run.record)))} />);
  expect(screen.getByText("Accuracy").nextSibling.textContent).toBe("–");
  expect(document.body.textContent).not.toMatch(/NaN|null|undefined|Infinity/);
});
