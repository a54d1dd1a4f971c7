import type { JSX } from "preact";
import { SHIPPED_STORIES } from "../../core/ward/stories/index.ts";
import { DIFFICULTIES, type Story, type Way } from "../../core/ward/story.ts";
import { IS_KAIOS } from "../../platform/device.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, useRemembered } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Portrait } from "./Portrait.tsx";
import { lampWayOf, type CameraState } from "./ways.ts";

export function Reading({ story }: { story: Story }): JSX.Element {
  return (
    <Screen title={story.title} kind="sheet ward prose">
      {story.chapters.map((chapter, index) => (
        <p key={index}>{chapter}</p>
      ))}
      <Button onClick={useApp().router.back}>{t("Close the file")}</Button>
    </Screen>
  );
}

function wordsFor(way: Way, hasChoice: boolean, begin: string): [label: string, line: string] {
  if (way === "camera")
    return [t("Play with the camera"), t("It moves when you blink or look down. No picture leaves this device.")];
  return [
    hasChoice ? t("Play by the lamp") : begin,
    way === "lamp"
      ? t("Typing feeds the lamp. When it fails, it moves.")
      : t("One digit a letter. When the lamp fails, it moves."),
  ];
}

export function Case({ story, camera }: { story: Story; camera: CameraState }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const [lampWay, setLampWay] = useRemembered("way", lampWayOf(app));
  const [level, setLevel] = useRemembered("level", 0);
  const ways = ({ present: ["camera", lampWay], refused: [lampWay, "camera"], absent: [lampWay] } as const)[camera];
  const [first, second] = ways;
  const contest = { mode: "ward", story: story.id, difficulty: DIFFICULTIES[level]! };
  const start = (way: Way): void => router.go({ to: "play", ...contest, way });
  const begin = app.worded({ keypad: t("Press 1 to begin"), touch: t("Begin") });
  return (
    <Screen
      title={story.title}
      kind="sheet ward"
      keys={{ 1: () => start(first), 2: second && (() => start(second)) }}
      right={{ label: t("Board"), key: "*", run: () => router.go({ to: "leaderboard", ...contest, way: lampWay }) }}
    >
      <div class="row">
        <Portrait card={{ id: story.id, hasPortrait: !SHIPPED_STORIES.includes(story) }} />
        <span class="grow">
          {story.patientName}{" "}
          <small>{t("Patient {patientNumber}. Model-written.", { patientNumber: story.patientNumber })}</small>
        </span>
      </div>
      <p>{story.introduction}</p>
      {ways.map((way, index) => {
        const [label, line] = wordsFor(way, second !== undefined, begin);
        return (
          <Button
            key={index}
            kind={index === 0 ? "primary" : undefined}
            shortcut={second && String(index + 1)}
            detail={line}
            onClick={() => start(way)}
          >
            {label}
          </Button>
        );
      })}
      <Button
        onClick={() => setLevel(1 - level)}
        detail={
          level === 0
            ? t("Lives return after each page.")
            : t("Lives never return, and nothing refills the lamp between pages.")
        }
      >
        {level === 0 ? t("Normal") : t("Nightmare")} ▸
      </Button>
      {!IS_KAIOS && (
        <Button onClick={() => setLampWay(lampWay === "lamp" ? "keypad" : "lamp")}>
          {lampWay === "lamp" ? t("Keys for the lamp: letters") : t("Keys for the lamp: keypad")} ▸
        </Button>
      )}
      <Link route={{ to: "ward/file", story: story.id }}>{t("Read the file")}</Link>
      {second && <Link route={{ to: "leaderboard", ...contest, way: "camera" }}>{t("The camera's board")}</Link>}
    </Screen>
  );
}
