import { signal } from "@preact/signals";
import { speakerOf } from "../../app/sound.ts";
import { promptFor } from "../../core/hunt/prompts.ts";
import index from "./voice/packs/en.json";
import { delay, logged, within } from "../../platform/failures.ts";
import type { App } from "../../app/app.ts";
import { CLIP_PREFIX } from "./stored/keys.ts";
import { hushSystemVoice, isSystemVoiceDoubtful, speakBySystem, systemVoiceFor } from "./system-voice.ts";
import { t } from "../../platform/messages.ts";

const PACK_KEY = "hunt/voice";
const SERVER_WAIT_MS = 4000;
const WAKE_WAIT_MS = 600;
/** Speech that has not reported its end by then never will. */
const SPEECH_WAIT_MS = 7000;

/** "silent": nothing could speak it. "unsure": something tried and never said that it had finished. */
export type Spoken = "heard" | "silent" | "unsure";

interface Recording {
  word: string;
  decoding: Promise<AudioBuffer | undefined>;
  decoded?: AudioBuffer;
}

// XMLHttpRequest, since Gecko 48's fetch cannot report progress.
function fetchBytes(url: string, onProgress?: (bytes: number) => void): Promise<ArrayBuffer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", url);
    request.responseType = "arraybuffer";
    request.onprogress = ({ loaded }) => onProgress?.(loaded);
    request.onloadend = () =>
      request.status === 200 && request.getResponseHeader("Content-Type")?.startsWith("audio/")
        ? resolve(request.response as ArrayBuffer)
        : reject(new Error(t("No audio.")));
    request.send();
  });
}

/** An iPhone's silent switch mutes all but "playback". Returns what puts the other modes back under the switch. */
export function playThroughSilentSwitch(): () => void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  return () => void (audioSession && (audioSession.type = "auto"));
}

/** Speaks a word from the pack, or else through the server, or else by the system's voice. The first two know only English. */
export class Voice {
  /** From 0 to 1 while the pack downloads. */
  readonly progress = signal<number | null>(null);
  /** Undefined until the server has said. */
  readonly serverSpeaks = signal<boolean | undefined>(undefined);
  private askingServer: Promise<boolean> | undefined;
  private readonly clips = new Map<string, [start: number, end: number]>();
  private readonly packBytes: number = 0;
  private pack: ArrayBuffer | undefined;
  private loading: Promise<void> | undefined;
  private turn = 0;
  /** The last two, decoded: a missed word is spoken again while the next is made ready. */
  private recent: Recording[] = [];

  constructor(
    private readonly app: App,
    private readonly mayLeaveDevice: (word: string) => boolean,
  ) {
    for (const [word, length] of Object.entries<number>(index.clips))
      this.clips.set(word.toLowerCase(), [this.packBytes, (this.packBytes += length)]);
  }

  hasClip(word: string): boolean {
    return this.clips.has(word.toLowerCase());
  }

  /** Resolves when the pack is here, or cannot be had just now. */
  load(): Promise<void> {
    if (this.pack) return Promise.resolve();
    return (this.loading ??= this.fetchPack()
      .catch(logged("fetch the voice pack, so other voices speak"))
      .then(() => {
        this.loading = undefined;
        this.progress.value = null;
      }));
  }

  /** No word is sent before the server has said that it has a voice. A failure is asked about again. */
  askIfServerSpeaks(): Promise<boolean> {
    return (this.askingServer ??= this.app.api.call("GET /host", {}).then(
      ({ hasVoice }) => (this.serverSpeaks.value = hasVoice === true),
      (error: unknown) => {
        this.askingServer = undefined;
        return logged("ask if the server has a voice")(error) ?? false;
      },
    ));
  }

  /** Has the server speak a family's own words ahead of time, so that they work offline. It stops at the first failure. */
  async prefetch(words: readonly string[]): Promise<void> {
    for (const word of words) if (!this.hasClip(word) && !(await this.serverClip(word))) return;
  }

