import type { JSX } from "preact";
import { CURRENT_SEASON, loadSeason } from "../../core/campaign/seasons/index.ts";
import type { App } from "../app/app.ts";
import type * as Launch from "../play/launch.tsx";
import type * as Ward from "../ward/index.ts";

// Everything behind the menu loads on demand.
export function loadPlay(): Promise<typeof Launch> {
  // The words are fetched beside the code, not after it.
  loadSeason(CURRENT_SEASON).catch(() => undefined);
  return import("../play/launch.tsx");
}

export const loadWard = (): Promise<typeof Ward> => import("../ward/index.ts");

type ScreenComponent = (props: object) => JSX.Element;

const SCREENS = {
  leaderboard: async () => (await import("../boards/Leaderboard.tsx")).Leaderboard,
  daily: async () => (await import("../learn/Daily.tsx")).Daily,
  practice: async () => (await import("../learn/Practice.tsx")).Practice,
  statistics: async () => (await import("../stats/LifetimeScreen.tsx")).LifetimeScreen,
  history: async () => (await import("../stats/History.tsx")).History,
  settings: async () => (await import("../settings/SettingsScreen.tsx")).SettingsScreen,
  name: async () => (await import("../results/NameEntry.tsx")).ChangeName,
  offers: async () => (await import("../account/Offers.tsx")).Offers,
} satisfies Record<string, () => Promise<ScreenComponent>>;

export function openScreen({ nav }: App, name: keyof typeof SCREENS): void {
  nav.run(async () => {
    const Loaded: ScreenComponent = await SCREENS[name]();
    nav.push(<Loaded />);
  });
}

/** The modes that have screens of their own. Each gives the function that opens it. */
export const OTHER_MODES: Record<"hunt" | "ward", () => Promise<(app: App) => Promise<void>>> = {
  hunt: async () => (await import("../hunt/Home.tsx")).openHunt,
  ward: async () => (await loadWard()).openWard,
};

export function openMode(app: App, mode: keyof typeof OTHER_MODES): void {
  app.nav.run(async () => {
    await (
      await OTHER_MODES[mode]()
    )(app);
    app.noteMode(mode);
  });
}

export function play(app: App, plan: Launch.RunPlan): void {
  app.nav.run(async () => (await loadPlay()).startRun(app, plan));
}

export async function continueSlot(app: App, slot: string): Promise<void> {
  return slot === "ward" ? (await loadWard()).continueStory(app) : (await loadPlay()).continueRun(app, slot);
}

export function resume(app: App, slot: string): void {
  app.nav.run(async () => continueSlot(app, slot));
}

/** A run that was on screen when the app closed comes back, paused. */
export function reopenInterruptedRun(app: App): void {
  const interrupted = app.unfinished.value.find(({ isOpen }) => isOpen);
  if (interrupted && app.nav.stack.value.length === 1) resume(app, interrupted.slot);
}
