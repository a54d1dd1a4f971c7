import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isReturning } from "../../platform/boot.ts";
import { t } from "../../platform/messages.ts";
import { useShell } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { PlayScreen } from "../t9/PlayScreen.tsx";
import { FIRST_TIPS } from "./first-tips.ts";
import { PlainOverlay } from "./PlainOverlay.tsx";
import type { QuestField } from "./quest-field.ts";

const TIP_WAVES = 2;
const WORDS_FOR_A_TIP = 2;

type Parts = typeof import("./in-play/index.ts");

function CastButton({ field, parts }: { field: QuestField; parts?: Parts }): JSX.Element {
  // A new stage is when the spell in hand can have changed.
  void field.signals.stage.value;
  const spell = field.state.hooked.cast[0]?.id;
  const isReady = field.canCast.value;
  return (
    <button
      type="button"
      class={isReady ? "cast ready" : "cast"}
      disabled={!isReady}
      // A thumb that lands while the other is down makes no click.
      onPointerDown={field.cast}
      onClick={field.cast}
    >
      {spell && parts && <parts.Icon id={spell} />}{" "}
      {isReady ? t("Cast") : spell ? t("Charging") : t("No spell to cast yet")}
    </button>
  );
}

interface Props {
  field: QuestField;
  isNewcomer?: boolean;
  strip?: ComponentChildren;
}

export function QuestScreen({ field, isNewcomer, strip }: Props): JSX.Element {
  const shell = useShell();
  const { signals, quest, controller, state } = field;
  const { season } = quest;
  const typesLetters = field.typesLetters.value;
  // A newcomer's first word has the network to itself.
  const isUnderWay = !signals.banner.value || state.stageIndex > 0 || controller.isPaused.value;
  const isDue = (!isNewcomer || isUnderWay) && !isReturning.value;
  const { value: parts } = useLoaded("parts", async () => (isDue ? import("./in-play/index.ts") : undefined), {
    // After a failure, each stage tries again.
    inputs: [isDue, signals.stage.value],
    isQuiet: true,
  });
  const news = useMemo(() => {
    const made = parts && new parts.News(season);
    field.onEvent = (event) => made?.hear(event, state);
    return made;
  }, [parts]);

  // The cards take the tip's room.
  const isChoosing = useComputed(() => signals.targets.value[0]?.kind === "card").value;

  function tip(wordsGone: number): ComponentChildren {
    const { wave } = signals.stage.value;
    const { isDaily, wizard } = state.plan;
    if (isDaily && wave === 1 && wizard) return <span>{parts?.wizardRule(season.road!, wizard)}</span>;
    if (!isNewcomer || wave > TIP_WAVES || isChoosing) return undefined;
    const tips = FIRST_TIPS[typesLetters ? "letters" : "digits"];
    const text = tips[Math.min(tips.length - 1, Math.floor(wordsGone / WORDS_FOR_A_TIP))]!;
    return typeof text === "string" ? text : shell.worded(text);
  }

  const input = (code: number, value: number): void => controller.input(code, value);
  const overlay = { signals, rules: quest, source: field, typesLetters, input };
  return (
    <PlayScreen
      field={field}
      tip={tip}
      onKey={(press) => !!parts?.pressOnCards(press, typesLetters)}
      cast={field.cast}
      overlay={parts ? <parts.Overlay {...overlay} news={news!} /> : <PlainOverlay {...overlay} />}
      buttons={<CastButton field={field} parts={parts} />}
      whilePaused={parts && <parts.Paused season={season} state={state} typesLetters={typesLetters} />}
      strip={strip}
    />
  );
}
