import { Bitmap } from "../../../canvas/art/bitmap.ts";
import type { Outcome } from "../../../core/engine/ruleset.ts";
import type { SettingName } from "../staging.ts";
import { paintFigure } from "./figure.ts";
import { emptyGown, newPatient } from "./haunts.ts";
import { DAWN, LAMPLIGHT, perspectiveFor, Room, type Perspective } from "./room.ts";
import { EYE_HEIGHT, type Setting } from "./scenery.ts";
import { SETTINGS } from "./settings/index.ts";

const FIGURE_HEIGHT = 2.15;

/** A setting, traced for one size of picture. */
export interface Stage {
  room: Room;
  setting: Setting;
  view: Perspective;
}

export function stageFor(name: SettingName, width: number, height: number): Stage {
  const [setting, view] = [SETTINGS[name], perspectiveFor(width, height)];
  return { room: new Room(setting, view), setting, view };
}

interface Placement {
  distance: number;
  across: number;
  pose: number;
  gape: number;
}

/** The figure alone, in a picture of the stage's size. */
export function paintHer({ room, setting, view }: Stage, { distance, across, pose, gape }: Placement): Bitmap {
  const { width, height, centreX, horizon, focal } = view;
  const size = (FIGURE_HEIGHT * focal) / distance;
  // Close up, she stoops until her face is level with ours.
  const standingTop = horizon + (EYE_HEIGHT * focal) / distance - size;
  const top = distance < 1 ? horizon * 0.9 - size * 0.15 : Math.max(standingTop, horizon * 0.4 - size * 0.15);
  const left = centreX - size / 2 + (across * focal) / distance;
  const stance = { pose, gape, light: Math.min(1.05, 0.3 + 2.6 / distance), gown: setting.gown };
  return room.hideBehind(paintFigure(new Bitmap(width, height), left, top, size, stance), distance);
}

/** A run's last picture: the dawn, or the two of them. */
export function paintEnding(stage: Stage, outcome: Outcome): Bitmap {
  const { room, setting } = stage;
  const isWin = outcome === "win";
  const light = isWin ? DAWN : LAMPLIGHT;
  const { bitmap, left, top } = room.paintProps(isWin ? emptyGown(setting) : newPatient(), light);
  const picture = room.paint(light).stamp(bitmap, left, top);
  return isWin ? picture : picture.stamp(paintHer(stage, { distance: 4.6, across: -0.25, pose: 2, gape: 4 }), 0, 0);
}
