import { z } from "zod";
import { ApiError, invalidRequest } from "../api-error.ts";
import type { Caller } from "../identity.ts";
import { isDustTimeZone } from "./time-zones.ts";

const KEY_ORIGINS = ["excel", "gsheet", "make", "n8n", "powerpoint", "zapier"];
const RESERVED_ORIGINS = [
  "cli",
  "cli_programmatic",
  "extension",
  "raycast",
  "web",
  "slack",
  "teams",
  "email",
];
const PROVIDERS = ["openai", "anthropic", "mistral", "google_ai_studio", "deepseek", "fireworks", "xai"];

const shortText = z.string().max(255);

export const messageSchema = z.object({
  content: z.string().min(1),
  mentions: z
    .array(
      z.union([
        z.object({ configurationId: z.string() }),
        z.object({ type: z.literal("user"), userId: z.string() }),
      ]),
    )
    .refine((all) => all.filter((one) => "configurationId" in one).length <= 1, "Mention at most one agent"),
  context: z.object({
    username: shortText.min(1),
    timezone: z.string().refine(isDustTimeZone, "Invalid timezone"),
    fullName: shortText.nullable().default(null),
    email: shortText.toLowerCase().nullable().default(null),
    profilePictureUrl: z.string().max(2048).nullable().default(null),
    origin: z
      .enum(["api", "zendesk", ...KEY_ORIGINS, ...RESERVED_ORIGINS])
      .catch("api")
      .default("api"),
    clientSideMCPServerIds: z.array(z.string()).nullish(),
    selectedMCPServerViewIds: z.array(z.string()).nullish(),
  }),
  modelSelection: z
    .object({
      providerId: z.enum(PROVIDERS),
      modelId: z.string().min(1),
      reasoningEffort: z.string().optional(),
    })
    .optional(),
});

export type MessageBody = z.infer<typeof messageSchema>;

/** Refuses the parts of a message's context that this caller has no right to. */
export function checkContext(
  { context }: MessageBody,
  caller: Caller,
  zendeskUser: string | undefined,
): void {
  const { origin, clientSideMCPServerIds, selectedMCPServerViewIds } = context;
  if (!caller.email && (clientSideMCPServerIds || selectedMCPServerViewIds)) {
    throw new ApiError(401, "invalid_request_error", "MCP servers can be chosen only by a signed-in user.");
  }
  const isAllowed =
    origin === "api" || (origin === "zendesk" ? zendeskUser : !caller.email && KEY_ORIGINS.includes(origin));
  if (!isAllowed) throw invalidRequest(`This caller may not use the origin "${origin}".`);
}
