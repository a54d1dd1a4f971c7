import { IS_KAIOS } from "../../platform/device.ts";

/**
 * Android calls every voice local, yet may speak through a remote one, or in another language than the voice names.
 * A tablet that asks for desktop pages shows only in its processor.
 */
export function isSystemVoiceDoubtful(): boolean {
  return !IS_KAIOS && (navigator.userAgent.includes("Android") || /^Linux (arm|aarch)/.test(navigator.platform));
}

/** One that claims to be on the device: a remote one would send the child's words to someone else. */
export function systemVoiceFor(language: string): SpeechSynthesisVoice | undefined {
  if (!("speechSynthesis" in window)) return undefined;
  return speechSynthesis
    .getVoices()
    .find(({ lang, localService }) => localService && lang.split(/[-_]/)[0] === language);
}

/** Resolves with whether it was spoken to the end. */
export function speakBySystem(text: string, voice: SpeechSynthesisVoice): Promise<boolean> {
  return new Promise((resolve) => {
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text), {
        voice,
        lang: voice.lang,
        rate: 0.9,
        onend: () => resolve(true),
        onerror: () => resolve(false),
      }),
    );
  });
}

export function hushSystemVoice(): void {
  if ("speechSynthesis" in window) speechSynthesis.cancel();
}

/** iOS ignores speech until some has been started in a gesture, so the next press speaks nothing. Returns what cancels that. */
export function unlockSystemVoiceOnPress(): () => void {
  if (!("speechSynthesis" in window)) return () => undefined;
  const types = ["click", "keydown"];
  const stop = (): void => types.forEach((type) => removeEventListener(type, unlock, true));
  function unlock(event: Event): void {
    // Browsers do not count Escape as a gesture.
    if ((event as KeyboardEvent).key === "Escape") return;
    stop();
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
  for (const type of types) addEventListener(type, unlock, true);
  // The first call only starts to load the list.
  speechSynthesis.getVoices();
  return stop;
}
