import { idsOf } from "../../../../engine/table.ts";
import type { Spell } from "../../../game.ts";
import type { SpellId } from "../../../ids.ts";
import { FIRE } from "./fire.ts";
import { FORESIGHT } from "./foresight.ts";
import { FROST } from "./frost.ts";
import { GREED } from "./greed.ts";
import { STORM } from "./storm.ts";
import { WARDING } from "./warding.ts";

const BY_SCHOOL = { fire: FIRE, frost: FROST, storm: STORM, warding: WARDING, foresight: FORESIGHT, greed: GREED };

export const SPELLS = {} as Record<SpellId, Spell>;
for (const school of idsOf(BY_SCHOOL)) for (const spell of BY_SCHOOL[school]) SPELLS[spell.id] = { school, ...spell };
