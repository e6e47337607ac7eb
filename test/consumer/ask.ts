import { createDustClient } from "@dustbridge/dust-client";

const { DUST_WORKSPACE_ID = "", DUST_API_KEY = "", DUST_DOMAIN } = process.env;
const dust = createDustClient({ workspaceId: DUST_WORKSPACE_ID, apiKey: DUST_API_KEY, baseUrl: DUST_DOMAIN });
const { text, citations } = await dust.ask({ agent: "SystemsThinking", query: process.argv[2] ?? "" });
console.log(text, citations);
