import { signal } from "@preact/signals";
import type { CampaignRules } from "../../core/campaign/rules.ts";
import type { CampaignEvent, CampaignState } from "../../core/campaign/state.ts";
import { TICK_MS, type RunRecord } from "../../core/engine/record.ts";
import { Playhead } from "../../core/engine/replay.ts";
import { CampaignView, type Showing } from "../../game/campaign/view.ts";
import { giveFeedback } from "../play/sound.ts";
import { StageSignals } from "../play/stage-signals.ts";
import type { Shell } from "../shell/shell.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];

/** A record being watched. Seeking back replays from the start, which is quick enough to need no snapshots. */
export class Screening implements Showing {
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  /** Whole seconds, so that the controls redraw once a second. */
  readonly second = signal(0);
  readonly signals: StageSignals;
  readonly view: CampaignView;
  readonly hidesWords = false;
  readonly lead = null;
  readonly hints = null;
  private playhead: Playhead<CampaignState, CampaignEvent>;

  constructor(
    private readonly shell: Shell,
    private readonly rules: CampaignRules,
    readonly record: RunRecord,
  ) {
    this.playhead = new Playhead(rules, record);
    this.signals = new StageSignals(this.state);
    this.view = new CampaignView(rules.season, this);
  }

  get state(): CampaignState {
    return this.playhead.state;
  }

  readonly tick = (): void => {
    let hasNews = false;
    this.playhead.advanceTo(this.state.tick + 1, (event) => {
      hasNews = true;
      this.view.hear(event);
      if (this.speed.peek() <= 1) giveFeedback(this.shell, event, this.state, false);
    });
    this.follow(hasNews);
  };

  seek(second: number): void {
    const tick = Math.max(0, Math.ceil((second * 1000) / TICK_MS));
    if (tick < this.state.tick) this.playhead = new Playhead(this.rules, this.record);
    this.playhead.advanceTo(tick);
    this.view.cut();
    this.follow(true);
  }

  readonly toggle = (): void => {
    if (this.playhead.isAtEnd) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  };

  changeSpeed(step: 1 | -1): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + step + SPEEDS.length) % SPEEDS.length]!;
  }

  private follow(hasNews: boolean): void {
    if (hasNews) this.signals.follow(this.state);
    this.second.value = Math.floor((this.state.tick * TICK_MS) / 1000);
    if (this.playhead.isAtEnd) this.isPlaying.value = false;
  }
}
