// docs/formats.md describes what each holds.

export const CHILD_PREFIX = "hunt/child/";
export const ROUND_PREFIX = "hunt/round/";
export const TOTALS_PREFIX = "hunt/totals/";
/** The oldest form of a child, which `convertProfiles` replaces. */
export const PROFILE_PREFIX = "hunt/profile/";
export const LIST_PREFIX = "hunt/list/";
export const DECISION_PREFIX = "hunt/decision/";
export const DEADLINE_PREFIX = "hunt/deadline/";
export const CLIP_PREFIX = "hunt/clip/";
export const WORK_PREFIX = "hunt/work/";
/** The id of a pupil's one child. It is the same on every device, so that their rounds add up. */
export const PUPIL_CHILD_ID = "pupil";
export const CURRENT_KEY = "hunt/current";
export const SHARING_KEY = "hunt/sharing";
/** In the device's store. */
export const DEVICE_KEY = "hunt/device";
export const DRAFT_KEY = "hunt/draft";

export const roundsPrefix = (childId: string): string => `${ROUND_PREFIX}${childId}/`;
