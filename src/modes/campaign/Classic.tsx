import type { JSX, VNode } from "preact";
import type { Route } from "../../app/route.ts";
import { t } from "../../platform/messages.ts";
import { latestBest } from "../../storage/overview.ts";
import { useApp } from "../../ui/context.ts";
import { Key } from "../../ui/Key.tsx";
import { Screen } from "../../ui/Screen.tsx";
import bossRushArt from "../bossrush/tile.png";
import dailyArt from "../daily/tile.png";
import "./classic.css";
import campaignArt from "./tile.png";

const GAMES: { mode: string; title: string; about: string; art: string; route: Route }[] = [
  {
    mode: "campaign",
    title: t("Campaign"),
    about: t("50 waves that get ever faster"),
    art: campaignArt,
    route: { to: "play", mode: "campaign" },
  },
  {
    mode: "daily",
    title: t("Daily challenge"),
    about: t("Five waves and a boss, the same for all today"),
    art: dailyArt,
    route: { to: "today", mode: "daily" },
  },
  {
    mode: "bossrush",
    title: t("Boss rush"),
    about: t("The five bosses, one after another"),
    art: bossRushArt,
    route: { to: "play", mode: "bossrush" },
  },
];

function Classic(): JSX.Element {
  const { router, overview } = useApp();
  const keys: Record<string, () => void> = {};
  GAMES.forEach(({ route }, index) => (keys[index + 1] = () => router.go(route)));
  return (
    <Screen title={t("Classic")} kind="sheet broad classic" keys={keys}>
      <p class="dim">{t("One speed for everyone, and no spells.")}</p>
      <div class="classics">
        {GAMES.map(({ mode, title, about, art }, index) => {
          const best = latestBest(overview.value, mode);
          return (
            <button key={mode} type="button" class="button" name={mode} onClick={keys[index + 1]}>
              <img src={art} alt="" />
              <Key name={String(index + 1)} />
              {title} <small>{about} </small>
              {best && <small>{t("Your best: {score}", { score: best.score })}</small>}
            </button>
          );
        })}
      </div>
    </Screen>
  );
}

export const classic = (): VNode => <Classic />;
