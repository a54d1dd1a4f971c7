/** Starts of sentences in the packaged book that are unsuitable or make no sense out of context (model-labelled). */
export const REJECTED_STARTS: ReadonlySet<number> = new Set([
  30771, 41665, 43941, 50399, 52189, 62463, 64502, 75288, 105287, 107118, 126992, 148625, 174221, 177171, 207868,
  259407, 339450, 349491, 621733, 652754, 664699, 692577, 729669, 780074, 792896, 815500, 921897, 930615, 981529,
  989880, 1003633, 1057348, 1074781, 1118965, 1163420,
]);
