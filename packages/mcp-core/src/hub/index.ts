export type {
  CallToolResult,
  ContentBlock,
  ElicitResult,
  GetPromptResult,
  Progress,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplateType as ResourceTemplate,
  Tool,
} from "@modelcontextprotocol/client";
export { UriTemplate } from "@modelcontextprotocol/client";
export { createHub } from "./create-hub.ts";
export { HubError, type HubErrorCode } from "./hub-error.ts";
/** `signIn(options: SignInOptions): Promise<SignInOutcome>` */
export { signIn } from "./oauth/sign-in.ts";
export { defaultTokenFile } from "./oauth/token-file.ts";
export type {
  CallOptions,
  Elicitation,
  Hub,
  HubOptions,
  OAuthConfig,
  RemoteServerConfig,
  ServerConfig,
  ServerSnapshot,
  ServerStatus,
  SignInOptions,
  SignInOutcome,
  StdioServerConfig,
} from "./types.ts";
/** `validateArguments(schema: object, args: unknown): string[]`, one problem each; empty when valid. */
export { validateArguments } from "./validate-arguments.ts";
