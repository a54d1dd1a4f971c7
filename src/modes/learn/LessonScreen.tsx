import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { App } from "../../app/app.ts";
import type { RunController } from "../../app/run-controller.ts";
import { LAYOUTS, likeliestLayout } from "../../core/layouts/layout.ts";
import { lettersUpTo } from "../../core/learn/curriculum.ts";
import { learnerOf } from "../../core/learn/learner.ts";
import { LAYOUT_SEEN, lessonOf } from "../../core/learn/rules.ts";
import { KEYPAD, type Lesson } from "../../core/learn/setup.ts";
import { ERASE_KEY, type TextEvent, type TextState } from "../../core/text/state.ts";
import { logged, within } from "../../platform/failures.ts";
import { t } from "../../platform/messages.ts";
import { seenKeys } from "../../platform/seen-keys.ts";
import { useShell } from "../../ui/context.ts";
import { LiveText } from "../text/live-text.ts";
import { TextPlayScreen } from "../text/TextPlayScreen.tsx";
import { Fading } from "./fading.ts";
import { KeyboardGuide } from "./KeyboardGuide.tsx";
import { KeypadGuide } from "./KeypadGuide.tsx";
import { loadStudy } from "./study.ts";
import { layoutText, stepName, stepTip } from "./texts.ts";

/** After two seconds of searching, a key that has faded is lit again. */
const SEARCHING_TICKS = 60;

interface Props {
  text: LiveText;
  lesson: Lesson;
  fading: Fading;
  /** The characters that the guide shows as open. */
  open: string;
  /** Set unless the learner has chosen the layout. */
  followsKeys: boolean;
}

function Guide({ text, lesson, fading, open, followsKeys }: Props): JSX.Element {
  const { showsKeypad, device } = useShell();
  const { controller, state } = text;
  const { language } = state.line;
  const { key, wanted } = text.next.value;
  void text.second.value;
  const strength = state.tick - state.lastKeyTick >= SEARCHING_TICKS ? 1 : fading.strengthOf(wanted);

  // Each key is looked at once: the layout can change only when one is seen for the first time.
  const seen = followsKeys && state.keys > 0 && Object.values(seenKeys()).join();
  const layout = useMemo(() => {
    const recorded = LAYOUTS.find(({ id }) => id === lessonOf(controller.record).layout);
    return recorded && seen ? likeliestLayout(language, seenKeys()) : recorded;
  }, [seen]);
  useLayoutEffect(() => {
    if (layout && lesson.step === "placement" && layout.id !== lessonOf(controller.record).layout)
      controller.input(LAYOUT_SEEN, LAYOUTS.indexOf(layout));
  }, [layout]);

  const isOnScreen = showsKeypad.value || device.value === "touch";
  return (
    <div class="lesson-guide" data-strength={strength.toFixed(2)}>
      {!layout && !showsKeypad.value && (
        <KeypadGuide language={language} open={open} wanted={key} strength={strength} />
      )}
      {layout && !isOnScreen && (
        <KeyboardGuide layout={layout} open={open} wanted={key === ERASE_KEY ? "\b" : key} strength={strength} />
      )}
      {key === ERASE_KEY ? <p class="mend">← {t("Erase the slip.")}</p> : <p>{stepTip(lesson, isOnScreen)}</p>}
      <p class="dim">{layoutText({ ...lesson, layout: layout?.id ?? KEYPAD })}</p>
    </div>
  );
}

/** A lesson in a line of text. If history cannot be read it is still played, with every key lit. */
export async function lessonScreen(controller: RunController<TextState, TextEvent>, app: App): Promise<JSX.Element> {
  const lesson = lessonOf(controller.record);
  const study = await within(loadStudy(app, lesson), 5000).catch(logged("read recent lessons, so the guide stays"));
  const index = study?.course.steps.findIndex(({ id }) => id === lesson.step) ?? -1;
  const opened = study && index >= 0 ? lettersUpTo(study.course.curriculum, index) : "";
  const open = Array.from(new Set((opened + lesson.text).split(""))).join("");
  const fading = new Fading(study?.learner ?? learnerOf([], ""));
  const text = new LiveText(app, controller);
  text.onEvent = (event) => fading.hear(event);
  const followsKeys = lesson.step === "placement" && !study?.choices.layout;
  return (
    <div class="lesson-play">
      <TextPlayScreen
        text={text}
        title={stepName(lesson)}
        guide={<Guide text={text} lesson={lesson} fading={fading} open={open} followsKeys={followsKeys} />}
        lightsNextKey={() => fading.strengthOf(text.next.peek().wanted) > 0}
      />
    </div>
  );
}
