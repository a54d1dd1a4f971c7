import escapeHtml from "escape-html";
import { findRunId } from "../../src/protocol/codes.ts";
import { PICTURE, SHARED_PAGE_ROUTES } from "../../src/protocol/contract/sharing.ts";
import { formTexts } from "../../src/protocol/result-card.ts";
import { publicUrl } from "../http/public-url.ts";
import { serve } from "../http/route.ts";
import { isSealed } from "../runs/ranked-run.ts";
import { paintCard } from "./picture.ts";
import { findSharedRun, highlightsOf, requireSharedRun, runIsGone } from "./shared-run.ts";

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="/icons/icon-192.png">
${head}
</head>
<body>
<main>
<h1>${escapeHtml(title)}</h1>
${body}
</main>
</body>
</html>
`;
}

/** These stand outside the API's root. No cache may keep them, so that a deletion or a ban takes them down at once. */
export const sharedPageRoutes = serve(SHARED_PAGE_ROUTES, {
  async "GET /r/:id"(call) {
    const { response, input } = call;
    response.set("Cache-Control", "no-store").type("html");
    const id = findRunId(input.id);
    const run = id && (await findSharedRun(call.db, id));
    if (!run) {
      const reason = id ? runIsGone().message : "This link is cut short or damaged. Ask for it again.";
      const body = `<p>${escapeHtml(reason)}</p>\n<p><a href="/">Play T9 Wizard</a></p>`;
      return response.status(404).send(page("There is no run at this link", "", body));
    }
    const url = `${publicUrl(call)}/r/${run.id}`;
    const title = `${run.name} scored ${run.score.toLocaleString("en")} in T9 Wizard`;
    const facts = [
      run.day ? `${run.mode.title} ${run.day}` : run.mode.title,
      ...formTexts(await highlightsOf(run.record)),
    ];
    const invitation = isSealed(run, call.now())
      ? "Can you do better?"
      : run.mode.canBeRaced
        ? "Watch the replay, then beat it."
        : "Watch the replay.";
    const description = `${facts.join(" · ")}. ${invitation}`;
    const tags = {
      "og:type": "website",
      "og:site_name": "T9 Wizard",
      "og:url": url,
      "og:title": title,
      "og:description": description,
      "og:image": `${url}/picture.png`,
      "og:image:type": "image/png",
      "og:image:width": String(PICTURE.width),
      "og:image:height": String(PICTURE.height),
      "og:image:alt": `${title}. ${facts.join(" · ")}.`,
    };
    const head = [
      ...Object.entries(tags).map(([name, text]) => `<meta property="${name}" content="${escapeHtml(text)}">`),
      '<meta name="twitter:card" content="summary_large_image">',
      '<meta name="robots" content="noindex">',
      // A script and not a redirect, since a messenger would follow that to a page without these tags.
      '<script src="/follow-link.js" defer></script>',
    ];
    const body = `<p>${escapeHtml(description)}</p>\n<p><a href="/#/friends/run?id=${run.id}">Open it in T9 Wizard</a></p>`;
    return response.send(page(title, head.join("\n"), body));
  },

  async "GET /r/:id/picture.png"({ db, input, response }) {
    const { mode, day, name, score, record } = await requireSharedRun(db, input.id);
    const picture = paintCard({ title: mode.title, day, name, score, ...(await highlightsOf(record)) });
    // A messenger on the web shows it from its own origin.
    response.set({ "Cache-Control": "no-store", "Cross-Origin-Resource-Policy": "cross-origin" });
    response.type("png").send(Buffer.from(picture));
  },
});
