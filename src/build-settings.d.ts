/** Set by the build; see vite.config.ts. */
declare const __TARGET__: "web" | "kaios";
/** The API's origin; empty for the page's own. */
declare const __API_URL__: string;
/** The KaiAds publisher id; empty for no ads. */
declare const __ADS_PUBLISHER__: string;
declare const __ADS_TEST__: boolean;
/** One loss in this many is followed by an ad. */
declare const __ADS_EVERY__: number;
declare const __VERSION__: string;
/** The folders of public/ that modes name in their download.json. */
declare const __MODE_FOLDERS__: string[];
