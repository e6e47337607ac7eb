/** Zones that are newer than Dust's fixed list. */
const TOO_NEW = new Set([
  "Europe/Kyiv",
  "America/Ciudad_Juarez",
  "America/Coyhaique",
  "Asia/Qostanay",
  "Etc/Unknown",
]);

// Intl lists one name for each zone, so aliases such as `Asia/Kolkata` are added as they are seen.
const accepted = new Set(["UTC", ...Intl.supportedValuesOf("timeZone")]);

export function isDustTimeZone(name: string): boolean {
  if (TOO_NEW.has(name)) return false;
  if (accepted.has(name)) return true;
  // Intl also takes offsets and any letter case, which a list of names does not.
  if (!/^[A-Z][\w+-]*(\/[A-Z][\w+-]*)*$/.test(name)) return false;
  try {
    const { timeZone } = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions();
    if (timeZone !== name && timeZone.toLowerCase() === name.toLowerCase()) return false;
  } catch {
    return false;
  }
  accepted.add(name);
  return true;
}
