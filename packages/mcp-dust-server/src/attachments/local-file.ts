import { constants, openAsBlob } from "node:fs";
import { access, realpath, stat } from "node:fs/promises";
import { basename, isAbsolute, relative, resolve, sep } from "node:path";
import { CallError } from "../errors.ts";

/** Opens a file that, with every link resolved, is in an allowed folder. Its bytes are read at upload. */
export async function openLocalFile(
  path: string,
  allowedDirs: readonly string[],
): Promise<{ name: string; data: Blob }> {
  for (const dir of allowedDirs) {
    const file = await readableFileIn(dir, path).catch(() => undefined);
    if (file) return { name: basename(path), data: await openAsBlob(file) };
  }
  // One message for every cause, so that it tells nothing about files elsewhere.
  throw new CallError(
    "bad_attachment",
    `${JSON.stringify(path)} is not a readable file inside ${allowedDirs.join(" or ")}. ` +
      "Check the path, or allow its folder with --allow-dir.",
  );
}

async function readableFileIn(dir: string, path: string): Promise<string | undefined> {
  const [root, file] = await Promise.all([realpath(dir), realpath(resolve(dir, path))]);
  const route = relative(root, file);
  if (isAbsolute(route) || route.split(sep)[0] === "..") return undefined;
  await access(file, constants.R_OK);
  return (await stat(file)).isFile() ? file : undefined;
}
