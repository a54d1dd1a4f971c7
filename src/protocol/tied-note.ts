/** The note of a ranked run that equals the player's best, and so cannot be told from it by its score. */
export const TIED_NOTE = "An earlier run of yours with the same score holds that place."; // not a message
