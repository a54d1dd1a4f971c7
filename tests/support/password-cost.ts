import { COST } from "../../server/players/passwords.ts";

const REAL_ROUNDS = COST.N;

/** Hundreds of sign-ins would take minutes. The servers that tests spawn keep the real cost. */
export const useCheapHashes = () => void (COST.N = 1024);
export const useRealHashes = () => void (COST.N = REAL_ROUNDS);
