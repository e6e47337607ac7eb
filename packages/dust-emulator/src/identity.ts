export const WORKSPACE_ID = "wEmulated1";
export const ADMIN_KEY = "sk-emulator-admin-000000000000000000";
export const READ_ONLY_KEY = "sk-emulator-reader-00000000000000000";
export const USER_EMAIL = "member@example.com";
export const USER_TOKEN = [{ alg: "none" }, { sub: USER_EMAIL }, "emulated"]
  .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
  .join(".");

export const WORKSPACE_CREATED_AT = Date.UTC(2026, 0, 5);

export interface Caller {
  role: "admin" | "user";
  /** The signed-in member's address; API keys have none. */
  email: string | null;
  /** The spaces that were added to it, in which it may write whatever its role. */
  spaces: "all" | string[];
}

/** Everyone with an example.com address belongs to the workspace. */
export function memberEmail(email: string | null | undefined): string | null {
  const address = email?.toLowerCase();
  return address?.endsWith("@example.com") ? address : null;
}

export function userJson(email: string): object {
  const name = email.slice(0, email.indexOf("@"));
  return {
    id: 1,
    sId: `usr_${name}`,
    createdAt: WORKSPACE_CREATED_AT,
    provider: null,
    username: name,
    email,
    firstName: name,
    lastName: null,
    fullName: name,
    image: null,
  };
}

export function workspaceJson({ role }: Caller): object {
  return {
    id: 1,
    sId: WORKSPACE_ID,
    name: "Example Works",
    role,
    segmentation: null,
    whiteListedProviders: null,
    defaultEmbeddingProvider: null,
  };
}
