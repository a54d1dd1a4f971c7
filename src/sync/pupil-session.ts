import { phrase } from "../core/languages/phrase.ts";
import { within } from "../platform/failures.ts";
import { t } from "../platform/messages.ts";
import type { Credentials } from "../protocol/api.ts";
import { CLASS_LIMITS } from "../protocol/class-limits.ts";
import type { PupilLogin, PupilSession } from "../protocol/classes.ts";
import { Refusal } from "../protocol/errors.ts";
import { noteProfile } from "../storage/account.ts";
import { PLAYER_KEY } from "../storage/keys.ts";
import { activePeople, loadRoster, type Person } from "../storage/people.ts";
import { newCredentials } from "../storage/player.ts";
import { changePass, noteAssignment, PASS_KEY, type Pass } from "../storage/pupils.ts";
import { addPupil, dismissPerson, seatPupil, unseatPupil } from "../storage/roster-changes.ts";
import type { Store } from "../storage/store.ts";
import type { Api } from "./api.ts";
import { storeOf, type SyncServices } from "./send-all.ts";
import { needing } from "./try-later.ts";

/** How long a pupil whom the device can let in by itself waits for the server. */
const PATIENCE_MS = 3000;

interface KnownPupil {
  id: string;
  store: Store;
  player: Credentials;
  pass?: Pass;
}

async function knownPupil({ database }: SyncServices, id: string): Promise<KnownPupil> {
  const store = storeOf(database, { id });
  const [player, pass] = (await store.getMany([PLAYER_KEY, PASS_KEY])) as [Credentials, Pass?];
  return { id, store, player: { id: player.id, secret: player.secret }, pass };
}

async function findPupil(services: SyncServices, { pupilId, card }: PupilLogin): Promise<KnownPupil | undefined> {
  for (const { id, pupil } of activePeople(await loadRoster(services.database))) {
    if (!pupil || (pupilId && pupil !== pupilId)) continue;
    const known = await knownPupil(services, id);
    if (pupilId || known.pass?.card === card) return known;
  }
}

async function keepSession(store: Store, { profile, assignment, pictures, card }: PupilSession): Promise<void> {
  await noteProfile(store, profile);
  await noteAssignment(store, assignment);
  await changePass(store, () => ({ pictures, card }));
}

/** By the server's rule, so that pulling the plug buys no more guesses. */
function refusalOffline({ pictures, wrongTries }: Pass, login: PupilLogin): Refusal | undefined {
  const isRight = login.pictures === pictures;
  if (login.card || (isRight && wrongTries < CLASS_LIMITS.wrongTries)) return undefined;
  return wrongTries + Number(!isRight) >= CLASS_LIMITS.wrongTries
    ? new Refusal("pupil_blocked", phrase("Too many wrong pictures have been tried. Ask your teacher."))
    : new Refusal("wrong_pictures", phrase("Those are not your pictures. Try again."));
}

function askServer(api: Api, login: PupilLogin, player: Credentials): Promise<PupilSession> {
  const offline = t("This device needs a connection to let you in this time. Ask your teacher.");
  return needing(offline, api.call("POST /classes/pupil/session", login, player));
}

async function signInAgain(
  { api }: SyncServices,
  { store, player, pass }: KnownPupil,
  login: PupilLogin,
): Promise<void> {
  try {
    const asking = askServer(api, login, player);
    const session = await (pass?.card ? within(asking, PATIENCE_MS) : asking).catch((error: unknown) => {
      if (error instanceof Refusal || !pass?.card) throw error;
      const refusal = refusalOffline(pass, login);
      if (refusal) throw refusal;
    });
    if (session) await keepSession(store, session);
  } catch (error) {
    const code = error instanceof Refusal && error.code;
    if (code === "wrong_pictures") await changePass(store, ({ wrongTries }) => ({ wrongTries: wrongTries + 1 }));
    if (code === "pupil_blocked") await changePass(store, () => ({ wrongTries: CLASS_LIMITS.wrongTries }));
    // The teacher has made a new card, so the old pictures must not work offline either.
    const isOwnLogin = login.card
      ? code === "wrong_card"
      : code === "wrong_pictures" && login.pictures === pass?.pictures;
    if (isOwnLogin) await voidPass(store);
    throw error;
  }
}

const voidPass = (store: Store): Promise<void> => changePass(store, () => ({ pictures: undefined, card: undefined }));

async function signInFirst(services: SyncServices, byId: string, login: PupilLogin): Promise<KnownPupil> {
  const player = newCredentials();
  const session = await askServer(services.api, login, player);
  const pupil = await knownPupil(
    services,
    await addPupil(services.database, byId, session.assignment.pupil.id, player),
  );
  // A new card may be that of a pupil who has work here. Their own identity must then be the one that is signed in.
  const own = pupil.player.id === player.id ? session : await askServer(services.api, login, pupil.player);
  await keepSession(pupil.store, own);
  return pupil;
}

/** Seats a pupil at the device, and resolves with their person's id. `byId` is the person at the class's names. */
export async function signInPupil(services: SyncServices, byId: string, login: PupilLogin): Promise<string> {
  const known = await findPupil(services, login);
  if (known) await signInAgain(services, known, login);
  const { id, store } = known ?? (await signInFirst(services, byId, login));
  await changePass(store, () => ({ wrongTries: 0, signedInAtMs: Date.now() }));
  await seatPupil(services.database, id);
  return id;
}

/** Acts on the server's word that a pupil's sign-in has ended. Only their removal erases anything. */
export async function followPupilRefusal(services: SyncServices, { id }: Person, { code }: Refusal): Promise<void> {
  const { database, api } = services;
  if (code === "player_deleted") {
    const isSeated = (await loadRoster(database)).seatedId === id;
    return dismissPerson(database, id, "erased", isSeated ? { code: "pupilRemoved" } : undefined);
  }
  const { store, player, pass } = await knownPupil(services, id);
  // A restore has lost the sign-in, but may have kept the card.
  if (code !== "password_reset" && pass?.card)
    try {
      return await keepSession(store, await askServer(api, { card: pass.card }, player));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  await voidPass(store);
  await unseatPupil(database, id, { code: code === "password_reset" ? "newCard" : "pupilUnknown" });
}
