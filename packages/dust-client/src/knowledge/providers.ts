/** Those whose name is not their id in title case. */
const NAMES = new Map([
  ["bigquery", "BigQuery"],
  ["github", "GitHub"],
]);
/** Dust queries these as tables, and keeps no text of theirs to search. */
const WITHOUT_TEXT = new Set(["bigquery", "salesforce", "snowflake"]);

/** A website is crawled into its own space. Any other provider's data belongs to the system space. */
export function isConnection(provider: string | undefined): boolean {
  return provider !== undefined && provider !== "webcrawler";
}

export function isSearchable(provider: string | undefined): boolean {
  return !WITHOUT_TEXT.has(provider ?? "");
}

/** Dust calls a connection `managed-google_drive`, or `managed-notion-eu`. People say Google Drive, or Notion (eu). */
export function nameForPeople(dustName: string, provider: string | undefined): string {
  const prefix = `managed-${provider}`;
  if (!provider || !dustName.startsWith(prefix)) return dustName;
  const name =
    NAMES.get(provider) ?? provider.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
  const suffix = dustName.slice(prefix.length + 1);
  return suffix ? `${name} (${suffix})` : name;
}
