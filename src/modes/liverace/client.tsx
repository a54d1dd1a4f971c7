import { Gone } from "../../app/route.ts";
import { RACE_GAME_NAMES, type RaceGameName } from "../../core/liverace/games.ts";
import { findCode } from "../../protocol/codes.ts";
import { RACE_LIMITS } from "../../protocol/races.ts";
import { needing } from "../../sync/try-later.ts";
import { Screen } from "../../ui/Screen.tsx";
import type { ModeClient, RunClient } from "../client.ts";
import { questRuns } from "../quest/runs.tsx";
import { AwaitClassRace, ChooseClassRace } from "./ClassDoor.tsx";
import { t9Reports } from "../t9/reports.tsx";
import { Home, Join } from "./Home.tsx";
import { raceUnderWay } from "./kept-race.ts";
import { RoomScreen } from "./RoomScreen.tsx";
import { Visit } from "./visit.ts";
import "./liverace.css";
import { t } from "../../platform/messages.ts";

const NO_CONNECTION = t("A live race needs a connection to the server, and there is none just now.");

const gameNamed = (name?: string): RaceGameName => RACE_GAME_NAMES.find((each) => each === name) ?? RACE_GAME_NAMES[0];

/** For any mode whose runs are played in a room. */
export const ROOM_RUNS: Required<Pick<RunClient, "plan" | "play">> = {
  plan() {
    throw new Gone(t("A live race is started in a room, under Friends."));
  },

  // Only a race that was cut off comes this way. It goes back to its room, or else into history as it stands.
  async play(controller, app, place) {
    const race = await raceUnderWay(app);
    if (race?.seed !== controller.record.seed) void controller.retire();
    else if (!place.isClosed) app.router.replace({ to: "liverace/room", code: race.code });
    return (
      <Screen title={t("Live race")} kind="dialog">
        <p role="status">{t("One moment…")}</p>
      </Screen>
    );
  },
};

export const client: ModeClient = {
  pages: {
    liverace: ({ game }) => <Home first={gameNamed(game)} />,
    "liverace/join": () => <Join />,

    async "liverace/class"({ id }, { api, player }) {
      if (!id) return <AwaitClassRace />;
      return (
        <ChooseClassRace schoolClass={await needing(NO_CONNECTION, api.call("GET /classes/:id", { id }, player))} />
      );
    },

    async "liverace/new"(route, app, place) {
      const language = app.settings.value.wordLanguage;
      const game = gameNamed(route.game);
      const { code } = await needing(
        NO_CONNECTION,
        route.class
          ? app.api.call("POST /classes/:id/race", { id: route.class, game, listId: route.list }, app.player)
          : route.with
            ? app.api.call("POST /races/now", { game, language }, app.player)
            : app.api.call("POST /races", { club: route.club, game, language }, app.player),
      );
      app.router.amend(place, { to: "liverace/room", code });
      return <RoomScreen visit={await Visit.open(app, place, code)} />;
    },

    async "liverace/room"({ code: linked = "" }, app, place) {
      const code = findCode(linked, RACE_LIMITS.codeDigits) ?? linked;
      return <RoomScreen visit={await Visit.open(app, place, code)} />;
    },
  },

  runs: {
    ...questRuns,
    ...ROOM_RUNS,
    play: (controller, ...rest) =>
      (controller.run.head.ghost ? questRuns : ROOM_RUNS).play(controller as never, ...rest),
    result: async (ending, app) => ({ ...(await t9Reports().result(ending, app)), again: { to: "liverace" } }),
  },
};
