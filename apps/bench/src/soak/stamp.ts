import { hash } from "node:crypto";

/** What a server makes of a ticket. No prompt holds it before the call, so a reply cannot have guessed it. */
export function stampOf(server: string, ticket: string): string {
  return `stamp-${hash("sha1", `${server} ${ticket}`).slice(0, 12)}`;
}
