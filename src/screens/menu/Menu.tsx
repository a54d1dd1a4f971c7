import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Route } from "../../app/route.ts";
import { modeNamed } from "../../core/modes.ts";
import type { MenuItem, ModeEntry } from "../../modes/client.ts";
import { ENTRIES, findEntry, stageAndScoreText } from "../../modes/index.ts";
import { runTitle } from "../../modes/run-title.ts";
import { chosenGame, isNewGame } from "../../modes/main-game.ts";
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
          {best && (
            <small>
              {" "}
              {t("Your best: {score}", { score: best.score })}
              {keysText(best.keys)}
            </small>
          )}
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

/** What waits for the player's attention. */
function Offers(): JSX.Element {
  const { update, install, sync, lastPlay, name, account, people } = useApp();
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
      {sync.offers.value.length > 0 && <Link route={{ to: "account/backup" }}>{t("Restore a backed-up run")}</Link>}
      {lastPlay.value?.hasRankedRun && name.value === null && (
        <Link route={{ to: "name" }}>{t("Put a name to your score")}</Link>
      )}
      {sync.waitingCount.value > 0 && (
        <Link route={{ to: "history" }}>
          {t("{count} run waiting to send|{count} runs waiting to send", { count: sync.waitingCount.value })}
        </Link>
      )}
      {install.value && <Button onClick={install.value}>{t("Install for offline play")}</Button>}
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
  // Until storage has answered, the choice is not known, and the next screen settles it.
  const start = goTo({ to: "play", mode: app.overview.value ? game.id : undefined });
  const leaderboard = goTo({ to: "leaderboard" });
  const keys: Partial<Record<KeyName, () => void>> = {
    1: start,
    "*": leaderboard,
    0: leaderboard,
    softLeft: goTo({ to: "settings" }),
    escape: () => undefined,
  };

  const tiles: JSX.Element[] = [];
  const offers: JSX.Element[] = [];
  for (const entry of ENTRIES) {
    const { id, mainGame } = entry;
    if (entry.isHidden?.(app)) continue;
    const other: MenuItem | false | undefined = mainGame &&
      entry !== game && {
        label: t(modeNamed(id).title),
        art: mainGame.art,
        badge: isNewGame(app, entry) && t("NEW"),
        route: { to: "play", mode: id },
      };
    for (const item of [other, entry.menuItem?.(app)]) {
      if (!item) continue;
      const open = (): void => {
        if (item === other) app.changeSettings({ mainGame: id });
        router.go(item.route);
      };
      if (item.key) keys[item.key] = open;
      if (item.art) tiles.push(<Tile key={id} entry={entry} item={item} onClick={open} />);
      else
        offers.push(
          <Button key={id} shortcut={item.key} onClick={open}>
            {item.label}
          </Button>,
        );
    }
  }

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
        <div class="shelf">{tiles}</div>
      </div>
      {app.device.value === "keyboard" && <p class="hint">{t("Type with the letter keys, or with 2-9.")}</p>}
      <div class="more">
        <div class="links">
          {offers}
          <Offers />
          <Button onClick={leaderboard}>
            {app.worded({ keypad: t("Press * for leaderboard"), touch: t("Leaderboard") })}
          </Button>
          <Link route={{ to: "friends" }}>{t("Friends")}</Link>
          <Link route={{ to: "class" }}>{t("Class")}</Link>
        </div>
        <div class="links">
          <Link kind="quiet" route={{ to: "progress" }}>
            {t("Progress")}
          </Link>
          <Link kind="quiet" route={{ to: "history" }}>
            {t("History")}
          </Link>
          <Link kind="quiet" route={{ to: "settings" }}>
            {t("Settings")}
          </Link>
        </div>
      </div>
    </Screen>
  );
}
