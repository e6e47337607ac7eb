import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { answering, eventually, rawEntry, referenceServer, serviceFor, TRANSPORTS } from "../support/wire.ts";

function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "my files-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe("a result over 32 MiB", () => {
  it.each(TRANSPORTS)("fails alone over %s", async (transport) => {
    const { call } = await serviceFor(await rawEntry(transport));
    const bystander = call("wait");
    for (const id of ["first", "last"]) {
      await expect(call("big", { bytes: 34_000_000, id })).rejects.toMatchObject({
        code: "too_large",
        mayHaveRun: true,
      });
    }
    await call("release");
    expect(await bystander).toBe("released");
  });

  it("fails alone when it is a log read through the filesystem server", async () => {
    const folder = scratchFolder();
    const { call } = await serviceFor(referenceServer("filesystem", folder));
    const path = join(folder, "app.log");
    writeFileSync(path, '{"id":1,"level":"info"}\n'.repeat(750_000));
    await expect(call("read_text_file", { path })).rejects.toMatchObject({ code: "too_large" });
    expect(await call("read_text_file", { path, head: 1 })).toBe('{"id":1,"level":"info"}');
  });
});

describe("a question that names no call", () => {
  const start = async () => serviceFor(await rawEntry("stdio"));

  it.each(["ask_and_go", "go_and_ask"])(
    "is not shown to someone else when its call has ended (%s)",
    async (tool) => {
      const { call } = await start();
      const onElicit = answering();
      const bystander = call("wait", {}, { caller: "legal", onElicit });
      await call(tool, { text: "Private" }, { caller: "sales", onElicit: answering() });
      await eventually(async () =>
        expect(await call("heard", {}, { caller: "legal" })).toContain("several calls"),
      );
      await call("release");
      await bystander;
      expect(onElicit).not.toHaveBeenCalled();
    },
  );

  it("goes to the one person whose calls are open", async () => {
    const { call } = await start();
    const options = { caller: "sales", onElicit: answering() };
    const results = await Promise.all(["One", "Two"].map((text) => call("ask", { text }, options)));
    expect(results).toEqual([expect.stringContaining("accept"), expect.stringContaining("accept")]);
    expect(options.onElicit.mock.calls.map(([{ message }]) => message)).toEqual(["One", "Two"]);
  });

  it.each(["sales", "legal"])("is still heard by %s after a stop in sales", async (caller) => {
    const { call } = await start();
    const stop = new AbortController();
    const stopped = call("wait", {}, { caller: "sales", signal: stop.signal });
    await call("heard", {}, { caller: "sales" });
    stop.abort();
    await expect(stopped).rejects.toMatchObject({ code: "cancelled" });
    expect(await call("ask", {}, { caller, onElicit: answering() })).toContain("accept");
  });
});

describe("a page that has to be visited first", () => {
  it("is put to the person, and then the call is sent again", async () => {
    const { call } = await serviceFor(await rawEntry("JSON"));
    const onElicit = answering();
    expect(await call("visit", {}, { onElicit })).toBe("connected");
    expect(onElicit.mock.calls).toMatchObject([[{ mode: "url", url: "https://example.com/c" }, {}]]);
  });

  it("fails the call, as one that did not run, if they decline", async () => {
    const { call } = await serviceFor(await rawEntry("JSON"));
    await expect(call("visit", {}, { onElicit: answering({ action: "decline" }) })).rejects.toMatchObject({
      message: expect.stringContaining("visit a page"),
      mayHaveRun: false,
    });
  });
});

describe("roots", () => {
  it.each([false, true])("are offered as file URIs (2026-07-28: %s)", async (modern) => {
    const folder = scratchFolder();
    const { call } = await serviceFor({ ...(await rawEntry("a stream", { modern })), roots: [folder] });
    expect(await call("roots")).toContain(`"uri":"${pathToFileURL(folder)}"`);
    expect(await call("heard")).toContain('"roots":{}');
  });

  it("are not declared when there are none", async () => {
    const { call } = await serviceFor(await rawEntry("JSON"));
    expect(await call("heard")).not.toContain("roots");
  });

  it("tell the filesystem server where it may work", async () => {
    const folder = scratchFolder();
    const { call } = await serviceFor({ ...referenceServer("filesystem"), roots: [folder] });
    await eventually(async () => expect(await call("list_allowed_directories")).toContain(folder));
  });
});
