import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Route } from "../../app/route.ts";
import { modeNamed } from "../../core/modes.ts";
import type { ModeEntry } from "../../modes/client.ts";
import { ENTRIES, findEntry, stageAndScoreText } from "../../modes/index.ts";
import { runTitle } from "../../modes/run-title.ts";
import { chosenGame, displacedGame } from "../../modes/main-game.ts";
import { exitApp, IS_KAIOS, mayEvictUnlessInstalled } from "../../platform/device.ts";
import { logged } from "../../platform/failures.ts";
import type { KeyName } from "../../platform/keys.ts";
import { latestBest } from "../../storage/overview.ts";
import { slotContents } from "../../storage/slots.ts";
import logoUrl from "../../ui/assets/logo.png";
import { Button } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useApp } from "../../ui/context.ts";
import { keysText } from "../../ui/keys-text.ts";
import { Link } from "../../ui/Link.tsx";
import { EnglishBadge, Tile } from "./Tile.tsx";
import { t } from "../../platform/messages.ts";

/** With the big button and four links, they make ten choices. */
const MOST_TILES = 5;

function Play({ game, onClick }: { game: ModeEntry; onClick(): void }): JSX.Element {
  const app = useApp();
  const title = t(modeNamed(game.id).title);
  const best = latestBest(app.overview.value, game.id);
  return (
    <button type="button" class="tile hero" name={game.id} onClick={onClick}>
      <span>
        <img src={game.mainGame!.art} alt="" />
        <span>
          <b>▸ {app.worded({ keypad: title, touch: t("Play") })}</b>{" "}
          <span>{app.worded({ keypad: t("Press 1 to start"), touch: title })}</span>
          <small> {best ? t("Your best: {score}", { score: best.score }) + keysText(best.keys) : t(game.about!)}</small>
        </span>
      </span>
      <EnglishBadge entry={game} />
    </button>
  );
}

function Unfinished(): JSX.Element {
  const app = useApp();
  const { unfinished, sync } = app;
  return (
    <>
      {unfinished.value.map((run) => {
        const { slot } = run;
        const news = sync.saveNews.value[slot];
        const contents = slotContents(slot);
        if (findEntry(contents.mode)?.isHidden?.(app)) return null;
        const detail = `${runTitle(contents)}, ${stageAndScoreText(contents.mode, run)}${news ? `. ${news}` : ""}`;
        return (
          <Link key={slot} name={slot} kind="primary" route={{ to: "run", slot }} detail={detail}>
            {t("Continue")}
          </Link>
        );
      })}
    </>
  );
}

function Shelf(): JSX.Element {
  const app = useApp();
  const tiles = ENTRIES.filter((entry) => entry.menuItem && !entry.isHidden?.(app)).map((entry) => ({
    entry,
    item: entry.menuItem!(),
  }));
  const { entry: displaced, isNew } = displacedGame(app) ?? {};
  if (displaced) {
    const { id: mode, mainGame } = displaced;
    const label = t(modeNamed(mode).title);
    tiles.unshift({
      entry: displaced,
      item: { label, art: mainGame!.art, badge: isNew && t("NEW"), route: { to: "play", mode } },
    });
  }
  const open = ({ entry, item }: (typeof tiles)[number]): void => {
    if (entry === displaced) app.changeSettings({ mainGame: entry.id });
    app.router.go(item.route);
  };
  return (
    <div class="shelf">
      {tiles
        .filter(({ item }) => !item.isSpare || tiles.length <= MOST_TILES)
        .map((tile) => (
          <Tile key={tile.entry.id} {...tile} onClick={() => open(tile)} />
        ))}
    </div>
  );
}

/** What waits for the player's attention. */
function Offers(): JSX.Element {
  const { update, sync, lastPlay, name, account, people } = useApp();
  const label = people.all.value.find(({ id }) => id === people.id)?.name ?? account.value.username ?? name.value;
  return (
    <>
      {people.all.value.length > 1 && (
        <Link route={{ to: "people" }} detail={label && <bdi>{label}</bdi>}>
          {t("Change player")}
        </Link>
      )}
      {update.value && <Button onClick={update.value}>{t("Update ready. Restart now?")}</Button>}
      {sync.unseenRefusals.value.slice(0, 1).map(({ runId }) => (
        <Link key={runId} route={{ to: "history/run", run: runId }}>
          {t("A score was refused. See why")}
        </Link>
      ))}
      {sync.answeredChallenge.value && (
        <Link kind="primary" route={{ to: "friends/challenge", id: sync.answeredChallenge.value }}>
          {t("A friend has answered your challenge")}
        </Link>
      )}
      {sync.offers.value.length > 0 && <Link route={{ to: "account/backup" }}>{t("Restore a backed-up run")}</Link>}
      {lastPlay.value?.hasRankedRun && name.value === null && (
        <Link route={{ to: "name" }}>{t("Put a name to your score")}</Link>
      )}
      {sync.waitingCount.value > 0 && (
        <Link route={{ to: "history" }}>
          {t("{count} run waiting to send|{count} runs waiting to send", { count: sync.waitingCount.value })}
        </Link>
      )}
      {mayEvictUnlessInstalled() && (
        <Link route={{ to: "install" }}>{t("Install, or Safari may delete your progress")}</Link>
      )}
    </>
  );
}

export function Menu(): JSX.Element {
  const app = useApp();
  const { router } = app;
  const game = chosenGame(app);
  const goTo = (route: Route) => (): void => router.go(route);
  // A press may come before storage has said which game is chosen, so the next screen settles it.
  const start = goTo({ to: "play" });
  const leaderboard = goTo({ to: "leaderboard" });
  const keys: Partial<Record<KeyName, () => void>> = {
    1: start,
    "*": leaderboard,
    0: () => undefined,
    softLeft: goTo({ to: "settings" }),
    escape: () => undefined,
  };

  for (const { id, menuKey } of ENTRIES) if (menuKey) keys[menuKey] = goTo({ to: "play", mode: id });

  useEffect(
    () => void (app.overview.peek() ?? app.refreshOverview().catch(logged("read your best and your streak"))),
    [],
  );

  const title = (
    <>
      <img src={logoUrl} alt="" width={175} height={48} />
      <span class="hidden">{t("T9 WIZARD")}</span>
    </>
  );
  return (
    <Screen
      title={title}
      kind="menu"
      keys={keys}
      left={IS_KAIOS ? { label: t("Options"), run: keys.softLeft! } : null}
      right={IS_KAIOS ? { label: t("Exit"), run: exitApp } : undefined}
      onBack={exitApp}
    >
      <Unfinished />
      <div class="games">
        <Play game={game} onClick={start} />
        <Shelf />
      </div>
      {app.device.value === "keyboard" && <p class="hint">{t("Type with the letter keys, or with 2-9.")}</p>}
      <div class="more">
        <div class="links">
          <Offers />
          <Button onClick={leaderboard}>
            {app.worded({ keypad: t("Press * for leaderboard"), touch: t("Leaderboard") })}
          </Button>
          <Link route={{ to: "progress" }}>{t("Progress")}</Link>
          <Link route={{ to: "friends" }}>{t("Friends and class")}</Link>
          <Link route={{ to: "settings" }}>{t("Settings")}</Link>
        </div>
      </div>
    </Screen>
  );
}
