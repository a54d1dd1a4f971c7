import { signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import { speakerOf } from "../../app/sound.ts";
import { isHuntLanguage } from "../../core/hunt/languages.ts";
import { carrierClip, CARRIERS, phraseClip, spokenForm } from "../../core/hunt/prompts.ts";
import type { Activity } from "../../core/hunt/round.ts";
import { delay, logged, within } from "../../platform/failures.ts";
import { CLIP_PREFIX } from "./stored/keys.ts";
import { hushSystemVoice, isSystemVoiceDoubtful, speakBySystem, systemVoiceFor } from "./system-voice.ts";
import { downloadAudio } from "./voice/download.ts";
import { libraryOf, type Library } from "./voice/library.ts";
import type { PackName } from "./voice/pack-index.ts";

const SERVER_WAIT_MS = 4000;
const WAKE_WAIT_MS = 600;
/** Speech that has not reported its end by then never will. */
const SPEECH_WAIT_MS = 7000;
/** Before a word, and before the phrase that follows one. */
const WORD_PAUSE_SECONDS = 0.125;
const PHRASE_PAUSE_SECONDS = 0.5;

/** "silent": nothing could speak it. "unsure": something tried and never said that it had finished. */
export type Spoken = "heard" | "silent" | "unsure";

/** What a round asks for. */
export interface Prompt {
  word: string;
  language: string;
  activity: Activity;
  /** A teacher's sentence that tells which word is meant. */
  sentence?: string;
}

type Piece = [sound: AudioBuffer, pauseSeconds?: number, fromSeconds?: number];

interface WordSounds {
  word: AudioBuffer;
  /** See `PackIndex.wordStarts`. A server's clip cannot be cut either. */
  startMs: number | undefined;
  phrase?: AudioBuffer;
}

interface Recording {
  key: string;
  decoding: Promise<WordSounds | undefined>;
}

/** An iPhone's silent switch mutes all but "playback". Returns what puts the other modes back under the switch. */
export function playThroughSilentSwitch(): () => void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  return () => void (audioSession && (audioSession.type = "auto"));
}

/** For the server, not a message. One clip serves every activity, and Kokoro adds a stray vowel to a word that is in no sentence. */
const askingFor = (word: string): string => `The word is, ${spokenForm(word)}.`;

function textOf({ word, language, activity }: Prompt): string {
  if (!isHuntLanguage(language)) return word;
  return `${CARRIERS[language][activity]}, ${language === "en" ? spokenForm(word) : word}.`;
}

/** Speaks a word from its language's pack, or else through the server, which knows only English, or else by the system's voice. */
export class Voice {
  readonly library: Library;
  /** Undefined until the server has said. */
  readonly serverSpeaks = signal<boolean | undefined>(undefined);
  private askingServer: Promise<boolean> | undefined;
  private turn = 0;
  /** The last two, decoded: a missed word is spoken again while the next is made ready. */
  private recent: Recording[] = [];
  private readonly carriers = new Map<string, AudioBuffer | undefined>();

  constructor(
    private readonly app: App,
    private readonly mayLeaveDevice: (word: string, language: string) => boolean,
  ) {
    this.library = libraryOf(app.people.deviceStore);
  }

