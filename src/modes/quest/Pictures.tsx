import type { JSX } from "preact";
import type { BossId, Breed, WizardId, WorldId } from "../../core/quest/ids.ts";
import { Picture } from "../../ui/Picture.tsx";
import type { WizardDress } from "../t9/art/wizard.ts";
import { iconOf } from "./art/icons.ts";
import { bossPortrait, breedPortrait, wizardPortrait, worldPicture } from "./art/portraits.ts";
import "./camp.css";

interface Props<Id> {
  id: Id;
  scale?: number;
}

export function Icon({ id, scale = 1 }: Props<Parameters<typeof iconOf>[0]>): JSX.Element {
  return <Picture paint={() => iconOf(id)} of={id} scale={scale} />;
}

export function WizardPicture({ id, dress, scale = 1 }: Props<WizardId> & { dress?: WizardDress }): JSX.Element {
  return <Picture paint={() => wizardPortrait(id, dress)} of={id + JSON.stringify(dress)} scale={scale} />;
}

export function BreedPicture({ id }: Props<Breed>): JSX.Element {
  return <Picture paint={() => breedPortrait(id)} of={id} scale={1} />;
}

export function BossPicture({ id }: Props<BossId>): JSX.Element {
  return <Picture paint={() => bossPortrait(id)} of={id} scale={1} />;
}

export function WorldPicture({ id, width, height }: Props<WorldId> & Record<"width" | "height", number>): JSX.Element {
  return <Picture paint={() => worldPicture(id, width, height)} of={id} scale={1} />;
}
