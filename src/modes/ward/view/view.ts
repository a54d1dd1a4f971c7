import { directBrush, type Brush } from "../../../canvas/brush.ts";
import { offscreen } from "../../../canvas/canvas.ts";
import type { Look, Scene, Surface } from "../../../canvas/scene.ts";
import type { WardState } from "../../../core/ward/rules.ts";
import type { Haunting } from "../haunting.ts";
import { Director } from "./director.ts";
import { Film, type Shot } from "./film.ts";
import { Painter } from "./painter.ts";
import { inSlices } from "./slices.ts";

/** The room is filmed at 30 frames a second, or fewer where that would take over a fifth of the time. */
const FRAME_MS = 30;
const LONGEST_FRAME_MS = 100;
const REST_PER_FRAME = 5;
/** The first picture is this small, so that it comes at once. It looks out of focus until the next is painted. */
const SKETCH_PIXELS = 9000;

const isAlike = (a: Shot, b: Shot): boolean =>
  a.pixels === b.pixels &&
  a.timeMs === b.timeMs &&
  a.farLight === b.farLight &&
  a.fadingIn === b.fadingIn &&
  a.whisper === b.whisper &&
  Math.abs(a.lamp - b.lamp) < 0.01;

/** Puts the director's shots on the canvas, and keeps the painter at work. */
export class WardView implements Scene {
  readonly isCoarse = true;
  private surface!: Surface;
  private brush!: Brush;
  private director!: Director;
  private reel: { film: Film; image: ImageData; context: CanvasRenderingContext2D } | undefined;
  private projected: Shot | undefined;
  private dueAtMs = 0;
  private frameCostMs = 0;
  private isWorking = false;

  constructor(
    private readonly showing: { readonly state: WardState; readonly isPaused?: boolean },
    private readonly haunting: Haunting,
    private readonly playsEndings: boolean,
  ) {}

  fit(surface: Surface, look: Look): void {
    this.surface = surface;
    this.brush = directBrush(surface);
    this.dueAtMs = 0;
    this.projected = undefined;
    const sketchScale = Math.min(1, Math.sqrt(SKETCH_PIXELS / surface.freeWidth / surface.freeHeight));
    this.director ??= new Director(this.showing, this.haunting, this.playsEndings, this.painterAt(sketchScale), look);
    this.director.look = look;
  }

  prepare(): boolean {
    return false;
  }

  draw(): void {
    if (performance.now() >= this.dueAtMs) this.showFrame();
    if (this.isWorking) return;
    this.isWorking = true;
    inSlices((hasTime) => (this.isWorking = document.body.contains(this.surface.context.canvas) && this.work(hasTime)));
  }

  /** False once there is nothing left to paint or to play. */
  private work(hasTime: () => boolean): boolean {
    const { director } = this;
    // No frames come while the game is paused, and a scene must not stop in the dark.
    if (performance.now() > this.dueAtMs + LONGEST_FRAME_MS) this.showFrame();
    return director.painter.work(hasTime) || director.isBusy;
  }

  private painterAt(scale: number): Painter {
    const { freeWidth, freeHeight } = this.surface;
    return new Painter(this.haunting.staging.setting, Math.ceil(freeWidth * scale), Math.ceil(freeHeight * scale));
  }

  private showFrame(): void {
    const { director, projected } = this;
    const { freeWidth, freeHeight } = this.surface;
    const startMs = performance.now();
    director.advance(startMs);
    const { shot, painter } = director;
    // A pause takes the desk away, but only until it ends.
    if (shot && !this.showing.isPaused && (painter.width !== freeWidth || painter.height !== freeHeight))
      director.painter = this.painterAt(1);
    // With reduced motion, most frames are like the last.
    if (shot && !(projected && isAlike(shot, projected))) this.project(shot);
    this.frameCostMs += (performance.now() - startMs - this.frameCostMs) / 8;
    this.dueAtMs = startMs + Math.min(LONGEST_FRAME_MS, Math.max(FRAME_MS, this.frameCostMs * REST_PER_FRAME));
  }

  private project(shot: Shot): void {
    const { context, freeWidth, freeHeight } = this.surface;
    if (this.reel?.film.view !== shot.view) {
      const film = new Film(shot.view);
      const image = new ImageData(new Uint8ClampedArray(film.pixels.buffer), film.width, film.height);
      this.reel = { film, image, context: offscreen(film.width, film.height) };
    }
    const { film, image } = this.reel;
    const { whisper } = (this.projected = shot);
    film.expose(shot);
    if (film.width === freeWidth && film.height === freeHeight) context.putImageData(image, 0, 0);
    else {
      const scale = Math.max(freeWidth / film.width, freeHeight / film.height);
      const [width, height] = [film.width * scale, film.height * scale];
      this.reel.context.putImageData(image, 0, 0);
      context.save();
      context.imageSmoothingEnabled = true;
      context.drawImage(this.reel.context.canvas, (freeWidth - width) / 2, (freeHeight - height) / 2, width, height);
      context.restore();
    }
    if (whisper)
      this.brush.text(
        whisper,
        Math.max(2, (freeWidth >> 1) - whisper.length * 3),
        Math.round(freeHeight * 0.76),
        "#ff7a68",
      );
  }
}
