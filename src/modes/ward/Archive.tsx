import { Fragment, type JSX } from "preact";
import type { StoryCard, StoryList } from "../../protocol/stories.ts";
import { Button } from "../../ui/Button.tsx";
import { Row } from "../../ui/Row.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useApp, useRemembered } from "../../ui/context.ts";
import { bestOn, fetchList, shippedCards } from "./library.ts";
import { Portrait } from "./Portrait.tsx";
import { FileRow } from "./TypistFile.tsx";
import { t } from "../../platform/messages.ts";
import { dayText } from "../../ui/format.ts";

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
          const best = bestOn(app.overview.value, card.id);
          return (
            <Fragment key={card.id}>
              <li>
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
              {index === 0 && (
                <li>
                  <FileRow />
                </li>
              )}
            </Fragment>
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
    <Screen title={t("NIGHT WARD")} kind="dialog result ward" keys={{ 1: enter }}>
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
