import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const LIT_MS = 110;

/** For on-screen keys. Each finger counts as it lands, so overlapping thumbs and double taps all come through in order. */
export function useKeyTaps(onTap: (key: DOMStringMap) => void): RefObject<HTMLDivElement | null> {
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = pad.current!;
    const press = (target: EventTarget | null): void => {
      const key = (target as Element).closest("button");
      if (!key) return;
      key.classList.add("lit");
      setTimeout(() => key.classList.remove("lit"), LIT_MS);
      onTap(key.dataset);
    };
    const hasPointers = "PointerEvent" in window;
    const onDown = (event: Event): void => {
      event.preventDefault();
      press(event.target);
    };
    // Cancelling the touch stops zooming, and the click that would land on whatever replaces the keypad.
    const onTouch = (event: Event): void => (hasPointers ? event.preventDefault() : onDown(event));
    element.addEventListener(hasPointers ? "pointerdown" : "mousedown", onDown);
    element.addEventListener("touchstart", onTouch);
    // A screen reader clicks without a pointer.
    element.addEventListener("click", (event) => event.detail === 0 && press(event.target));
  }, []);
  return pad;
}
