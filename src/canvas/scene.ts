/** The canvas as a view sees it. Sizes are in art pixels. */
export interface Surface {
  context: CanvasRenderingContext2D;
  /** The canvas's pixels for one art pixel. */
  scale: number;
  width: number;
  height: number;
  /** The part that no on-screen control covers, from the top left corner. */
  freeWidth: number;
  freeHeight: number;
}

export interface Look {
  reducedMotion: boolean;
  highContrast: boolean;
  largeText: boolean;
  dyslexicFont: boolean;
}

/** What a mode gives the canvas to draw. */
export interface Scene {
  /** Set if it draws only whole art pixels. The canvas then holds no more than those, and the browser enlarges it. */
  readonly isCoarse?: boolean;
  /** Set if, as it is fitted now, nothing in it moves between ticks. */
  readonly movesByTicks?: boolean;
  /** Set if it draws text to read. Its art then grows with the page's text, as far as the window has room. */
  readonly followsTextSize?: boolean;
  /** Called before the first draw, and again when the size, the look or a font changes. */
  fit(surface: Surface, look: Look): void;
  /** Makes whatever the next draw needs. True if there was slow work, which must not count as play time. */
  prepare(): boolean;
  /** `fraction` is how far play is toward the next tick. */
  draw(fraction: number): void;
}
