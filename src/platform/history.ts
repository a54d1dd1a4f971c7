import { earlyPresses, isReturning } from "./boot.ts";

/** The addresses of the open screens, from the menu's, which is "", to the one that shows. */
export type Trail = readonly string[];

/** What each entry of the browser's history holds. */
interface HistoryState {
  trail: Trail;
  /** How many entries are ours, up to this one. Fewer than the trail has while some cannot be pushed yet. */
  size: number;
}

/** A browser that has dropped old entries ignores a step back to them, and says nothing. */
const TRAVERSAL_MS = 2000;

export function sharedLength(a: Trail, b: Trail): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function write(how: "pushState" | "replaceState", trail: Trail, size: number): HistoryState {
  const address = trail[trail.length - 1];
  history[how]({ trail, size }, "", address ? `#/${address}` : location.pathname + location.search);
  return { trail, size };
}

/**
 * Keeps the browser's history in step with a trail. `onMove` hears of the address at launch, of Back and Forward,
 * and of a typed address. Returns the function to call when the app itself has moved.
 */
export function followHistory(onMove: (trail: Trail, isTyped: boolean) => void): (trail: Trail) => void {
  let at: HistoryState = { trail: [""], size: 0 };
  let wanted: Trail | undefined;
  // Chrome's Back skips every entry of a page that pushes one without a gesture since it last moved in history.
  let mayPush = false;
  let traversal: ReturnType<typeof setTimeout> | undefined;

  function catchUp(): void {
    if (!wanted || traversal || isReturning.peek()) return;
    const shared = sharedLength(at.trail, wanted);
    const kept = Math.min(at.size, shared + 1, wanted.length);
    if (kept < at.size) {
      traversal = setTimeout(() => arrive({ trail: [""], size: 1 }), TRAVERSAL_MS);
      return history.go(kept - at.size);
    }
    const isShown = shared === wanted.length && shared === at.trail.length;
    if (isShown && history.state && (!mayPush || at.size === shared)) return;
    at = write("replaceState", mayPush ? wanted.slice(0, kept) : wanted, kept);
    while (mayPush && at.size < wanted.length) at = write("pushState", wanted.slice(0, at.size + 1), at.size + 1);
  }

  function arrive(state: HistoryState | null): void {
    const isOurs = traversal !== undefined && state !== null;
    const address = location.hash.replace(/^#\/?/, "");
    const isRetyped = at.size > 0 && address === at.trail[at.trail.length - 1];
    clearTimeout(traversal);
    traversal = undefined;
    mayPush = false;
    if (state) at = state;
    else if (!isRetyped) at = { trail: [...at.trail.slice(0, at.size || 1), address], size: at.size + 1 };
    if (isOurs || (!state && isRetyped)) catchUp();
    else onMove(at.trail, !state);
  }

  function noteGesture(event: Event): void {
    if (mayPush || !event.isTrusted || /^(Escape|Alt|Control|Meta|Shift|Browser)/.test((event as KeyboardEvent).key))
      return;
    mayPush = true;
    // Alt and an arrow is the browser's Back, which must find the entries as they were.
    if (!(event as KeyboardEvent).altKey) catchUp();
  }

  addEventListener("popstate", ({ state }) => arrive(state as HistoryState | null));
  for (const type of ["keydown", "pointerup", "click"]) addEventListener(type, noteGesture, true);
  arrive(history.state as HistoryState | null);
  earlyPresses().forEach(noteGesture);
  isReturning.subscribe(catchUp);
  return (trail) => {
    wanted = trail;
    catchUp();
  };
}
