import type { JSX } from "preact";
import type { Pages } from "../../app/app.ts";
import type { ModeSentences } from "../../modes/client.ts";
import { MODE_SENTENCES } from "../../modes/mode-sentences.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

type ModePrivacy = Required<NonNullable<ModeSentences["privacy"]>>;

function ofModes<Part extends keyof ModePrivacy>(part: Part): ModePrivacy[Part][] {
  return MODE_SENTENCES.map(({ privacy }) => privacy?.[part]).filter(Boolean) as ModePrivacy[Part][];
}

const sections = (): string[][] => [
  [
    t("On this device"),
    t(
      "Your runs and settings are stored here, apart for each player. Signing out takes the account's off the device. The game sets no cookies.",
    ),
    ...ofModes("stored"),
    __ADS_PUBLISHER__
      ? t("This version shows ads from KaiAds after a lost run. KaiAds learns about your device under its own policy.")
      : t("There are no ads and no trackers."),
  ],
  [
    t("What is sent, and when"),
    t("At launch: a random id and secret for this device, to get seeds for runs."),
    t(
      "When you pause or clear a stage: the run so far, as a backup. When a run that qualifies for a board ends: its keys and their timing.",
    ),
    t("When you share a run: its keys and their timing, which anyone with its link can watch."),
    ...ofModes("sent"),
    t(
      "If you give them: a name, a club's name, and an account's username and password. The password is stored only as a hash. Signing in sends your history and a name for this kind of device.",
    ),
    t(
      "To stop abuse, the server counts requests for about a day under a scrambled form of the network address. Neither its database nor its log holds the address itself.",
    ),
  ],
  [
    t("Who sees it"),
    t(
      "Anyone can see a ranked run's score and replay, and your name once it is approved. Members of your clubs see your name sooner. A club also sees your pace, accuracy and number of runs.",
    ),
    ...ofModes("seen"),
    t("The host and its moderators can see all that was sent."),
  ],
  ...ofModes("section"),
  [
    t("Pupils in a class"),
    t(
      "The server keeps a pupil's name as the teacher typed it, their three pictures, and their work: each run, each word that they read or spelt, and when.",
    ),
    t(
      "The class's teachers can read that, and so can the host. Whoever has the class's code sees first names and nothing more. In a class race, classmates see each other's first names and results.",
    ),
    t("A pupil gets no ads, has no public name or score, and cannot share a link or join a club."),
    t(
      "A device keeps a pupil's work and pictures so that they can work offline. It drops them after 60 days away, once the server has that work.",
    ),
    t(
      "Removing a pupil or deleting the class erases their data. So does 18 months without use, after a notice that the app shows the teacher for 60 days.",
    ),
  ],
  [
    t("Erasing it"),
    t(
      "Delete my data, under Account, erases your scores, names, backups and account from the server, and all your data from this device. Fingerprints of your runs stay, to catch copies; they name nobody. The host's own backups are up to the host.",
    ),
    t("To erase this device, clear the site's data in the browser, or remove the app."),
  ],
];

function Contact(): JSX.Element {
  const { api } = useApp();
  const { value, failure, retry } = useLoaded("host", () => api.call("GET /host", {}), { isQuiet: true });
  const contact = value ? (value.contact ?? t("This host has not given one.")) : t("Asking the server…");
  return (
    <>
      <p data-contact>{failure ? t("It could not be fetched.") : contact}</p>
      {failure !== undefined && <Button onClick={retry}>{t("Try again")}</Button>}
    </>
  );
}

function Privacy(): JSX.Element {
  return (
    <Screen title={t("Privacy")}>
      {sections().map(([heading, ...paragraphs]) => [
        <h2 key={heading}>{heading}</h2>,
        paragraphs.map((text) => <p key={text}>{text}</p>),
      ])}
      <h2>{t("The host's contact")}</h2>
      <Contact />
      <Link route={{ to: "account" }}>{t("Account")}</Link>
    </Screen>
  );
}

export const pages: Pages = { privacy: () => <Privacy /> };
