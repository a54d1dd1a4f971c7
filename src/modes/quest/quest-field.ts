import { signal } from "@preact/signals";
import type { RunController } from "../../app/run-controller.ts";
import type { Shell } from "../../app/shell.ts";
import { CAST, PICK } from "../../core/quest/ids.ts";
import type { QuestRules } from "../../core/quest/rules.ts";
import type { QuestEvent, QuestState } from "../../core/quest/state.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import { LiveField } from "../t9/live-field.ts";
import type { Skin } from "../t9/view/skin.ts";
import { DigitHints } from "./digit-hints.ts";
import type { QuestSkin } from "./view/skin.ts";

/** The run's clock stops when cards have lain this long untouched, so that a long think adds nothing to the record. */
const IDLE_DRAFT_TICKS = 300;

/** A run on Quest's rules as it is played. */
export class QuestField extends LiveField {
  readonly canCast = signal(false);
  readonly quest: QuestRules;
  private readonly digitHints: DigitHints;
  private lastNewsTick = 0;

  constructor(shell: Shell, controller: RunController<QuestState, QuestEvent>, skin: QuestSkin) {
    const digitHints = new DigitHints(controller.state, shell.settings.peek().wordLanguage);
    const shared = controller as RunController as RunController<T9State, T9Event>;
    super(shell, shared, shared.rules as T9Rules, () => digitHints.strengths(), skin as Skin);
    // The keyboard may not have these letters.
    if (digitHints.isForeignScript && controller.record.controls !== "letters" && !shell.showsLetters.peek())
      this.typesLetters.value = false;
    this.quest = controller.rules as QuestRules;
    this.digitHints = digitHints;
    this.follow(true);
  }

  override get state(): QuestState {
    return this.controller.state as QuestState;
  }

  readonly cast = (): void => this.controller.input(CAST);
  readonly pick = (place: number): void => this.controller.input(PICK, place);

  mayTick(): boolean {
    return !this.state.isDrafting || this.state.tick - this.lastNewsTick < IDLE_DRAFT_TICKS;
  }

  override hear(event: T9Event): void {
    super.hear(event);
    this.digitHints.hear(event);
  }

  override follow(hasNews: boolean): void {
    super.follow(hasNews);
    if (!hasNews) return;
    this.lastNewsTick = this.state.tick;
    this.canCast.value = this.state.chargeTicks === this.quest.season.fullChargeTicks;
  }
}
