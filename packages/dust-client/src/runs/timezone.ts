/** Dust's list of zones is older than these names. Each maps to an older zone with the same clock. */
const OLDER_NAMES = new Map([
  ["Europe/Kyiv", "Europe/Kiev"],
  ["America/Ciudad_Juarez", "America/Denver"],
  ["America/Coyhaique", "America/Punta_Arenas"],
  ["America/Nuuk", "America/Godthab"],
  ["Asia/Qostanay", "Asia/Aqtobe"],
  ["Pacific/Kanton", "Pacific/Enderbury"],
]);

/** The zone, or the machine's, as Dust would know it. A name that `Intl` does not know is left for Dust to judge. */
export function timezoneForDust(wanted: string | undefined): string {
  try {
    const zone = new Intl.DateTimeFormat("en", { timeZone: wanted }).resolvedOptions().timeZone ?? "UTC";
    return OLDER_NAMES.get(zone) ?? zone;
  } catch {
    return String(wanted);
  }
}
