export interface RateLimit {
  requests: number;
  seconds: number;
}

export const LIMITS = {
  bodyBytes: 256 * 1024,
  headerBytes: 16 * 1024,
  fields: { characters: 2000, count: 10_000, depth: 16 },
  nameCharacters: 20,
  ticketsPerRequest: 10,
  pageSize: 100,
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
  streamsPerAddress: 200,
  streamsPerProcess: 5000,
  clubMembers: 200,
  clubsPerPlayer: 20,
  clubCodeDigits: 9,
  /** Days after its own on which a daily board still ranks runs. */
  dailyGraceDays: 2,
} as const;

// Many phones share one carrier address, so the address limits are generous.
export const RATE_LIMITS = {
  addressRequests: { requests: 6000, seconds: 60 },
  addressReplays: { requests: 1200, seconds: 60 },
  addressSpeech: { requests: 300, seconds: 60 },
  addressDescriptions: { requests: 60, seconds: 60 },
  addressSharedRuns: { requests: 600, seconds: 60 },
  addressClubGuesses: { requests: 150, seconds: 900 },
  addressPasswords: { requests: 100, seconds: 900 },
  addressAdminFailures: { requests: 10, seconds: 900 },
  addressRaceRooms: { requests: 300, seconds: 900 },
  addressRaceCodes: { requests: 100, seconds: 900 },
  playerRaceRooms: { requests: 30, seconds: 900 },
  playerRaceCodes: { requests: 10, seconds: 900 },
  playerRaceCommands: { requests: 60, seconds: 60 },
  playerRequests: { requests: 120, seconds: 60 },
  playerReplays: { requests: 120, seconds: 60 },
  playerHistory: { requests: 120, seconds: 60 },
  playerClubGuesses: { requests: 10, seconds: 900 },
  usernameFailures: { requests: 10, seconds: 900 },
  recoveryFailures: { requests: 5, seconds: 900 },
} as const satisfies Record<string, RateLimit>;

export type RateLimitName = keyof typeof RATE_LIMITS;

/** What may be stored, in kilobytes. An hour of play is about 20. */
export const QUOTAS = {
  playerDaily: 5 * 1024,
  addressDaily: 250 * 1024,
  accountHistory: 200 * 1024,
} as const;
