import { randomBytes } from "node:crypto";
import { expect } from "vitest";
import { utcDay } from "../../src/protocol/days.ts";
import { makeAccount } from "./accounts.ts";
import { click, heading, press } from "./steps.ts";

export const newId = () => randomBytes(16).toString("hex");
export const newDevice = () => ({ id: newId(), secret: newId() });

export async function bodyOf(request) {
  const { status, body } = await request;
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

export async function makeTeacher(api, username = "teacher") {
  const device = newDevice();
  await makeAccount(api, [device], username);
  return device;
}

/** A class as the server first gave it, with its teacher's ways to change it. */
export async function makeClass(api, teacher, names = ["Ana López", "Ben Okoro"]) {
  const pupils = names.map((name) => ({ id: newId(), name }));
  const made = await bodyOf(api.as(teacher, "POST", "/classes", { id: newId(), name: "Room 4", pupils }));
  const call = (method, path = "", body) => api.as(teacher, method, `/classes/${made.id}${path}`, body);
  const login = ({ id, pictures }) => ({ code: made.code, pupilId: id, pictures });
  return {
    ...made,
    call,
    login,
    read: () => bodyOf(call("GET")),
    async signIn(pupil, device = newDevice()) {
      await bodyOf(api.as(device, "POST", "/classes/pupil/session", login(pupil)));
      return device;
    },
    async addList(words, name = "Week 1") {
      const id = newId();
      await bodyOf(call("PUT", `/lists/${id}`, { name, words }));
      return id;
    },
    async setWork(work) {
      const [id, today] = [newId(), utcDay(Date.now())];
      await bodyOf(call("PUT", `/work/${id}`, { fromDay: today, dueDay: today, ...work }));
      return id;
    },
  };
}

/** From the class's names, by keys. */
export async function enterPictures(page, { firstName, pictures }, pressed = pictures) {
  await heading(page, "Who are you?");
  await click(page, firstName);
  await heading(page, firstName);
  await press(page, ...pressed);
}
