import { readFileSync, writeFileSync } from "node:fs";
import { initSync, optimise } from "@jsquash/oxipng/codec/pkg/squoosh_oxipng.js";
import type { Bitmap } from "../../src/canvas/art/bitmap.ts";
import { toPng } from "./pictures.ts";

initSync(readFileSync(new URL(import.meta.resolve("@jsquash/oxipng/codec/pkg/squoosh_oxipng_bg.wasm"))));

/** Oxipng takes a tenth off the menu's pictures, and changes no pixel. */
export function savePicture(path: string, bitmap: Bitmap): void {
  writeFileSync(path, optimise(toPng(bitmap), 6, false, false));
}
