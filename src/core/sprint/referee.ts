import type { Referee } from "../engine/referee.ts";
import { LANGUAGES } from "../languages/registry.ts";
import { textReferee } from "../text/referee.ts";
import type { TextEvent, TextState } from "../text/state.ts";

export const referee: Referee<TextState, TextEvent> = {
  ...textReferee,
  botChoices: { language: LANGUAGES },
  botSetup: (_, { language = LANGUAGES[0] }: { language?: string }) => language,
};
