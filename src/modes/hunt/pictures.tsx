import type { JSX } from "preact";
import type { Bitmap } from "../../canvas/art/bitmap.ts";
import { monsterSprite } from "../t9/art/monsters.ts";
import { Picture } from "../../ui/Picture.tsx";
import { portraitOf } from "./view/blocks.ts";
import { prizeOf } from "./view/prizes.ts";
import { islandOf } from "./view/themes.ts";

/** Drawn on a 12-pixel square. */
const ICONS = {
  play: "M2 0h2v1h2v1h2v2h2v1h1v2h-1v1H8v2H6v1H4v1H2z",
  pause: "M2 1h3v10H2zM7 1h3v10H7z",
  sound: "M0 4h2V3h1V2h1V1h2v10H4v-1H3V9H2V8H0zM7 4h1v4H7zM9 2h1v1h1v6h-1v1H9V9h1V3H9z",
  home: "M5 0h2v1h1v1h1v1h1v1h1v1h1v1h-2v6H7V8H5v4H2V6H0V5h1V4h1V3h1V2h1V1h1z",
  hit: "M10 1h2v3h-1v1h-1v1H9v1H8v1H7v1H6v1H3V9H2V8H1V7H0V5h2v1h1v1h2V6h1V5h1V4h1V3h1V2h1z",
  miss: "M1 1h2v1h1v1h1v1h2V3h1V2h1V1h2v2h-1v1H9v1H8v2h1v1h1v1h1v2H9v-1H8V9H7V8H5v1H4v1H3v1H1V9h1V8h1V7h1V5H3V4H2V3H1z",
  streak: "M6 0h4v1H9v1H8v2h3v1h-1v1H9v1H8v1H7v1H6v1H5v1H4v1H3v-2h1V8h1V7H2V5h1V4h1V2h1V1h1z",
  star: "M5 0h2v2h1v2h4v2h-1v1h-1v2h1v3H9v-1H7v-1H5v1H3v1H1V9h1V7H1V6H0V4h4V2h1z",
  dot: "M5 4h2v1h1v2H7v1H5V7H4V5h1z",
  more: "M0 5h3v3H0zM4.5 5h3v3h-3zM9 5h3v3H9z",
  erase: "M4 2h8v8H4V9H3V8H2V7H1V5h1V4h1V3h1zM5 4v1h1v2H5v1h2V7h1v1h2V7H9V5h1V4H8v1H7V4z",
  eye: "M4 2h4v1h2v1h1v1h1v2h-1v1h-1v1H8v1H4V9H2V8H1V7H0V5h1V4h1V3h2zM4 4v1H3v2h1v1h4V7h1V5H8V4zM5 5h2v2H5z",
  shut: "M0 3h1v1h1v1h2v1h4V5h2V4h1V3h1v2h-1v1h-1v1h1v2h-1V8H9V7H8v1H7v2H5V8H4V7H3v1H2v1H1V7h1V6H1V5H0z",
  lock: "M4 0h4v1h1v4h2v7H1V5h2V1h1zM5 2v3h2V2zM5 7v3h2V7z",
};

export function Icon({ name, label }: { name: keyof typeof ICONS; label?: string }): JSX.Element {
  return (
    <svg
      class={`hunt-icon ${name}`}
      viewBox="0 0 12 12"
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      <path d={ICONS[name]} />
    </svg>
  );
}

/** Ten creatures in eleven colours, so that no two children of a class have the same. */
function avatarOf(avatar: number): Bitmap {
  const creature = [0, 4, 5, 1, 8, 3, 7, 6, 2, 9][avatar % 10]!;
  const colour = [4, 12, 8, 6, 2, 10, 5, 11, 3, 7, 9][avatar % 11]!;
  return monsterSprite(1 + (creature >> 1), creature % 2 ? 1 : 0, 0, colour);
}

export function Avatar({ avatar }: { avatar: number }): JSX.Element {
  return <Picture paint={() => avatarOf(avatar)} of={avatar} scale={1.5} />;
}

/** It fills the box that it is in. One that has not been won is a shadow, which needs less detail. */
export function PrizePicture({ mission, isWon = true }: { mission: number; isWon?: boolean }): JSX.Element {
  return (
    <span class={isWon ? "fitted" : "fitted unwon"}>
      <Picture
        paint={() => portraitOf(prizeOf(mission).blocks, isWon ? 2 : 1)}
        of={isWon ? mission : ~mission}
        scale={1}
      />
    </span>
  );
}

export function Island({ patrol }: { patrol: number }): JSX.Element {
  return (
    <span class="fitted">
      <Picture paint={() => islandOf(patrol)} of={patrol} scale={1} />
    </span>
  );
}
