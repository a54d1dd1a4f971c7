import { logged } from "./failures.ts";

export const IS_KAIOS = __TARGET__ === "kaios";

/** What the player has under their fingers. */
export type Device = "keypad" | "touch" | "keyboard";

export const TOUCH_SCREEN = "(pointer: coarse)";
export const TABLET_SCREEN = "(min-width: 600px) and (min-height: 600px)";
/** As in base.css. A window this small at a higher ratio is a large one, zoomed. */
export const KEYPAD_SCREEN = "(max-width: 320px) and (max-height: 320px) and (max-resolution: 2dppx)";

export const canVibrate = (): boolean => "vibrate" in navigator;

export function vibrate(pattern: number | number[]): void {
  if (canVibrate()) navigator.vibrate(pattern);
}

/** Asks the browser not to evict saves when the disk runs low. */
export function requestPersistentStorage(): void {
  void (navigator as Partial<Navigator>).storage?.persist?.().catch(logged("ask for persistent storage"));
}

/** Safari, and any browser on an iPhone, deletes the data of a site that is not installed after a week away. */
export function mayEvictUnlessInstalled(): boolean {
  const { userAgent, standalone } = navigator as Navigator & { standalone?: boolean };
  return /Safari/.test(userAgent) && !/Chrom|Android/.test(userAgent) && !standalone;
}

interface AudioChannels {
  volumeControlChannel: string;
}

/** Has a KaiOS phone's volume keys set the game's loudness, even in silence, when they would set the ringer's. */
export function claimVolumeKeys(): void {
  const kai = navigator as { b2g?: { audioChannelManager?: AudioChannels }; mozAudioChannelManager?: AudioChannels };
  const channels = kai.b2g?.audioChannelManager ?? kai.mozAudioChannelManager;
  if (channels) channels.volumeControlChannel = "content";
}

/** Closes a packaged app. A web page is the browser's to close. */
export function exitApp(): void {
  if (IS_KAIOS) window.close();
}

/** Calls `onChange` now and whenever the media query's answer changes. */
export function watchMedia(query: string, onChange: (matches: boolean) => void): void {
  const media = matchMedia(query);
  // Gecko 48's media query lists are not event targets.
  media.addListener(() => onChange(media.matches));
  onChange(media.matches);
}
