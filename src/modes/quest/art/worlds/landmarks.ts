import { noise } from "../../../../canvas/art/bitmap.ts";
import { css, type Colour } from "../../../../canvas/art/colour.ts";
import { paintFigure, type Figure } from "../../../../canvas/art/figure.ts";
import type { Layer, Outline } from "../../../t9/art/scenery.ts";
import type { WorldArt } from "../wood.ts";

// What the later worlds' backdrops share.

export const spike: Outline = (share) => share;

/** A figure in a backdrop, `offsetX` from the middle and `heightShare` of the way up. */
export function landmark(figure: Figure, size: number, offsetX: number, heightShare = 0): Layer {
  return ({ bitmap, ground }) => {
    const { bitmaps, originY } = paintFigure(figure, size);
    const left = (bitmap.width >> 1) + offsetX - bitmaps[0]!.width / 2;
    bitmap.draw(bitmaps[0]!, left, Math.round(ground * (1 - heightShare)) - originY);
  };
}

/** The figure about every `spacing` pixels along the ground, clear of the wizard. Its rank is from 1 to 3 by chance. */
export function row(figure: Figure, size: number, spacing: number): Layer {
  return (scene) => {
    const reach = Math.ceil(scene.bitmap.width / 2 / spacing);
    for (let slot = -reach; slot < reach; slot++) {
      const rank = 1 + Math.floor(noise(slot, spacing) * 3);
      const offsetX = Math.round((slot + 0.3 + 0.4 * noise(spacing, slot)) * spacing);
      landmark((swing) => figure(swing, rank), size * (0.75 + noise(slot, 5) / 2), offsetX)(scene);
    }
  };
}

/** Slanting beams from above, which sway and fade. */
export const beams =
  (colour: Colour, slant: number): WorldArt["light"] =>
  (context, width, ground, seconds) => {
    context.fillStyle = css(colour);
    for (let beam = 0; beam * 70 < width + 70; beam++) {
      const x = beam * 70 + noise(beam) * 40 + Math.sin(seconds * 0.4 + beam * 2) * 14;
      context.globalAlpha = 0.045 + 0.025 * Math.sin(seconds * 0.9 + beam * 4);
      for (const depth of [0.55, 0.9]) {
        context.beginPath();
        context.lineTo(x, 0);
        context.lineTo(x + 8 / depth + noise(beam, 1) * 14, 0);
        context.lineTo(x + 30 - slant * ground * depth, ground * depth);
        context.lineTo(x - slant * ground * depth, ground * depth);
        context.fill();
      }
    }
    context.globalAlpha = 1;
  };

/** Curtains of light that ripple across the sky. */
export const aurora =
  (...colours: Colour[]): WorldArt["light"] =>
  (context, width, ground, seconds) => {
    colours.forEach((colour, band) => {
      context.fillStyle = css(colour);
      for (let x = 0; x < width; x += 6) {
        const ripple = Math.sin(x / 47 + seconds * 0.5 + band * 2) + Math.sin(x / 19 - seconds * 0.8) / 3;
        const hem = Math.round(ground * (0.3 + band * 0.11) + ripple * 15);
        const height = Math.round(34 + 14 * Math.sin(x / 13 + seconds + band));
        context.globalAlpha = 0.1 + 0.05 * Math.sin(x / 31 + seconds * 0.7 + band);
        context.fillRect(x, hem - height, 6, height);
        context.fillRect(x, hem - (height >> 2), 6, height >> 2);
      }
    });
    context.globalAlpha = 1;
  };
