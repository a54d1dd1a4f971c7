export interface AppFacts {
  version: string;
  developer: string;
  hasAds: boolean;
}

const NAME = "T9 Wizard";
const SUBTITLE = "Type fast. Cast spells. Beat 5 bosses.";
const DESCRIPTION =
  "Words fall toward a wizard. Destroy them with one key press a letter, through 50 waves and five bosses. Plays offline.";
const NIGHT = "#0d0a2b";
export const ICON_SIZES = [56, 112];

/** Only a privileged app may depend on the ads SDK. Without ads the game needs no privilege. */
function features({ version, developer, hasAds }: AppFacts): object {
  // An emulated cursor would swallow the arrows and Enter.
  return {
    version,
    type: hasAds ? "privileged" : "web",
    developer: { name: developer },
    subtitle: SUBTITLE,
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
    ...features(facts),
    categories: ["games"],
    theme_color: NIGHT,
    default_locale: "en-US",
    locales: { "en-US": { name: NAME, subtitle: SUBTITLE, description: DESCRIPTION } },
  };
}

/** `manifest.webmanifest`, for KaiOS 3.x and 4.0. */
export function webManifest(facts: AppFacts): object {
  return {
    id: "t9wizard",
    name: NAME,
    short_name: NAME,
    description: DESCRIPTION,
    lang: "en-US",
    start_url: "/index.html",
    display: "standalone",
    orientation: "natural",
    theme_color: NIGHT,
    background_color: NIGHT,
    categories: ["games"],
    icons: ICON_SIZES.map((size) => ({ src: `/icons/icon-${size}.png`, type: "image/png", sizes: `${size}x${size}` })),
    b2g_features: { ...features(facts), ...(facts.hasAds && { dependencies: { "ads-sdk": "1.5.8" } }) },
  };
}
