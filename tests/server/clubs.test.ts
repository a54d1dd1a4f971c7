import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { LIMITS, RATE_LIMITS } from "../../src/protocol/limits.ts";
import { dumpOf, makeAccount, signIn } from "../support/accounts.ts";
import { runScoring } from "../support/runs.ts";
import { onEachDatabase } from "../support/servers.ts";

const PLACEHOLDER = expect.stringMatching(/^Player \d{4}$/);

onEachDatabase((serve) => {
  let api;
  beforeAll(async () => void (api = await serve({ PUBLIC_URL: "https://wizard.example/" })));
  beforeEach(() => api.reset());
  afterAll(() => api.stop());

  const as = (who, method, path, body) => api.as(botPlayer(who), method, path, body);
  const join = (who, code) => as(who, "POST", "/clubs/join", { code });
  const clubsOf = async (who) => (await as(who, "GET", "/clubs")).body.clubs;
  const decide = (action, subject) => api.admin("POST", "/decisions", { action, subject });
  const playerId = async (who) =>
    (await api.db.query("select player_id::text as id from devices where id = $1", [botPlayer(who).id]))[0].id;

  async function clubOf(owner, ...others) {
    for (const who of [owner, ...others]) await as(who, "PUT", "/name", { name: who });
    const { id, code } = (await as(owner, "POST", "/clubs", { name: "Class 4" })).body;
    for (const who of others) expect((await join(who, code)).status).toBe(200);
    const read = async (who, path = "") => (await as(who, "GET", `/clubs/${id}${path}`)).body;
    return {
      id,
      code,
      read,
      path: `/clubs/${id}`,
      board: (who, query = "") => as(who, "GET", `/leaderboard?club=${id}&${query}`),
      names: async (who) => (await read(who)).members.map(({ name, isOwner }) => name + (isOwner ? "*" : "")),
      memberId: async (name) => (await read(name)).members.find(({ isYou }) => isYou).memberId,
    };
  }

  async function play(who, points, { daysAgo = 0, controls = "keypad", ...options } = {}) {
    const { request } = await runScoring(points, who, { run: `${points} ${daysAgo}`, ...options });
    const { body } = await api.submit({ ...request, record: { ...request.record, controls } });
    expect(body.status).toBe("ranked");
    await api.db.query("update runs set created_at = now() - $2 * interval '1 day' where id = $1", [
      body.runId,
      daysAgo,
    ]);
    return body;
  }

  describe("a club's board", () => {
    test("is the public one narrowed to its members, and is theirs alone", async () => {
      const club = await clubOf("ann", "bob");
      const [ann, bob] = [await play("ann", 1200), await play("bob", 2000, { controls: "touch" })];
      await play("eve", 3000);
      expect((await club.board("ann")).body).toMatchObject({
        total: 2,
        you: { rank: 2, score: ann.score },
        entries: [
          { rank: 1, name: "bob", score: bob.score, runId: bob.runId, isYou: false },
          { rank: 2, name: "ann", isYou: true },
        ],
      });
      expect((await club.board("ann", "controls=keypad")).body.entries).toMatchObject([{ rank: 1, name: "ann" }]);
      expect((await club.board("bob", "offset=1&limit=1")).body.entries).toMatchObject([{ rank: 2, name: "ann" }]);
      expect((await club.board("ann", "mode=daily")).body.total).toBe(0);
      expect((await api.board()).entries.map(({ name }) => name)).toEqual([PLACEHOLDER, PLACEHOLDER, PLACEHOLDER]);

      expect((await club.board("eve")).code).toBe("not_club_member");
      expect((await api.call("GET", `/leaderboard?club=${club.id}&player=${botPlayer("ann").id}`)).status).toBe(401);
      for (const path of ["", "/table", "/improved"])
        expect((await club.read("eve", path)).error.code).toBe("not_club_member");
    });

    test("of all languages has each member once, by their best run, and names its language", async () => {
      const club = await clubOf("ann", "bob");
      const quest = (language) => ({ mode: "quest", choices: { language } });
      await play("ann", 1100, quest("en"));
      await play("ann", 3000, quest("es"));
      await play("bob", 2000, quest("ru"));
      for (const period of ["week", "all"])
        expect((await club.board("ann", `mode=quest&language=all&period=${period}`)).body.entries).toMatchObject([
          { name: "ann", contest: { language: "es" } },
          { name: "bob", contest: { language: "ru" } },
        ]);
      expect((await club.board("ann", "mode=quest&language=ru")).body.entries).toMatchObject([{ name: "bob" }]);
      expect((await api.call("GET", "/leaderboard?mode=quest&language=all")).code).toBe("bad_request");
    });

    test("keeps its all-time table equal to the runs through a removal, its undoing and a sign-in", async () => {
      await makeAccount(api, [botPlayer("laptop")]);
      const club = await clubOf("laptop", "phone");
      const runCounts = async () => {
        const [all, month] = [
          await club.read("laptop", "/table?period=all"),
          await club.read("laptop", "/table?period=month"),
        ];
        expect(all.members).toEqual(month.members);
        return all.members.map(({ runs }) => runs);
      };
      await play("laptop", 1100, { daysAgo: 3 });
      await play("phone", 1200, { daysAgo: 2, errorRate: 0.05 });
      const { runId } = await play("phone", 2000);
      expect(await runCounts()).toEqual([1, 2]);
      const removal = await decide("removeRun", runId);
      expect(await runCounts()).toEqual([1, 1]);
      await api.admin("POST", `/decisions/${removal.body.id}/undo`);
      expect(await runCounts()).toEqual([1, 2]);
      await signIn(api, botPlayer("phone"));
      expect(await runCounts()).toEqual([3]);
    });

    test("for this week leaves out a better run from before it", async () => {
      const club = await clubOf("ann", "bob");
      const [old, fresh] = [await play("ann", 3000, { daysAgo: 8 }), await play("ann", 1100)];
      await play("bob", 1500, { daysAgo: 40 });
      const scores = async (period) =>
        (await club.board("ann", `period=${period}`)).body.entries.map(({ score }) => score);
      expect([await scores("week"), await scores("month")]).toEqual([[fresh.score], [old.score]]);
      expect(await scores("all")).toHaveLength(2);
      expect((await api.call("GET", "/leaderboard?period=week")).code).toBe("bad_request");
    });

    test("of the most improved is won by a slow typist, and not by a change of controls", async () => {
      const club = await clubOf("slow", "fast", "switcher");
      await play("slow", 3000, { mode: "quest", keysPerSecond: 1, daysAgo: 8 });
      await play("slow", 3000, { mode: "quest", keysPerSecond: 1.5 });
      // With no earlier week the first runs are the measure, and this one is too short to be it alone.
      await play("fast", 1000, { mode: "quest", keysPerSecond: 4 });
      await play("fast", 2000, { keysPerSecond: 4 });
      await play("fast", 2100, { keysPerSecond: 4.3 });
      await play("switcher", 3000, { mode: "quest", keysPerSecond: 1, daysAgo: 8 });
      await play("switcher", 2000, { keysPerSecond: 4, controls: "letters" });
      const { entries } = await club.read("fast", "/improved");
      expect(entries.map(({ name }) => name)).toEqual(["slow", "fast"]);
      expect(entries[0].gain).toBeGreaterThan(0.25);
      expect(entries[0].pace).toBeLessThan(entries[1].pace);
    });

    test("comes with a table of each member's runs, pace and accuracy", async () => {
      const club = await clubOf("teacher", "ann");
      await play("ann", 3000, { keysPerSecond: 3, errorRate: 0.05 });
      await play("ann", 1100, { daysAgo: 8 });
      const [ann, teacher] = (await club.read("teacher", "/table")).members;
      expect(teacher).toMatchObject({ name: "teacher", runs: 0, pace: null, accuracy: null, lastDay: null });
      expect(ann).toMatchObject({ name: "ann", runs: 1, lastDay: new Date().toISOString().slice(0, 10) });
      expect(Math.abs(ann.pace - 3)).toBeLessThan(0.4);
      expect(Math.abs(ann.accuracy - 0.95)).toBeLessThan(0.03);
      expect((await club.read("teacher", "/table?period=all")).members[0].runs).toBe(2);
    });
  });

  describe("a code", () => {
    test("is digits with a link, for the owner's eyes, and may be typed with spaces", async () => {
      const club = await clubOf("ann");
      expect(club.code).toMatch(/^[1-9]\d{8}$/);
      expect((await club.read("ann")).link).toBe(`https://wizard.example/#/friends/join?code=${club.code}`);
      expect((await as("bob", "POST", "/clubs/invitation", { code: club.code })).body).toEqual({
        name: "Class 4",
        memberCount: 1,
      });
      const [first, second] = await Promise.all([
        join("bob", club.code.replace(/.../g, "$& ")),
        join("bob", Number(club.code)),
      ]);
      expect([first.body.memberCount, second.body.memberCount, first.body.code]).toEqual([2, 2, undefined]);
      expect((await as("ann", "POST", "/clubs", { name: "Class 4" })).body.id).toBe(club.id);
    });

    test("that is malformed, wrong, expired, full or of a closed club says which", async () => {
      const club = await clubOf("ann");
      const { code } = (await as("ann", "POST", `${club.path}/code`)).body;
      const answers = [await join("bob", "12"), await join("bob", "000000000"), await join("bob", club.code)];
      await api.db.query(
        `with made as (insert into players (name) select null from generate_series(3, ${LIMITS.clubMembers}) returning id)
         insert into club_members (club_id, player_id) select $1, id from made`,
        [club.id],
      );
      const forLastPlace = await Promise.all([join("bob", code), join("eve", code)]);
      expect(forLastPlace.map(({ status }) => status).sort()).toEqual([200, 409]);
      answers.push(await join("joe", code));
      await as("ann", "DELETE", club.path);
      answers.push(await join("joe", code));
      expect(answers.map(({ code }) => code)).toEqual([
        "bad_club_code",
        "wrong_club_code",
        "club_code_expired",
        "club_full",
        "club_closed",
      ]);
      expect(new Set(answers.map(({ body }) => body.error.message)).size).toBe(5);
    });

    test("lets in a class of 40 behind one address, though each mistypes it three times, and then stops guessers", async () => {
      const club = await clubOf("teacher");
      const pupils = Array.from({ length: 40 }, async (_, pupil) => {
        for (let slip = 0; slip < 3; slip++) expect((await join(`pupil ${pupil}`, `00000000${slip}`)).status).toBe(404);
        return (await join(`pupil ${pupil}`, club.code)).status;
      });
      expect(await Promise.all(pupils)).toEqual(Array(40).fill(200));

      const guess = async (who) => {
        for (let count = 0; count < RATE_LIMITS.playerClubGuesses.requests; count++) await join(who, "000000000");
        return join(who, club.code);
      };
      const stopped = await guess("eve");
      expect([stopped.code, Number(stopped.headers.get("Retry-After")) > 0]).toEqual(["too_many_club_guesses", true]);
      expect((await join("latecomer", club.code)).status).toBe(200);
      // The address's allowance, and then the reserve of ids that it does not know.
      for (const who of ["eve 2", "eve 3"]) {
        const sql = "update rate_counters set points = $1 where key like 'addressClubGuesses:%'";
        await api.db.query(sql, [RATE_LIMITS.addressClubGuesses.requests]);
        await join(who, "000000000");
      }
      expect((await join("eve 4", club.code)).code).toBe("too_many_club_guesses");
      expect((await join("latecomer", club.code)).status).toBe(200);
    });
  });

  test("a player is in at most 20 clubs, and a club's name passes the filter", async () => {
    for (let count = 0; count < LIMITS.clubsPerPlayer; count++)
      await as("bob", "POST", "/clubs", { name: `Club ${count}` });
    expect((await as("bob", "POST", "/clubs", { name: "One more" })).code).toBe("too_many_clubs");
    expect((await join("bob", (await clubOf("ann")).code)).code).toBe("too_many_clubs");
    for (const name of ["fuck", "Hijo de Puta"])
      expect((await as("ann", "POST", "/clubs", { name })).code).toBe("bad_club_name");
    expect((await as("ann", "POST", "/clubs", { name: " " })).code).toBe("bad_name");
  });

  test("only the owner removes, changes the code, hands over and closes", async () => {
    const club = await clubOf("ann", "bob", "eve");
    const [bob, eve] = [await club.memberId("bob"), await club.memberId("eve")];
    for (const [method, path] of [
      ["DELETE", `/members/${eve}`],
      ["POST", "/code"],
      ["PUT", "/owner"],
      ["DELETE", ""],
    ])
      expect((await as("bob", method, club.path + path, { memberId: bob })).code).toBe("not_club_owner");

    await as("ann", "DELETE", `${club.path}/members/${eve}`);
    await as("eve", "POST", `${club.path}/leave`);
    expect([(await club.board("eve")).code, (await join("eve", club.code)).code]).toEqual([
      "not_club_member",
      "removed_from_club",
    ]);
    expect((await as("ann", "PUT", `${club.path}/owner`, { memberId: eve })).code).toBe("no_such_member");

    expect((await as("ann", "PUT", `${club.path}/owner`, { memberId: bob })).body.code).toBeUndefined();
    expect((await join("eve", (await as("bob", "POST", `${club.path}/code`)).body.code)).status).toBe(200);
    expect(await club.names("eve")).toEqual(["ann", "bob*", "eve"]);
    await as("bob", "POST", `${club.path}/leave`);
    expect(await club.names("eve")).toEqual(["ann*", "eve"]);
    await as("ann", "DELETE", club.path);
    expect(await clubsOf("eve")).toEqual([]);
  });

  test("a removed member cannot come back by signing out, or as any other new guest", async () => {
    await makeAccount(api, [botPlayer("eve")]);
    const club = await clubOf("ann", "eve");
    const { code } = (await as("ann", "DELETE", `${club.path}/members/${await club.memberId("eve")}`)).body;
    expect((await join("eve", code)).code).toBe("removed_from_club");
    await as("eve", "DELETE", "/session");
    for (const who of ["eve", "private window"]) expect((await join(who, club.code)).code).toBe("club_code_expired");
    expect((await join("bob", `Join my club "Class 4" in T9 Wizard with the code ${code}.`)).body.memberCount).toBe(2);
  });

  test("a flagged or denied name is a placeholder, and a banned player is out until the ban is undone", async () => {
    const club = await clubOf("ann", "bob", "fuck");
    await play("ann", 1100);
    await as("eve", "PUT", "/name", { name: "Class 4" });
    for (const name of ["bob", "Class 4"]) await decide("denyName", name);
    expect(await club.names("ann")).toEqual(["ann*", PLACEHOLDER, PLACEHOLDER]);
    expect((await clubsOf("bob"))[0].name).toMatch(/^Club \d{4}$/);

    const ban = await decide("banPlayer", await playerId("ann"));
    expect(await club.read("bob")).toMatchObject({ memberCount: 2, isOwner: true });
    expect((await club.board("bob", "period=week")).body.total).toBe(0);
    expect((await club.read("bob", "/table")).members).toHaveLength(2);
    for (const answer of [club.board("ann"), join("ann", club.code), as("ann", "POST", "/clubs", { name: "Mine" })])
      expect((await answer).code).toBe("player_banned");
    await api.admin("POST", `/decisions/${ban.body.id}/undo`);
    expect((await club.names("bob"))[0]).toBe("ann*");
  });

  test("a guest's clubs join the account's, on all its devices, and signing out leaves them with it", async () => {
    await makeAccount(api, [botPlayer("laptop")]);
    const shared = await clubOf("phone", "laptop", "bob");
    await as("phone", "POST", "/clubs", { name: "Family" });
    await signIn(api, botPlayer("phone"));
    expect(await clubsOf("laptop")).toMatchObject([
      { name: "Class 4", memberCount: 2, isOwner: true },
      { name: "Family", memberCount: 1, isOwner: true },
    ]);
    await as("phone", "DELETE", "/session");
    expect([await clubsOf("phone"), (await shared.board("phone")).code]).toEqual([[], "not_club_member"]);
  });

  test("deleting a player takes them out, passes the club on, and closes one that is left empty", async () => {
    const club = await clubOf("ann", "bob", "joe");
    await play("ann", 1100);
    await as("ann", "DELETE", "/me");
    expect([await club.names("bob"), (await club.board("bob")).body.total]).toEqual([["bob*", "joe"], 0]);
    await Promise.all([as("bob", "DELETE", "/me"), as("joe", "DELETE", "/me")]);
    expect(JSON.stringify(await dumpOf(api.db))).not.toMatch(new RegExp(`Class 4|${club.id}`));
    expect((await join("eve", club.code)).code).toBe("club_closed");
  });
});
