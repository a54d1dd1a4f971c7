import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isReturning } from "../platform/boot.ts";
import { keepPixelsSharp } from "./canvas.ts";
import { Clock } from "./clock.ts";
import { everyFrame, everyTick } from "./loops.ts";
import { artScale, readableScale } from "./scale.ts";
import type { Look, Scene, Surface } from "./scene.ts";

interface Props {
  scene: Scene;
  look: Look;
  /** Holds the on-screen controls, along the bottom or the right. The field keeps clear of it. */
  dock: { current: HTMLElement | null };
  /** Change it when the dock's size may have changed. */
  dockKey?: unknown;
  isRunning: boolean;
  speed?: number;
  onTick(): void;
  onStall(): void;
}

function fitScene(scene: Scene, look: Look, canvas: HTMLCanvasElement, dock: HTMLElement | null): void {
  const box = canvas.getBoundingClientRect();
  const ratio = devicePixelRatio;
  const covered = dock?.offsetHeight ? dock.getBoundingClientRect() : null;
  const freeWidth = (covered && covered.left > 0 ? covered.left : box.width) * ratio;
  const freeHeight = (covered && covered.left === 0 ? covered.top : box.height) * ratio;
  const textPixels = scene.followsTextSize
    ? parseFloat(getComputedStyle(document.documentElement).fontSize) * ratio
    : 0;
  const shownScale = Math.max(artScale(freeWidth, freeHeight), readableScale(freeWidth, freeHeight, textPixels));
  const scale = scene.isCoarse ? 1 : shownScale;
  // What the page lays over the field keeps clear of the dock by these.
  canvas.parentElement!.style.setProperty("--field-width", `${freeWidth / ratio}px`);
  canvas.parentElement!.style.setProperty("--field-height", `${freeHeight / ratio}px`);
  canvas.width = Math.round((box.width * ratio * scale) / shownScale);
  canvas.height = Math.round((box.height * ratio * scale) / shownScale);
  const context = canvas.getContext("2d", { alpha: false })!;
  context.scale(scale, scale);
  keepPixelsSharp(context);
  const surface: Surface = {
    context,
    scale,
    width: Math.ceil(canvas.width / scale),
    height: Math.ceil(canvas.height / scale),
    freeWidth: Math.floor(freeWidth / shownScale),
    freeHeight: Math.floor(freeHeight / shownScale),
  };
  // Where the art can grow no more, its words still can.
  scene.fit(surface, 12 * shownScale < textPixels - 0.5 ? { ...look, largeText: true } : look);
}

/** The one canvas. While running it ticks at a fixed step and draws; at rest it draws once for each render. */
export function GameCanvas(props: Props): JSX.Element {
  const { scene, look, dock, dockKey, isRunning } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const clock = useMemo(() => new Clock(), []);
  const [movesByTicks, setMovesByTicks] = useState(scene.movesByTicks);
  const latest = useRef(props);
  latest.current = props;
  const waits = !isRunning && isReturning.value;

  const draw = (): void => {
    if (scene.prepare()) clock.skip();
    scene.draw(clock.fraction);
  };

  useLayoutEffect(() => {
    if (waits) return;
    const fit = (): void => {
      fitScene(scene, look, canvas.current!, dock.current);
      setMovesByTicks(scene.movesByTicks);
    };
    const refit = (): void => {
      fit();
      draw();
    };
    fit();
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    // A view draws only what changes, so it must be told when the browser has wiped the canvas.
    canvas.current!.oncontextrestored = refit;
    return () => {
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [scene, look, dockKey, waits]);

  useLayoutEffect(() => {
    if (!isRunning && !waits) draw();
  });

  useLayoutEffect(() => {
    if (!isRunning) return;
    const advance = (nowMs: number): void => {
      const ticks = clock.frame(nowMs, latest.current.speed);
      if (ticks === "stalled") return latest.current.onStall();
      for (let tick = 0; tick < ticks; tick++) latest.current.onTick();
      draw();
    };
    clock.skip();
    return scene.movesByTicks ? everyTick(advance, draw) : everyFrame(advance);
  }, [scene, isRunning, movesByTicks]);

  return <canvas ref={canvas} class={scene.isCoarse ? "field coarse" : "field"} aria-hidden="true" />;
}
