export interface RateLimit {
  requests: number;
  seconds: number;
}

export const LIMITS = {
  bodyBytes: 256 * 1024,
  headerBytes: 16 * 1024,
  /** For the headers, and again for the body, which gains a second for each `slowestBytesPerSecond` that come. */
  arrivalSeconds: 15,
  slowestBytesPerSecond: 4096,
  fields: { characters: 2000, count: 10_000, depth: 16 },
  nameCharacters: 20,
  ticketsPerRequest: 10,
  pageSize: 100,
  /** How many entries of synced data are read at once. They are small, and a child makes thousands. */
  syncedPageSize: 1000,
  /** How long the answer to a sign-up, a recovery or a deletion is kept for a device that repeats it. */
  receiptDays: 7,
  passwordCharacters: { min: 8, max: 128 },
  recoveryCodeDigits: 16,
  deviceNameCharacters: 40,
  /** Of a history entry's summary, as JSON. */
  summaryCharacters: 2000,
  /** How many devices may each finish one run. */
  endingsPerRun: 5,
  speechCharacters: 100,
  speechQueue: 8,
  speechCacheBytes: 200 * 1024 * 1024,
  /** Of live boards, and as many again of race sockets. */
  connections: { perPlayer: 10, perAddress: 1500, perProcess: 10_000 },
  /** Requests of one address that wait for a password to be hashed. */
  passwordQueue: 1000,
  /** An admin token of this length cannot be guessed, so others' guesses do not lock it out. */
  strongTokenCharacters: 24,
  /** How long a guest who has stored nothing is kept after their last visit. */
  emptyGuestDays: 2,
  clubMembers: 200,
  clubsPerPlayer: 20,
  clubCodeDigits: 9,
  raceCodeDigits: 6,
  /** Days after its own on which a daily board still ranks runs. */
  dailyGraceDays: 2,
} as const;

/** The revision of a synced entry that has been removed. No value outranks it. */
export const REMOVED_REVISION = 1e15;

/** A player within this part of their own limit is still served when their address's is spent. */
export const LIGHT_USE = 0.4;

// An address may be a school or a carrier, so its limits are sized for about 2,000 players at once.
export const RATE_LIMITS = {
  addressRequests: { requests: 30_000, seconds: 60 },
  addressBoards: { requests: 30_000, seconds: 60 },
  addressTickets: { requests: 6000, seconds: 900 },
  addressHistory: { requests: 3000, seconds: 60 },
  addressReplays: { requests: 3000, seconds: 60 },
  addressSpeech: { requests: 6000, seconds: 60 },
  addressDescriptions: { requests: 600, seconds: 60 },
  addressSharedRuns: { requests: 3000, seconds: 60 },
  addressClubGuesses: { requests: 600, seconds: 900 },
  addressClassGuesses: { requests: 600, seconds: 900 },
  addressPasswordFailures: { requests: 1000, seconds: 900 },
  addressAdminFailures: { requests: 10, seconds: 900 },
  addressRaceRooms: { requests: 1000, seconds: 900 },
  addressRaceSeats: { requests: 10_000, seconds: 900 },
  addressRaceCodes: { requests: 300, seconds: 900 },
  playerRaceRooms: { requests: 30, seconds: 900 },
  playerRaceCodes: { requests: 10, seconds: 900 },
  playerRaceCommands: { requests: 60, seconds: 60 },
  playerRequests: { requests: 120, seconds: 60 },
  playerBoards: { requests: 300, seconds: 60 },
  playerPasswordFailures: { requests: 30, seconds: 900 },
  playerReplays: { requests: 120, seconds: 60 },
  playerHistory: { requests: 120, seconds: 60 },
  playerClubGuesses: { requests: 10, seconds: 900 },
  playerClassGuesses: { requests: 20, seconds: 900 },
  usernameFailures: { requests: 10, seconds: 900 },
  recoveryFailures: { requests: 5, seconds: 900 },
} as const satisfies Record<string, RateLimit>;

export type RateLimitName = keyof typeof RATE_LIMITS;

/** The kilobytes that an account's history may hold. */
export const HISTORY_KILOBYTES = 200 * 1024;

/**
 * What may be stored in a day, in kilobytes. An hour of play is about 20. A player under `light` is still served when
 * their address's quota is spent. History comes in bulk, so it is counted apart and cannot crowd out a run.
 */
export const QUOTAS = {
  play: { player: 5 * 1024, light: 512, address: 250 * 1024 },
  history: { player: HISTORY_KILOBYTES, light: 5 * 1024, address: 250 * 1024 },
} as const;

export type QuotaName = keyof typeof QUOTAS;