  hasClip(word: string, language: string): boolean {
    return isHuntLanguage(language) && this.library.pack(language).has(word);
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

  /** Has the server speak own English words and sentences ahead of time, so that they work offline. It stops at the first failure. */
  async prefetch(words: readonly string[], sentences: readonly string[] = []): Promise<void> {
    for (const word of words) if (!this.hasClip(word, "en") && !(await this.serverClip(word, askingFor(word)))) return;
    for (const sentence of sentences) if (!(await this.serverClip(sentence, sentence))) return;
  }

  /** Call ahead of `say`, so that it starts at once. */
  ready(word: string, language: string): Promise<WordSounds | undefined> {
    const key = `${language} ${word}`;
    const known = this.recent.find((each) => each.key === key);
    if (known) return known.decoding;
    const recording = { key, decoding: this.soundsOf(word, language) };
    void recording.decoding.then((sounds) => {
      // The pack or the server may be there next time.
      if (!sounds) this.recent = this.recent.filter((each) => each !== recording);
    });
    this.recent = [...this.recent.slice(-1), recording];
    return recording.decoding;
  }

  /** Resolves once the word has been said, before any sentence. `onDoubt` is called as a voice starts that may say it wrongly. */
  async say(prompt: Prompt, onDoubt: () => void): Promise<Spoken> {
    this.stop();
    const { turn } = this;
    if (this.app.settings.peek().soundVolume === 0) return "silent";
    const pieces = await this.piecesOf(prompt);
    const waking = speakerOf(this.app).waking();
    if (waking) await within(waking, WAKE_WAIT_MS).catch(logged("wake the sound"));
    if (turn !== this.turn) return "unsure";
    const speaking = (async () => {
      if (await this.play(pieces, turn)) return true;
      const voice = systemVoiceFor(prompt.language);
      if (!voice || (isSystemVoiceDoubtful() && !this.mayLeaveDevice(prompt.word, prompt.language))) return false;
      if (isSystemVoiceDoubtful()) onDoubt();
      return speakBySystem(textOf(prompt), voice);
    })();
    const spoken = await Promise.race([
      speaking.then((wasPlayed): Spoken => (wasPlayed ? "heard" : "silent")),
      delay(SPEECH_WAIT_MS).then((): Spoken => "unsure"),
    ]).catch((error: unknown) => logged("speak the word")(error) ?? ("silent" as const));
    if (spoken === "heard") this.saySentence(prompt, turn).catch(logged("speak the sentence"));
    return spoken;
  }

  stop(): void {
    this.turn++;
    speakerOf(this.app).hush();
    hushSystemVoice();
  }

  private async play(pieces: readonly Piece[], turn: number): Promise<boolean> {
    for (const piece of pieces) if (turn === this.turn && !(await speakerOf(this.app).speak(...piece))) return false;
    return pieces.length > 0;
  }

  private async saySentence({ sentence, language }: Prompt, turn: number): Promise<void> {
    if (sentence === undefined) return;
    const sound = language === "en" ? await this.serverSound(sentence, sentence) : undefined;
    const voice = systemVoiceFor(language);
    if (sound) await this.play([[sound, PHRASE_PAUSE_SECONDS]], turn);
    else if (voice && !isSystemVoiceDoubtful() && turn === this.turn) await speakBySystem(sentence, voice);
  }

  /** The carrier, the word, and its phrase if it has one. The word is spoken even if the others cannot be had. */
  private async piecesOf({ word, language, activity }: Prompt): Promise<Piece[]> {
    if (!isHuntLanguage(language)) return [];
    const keepsOwnCarrier = (startMs?: number): boolean =>
      startMs === 0 || (startMs !== undefined && activity === "find");
    const needsCarrier =
      this.hasClip(word, language) && !keepsOwnCarrier(this.library.pack(language).wordStartMs(word));
    const [sounds, carrier] = await Promise.all([
      this.ready(word, language),
      needsCarrier ? this.carrier(carrierClip(language, activity)) : undefined,
    ]);
    if (!sounds) return [];
    if (keepsOwnCarrier(sounds.startMs)) return [[sounds.word]];
    const pieces: Piece[] = [[sounds.word, WORD_PAUSE_SECONDS, (sounds.startMs ?? 0) / 1000]];
    if (carrier) pieces.unshift([carrier]);
    if (sounds.phrase) pieces.push([sounds.phrase, PHRASE_PAUSE_SECONDS]);
    return pieces;
  }

  private async carrier(clip: string): Promise<AudioBuffer | undefined> {
    if (!this.carriers.get(clip)) this.carriers.set(clip, await this.packedSound("carriers", clip));
    return this.carriers.get(clip);
  }

  private async soundsOf(word: string, language: string): Promise<WordSounds | undefined> {
    if (!isHuntLanguage(language)) return undefined;
    const [packed, phrase] = await Promise.all(
      [word, phraseClip(word)].map((clip) => this.packedSound(language, clip)),
    );
    if (packed) return { word: packed, startMs: this.library.pack(language).wordStartMs(word), phrase };
    const served = language === "en" ? await this.serverSound(word, askingFor(word)) : undefined;
    return served && { word: served, startMs: 0 };
  }

  private async packedSound(name: PackName, clip: string): Promise<AudioBuffer | undefined> {
    return this.library.pack(name).has(clip) ? this.decode(await this.library.clip(name, clip)) : undefined;
  }

  private async serverSound(name: string, text: string): Promise<AudioBuffer | undefined> {
    return this.decode(await within(this.serverClip(name, text), SERVER_WAIT_MS).catch(logged("fetch a spoken word")));
  }

  private async decode(clip: ArrayBuffer | undefined): Promise<AudioBuffer | undefined> {
    return clip && within(speakerOf(this.app).decode(clip)).catch(logged("decode a spoken word"));
  }

  /** `name` is the word or sentence itself, under which the sound is kept. */
  private async serverClip(name: string, text: string): Promise<ArrayBuffer | undefined> {
    const { store } = this.app;
    const stored = await store.get<{ bytes: ArrayBuffer }>(CLIP_PREFIX + name).catch(logged("read a spoken word"));
    if (stored) return stored.bytes;
    const mayLeave = (): boolean => this.mayLeaveDevice(name, "en");
    // Asked twice, since a parent may switch it off while the server answers.
    if (!mayLeave() || !(await this.askIfServerSpeaks()) || !mayLeave()) return undefined;
    const url = `${__API_URL__}/api/tts?text=${encodeURIComponent(text)}`;
    const bytes = (await downloadAudio(url).catch(logged("fetch a spoken word")))?.bytes;
    if (bytes) await store.put(CLIP_PREFIX + name, { bytes }).catch(logged("keep a spoken word"));
    return bytes;
  }
}
