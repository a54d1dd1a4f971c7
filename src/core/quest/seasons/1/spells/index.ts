import type { Spell } from "../../../game.ts";
import type { SpellId } from "../../../ids.ts";
import { FIRE } from "./fire.ts";
import { FORESIGHT } from "./foresight.ts";
import { FROST } from "./frost.ts";
import { GREED } from "./greed.ts";
import { STORM } from "./storm.ts";
import { WARDING } from "./warding.ts";

export const SPELLS = {} as Record<SpellId, Spell>;
for (const spell of [...FIRE, ...FROST, ...STORM, ...WARDING, ...FORESIGHT, ...GREED]) SPELLS[spell.id] = spell;
