import type { JSX } from "preact";
import type { Season } from "../../core/quest/game.ts";
import { PICK } from "../../core/quest/ids.ts";
import type { QuestRules } from "../../core/quest/rules.ts";
import type { QuestState } from "../../core/quest/state.ts";
import { Button } from "../../ui/Button.tsx";
import type { StageSignals } from "../t9/stage-signals.ts";
import { Banner } from "../t9/Stage.tsx";

export interface OverlayProps {
  signals: StageSignals;
  rules: QuestRules;
  typesLetters: boolean;
  /** A replay that seeks has a new state, so it is asked for each time. */
  source: { readonly state: QuestState };
  /** Absent in a replay. */
  input?(code: number, value: number): void;
}

/** Whether the banner shows while the run's first word falls. */
export const isOverFirstWord = (season: Season, state: QuestState): boolean =>
  state.stageIndex === 0 && !!season.openingTicks;

/** What stands over the field until `in-play/` has arrived. A run can go on with it, should the network fail first. */
export function PlainOverlay({ signals, rules, source: { state }, input }: OverlayProps): JSX.Element {
  const targets = signals.targets.value;
  return state.isDrafting ? (
    <div class="banner asking">
      <div translate={false}>
        {targets.map(({ id, word, digits, typed }) => (
          <Button
            key={id}
            detail={digits.slice(typed)}
            onClick={() =>
              input!(
                PICK,
                state.targets.findIndex((card) => card.id === id),
              )
            }
          >
            {word}
          </Button>
        ))}
      </div>
    </div>
  ) : (
    <Banner
      signals={signals}
      isLow={isOverFirstWord(rules.season, state)}
      name={state.world === "wood" ? undefined : ""}
    />
  );
}
