import * as sdk from "@dust-tt/client";
import type { Turn } from "@dustbridge/dust-emulator";
import { expect, test } from "vitest";
import { checkUpload } from "../src/index.ts";
import { failureOf, question, workspace } from "./support/workspace.ts";

const listAttachments = (turn: Turn) =>
  turn.say(turn.attachments.map(({ title, text }) => `${title}=${text}`).join());

test("attachments reach the agent, in a new conversation and in a follow-up", async () => {
  const { dust, sent } = await workspace({ run: listAttachments });
  const bytes = new TextEncoder().encode("x,y");
  const attachments = [
    { name: "notes", data: "inline" },
    { name: "a.csv", data: bytes },
  ];
  const { conversationId, text } = await dust.ask({ ...question, attachments });
  expect(text).toBe("notes=inline,a.csv=x,y");
  expect(sent("POST", "/files")).toHaveLength(1);

  await dust.conversations.attach(conversationId, [await dust.files.upload({ name: "b.md", data: "bee" })]);
  const later = await dust.ask({
    ...question,
    conversationId,
    attachments: [{ name: "c.txt", data: new Blob(["sea"]) }],
  });
  expect(later.text).toBe("notes=inline,a.csv=x,y,b.md=bee,c.txt=sea");
});

test.each([
  [{ name: "a.zip", data: new Uint8Array(1) }, "does not accept the type"],
  [{ name: "a.txt", data: undefined }, "must be a string"],
  [{ name: "a.txt", data: "" }, "is empty"],
  [{ name: "a.PNG", data: new Uint8Array(5 * 1024 * 1024 + 1) }, "limit of 5 MB"],
])("one bad attachment stops all before anything is sent (%#)", async (bad, message) => {
  const { dust, emulator } = await workspace();
  const attachments = [{ name: "good.pdf", data: new Uint8Array(9) }, bad];
  expect((await failureOf(dust.ask({ ...question, attachments }))).message).toContain(message);
  expect(emulator.requests).toEqual([]);
});

test.each(["doc", "png", "pdf"])("text named %s, with no dot, stays text", async (name) => {
  const { dust } = await workspace({ run: listAttachments });
  const { text } = await dust.ask({ ...question, attachments: [{ name, data: "words" }] });
  expect(text).toBe(`${name}=words`);
});

test("every type that we declare is one that Dust's SDK lists", () => {
  const declared = Object.values({
    ...sdk.supportedOtherFileFormats,
    ...sdk.supportedImageFileFormats,
    ...sdk.supportedAudioFileFormats,
  })
    .flat()
    .flatMap((extension) => {
      try {
        return [checkUpload({ name: `a${extension}`, size: 1 })];
      } catch {
        return [];
      }
    });
  expect(new Set(declared).size).toBeGreaterThan(30);
  expect(declared.filter((type) => !sdk.isSupportedFileContentType(type))).toEqual([]);
});

test("an upload that breaks off starts again with a new record", async () => {
  const { dust, faults, sent } = await workspace();
  faults.add({ kind: "lost-reply", path: /files\/\w+/, times: 1 });
  const { fileId } = await dust.files.upload({ name: "a.txt", data: "again" });
  expect(await (await dust.files.download(fileId)).text()).toBe("again");
  expect(sent("POST", "/files")).toHaveLength(2);
  await dust.files.delete(fileId);
  expect((await failureOf(dust.files.download(fileId))).code).toBe("not_found");
});

test("a generated file downloads without the key reaching the storage host", async () => {
  const files = [{ title: "chart.csv", contentType: "text/csv", content: "1,2" }];
  const { dust, emulator } = await workspace({ run: (turn) => turn.tool({ name: "plot", files }) });
  const {
    files: [file],
  } = await dust.ask(question);
  expect(await (await dust.files.download(file?.fileId ?? "")).text()).toBe("1,2");
  expect(emulator.downloads).toEqual([{ fileId: file?.fileId, authorization: undefined }]);
});
