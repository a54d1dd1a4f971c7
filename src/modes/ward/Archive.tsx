import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { after } from "../../app/cycle.ts";
import { SHIPPED_STORIES } from "../../core/ward/stories/index.ts";
import { DIFFICULTIES, WAYS, type Story, type Way } from "../../core/ward/story.ts";
import { drawPortrait } from "./view/portrait.ts";
import { IS_KAIOS } from "../../platform/device.ts";
import type { StoryCard, StoryList } from "../../protocol/stories.ts";
import { latestBest } from "../../storage/overview.ts";
import { Button } from "../../ui/Button.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { Row } from "../../ui/Row.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useApp, useRemembered } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { fetchList, shippedCards } from "./library.ts";
import { t } from "../../platform/messages.ts";
import { dayText } from "../../ui/format.ts";

const WAY_NAMES: Record<Way, [string, string]> = {
  lamp: [t("Keyboard and lamp"), t("Typing feeds the lamp. When it fails, it moves.")],
  camera: [t("Keyboard and camera"), t("When you blink or look down, it moves.")],
  keypad: [t("Keypad and lamp"), t("One digit a letter. When the lamp fails, it moves.")],
};

/** A story that is opened by its address has no card. Only the server's may have a picture. */
function Portrait({ card }: { card: Pick<StoryCard, "id" | "hasPortrait"> }): JSX.Element {
  const { api } = useApp();
  const [hasFailed, setFailed] = useState(false);
  if (!card.hasPortrait || hasFailed) return <Picture paint={() => drawPortrait(card.id)} of={card.id} scale={1} />;
  return (
    <img
      class="picture"
      alt=""
      loading="lazy"
      src={`${api.root}/stories/${card.id}/portrait`}
      onError={() => setFailed(true)}
    />
  );
}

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

export function Case({ story }: { story: Story }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const ways = WAYS.filter((each) => !IS_KAIOS || each === "keypad");
  const [way, setWay] = useRemembered<Way>(
    "way",
    (app.showsKeypad.value && !app.showsLetters.value) || app.device.value === "keypad" ? "keypad" : "lamp",
  );
  const [level, setLevel] = useRemembered("level", 0);
  const difficulty = DIFFICULTIES[level]!;
  const contest = { story: story.id, difficulty, way };
  const start = (): void => router.go({ to: "play", mode: "ward", ...contest });
  return (
    <Screen
      title={story.title}
      kind="sheet ward"
      keys={{ 1: start }}
      left={{ label: t("Back"), key: "0", run: router.back }}
      right={{
        label: t("Board"),
        key: "*",
        run: () => router.go({ to: "leaderboard", mode: "ward", ...contest }),
      }}
    >
      <div class="row">
        <Portrait card={{ id: story.id, hasPortrait: !SHIPPED_STORIES.includes(story) }} />
        <span class="grow">
          {story.patientName}{" "}
          <small>{t("Patient {patientNumber}. Model-written.", { patientNumber: story.patientNumber })}</small>
        </span>
      </div>
      <p>{story.introduction}</p>
      <Button kind="primary" onClick={start}>
        {app.worded({ keypad: t("Press 1 to begin"), touch: t("Begin") })}
      </Button>
      <Button onClick={() => setWay(after(ways, way))} detail={WAY_NAMES[way][1]}>
        {WAY_NAMES[way][0]} ▸
      </Button>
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
      <Link route={{ to: "ward/file", story: story.id }}>{t("Read the file")}</Link>
    </Screen>
  );
}

export function Archive({ first }: { first: StoryList }): JSX.Element {
  const app = useApp();
  const { router, api } = app;
  const [list, setList] = useRemembered("list", first);
  const shipped = shippedCards(Date.now());
  const cards = list.daily ? [...list.stories, ...shipped] : [...shipped, ...list.stories];
  const open = (card: StoryCard): void => router.go({ to: "ward/case", story: card.id });
  const older = (): void =>
    router.run(async () => {
      const more = await fetchList(api, list.stories[list.stories.length - 1]!.id);
      setList({ ...more, stories: [...list.stories, ...more.stories] });
    });
  return (
    <Screen title={t("Night Ward: the archive")} kind="sheet ward">
      <ol class="rows">
        {cards.map((card, index) => {
          const best = latestBest(app.overview.value, "ward", card.id)?.score;
          return (
            <li key={card.id}>
              <Row onClick={() => open(card)}>
                <Portrait card={card} />
                <span class="grow">
                  {card.title}{" "}
                  <small>
                    {index === 0 ? t("Tonight's case") : card.day && dayText(card.day)}
                    {typeof best === "number" && `, ${t("your best {score}", { score: best })}`}
                  </small>
                </span>
              </Row>
            </li>
          );
        })}
      </ol>
      {list.hasOlder && <Button onClick={older}>{t("Older cases")}</Button>}
    </Screen>
  );
}

export function Warning(): JSX.Element {
  const app = useApp();
  const { router } = app;
  const enter = (): void => router.replace({ to: "ward/archive" });
  const hide = (): void => (app.changeSettings({ nightWard: false }), router.back());
  return (
    <Screen
      title={t("NIGHT WARD")}
      kind="dialog result ward"
      keys={{ 1: enter }}
      left={{ label: t("Back"), key: "0", run: router.back }}
    >
      <p>
        {t(
          "This mode is frightening and is not for children. It has horror stories, a flickering light, lightning and a jump scare.",
        )}
      </p>
      <p class="dim">{t("Reduced motion, in Settings, removes the flashes and the scare.")}</p>
      <Button kind="primary" onClick={enter}>
        {app.worded({ keypad: t("Press 1 to go in"), touch: t("Go in") })}
      </Button>
      <Button onClick={hide}>{t("Hide this mode")}</Button>
    </Screen>
  );
}
