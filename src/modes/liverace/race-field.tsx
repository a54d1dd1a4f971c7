import type { ComponentChildren, JSX } from "preact";
import type { App } from "../../app/app.ts";
import type { RunController } from "../../app/run-controller.ts";
import { sprintRace } from "../../core/sprintrace/mode.ts";
import type { QuestEvent, QuestState } from "../../core/quest/state.ts";
import type { TextEvent, TextState } from "../../core/text/state.ts";
import { t } from "../../platform/messages.ts";
import { QuestField, questViewFor } from "../quest/quest-field.ts";
import { QuestScreen } from "../quest/QuestScreen.tsx";
import { LiveText } from "../text/live-text.ts";
import { TextPlayScreen } from "../text/TextPlayScreen.tsx";
import { RaceClock } from "./race-clock.ts";

/** A player's own run in a round, of either game. */
export interface RaceField {
  readonly controller: RunController;
  readonly clock: RaceClock;
  /** Whether Backspace asks to leave. */
  readonly hasBackKey: boolean;
  catchUp(): void;
  /** `strip` shows the rivals. */
  screen(strip: ComponentChildren): JSX.Element;
}

class QuestRaceField extends QuestField implements RaceField {
  clock!: RaceClock;

  override mayTick(): boolean {
    return this.clock.mayTick();
  }

  insteadOfPause(): void {
    this.clock.askToPause();
  }

  catchUp(): void {
    this.clock.catchUp(() => this.view.cut());
  }

  screen(strip: ComponentChildren): JSX.Element {
    return <QuestScreen key={this.controller.record.seed} field={this} strip={strip} />;
  }
}

class SprintRaceField extends LiveText implements RaceField {
  clock!: RaceClock;
  /** It erases. */
  readonly hasBackKey = false;
  // The race's clock has begun the run, whether or not a key has come.
  override readonly begun = undefined;

  override mayTick(): boolean {
    return this.clock.mayTick();
  }

  insteadOfPause(): void {
    this.clock.askToPause();
  }

  catchUp(): void {
    this.clock.catchUp();
  }

  screen(strip: ComponentChildren): JSX.Element {
    return <TextPlayScreen key={this.controller.record.seed} text={this} title={t(sprintRace.title)} guide={strip} />;
  }
}

export async function raceFieldFor(app: App, controller: RunController, dueTick: () => number): Promise<RaceField> {
  const clock = new RaceClock(controller, dueTick);
  if (controller.record.mode === sprintRace.id) {
    const field = new SprintRaceField(app, controller as RunController<TextState, TextEvent>);
    app.noteLanguage(field.state.line.language.code);
    return Object.assign(field, { clock });
  }
  const run = controller as RunController<QuestState, QuestEvent>;
  return Object.assign(new QuestRaceField(app, run, await questViewFor(app, run)), { clock });
}
