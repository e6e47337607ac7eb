import { createDustClient } from "../../src/index.ts";

const { DUST_API_KEY = "", DUST_WORKSPACE_ID = "", DUST_DOMAIN, DUST_AGENT_NAME, MODE } = process.env;

/** A key in the environment is not consent to spend: only `pnpm run test:live` sets this mode. */
export const isLive = MODE === "live";
export const agent = DUST_AGENT_NAME || "dust";
const baseUrl = DUST_DOMAIN || "https://dust.tt";

export function connect(apiKey = DUST_API_KEY) {
  const settingNames = { apiKey: "DUST_API_KEY", workspaceId: "DUST_WORKSPACE_ID", baseUrl: "DUST_DOMAIN" };
  return createDustClient({ apiKey, workspaceId: DUST_WORKSPACE_ID, baseUrl, settingNames });
}

/** Goes round the client, which would hide the very behaviour that is to be checked. */
export async function raw(path: string, body?: object, init?: RequestInit) {
  const response = await fetch(new URL(`/api/v1/w/${DUST_WORKSPACE_ID}/${path}`, baseUrl), {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${DUST_API_KEY}`, "content-type": "application/json" },
    body: JSON.stringify(body),
    ...init,
  });
  const text = await response.text();
  return { status: response.status, json: text.startsWith("{") ? JSON.parse(text) : undefined };
}
