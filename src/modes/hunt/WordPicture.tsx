import type { JSX } from "preact";
import { drawingOf } from "./drawings/drawings.ts";
import { shapesOf } from "./drawings/shapes.ts";

export const hasPicture = (word: string, language: string): boolean => drawingOf(word, language) !== undefined;

/** A square that its parent sizes, drawn for a light ground. Nothing if the word has no picture. */
export function WordPicture({ word, language }: { word: string; language: string }): JSX.Element | null {
  const drawing = drawingOf(word, language);
  return drawing === undefined ? null : (
    <svg class="picture" viewBox="0 0 24 24" stroke-linejoin="round" stroke-linecap="round" aria-hidden="true">
      {shapesOf(drawing).map((shape, index) => (
        <path key={index} {...shape} />
      ))}
    </svg>
  );
}
