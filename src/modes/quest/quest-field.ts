import { signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import type { RunController } from "../../app/run-controller.ts";
import type { Shell } from "../../app/shell.ts";
import { CAST, PICK } from "../../core/quest/ids.ts";
import type { QuestRules } from "../../core/quest/rules.ts";
import type { QuestEvent, QuestState } from "../../core/quest/state.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import { logged, within } from "../../platform/failures.ts";
import { t } from "../../platform/messages.ts";
import { LiveField } from "../t9/live-field.ts";
import type { FieldView, Showing, ViewMaker } from "../t9/view/field-view.ts";
import { DigitHints } from "./digit-hints.ts";
import { fetchLateArt } from "./view/late-art.ts";
import { QuestView } from "./view/view.ts";

/** The run's clock stops when cards have lain this long untouched, so that a long think adds nothing to the record. */
const IDLE_DRAFT_TICKS = 300;

/** Reads the history from which unlocks follow. It does not wait long. */
export async function readUnlocks(app: App): Promise<void> {
  if (!app.overview.value) await within(app.refreshOverview()).catch(app.showError(t("read what you have unlocked")));
}

/** Quest's view with this player's wardrobe, and the key that casts on this device. */
export async function questViewFor(
  app: App,
  { rules, state }: { rules: unknown; state: QuestState },
): Promise<ViewMaker> {
  const { robe, wand } = app.settings.value;
  // A run that is under way, or begins in another world, would open on the wrong picture.
  if (state.stageIndex > 0 || state.world !== "wood")
    await within(fetchLateArt()).catch(logged("wait for Quest's art"));
  // The wardrobe is fetched only for a player who has chosen from it.
  const [outfits] = robe + wand > 0 ? await Promise.all([import("./outfit.ts"), readUnlocks(app)]) : [];
  const dress = outfits?.outfitOf(app).dress;
  const castKey = app.worded({ keypad: "0", touch: "", keyboard: t("Enter") });
  return (showing) =>
    new QuestView((rules as QuestRules).season, showing as Showing<QuestState>, dress, castKey) as FieldView<unknown>;
}

/** A run on Quest's rules as it is played. */
export class QuestField extends LiveField {
  readonly canCast = signal(false);
  readonly quest: QuestRules;
  /** For the screen, which words some events. */
  onEvent?: (event: QuestEvent) => void;
  private readonly digitHints: DigitHints;
  private lastNewsTick = 0;

  constructor(shell: Shell, controller: RunController<QuestState, QuestEvent>, makeView: ViewMaker) {
    const digitHints = new DigitHints(controller.state, shell.settings.peek().wordLanguage);
    const shared = controller as RunController as RunController<T9State, T9Event>;
    super(shell, shared, shared.rules as T9Rules, makeView, () => digitHints.strengths());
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
    this.onEvent?.(event as QuestEvent);
  }

  override follow(hasNews: boolean): void {
    super.follow(hasNews);
    if (!hasNews) return;
    this.lastNewsTick = this.state.tick;
    this.canCast.value = this.state.chargeTicks === this.quest.season.fullChargeTicks;
  }
}
