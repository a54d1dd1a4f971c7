/** A made-up typist of about 60 words a minute, who slips once in 30 keys, runs on for two, and erases them. */
export const SLIPPER = {
  wpm: 60,
  presses: [...Array.from({ length: 173 }, (_, index) => [70 + ((index * index * 37) % 211), "ok"])].flatMap(
    (press, index) =>
      index % 30 === 29
        ? [press, [150, "other"], [120, "+0"], [140, "+0"], [400, "erase"], [150, "erase"], [150, "erase"]]
        : [press],
  ),
};
