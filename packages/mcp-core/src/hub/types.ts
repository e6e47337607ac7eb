import type {
  CallToolResult,
  ElicitRequest,
  ElicitResult,
  GetPromptResult,
  Implementation,
  Progress,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplateType,
  Tool,
} from "@modelcontextprotocol/client";
import type { Logger } from "../logging.ts";
import type { Delays } from "./limits.ts";

/** A tool that it does not offer is neither listed nor called. */
export interface ToolFilter {
  offers(tool: string): boolean;
  /** A warning for each pattern that matches none of `tools`, and so is probably mistyped. */
  unmatchedPatterns(tools: readonly string[]): string[];
}

interface SharedConfig {
  /** The name shown to people. Without it, the server's own title or else its key is used. */
  title?: string;
  /** How long connecting may take, and how long a call may stay silent. 60 s by default. */
  timeoutMs?: number;
  toolFilter?: ToolFilter;
  /** What is doubtful in the settings, to be logged and shown with the server. */
  warnings?: readonly string[];
  /** Further names in this entry whose values are hidden in results. */
  secrets?: string[];
  /** Folders offered as MCP roots, as absolute paths. */
  roots?: string[];
  /** The variables that were filled into the other fields. One with a secret's name is hidden wherever it went. */
  variables?: Record<string, string>;
}

export interface StdioServerConfig extends SharedConfig {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

export interface RemoteServerConfig extends SharedConfig {
  url: string;
  headers?: Record<string, string>;
  /** `auto`, the default, tries Streamable HTTP and then the older SSE. */
  transport?: "sse" | "auto";
  /** Needed only for a client registered beforehand, a fixed scope or the client-credentials grant. */
  oauth?: OAuthConfig;
}

export interface OAuthConfig {
  /** `authorization_code` by default. `client_credentials` needs `clientId` and `clientSecret`. */
  grant?: "authorization_code" | "client_credentials";
  clientId?: string;
  clientSecret?: string;
  scope?: string;
  /** The only issuer that gets this client's credentials. By default, the first one used. */
  issuer?: string;
  /** Signs in at an issuer that checks PKCE without declaring it. */
  assumePkce?: boolean;
  /** The HTTPS address of a client ID metadata document, for issuers that accept one. */
  clientMetadataUrl?: string;
  /** The loopback port of the sign-in redirect, for issuers that insist on a registered one. */
  redirectPort?: number;
}

/** Tell the two apart with `"command" in config`. */
export type ServerConfig = StdioServerConfig | RemoteServerConfig;

/** A server that is listed but never started: `disconnected` if it has an `error`, and otherwise `disabled`. */
export interface IdleConfig {
  idle: true;
  title?: string;
  error?: string;
}

export type ServerStatus = "connecting" | "connected" | "disconnected" | "needs_sign_in" | "disabled";

/** What a server offers. The last known catalogue stays in place while a server is down. */
export interface Catalogue {
  readonly instructions?: string;
  readonly tools: readonly Tool[];
  readonly resources: readonly Resource[];
  readonly resourceTemplates: readonly ResourceTemplateType[];
  readonly prompts: readonly Prompt[];
  /** What was left out and why, such as a tool with a broken schema. */
  readonly warnings: readonly string[];
}

/** Holds no secret. It, and each array in it, keeps its identity until its content changes. */
export interface ServerSnapshot extends Catalogue {
  readonly key: string;
  readonly title: string;
  readonly status: ServerStatus;
  /** Why the server is not connected. */
  readonly error?: string;
}

/** A server's question: a form (`requestedSchema`), or with `mode: "url"` a page to visit. */
export type Elicitation = ElicitRequest["params"];

/** Names a call that its server runs as a task. It is plain JSON, to be stored for `resumeTask`. */
export interface TaskHandle {
  version: 1;
  taskId: string;
}

export interface CallOptions {
  /** Cancels the call, and its task if it has one. */
  signal?: AbortSignal;
  /** Equal for the calls of one person in one room, so that a question from any of them may go to them. */
  caller?: string;
  /** Called once, when the server turns the call into a task. The call goes on waiting for the result. */
  onTask?: (task: TaskHandle) => void;
  onProgress?: (progress: Progress) => void;
  /**
   * Puts a server's question to a person; the call's timeout pauses meanwhile. `signal` fires when the
   * answer is no longer wanted. Without this option, questions are cancelled.
   */
  onElicit?: (request: Elicitation, context: { signal: AbortSignal }) => Promise<ElicitResult>;
}

export interface HubOptions {
  logger: Logger;
  clientInfo: Implementation;
  /** Where `signIn` keeps OAuth tokens. `~/.dustbridge/mcp-tokens.json` by default. */
  tokenFile?: string;
  /** Shorter ones keep tests from sleeping. */
  delays?: Partial<Delays>;
  /**
   * The owner's own settings and variables, by name. The secrets among them are hidden as a server's are.
   * It is called for each result, and returns the same array until they change.
   */
  ownSettings?: () => readonly [name: string, value: string][];
  /** Called whenever `servers()` has something new. */
  onChange?: () => void;
}

/** Every failure is a `HubError`. A tool's own failure is a result with `isError`. */
export interface Hub {
  /** Starts connecting in the background, in place of any server with that key. */
  add(key: string, config: ServerConfig | IdleConfig): void;
  remove(key: string): Promise<void>;
  /** Resolves when the new attempt has ended, well or badly. */
  restart(key: string): Promise<void>;
  /** Resolves when the first attempt of each server (or only of `key`) has ended, well or badly. */
  ready(key?: string): Promise<void>;
  /** In the order added. The same array until something changes. */
  servers(): readonly ServerSnapshot[];
  /** Checks nothing: `validateArguments` is the caller's step. Numbers are sent as `withExactNumbers` says. */
  callTool(
    server: string,
    tool: string,
    args?: Record<string, unknown>,
    options?: CallOptions,
  ): Promise<CallToolResult>;
  /** Waits for the result of a task that an earlier hub began, and for its server to connect. */
  resumeTask(server: string, task: TaskHandle, options?: CallOptions): Promise<CallToolResult>;
  readResource(server: string, uri: string, options?: CallOptions): Promise<ReadResourceResult>;
  getPrompt(
    server: string,
    name: string,
    args?: Record<string, string>,
    options?: CallOptions,
  ): Promise<GetPromptResult>;
  /** Hides in any text what is hidden in results. */
  hideSecrets(text: string): string;
  /** Resolves when every connection is closed and every process is gone. Tasks are left running. */
  stop(): Promise<void>;
}

export interface SignInOptions {
  config: RemoteServerConfig;
  clientInfo: Implementation;
  tokenFile?: string;
  /** Shows the person the page to sign in on. */
  onAuthorizationUrl: (url: URL) => void | Promise<void>;
  signal?: AbortSignal;
}

export type SignInOutcome = "signed_in" | "not_needed";
