import type { App } from "../app/app.ts";
import { logged, within } from "../platform/failures.ts";
import type { ModeEntry } from "./client.ts";
import { ENTRIES } from "./index.ts";

const MAIN_GAMES = ENTRIES.filter(({ mainGame }) => mainGame);

function hasRuns({ overview, unfinished }: App, { id }: ModeEntry): boolean {
  return overview.value?.lastKeys[id] !== undefined || unfinished.value.some(({ slot }) => slot === id);
}

/** What the menu's 1 starts: the player's choice, or the first game that they have runs of, or the first. */
export function chosenGame(app: App): ModeEntry {
  const choice = app.settings.value.mainGame;
  return MAIN_GAMES.find(({ id }) => id === choice) ?? MAIN_GAMES.find((game) => hasRuns(app, game)) ?? MAIN_GAMES[0]!;
}

/** The same, once the history that it depends on has been read. */
export async function loadChosenGame(app: App): Promise<ModeEntry> {
  if (!app.overview.value && !app.settings.value.mainGame)
    await within(app.refreshOverview()).catch(logged("read which game has been played"));
  return chosenGame(app);
}

/** What a new player gets. While another game has the big button, it has a tile. */
export function displacedGame(app: App): { entry: ModeEntry; isNew: boolean } | undefined {
  const entry = MAIN_GAMES[0]!;
  return entry === chosenGame(app) ? undefined : { entry, isNew: !hasRuns(app, entry) };
}
