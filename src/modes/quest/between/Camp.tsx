import type { JSX } from "preact";
import type { Route } from "../../../app/route.ts";
import type { Season } from "../../../core/quest/game.ts";
import { BREEDS, CURSE_IDS, RELIC_IDS, SHRINE_IDS, SPELL_IDS, WORLD_IDS } from "../../../core/quest/ids.ts";
import { ROBES, WANDS, type Reward } from "../../../core/quest/progress/progress.ts";
import { LEVELS } from "../../../core/quest/seasons/2/levels.ts";
import { t } from "../../../platform/messages.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { dressOf } from "../art/wardrobe.ts";
import { Entry } from "../Build.tsx";
import { outfitOf } from "../outfit.ts";
import { Icon, WizardPicture } from "../Pictures.tsx";
import { FEAT_TEXTS, rewardName } from "../texts/feats.ts";
import { CURSE_TEXTS } from "../texts/road.tsx";
import { NextUnlock } from "./Unlocks.tsx";

/** Where a wizard is between runs. */
export function Camp({ season }: { season: Season }): JSX.Element {
  const { progress, curse, dress } = outfitOf(useApp());
  const { spells, relics, shrines, breeds, worlds, feats, level, wizards, openCurses } = progress;
  const chapters: [label: string, route: Route, done: number, total: number][] = [
    [t("Spells"), { to: "quest/book" }, SPELL_IDS.filter((id) => spells[id] !== "unknown").length, SPELL_IDS.length],
    [
      t("Relics"),
      { to: "quest/book", page: "relics" },
      relics.length + shrines.length,
      RELIC_IDS.length + SHRINE_IDS.length,
    ],
    [t("Enemies"), { to: "quest/book", page: "enemies" }, breeds.length, BREEDS.length],
    [t("Worlds"), { to: "quest/book", page: "worlds" }, worlds.length, WORLD_IDS.length],
    [t("Unlocks"), { to: "quest/unlocks" }, level, LEVELS.length],
    [t("Feats"), { to: "quest/feats" }, feats.filter(({ count, goal }) => count === goal).length, feats.length],
  ];
  return (
    <Screen title={t("Spellbook")} kind="sheet wide camp">
      <div>
        <div class="company">
          {wizards.map((id) => (
            <WizardPicture key={id} id={id} dress={dress} />
          ))}
        </div>
        <Link kind="primary" route={{ to: "play", mode: "quest" }}>
          {t("Start Quest")}
        </Link>
        <div class="pairs">
          {chapters.map(([label, route, done, total]) => (
            <Link key={label} kind="half" route={route} detail={t("{done} of {total}", { done, total })}>
              {label}
            </Link>
          ))}
        </div>
      </div>
      <div>
        <NextUnlock season={season} progress={progress} />
        <Link
          route={{ to: "quest/curses" }}
          detail={t("{active} on, {open} open", { active: curse, open: openCurses })}
        >
          {t("Curses")}
        </Link>
        {openCurses > 0 && <Link route={{ to: "quest/ending" }}>{t("See the ending again")}</Link>}
      </div>
    </Screen>
  );
}

export function Curses({ scorePercent }: { scorePercent: number }): JSX.Element {
  const app = useApp();
  const { curse, progress } = outfitOf(app);
  const choose = (count: number) => (): void => app.changeSettings({ curse: count });
  return (
    <Screen title={t("Curses")}>
      <p>
        {t("A win opens the next curse. Each comes on top of those before it, and adds {scorePercent}% to the score.", {
          scorePercent,
        })}
      </p>
      <Button isPressed={curse === 0} onClick={choose(0)}>
        {t("No curse")}
      </Button>
      {CURSE_IDS.slice(0, progress.openCurses).map((id, index) => (
        <Button key={id} isPressed={curse === index + 1} onClick={choose(index + 1)} detail={CURSE_TEXTS[id][1]}>
          <Icon id={id} /> {index + 1}. {CURSE_TEXTS[id][0]}
        </Button>
      ))}
      {progress.openCurses < CURSE_IDS.length && (
        <p class="dim">{t("Still shut: {count}", { count: CURSE_IDS.length - progress.openCurses })}</p>
      )}
    </Screen>
  );
}

export function Feats(): JSX.Element {
  const app = useApp();
  const outfit = outfitOf(app);
  const wearing = (reward: Reward): JSX.Element => {
    const { wizard, robe, wand } = { ...outfit, ...reward };
    return <WizardPicture id={wizard} dress={dressOf(robe, wand)} />;
  };
  const wearable = (reward: Reward, detail?: string): JSX.Element => (
    <Button
      key={rewardName(reward)}
      isPressed={"robe" in reward ? reward.robe === outfit.robe : reward.wand === outfit.wand}
      onClick={() =>
        app.changeSettings(
          "robe" in reward ? { robe: ROBES.indexOf(reward.robe) } : { wand: WANDS.indexOf(reward.wand) },
        )
      }
      detail={detail}
    >
      {wearing(reward)}
      {rewardName(reward)}
    </Button>
  );
  const { feats } = outfit.progress;
  const open = feats.filter(({ count, goal }) => count < goal);
  return (
    <Screen title={t("Feats")} kind="sheet wide book feats">
      <p>{t("Each feat earns a robe or a wand. They change looks only.")}</p>
      <div class="entries">
        {wearable({ robe: ROBES[0] })}
        {wearable({ wand: WANDS[0] })}
        {feats.filter((feat) => !open.includes(feat)).map(({ id, reward }) => wearable(reward, FEAT_TEXTS[id]))}
      </div>
      {open.length > 0 && <h2>{t("Still to do")}</h2>}
      <ul class="entries">
        {open.map(({ id, count, goal, reward }) => (
          <Entry
            key={id}
            picture={wearing(reward)}
            name={[FEAT_TEXTS[id], " ", goal > 1 && <em>{`${count}/${goal}`}</em>]}
          >
            {rewardName(reward)}
          </Entry>
        ))}
      </ul>
    </Screen>
  );
}
