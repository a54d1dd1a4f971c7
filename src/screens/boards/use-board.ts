import { useEffect, useState } from "preact/hooks";
import { logged } from "../../platform/failures.ts";
import type { BoardPage, BoardQuery } from "../../protocol/api.ts";
import { BOARD_CHANGING_PREFIXES } from "../../storage/deliveries.ts";
import { BOARD_PREFIX } from "../../storage/keys.ts";
import type { Store } from "../../storage/store.ts";
import { queryString } from "../../protocol/query.ts";
import { useApp } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

const RETRY_MS = 10_000;
/** A busy board changes all the time; a viewer asks again no more often than this. */
const REFRESH_MS = 1500;

interface Copy {
  page: BoardPage;
  fetchedAt: number;
  /** For an empty board of some controls: how many scores the other controls have. */
  elsewhere?: number;
}

export interface BoardView {
  copy?: Copy;
  /** Why the newest request got no page. */
  failure?: unknown;
}

/** Without the day, so that each day's copy replaces the last. */
function copyKey(board: BoardQuery, controls: BoardQuery["controls"]): string {
  return BOARD_PREFIX + queryString({ ...board, day: undefined, controls });
}

/** A board that has not been seen with these controls is picked out of the copy for all, as far as that goes. */
async function storedCopy(
  store: Store,
  board: BoardQuery,
  controls: BoardQuery["controls"],
): Promise<Copy | undefined> {
  const [own, all] = await store.getMany<Copy>([copyKey(board, controls), copyKey(board, "all")]);
  const entries = all?.page.entries.filter((entry) => entry.controls === controls) ?? [];
  if (own || !all || entries.length === 0) return own;
  const ranked = entries.map((entry, index) => ({ ...entry, rank: index + 1 }));
  return { ...all, page: { ...all.page, entries: ranked, total: ranked.length, you: null } };
}

function useIsHidden(): boolean {
  const [isHidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const update = (): void => setHidden(document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isHidden;
}

/** Rises when the server says that the board has changed, and when the stream has to be opened anew. A hidden tab has none. */
function useChanges(contest: string): number {
  const { api, player } = useApp();
  const isHidden = useIsHidden();
  const [changes, setChanges] = useState(0);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (isHidden) return;
    const stream = new EventSource(`${api.root}/leaderboard/stream?${contest}&player=${player.id}`);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let lastMs = -REFRESH_MS;
    const changed = (): void => {
      timer ??= setTimeout(
        () => {
          timer = undefined;
          lastMs = performance.now();
          setChanges((count) => count + 1);
        },
        Math.max(0, lastMs + REFRESH_MS - performance.now()),
      );
    };
    stream.addEventListener("changed", changed);
    // It may have changed while the stream was down.
    stream.onopen = changed;
    // A browser gives up for good on an error status.
    const watchdog = setInterval(() => stream.readyState === EventSource.CLOSED && setAttempt(attempt + 1), RETRY_MS);
    return () => {
      stream.close();
      clearTimeout(timer);
      clearInterval(watchdog);
    };
  }, [contest, attempt, isHidden]);
  return changes;
}

/** A page of a board, kept live. The last copy of each first page is stored, and shown until or unless a new one comes. */
export function useBoard(board: BoardQuery, part: BoardQuery): BoardView & { retry(): void } {
  const { api, player, store } = useApp();
  const query = { ...board, ...part };
  const key = queryString(query);
  const storeKey = !part.offset && !part.around && copyKey(board, part.controls);
  const changes = useChanges(queryString(board));

  const fetchCopy = async (): Promise<Copy> => {
    const page = await api.call("GET /leaderboard", query);
    const isFilteredOut = page.total === 0 && part.controls !== "all";
    const everyone = isFilteredOut
      ? await api.call("GET /leaderboard", { ...board, controls: "all", limit: 1, player: player.id })
      : undefined;
    const copy = { page, fetchedAt: Date.now(), elsewhere: everyone?.total };
    if (storeKey) store.put(storeKey, copy).catch(logged("keep a copy of the board"));
    return copy;
  };
  const readCopy = async (): Promise<Copy | undefined> => {
    const copy = storeKey ? await storedCopy(store, board, part.controls) : undefined;
    return copy?.page.day === (board.day ?? null) ? copy : undefined;
  };

  const stored = useLoaded("storedBoard", readCopy, { key, isQuiet: true });
  const { value, failure, retry } = useLoaded("board", fetchCopy, {
    key,
    inputs: [changes],
    watch: BOARD_CHANGING_PREFIXES,
    isQuiet: true,
  });
  return { copy: value ?? stored.value, failure, retry };
}
