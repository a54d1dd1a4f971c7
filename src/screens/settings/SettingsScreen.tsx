import type { JSX } from "preact";
import { after } from "../../app/cycle.ts";
import { speakerOf } from "../../app/sound.ts";
import { LANGUAGE_NAMES } from "../../core/languages/registry.ts";
import { MODE_SENTENCES } from "../../modes/mode-sentences.ts";
import { canVibrate, vibrate } from "../../platform/device.ts";
import { logged } from "../../platform/failures.ts";
import { SETTINGS, type Settings } from "../../storage/settings.ts";
import type { Pages } from "../../app/app.ts";
import { LanguageName } from "../../ui/LanguageName.tsx";
import { Row } from "../../ui/Row.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useApp } from "../../ui/context.ts";
import { Button } from "../../ui/Button.tsx";
import { Link } from "../../ui/Link.tsx";
import { LanguageChoice } from "./LanguageChoice.tsx";
import { t } from "../../platform/messages.ts";
import { choiceText } from "../../ui/choice-text.ts";

const LABELS: Partial<Record<keyof Settings, string>> = {
  soundVolume: t("Sound volume"),
  musicVolume: t("Music volume"),
  vibration: t("Vibration"),
  reducedMotion: t("Reduced motion"),
  highContrast: t("High contrast"),
  textSize: t("Text size"),
  dyslexicFont: t("Dyslexia-friendly font"),
  phoneNumpad: t("Numpad like a phone"),
  touchKeypad: t("On-screen keypad"),
  ...(Object.assign({}, ...MODE_SENTENCES.map(({ settingLabels }) => settingLabels)) as object),
};

function valueText(name: keyof Settings, value: Settings[keyof Settings]): string {
  if (typeof value === "number")
    return value === 0
      ? t("off")
      : t("{done} of {total}", { done: value, total: Math.max(...(SETTINGS[name].choices as number[])) });
  return choiceText(typeof value === "boolean" ? (value ? "on" : "off") : value);
}

/** During a pause, nothing that could replace the player or the run is offered. */
function SettingsScreen({ isDuringPause }: { isDuringPause: boolean }): JSX.Element {
  const app = useApp();
  const { wordLanguage, menuLanguage } = app.settings.value;
  const names = (Object.keys(LABELS) as (keyof Settings)[]).filter((name) => name !== "vibration" || canVibrate());
  const isContrastForced = app.look.value.highContrast && !app.settings.value.highContrast;

  const change = (name: keyof Settings | undefined, step: 1 | -1): void => {
    if (!name) return;
    const value = after<unknown>(SETTINGS[name].choices, app.settings.value[name], step);
    app.changeSettings({ [name]: value });
    if (name === "soundVolume") speakerOf(app).play("powerUp");
    if (name === "vibration" && value) vibrate(60);
  };
  const changeFocused = (step: 1 | -1) => (): void =>
    change((document.activeElement as HTMLButtonElement).name as keyof Settings | undefined, step);

  return (
    <Screen title={t("Settings")} keys={{ left: changeFocused(-1), right: changeFocused(1) }}>
      <ul class="rows">
        {names.map((name) => (
          <li key={name}>
            <Row name={name} onClick={() => change(name, 1)}>
              <span class="grow">{LABELS[name]}</span>{" "}
              <em>
                {name === "highContrast" && isContrastForced ? t("system") : valueText(name, app.settings.value[name])}
              </em>
            </Row>
          </li>
        ))}
      </ul>
      {!isDuringPause && (
        <>
          <Link route={{ to: "settings/language" }} detail={`${LANGUAGE_NAMES[menuLanguage]} (${menuLanguage})`}>
            {t("Language")}
          </Link>
          <Link route={{ to: "settings/words" }} detail={<LanguageName code={wordLanguage} />}>
            {t("Words to type")}
          </Link>
          <Link route={{ to: "name" }} detail={app.name.value && <bdi>{app.name.value}</bdi>}>
            {t("Your name")}
          </Link>
          <Link route={{ to: "account" }}>{t("Account")}</Link>
          {app.people.all.value.length > 1 ? (
            <Link route={{ to: "people" }}>{t("Change player")}</Link>
          ) : (
            <Link route={{ to: "people/add" }}>{t("Add a player")}</Link>
          )}
          {app.install.value && <Button onClick={app.install.value}>{t("Install for offline play")}</Button>}
          <Link route={{ to: "files" }}>{t("Export and import")}</Link>
          <Link route={{ to: "privacy" }}>{t("Privacy")}</Link>
          <Link route={{ to: "credits" }}>{t("Credits")}</Link>
        </>
      )}
      <p class="dim">{t("T9 Wizard {version}", { version: __VERSION__ })}</p>
    </Screen>
  );
}

export const pages: Pages = {
  "settings/words": () => <LanguageChoice setting="wordLanguage" />,
  "settings/language": () => <LanguageChoice setting="menuLanguage" />,

  settings({ during }, app) {
    // It is too large for the first visit's download, and is at hand offline from now on.
    if (!during) import("../../storage/spreadsheets.ts").then(app.keepOffline, logged("fetch what writes CSV"));
    return <SettingsScreen isDuringPause={during !== undefined} />;
  },
};
