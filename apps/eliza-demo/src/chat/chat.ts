import type { ReplyFlags } from "@dustbridge/eliza-plugin-mcp";
import type { Content } from "@elizaos/core";
import type { Session } from "../session/session.ts";
import type { Screen } from "../terminal/screen.ts";
import { isCommand, runCommand } from "./commands.ts";

/** Takes the person's lines to the agent, and the agent's work to the screen. */
export class Chat {
  readonly session: Session;
  readonly screen: Screen;
  /** The question that the agent's last message put to the person, if it put one. */
  waiting?: string;
  hasFailed = false;

  constructor(session: Session, screen: Screen) {
    this.session = session;
    this.screen = screen;
    session.onProgress(({ server, tool, message = "" }) => {
      const [activity, ...draft] = message.split("\n");
      screen.status(`${server}: ${activity || tool}`, draft.join(" ").trim());
    });
    for (const { name, error, warnings } of session.servers()) {
      if (error && name === "dust") this.hasFailed = true;
      for (const problem of error ? [error] : warnings) screen.failure(`${name}: ${problem}`);
    }
  }

  /** Never rejects: a failure is shown, and the chat can go on. */
  async send(line: string): Promise<void> {
    try {
      if (isCommand(line)) this.screen.markdown(runCommand(line, this.session));
      else this.#show(await this.screen.during("Thinking", () => this.session.say(line)));
    } catch (error) {
      this.hasFailed = true;
      this.screen.failure(error);
    }
  }

  #show(replies: (Content & ReplyFlags)[]): void {
    const { agentName } = this.session;
    const files = replies.flatMap(({ attachments = [] }) => attachments.map(({ url }) => `Attached: ${url}`));
    const text = [...replies.flatMap((reply) => reply.text || []), ...files].join("\n\n");
    this.waiting = replies.some((reply) => reply.mcpWaiting) ? text : undefined;
    this.hasFailed ||= replies.some((reply) => reply.mcpFailed);
    if (!text) this.screen.hint(`${agentName} said nothing.`);
    else if (this.waiting) this.screen.request(agentName, text);
    else this.screen.reply(agentName, text);
  }
}
