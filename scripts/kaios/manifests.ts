import { phrase } from "../../src/core/languages/phrase.ts";
import { translatedLanguages, translationsOf } from "../messages/compile.ts";

export interface AppFacts {
  version: string;
  developer: string;
  hasAds: boolean;
}

const NAME = "T9 Wizard";
const SUBTITLE = phrase("Type fast. Cast spells. Beat 5 bosses.");
const DESCRIPTION = phrase(
  "Words fall toward a wizard. Destroy them with one key press a letter, through 50 waves and five bosses. Plays offline.",
);
const NIGHT = "#0d0a2b";
export const ICON_SIZES = [56, 112];

interface Listing {
  name: string;
  subtitle: string;
  description: string;
}

/** The most characters that the store takes. */
const LIMITS = { name: 20, subtitle: 40 };

/** Throws if the store would refuse the listing. */
export function checkListing(lang: string, listing: Listing): void {
  for (const field of ["name", "subtitle"] as const) {
    const { length } = listing[field];
    if (length > LIMITS[field])
      throw new Error(
        `The ${field} for ${lang} has ${length} characters, and KaiOS takes at most ${LIMITS[field]}: "${listing[field]}"`,
      );
  }
}

/** How each language lists the app, by a tag with its likeliest region, as in pt-BR. */
export function listings(): Record<string, Listing> {
  const all: Record<string, Listing> = { "en-US": { name: NAME, subtitle: SUBTITLE, description: DESCRIPTION } };
  for (const code of translatedLanguages()) {
    const { [SUBTITLE]: subtitle = SUBTITLE, [DESCRIPTION]: description = DESCRIPTION } = translationsOf(code);
    all[`${code}-${new Intl.Locale(code).maximize().region}`] = { name: NAME, subtitle, description };
  }
  for (const [lang, listing] of Object.entries(all)) checkListing(lang, listing);
  return all;
}

function features({ version, developer }: AppFacts, type: "web" | "privileged", subtitle = SUBTITLE): object {
  // An emulated cursor would swallow the arrows and Enter.
  return {
    version,
    type,
    // Lets the volume keys set the game's loudness, and not the ringer's.
    permissions: { "audio-channel-content": { description: "Volume keys" } },
    developer: { name: developer },
    subtitle,
    cursor: false,
  };
}

/** `manifest.webapp`, for KaiOS 2.5. */
export function webappManifest(facts: AppFacts): object {
  return {
    name: NAME,
    description: DESCRIPTION,
    launch_path: "/index.html",
    icons: Object.fromEntries(ICON_SIZES.map((size) => [size, `/icons/icon-${size}.png`])),
    // Here a privileged app's content policy would block the ads SDK's remote script.
    ...features(facts, "web"),
    categories: ["games"],
    theme_color: NIGHT,
    default_locale: "en-US",
    locales: listings(),
  };
}

/** `manifest.webmanifest`, for KaiOS 3.x and 4.0, which also take a file for each language, the default one included. */
export function webManifest(facts: AppFacts, lang = "en-US"): object {
  const { subtitle, description } = listings()[lang]!;
  return {
    id: "t9wizard",
    name: NAME,
    short_name: NAME,
    description,
    lang,
    start_url: "/index.html",
    display: "standalone",
    orientation: "natural",
    theme_color: NIGHT,
    background_color: NIGHT,
    categories: ["games"],
    icons: ICON_SIZES.map((size) => ({ src: `/icons/icon-${size}.png`, type: "image/png", sizes: `${size}x${size}` })),
    // Only a privileged app may depend on the ads SDK.
    b2g_features: facts.hasAds
      ? { ...features(facts, "privileged", subtitle), dependencies: { "ads-sdk": "1.5.8" } }
      : features(facts, "web", subtitle),
  };
}
