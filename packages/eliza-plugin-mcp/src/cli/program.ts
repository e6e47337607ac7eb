import { messageOf } from "@dustbridge/mcp-core/errors";
import { Command } from "commander";
import { CLIENT_INFO } from "../eliza/service/client-info.ts";
import { check } from "./check.ts";
import { login } from "./login.ts";
import { printError } from "./print.ts";

// Each command winds down by itself, so that an interrupt leaves no server running.
const interrupt = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
  process.on(name, () => interrupt.abort(new Error("Interrupted.")));

const program = new Command(CLIENT_INFO.name)
  .description(
    "Checks and signs in to the MCP servers of an Eliza character. Run it where you start the agent.",
  )
  .version(CLIENT_INFO.version)
  .showHelpAfterError();

program
  .command("check")
  .description("connect to each server and print its state, tools and errors")
  .argument("<character>", "the character's JSON file")
  .action(async (file: string) => {
    process.exitCode = (await check(file, interrupt.signal)) ? 0 : 1;
  });

program
  .command("login")
  .description("sign in to a remote server with OAuth")
  .argument("<server>", "the server's key in settings.mcp.servers")
  .argument("[character]", "the character's JSON file", "character.json")
  .action((server: string, file: string) => login(server, file, interrupt.signal));

try {
  await program.parseAsync();
} catch (error) {
  printError(messageOf(interrupt.signal.reason ?? error));
  process.exitCode = interrupt.signal.aborted ? 130 : 1;
}
