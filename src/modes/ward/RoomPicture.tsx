import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SettingName } from "./staging.ts";
import { Film, STILL } from "./view/film.ts";
import { lightOf } from "./view/lighting.ts";
import { Painter } from "./view/painter.ts";
import { inSlices } from "./view/slices.ts";
import type { Tableau } from "./view/tableau.ts";

// Taller than a screen's banner, since a sideways phone shows it as a column.
const WIDTH = 224;
const HEIGHT = 128;

/** A still of the room, for a screen's `art`. */
export function RoomPicture({ setting, tableau }: { setting: SettingName; tableau: Tableau }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const painter = new Painter(setting, WIDTH, HEIGHT);
    let isWanted = true;
    painter.order([tableau]);
    inSlices((hasTime) => {
      const pixels = painter.pictureOf(tableau);
      if (!isWanted || !pixels) return isWanted && painter.work(hasTime);
      const film = new Film(painter.view);
      film.expose({ ...STILL, ...lightOf(painter.setting, tableau), view: painter.view, pixels });
      const image = new ImageData(new Uint8ClampedArray(film.pixels.buffer), WIDTH, HEIGHT);
      canvas.current!.getContext("2d")!.putImageData(image, 0, 0);
      return false;
    });
    return () => void (isWanted = false);
  }, [setting, JSON.stringify(tableau)]);
  return <canvas ref={canvas} class="scene" width={WIDTH} height={HEIGHT} aria-hidden="true" />;
}
