import type { ComponentChildren, JSX, VNode } from "preact";
import type { Ending } from "../app/ending.ts";
import type { Place } from "../app/place.ts";
import type { Choices, Route } from "../app/route.ts";
import type { RunController } from "../app/run-controller.ts";
import type { RunPlan } from "../app/runs.ts";
import type { ModeSettings } from "../core/engine/mode.ts";
import type { RunSetup } from "../core/engine/record.ts";
import type { RunState } from "../core/engine/ruleset.ts";
import type { KeyName } from "../platform/keys.ts";
import type { ClassList } from "../protocol/classes.ts";
import type { OwnData } from "../storage/own-data.ts";
import type { App, Pages } from "../app/app.ts";
import type { SoftKey } from "../ui/Screen.tsx";
import type { Presenter, ReplayPlayer } from "../app/replay-player.ts";

export interface MenuItem {
  label: string;
  route: Route;
  /** The address of its tile's picture, 112×48. */
  art: string;
  /** A few characters in the tile's corner. */
  badge?: string | false;
  /** It gives way when the menu is full, since another screen leads to it too. */
  isSpare?: boolean;
}

/** What the menu needs of a mode. It loads with the menu, so it holds next to nothing. */
export interface ModeEntry {
  /** A recorded mode's is its `Mode`'s. Its routes begin with it. */
  id: string;
  /** Set if it has words in only these languages. In any other they are English, and its tile says so. */
  wordLanguages?: readonly string[];
  /** For a game that the menu's 1 can start. */
  mainGame?: { art: string };
  menuItem?(): MenuItem;
  /** A key that starts it from the menu. */
  menuKey?: KeyName;
  /** Set in a mode that can be hidden. The menu then offers neither it nor its unfinished runs. */
  isHidden?(app: App): boolean;
  /** What a run is, as in "Five waves and a boss". The Daily screen says it, and so does the menu of a main game. */
  about?: string;
  /** Its button under Friends, or on the screen of a club. */
  friendsItem?(club?: string): { label: string; route: Route };
  /** Words a result's `wave`, as in "page 3". */
  stageText?(wave: number): string;
  /** Set if its files stay out of the first visit's download, and are kept offline once it has been opened. */
  isOnDemand?: boolean;
  /** Set if its screens and runs stand behind the `gate` of any mode that has one. */
  isForGrownUps?: boolean;
  /** Resolves when the player may go on. It may ask them something, through `place`. */
  gate?(app: App, place: Place): Promise<void>;
  /** Where the app opens, if this device has been set to open in the mode. */
  launchRoute?(app: App): Promise<Route | null>;
  /** Runs soon after each launch, to erase what the mode keeps only for a time. */
  cleanUp?(app: App): Promise<void>;
  load(): Promise<{ client: ModeClient }>;
  ownData?(): Promise<{ ownData: OwnData }>;
}

/** The rest of what a mode shows, loaded on demand. */
export interface ModeClient {
  pages?: Pages;
  /** In a mode whose runs are recorded. */
  runs?: RunClient;
  /** In a mode with a board for each setup: the heading of one. */
  nameContest?(contest: Choices, app: App): Promise<string>;
  /** Fetches and keeps what a pupil will need to play it, and to work on these lists, with no network. */
  prepareOffline?(app: App, lists: Pick<ClassList, "words" | "language" | "sentences">[]): Promise<void>;
  /** In a mode seeded by the day: what that day's run holds, for the Daily screen. */
  describeDay?(day: string, app: App): Promise<VNode>;
}

/** What shared screens say about a mode. It exports them as `SENTENCES` from a file called sentences.ts. */
export interface ModeSentences {
  /** Those of its settings that the Settings screen offers. */
  settingLabels?: Partial<Record<keyof ModeSettings, string>>;
  /** Its sentences in the privacy page's sections, and a section of its own. */
  privacy?: { stored?: string; sent?: string; seen?: string; section?: [heading: string, text: string] };
  /** In a mode with `isPrivate`: why the account lacks such runs. */
  privateRuns?: string;
  /** What else of its data a sign-in leaves on the device. */
  unsyncedData?: string;
  /** Heads the `holdings` of its highlights in a challenge. */
  holdingsLabel?: string;
  /** What a run was played as, such as "Sage · 3 curses", for boards, History and challenges. Empty if there is nothing to say. */
  termsText?(run: { season: number; setup?: string | null }): string;
  /** In a mode with `bestsBy`: what History calls a run with that value, such as the title of its text. */
  nameVariant?(app: App, variant: string): Promise<string>;
}

export interface MissedLetters {
  /** Worst first. */
  letters: string[];
  language: string;
}

/** The mode's share of the result screen. */
export interface ResultParts {
  /** "YOU WIN" unless given. */
  winTitle?: string;
  /** "GAME OVER" unless given. */
  lossTitle?: string;
  /** In place of the wizard's victory or defeat; null for no picture. An element must have the class `scene`. */
  art?: string | JSX.Element | null;
  /** A class for the screen. */
  kind?: string;
  /** In place of the score, in large letters. */
  headline?: string;
  /** Where the run ended. */
  stage?: ComponentChildren;
  /** Names a better score from before, in place of "Your best is 1200 (Campaign)." */
  bestText?(score: number): string;
  figures: Record<string, ComponentChildren>;
  /** Under the button that goes on. */
  more?: ComponentChildren;
  /** In place of Statistics and Play again. */
  left?: SoftKey;
  right?: SoftKey;
  /** In a mode without T9 rules: the letters that the run missed most, for the offer of a drill. */
  missed?: MissedLetters;
  /** Where Play again leads, if not straight to a new run. */
  again?: Route;
}

export interface RunClient<State extends RunState = RunState, Event = unknown> {
  /** Settles a new run from the choices in its address. It may ask the player, through `place`. */
  plan?(choices: Choices, app: App, place: Place): RunPlan | Promise<RunPlan>;
  /** Set if `plan`'s screen leads elsewhere too, so that opening it must not cost an unfinished run. */
  plansFirst?: boolean;
  /** What a player who races that run must be told first, such as its language. Null if it is as they usually play. */
  unusualTerms?(run: RunSetup, app: App): Promise<VNode | null>;
  /** The screen of a run in play, paused or not. It sets the controller's `watcher`. */
  play(controller: RunController<State, Event>, app: App, place: Place): VNode | Promise<VNode>;
  /** How long the last frame needs before the result may replace it. */
  lingerMs?(state: State): number;
  /** In a mode that keeps no result: where its end leads. */
  afterEnd?(app: App, state: State): Route;
  present(replayPlayer: ReplayPlayer<State, Event>, app: App): Presenter<Event> | Promise<Presenter<Event>>;
  result(ending: Ending, app: App): ResultParts | Promise<ResultParts>;
  /** The body of a past run's screen. */
  statistics(ending: Ending, app: App): VNode | Promise<VNode>;
}
