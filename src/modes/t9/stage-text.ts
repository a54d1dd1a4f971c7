import { waveInWorld, WAVES_PER_WORLD, worldOfWave } from "../../core/t9/stage.ts";
import { t } from "../../platform/messages.ts";

/** A boss has the number of its world's last wave, so the wording for that number is true of both. */
export function waveText(wave: number): string {
  const place = { world: worldOfWave(wave), wave: waveInWorld(wave) };
  return place.wave === WAVES_PER_WORLD ? t("end of world {world}", place) : t("world {world}, wave {wave}", place);
}
