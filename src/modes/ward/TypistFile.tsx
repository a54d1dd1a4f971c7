import type { JSX } from "preact";
import { SHIPPED_STORIES } from "../../core/ward/stories/index.ts";
import { CARBONS, FILE_COVER, FILE_ENDING, FILE_TITLE } from "../../core/ward/stories/typist-file.ts";
import type { Story } from "../../core/ward/story.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { Row } from "../../ui/Row.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { bestOn, solvedCases } from "./library.ts";
import { RoomPicture } from "./RoomPicture.tsx";
import type { Tableau } from "./view/tableau.ts";

const VACANT: Tableau = { steps: [0], words: [], doors: 0, lost: 0, turn: 0, ending: "vacant" };

export const solvedText = (count: number): string =>
  t("Cases solved: {count} of {total}", { count, total: SHIPPED_STORIES.length });

/** The way into the file, from the archive. */
export function FileRow(): JSX.Element {
  const { overview, router } = useApp();
  const { length } = solvedCases(overview.value);
  return (
    <Row kind="folder" onClick={() => router.go({ to: "ward/typist" })}>
      <span class="grow">
        <span translate={false}>{FILE_TITLE}</span> <small>{solvedText(length)}</small>
        <span class="sheets" aria-hidden="true">
          {SHIPPED_STORIES.map(({ id }) => (
            <i key={id} class={bestOn(overview.value, id) === undefined ? "" : "filed"} />
          ))}
        </span>
      </span>
    </Row>
  );
}

function Carbon({ story: { id, title } }: { story: Story }): JSX.Element {
  return (
    <section class="carbon" lang="en" translate={false}>
      <h2>{title}</h2>
      <p>{CARBONS[id]}</p>
    </section>
  );
}

/** A carbon for each solved case, and a gap that leads to each other one. The case just solved is `latest`, and lies on top. */
export function TypistFile({ latest }: { latest?: string }): JSX.Element {
  const solved = solvedCases(useApp().overview.value);
  const isWhole = solved.length === SHIPPED_STORIES.length;
  const onTop = solved.find(({ id }) => id === latest);
  return (
    <Screen title={FILE_TITLE} kind="sheet ward prose">
      <p tabIndex={0}>
        <span lang="en" translate={false}>
          {FILE_COVER}
        </span>{" "}
        <small>
          {solvedText(solved.length)}. {t("Model-written.")}
        </small>
      </p>
      {onTop && <Carbon story={onTop} />}
      {isWhole ? (
        <Link kind="primary" route={{ to: "ward/ending" }}>
          {t("Read the last sheet")}
        </Link>
      ) : (
        <p class="dim">
          {t("Survive a case, and its carbon is filed here.")}{" "}
          {t("The last sheet is sealed until every case is solved.")}
        </p>
      )}
      {SHIPPED_STORIES.filter((story) => story !== onTop).map((story) =>
        solved.includes(story) ? (
          <Carbon key={story.id} story={story} />
        ) : (
          <Link key={story.id} route={{ to: "ward/case", story: story.id }} detail={t("Not solved")}>
            {story.title}
          </Link>
        ),
      )}
    </Screen>
  );
}

export function LastSheet(): JSX.Element {
  return (
    <Screen
      title={t("The last sheet")}
      kind="sheet ward prose"
      art={<RoomPicture setting="corridor" tableau={VACANT} />}
    >
      {FILE_ENDING.map((paragraph) => (
        <p key={paragraph} class="carbon" lang="en" translate={false}>
          {paragraph}
        </p>
      ))}
      <Button onClick={useApp().router.back}>{t("Close the file")}</Button>
    </Screen>
  );
}
