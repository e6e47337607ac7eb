import { createHash } from "node:crypto";
import { isRecord, withoutNulls, withSortedKeys } from "../../json.ts";
import { isLongEnough, replaceSecrets } from "../../redaction.ts";
import { listedSecrets, secretsIn, settingsOf } from "../secrets/find-secrets.ts";
import type { ServerConfig } from "../types.ts";
import type { Entry } from "./entry-schema.ts";

/**
 * A hash of an entry as written, whatever the order of its keys. Variables are not filled in and secrets
 * that are written out are blanked, so rotating one changes nothing and the hash gives none away.
 */
export function fingerprintOf(written: Record<string, unknown>, entry: Entry): string {
  const { command = "", args, url = "", oauth, secrets } = entry;
  const texts = (map: unknown): Record<string, string> => withoutNulls(map) as Record<string, string>;
  const unexpanded: ServerConfig[] = [
    { command, args, env: texts(entry.env), secrets },
    { url, headers: texts(entry.headers), oauth, secrets },
  ];
  const found = unexpanded.flatMap((config) => [
    ...secretsIn(settingsOf(config)).filter(isLongEnough),
    ...listedSecrets(config),
  ]);
  const blank = replaceSecrets(found, "\0");
  const json = JSON.stringify(written, (_key, value: unknown) => {
    if (typeof value === "string") return blank(value);
    return isRecord(value) ? withSortedKeys(value) : value;
  });
  return createHash("sha256").update(json).digest("base64url");
}
