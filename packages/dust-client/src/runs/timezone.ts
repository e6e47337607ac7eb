/** Dust's list of zones is older than these names. Each stands for one with the same clock. */
const OLDER_NAMES = new Map([
  ["Europe/Kyiv", "Europe/Kiev"],
  ["America/Ciudad_Juarez", "America/Denver"],
  ["America/Coyhaique", "America/Punta_Arenas"],
  ["America/Nuuk", "America/Godthab"],
  ["Asia/Qostanay", "Asia/Aqtobe"],
  ["Pacific/Kanton", "Pacific/Enderbury"],
]);

/** The zone to send for `wanted`, or for the machine's: the same one, its older name, or UTC. */
export function acceptedTimezone(wanted: string | undefined): string {
  try {
    const zone = new Intl.DateTimeFormat("en", { timeZone: wanted }).resolvedOptions().timeZone;
    return OLDER_NAMES.get(zone) ?? (/^[A-Z]/.test(zone) && zone !== "Etc/Unknown" ? zone : "UTC");
  } catch {
    return "UTC";
  }
}
