export type Redact = (text: string) => string;

/** Hiding a value such as `1` or `true` would garble every message and protect nothing. */
export function isLongEnough(secret: string): boolean {
  return secret.length >= 6;
}

/** For logs and errors. */
export function createRedactor(secrets: Iterable<string | undefined>): Redact {
  return replaceSecrets([...secrets].map((secret) => secret ?? "").filter(isLongEnough), "[hidden]");
}

/** Replaces each secret, as written and as it would stand in a URL or in JSON. */
export function replaceSecrets(secrets: readonly string[], placeholder: string): Redact {
  const spellings = secrets.flatMap((secret) => [
    secret,
    encodeURIComponent(secret.toWellFormed()),
    JSON.stringify(secret).slice(1, -1),
  ]);
  // Longest first, so that a secret which contains another is hidden whole.
  const ordered = [...new Set(spellings)].filter(Boolean).sort((a, b) => b.length - a.length);
  const replace = (text: string, secret: string): string =>
    placeholder.includes(secret)
      ? text
          .split(placeholder)
          .map((part) => part.replaceAll(secret, placeholder))
          .join(placeholder)
      : text.replaceAll(secret, placeholder);
  return (text) => ordered.reduce(replace, text);
}