  /** Call ahead of `say`, so that it starts at once. */
  ready(word: string): Recording {
    const known = this.recent.find((each) => each.word === word);
    if (known) return known;
    const recording: Recording = { word, decoding: this.decode(word) };
    void recording.decoding.then((decoded) => {
      recording.decoded = decoded;
      // The pack or the server may be there next time.
      if (!decoded) this.recent = this.recent.filter((each) => each !== recording);
    });
    this.recent = [...this.recent.slice(-1), recording];
    return recording;
  }

  /** `onDoubt` is called as a voice starts that may say the word wrongly. */
  async say(word: string, language: string, onDoubt: () => void): Promise<Spoken> {
    this.stop();
    const { turn } = this;
    if (this.app.settings.peek().soundVolume === 0) return "silent";
    const isEnglish = language === "en";
    const { decoded, decoding }: Partial<Recording> = isEnglish ? this.ready(word) : {};
    // It always waits a turn, so that the caller has dealt the round before `onDoubt`.
    const recording = await (decoded ?? decoding);
    const waking = speakerOf(this.app).waking();
    if (waking) await within(waking, WAKE_WAIT_MS).catch(logged("wake the sound"));
    if (turn !== this.turn) return "unsure";
    const speaking = (async () => {
      if (recording !== undefined && (await speakerOf(this.app).speak(recording))) return true;
      const voice = systemVoiceFor(language);
      if (!voice || (isSystemVoiceDoubtful() && !this.mayLeaveDevice(word))) return false;
      if (isSystemVoiceDoubtful()) onDoubt();
      return speakBySystem(isEnglish ? promptFor(word) : word, voice);
    })();
    return Promise.race([
      speaking.then((wasPlayed): Spoken => (wasPlayed ? "heard" : "silent")),
      delay(SPEECH_WAIT_MS).then((): Spoken => "unsure"),
    ]).catch((error: unknown) => logged("speak the word")(error) ?? "silent");
  }

  stop(): void {
    this.turn++;
    speakerOf(this.app).hush();
    hushSystemVoice();
  }

  private async decode(word: string): Promise<AudioBuffer | undefined> {
    const range = this.clips.get(word.toLowerCase());
    const clip =
      range && this.pack
        ? this.pack.slice(...range)
        : await within(this.serverClip(word), SERVER_WAIT_MS).catch(logged("fetch a spoken word"));
    return clip && within(speakerOf(this.app).decode(clip)).catch(logged("decode a spoken word"));
  }

  private async fetchPack(): Promise<void> {
    const store = this.app.people.deviceStore;
    const stored = await within(store.get<{ id: string; bytes: ArrayBuffer }>(PACK_KEY)).catch(
      logged("read the voice pack"),
    );
    if (stored?.id === index.id) return void (this.pack = stored.bytes);
    this.progress.value = 0;
    const bytes = await fetchBytes(
      `${__API_URL__}/voice/pack.mp3?${index.id}`,
      (loaded) => (this.progress.value = loaded / this.packBytes),
    );
    // Another version's pack would speak the wrong words.
    if (bytes.byteLength !== this.packBytes) return;
    this.pack = bytes;
    await store.put(PACK_KEY, { id: index.id, bytes });
  }

  private async serverClip(word: string): Promise<ArrayBuffer | undefined> {
    const { store } = this.app;
    const stored = await store.get<{ bytes: ArrayBuffer }>(CLIP_PREFIX + word).catch(logged("read a spoken word"));
    if (stored) return stored.bytes;
    // Asked twice, since a parent may switch it off while the server answers.
    if (!this.mayLeaveDevice(word) || !(await this.askIfServerSpeaks()) || !this.mayLeaveDevice(word)) return undefined;
    const bytes = await fetchBytes(`${__API_URL__}/api/tts?text=${encodeURIComponent(promptFor(word))}`).catch(
      logged("fetch a spoken word"),
    );
    if (bytes) await store.put(CLIP_PREFIX + word, { bytes }).catch(logged("keep a spoken word"));
    return bytes;
  }
}
