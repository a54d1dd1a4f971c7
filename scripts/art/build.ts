import { writeFileSync } from "node:fs";
import { Bitmap } from "../../src/canvas/art/bitmap.ts";
import { wizardSprite } from "../../src/modes/t9/art/wizard.ts";
import { cardArt } from "./card.ts";
import { buildFont } from "./font.ts";
import { logo } from "./logo.ts";
import { CYRILLIC_GLYPHS, LATIN_GLYPHS } from "./more-glyphs.ts";
import { appIcon, menuBackdrop } from "./pictures.ts";
import { savePicture } from "./save.ts";
import { SCENES } from "./scenes.ts";
import { TILES } from "./tiles.ts";

// These files are committed. Run `npm run art` after changing what they are drawn from.
writeFileSync("src/ui/assets/spellbook.otf", buildFont());
writeFileSync("src/canvas/fonts/spellbook-latin.otf", buildFont(LATIN_GLYPHS));
writeFileSync("src/canvas/fonts/spellbook-cyrillic.otf", buildFont(CYRILLIC_GLYPHS));
savePicture("src/ui/assets/logo.png", logo());
savePicture("src/ui/assets/backdrop.png", menuBackdrop());
writeFileSync("server/sharing/art.json", cardArt());
for (const [mode, draw] of Object.entries(TILES)) savePicture(`src/modes/${mode}/tile.png`, draw());
for (const [name, draw] of Object.entries(SCENES)) savePicture(`src/ui/assets/${name}.png`, draw());
savePicture("public/icons/icon-32.png", new Bitmap(32, 32).draw(wizardSprite("cast"), -2, -1));
for (const size of [192, 512]) {
  savePicture(`public/icons/icon-${size}.png`, appIcon(size, false));
  savePicture(`public/icons/maskable-${size}.png`, appIcon(size, true));
}
