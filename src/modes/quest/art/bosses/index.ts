import type { Figure } from "../../../../canvas/art/figure.ts";
import type { BossId } from "../../../../core/quest/ids.ts";
import { cinderwing } from "./cinderwing.ts";
import { kraken } from "./kraken.ts";
import { lich } from "./lich.ts";
import type { BossArt } from "./puppet.ts";
import { sphinx } from "./sphinx.ts";
import { spinner } from "./spinner.ts";
import { toad } from "./toad.ts";
import { unspeller } from "./unspeller.ts";
import { yeti } from "./yeti.ts";

export const BOSSES: Record<BossId, BossArt> = { toad, spinner, kraken, cinderwing, unspeller, sphinx, yeti, lich };

/** All its parts as one figure. */
export const wholeBoss =
  ({ limbs, body, head, hands }: BossArt): Figure =>
  (swing, rank) => [...limbs(swing, rank), ...body(swing, rank), ...head(0, rank), ...(hands?.(swing, rank) ?? [])];
