/** Stands in for a person who allows the sign-in: follows the issuer's redirect back to the client. */
export async function visit(url: URL): Promise<void> {
  await (await fetch(url)).text();
}
