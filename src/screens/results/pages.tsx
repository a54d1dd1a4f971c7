import type { App, Pages } from "../../app/app.ts";
import type { Ending } from "../../app/ending.ts";
import { endingOf } from "../../app/past-runs.ts";
import type { Place } from "../../app/place.ts";
import { Gone } from "../../app/route.ts";
import type { ResultParts } from "../../modes/client.ts";
import { loadRunClient } from "../../modes/index.ts";
import { offersAfter } from "../../modes/offers.ts";
import { leaveEnding } from "./leave.tsx";
import { NameEntry } from "./NameEntry.tsx";
import { Result } from "./Result.tsx";
import { Submitted } from "./Submitted.tsx";
import { t } from "../../platform/messages.ts";

async function resultOf(
  app: App,
  place: Place,
  run: string,
): Promise<{ ending: Ending; parts: ResultParts; playAgain(): void }> {
  const ending = await endingOf(app, run);
  const { mode, isRace } = ending.summary;
  const parts = await (await loadRunClient(app, mode, place)).result(ending, app);
  const playAgain = (): void =>
    leaveEnding(app, ending, isRace ? { to: "race", from: "ghost", run } : (parts.again ?? { to: "play", mode }));
  return { ending, parts, playAgain };
}

export const pages: Pages = {
  async result({ run }, app, place) {
    const result = await resultOf(app, place, run);
    return <Result {...result} offers={await offersAfter(result.ending, result.parts.missed)} />;
  },
  "result/name": ({ run }, { router }) => <NameEntry onDone={() => router.replace({ to: "result/submitted", run })} />,
  async "result/submitted"({ run }, app, place) {
    const result = await resultOf(app, place, run);
    if (!result.ending.isForBoard) throw new Gone(t("That run was not sent to a board."));
    return <Submitted {...result} />;
  },
  name: (_, { router }) => <NameEntry onDone={router.back} skipLabel={t("Cancel")} />,
};
