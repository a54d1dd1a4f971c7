import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Row } from "../../../ui/Row.tsx";
import type { Family } from "../family.ts";
import { isSystemVoiceDoubtful, systemVoiceFor } from "../system-voice.ts";
import { t } from "../../../platform/messages.ts";

interface Props {
  family: Family;
  words: string[];
  isPrivate: boolean;
  onChange(isPrivate: boolean): void;
}

/** The device's list of voices may arrive late. */
function useSystemVoice(language: string): boolean {
  const [, setChanges] = useState(0);
  useEffect(() => {
    if (!("speechSynthesis" in window)) return;
    speechSynthesis.onvoiceschanged = () => setChanges((changes) => changes + 1);
    return () => void (speechSynthesis.onvoiceschanged = null);
  }, []);
  return systemVoiceFor(language) !== undefined;
}

/** Says what becomes of the words that the voice pack lacks, with a switch if they could leave the device. */
export function VoiceNote({ family, words, isPrivate, onChange }: Props): JSX.Element | null {
  const { voice } = family;
  const language = useMemo(() => family.languageOf(words), [words]);
  const hasSystemVoice = useSystemVoice(language);
  const unvoiced = words.filter((word) => !voice.hasClip(word, language)).length;
  const needsServer = language === "en" && unvoiced > 0;
  useEffect(() => void (needsServer && voice.askIfServerSpeaks()), [needsServer]);
  if (unvoiced === 0) return null;

  const serverSpeaks = needsServer && voice.serverSpeaks.value;
  const isDoubtful = hasSystemVoice && isSystemVoiceDoubtful();
  const fate = (): string => {
    if (serverSpeaks && !isPrivate) return t("Each is sent to the server, to be spoken.");
    if (isDoubtful && !isPrivate)
      return t(
        "This device's voice speaks each, perhaps over the internet. It may be wrong, so the word is shown too, and does not count as known.",
      );
    if (hasSystemVoice && !isDoubtful) return t("This device's own voice speaks each.");
    return t("Each is shown on a card, not spoken, and does not count as known.");
  };
  return (
    <>
      {(serverSpeaks !== false || isDoubtful) && (
        <Row onClick={() => onChange(!isPrivate)}>
          <span class="grow">{t("Send words to be spoken")}</span> <em>{isPrivate ? t("off") : t("on")}</em>
        </Row>
      )}
      <p class="dim" data-voice-note>
        {t("The built-in voice lacks {count} word.|The built-in voice lacks {count} words.", { count: unvoiced })}{" "}
        {serverSpeaks === undefined && !isPrivate && `${t("If the server has a voice, each is sent to it. If not:")} `}
        {fate()}
      </p>
    </>
  );
}
