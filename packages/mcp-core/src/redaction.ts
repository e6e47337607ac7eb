export type Redact = (text: string) => string;

/** Hiding a value such as `1` or `true` would garble every message and protect nothing. */
const SHORTEST_SECRET = 6;

/** Hides each secret, as written and as it would stand in a URL or in JSON. */
export function createRedactor(secrets: Iterable<string | undefined>): Redact {
  const spellings = [...secrets]
    .filter((secret): secret is string => secret !== undefined && secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [
      secret,
      encodeURIComponent(secret.toWellFormed()),
      JSON.stringify(secret).slice(1, -1),
    ]);
  // Longest first, so that a secret which contains another is hidden whole.
  const ordered = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  return (text) => ordered.reduce((hidden, secret) => hidden.replaceAll(secret, "[hidden]"), text);
}
