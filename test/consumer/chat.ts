// Runs beside copies of the demo's `agent` and `stand-in` folders and its character, which names the plugin.
import { newRoom, startAgent } from "./agent/agent.ts";
import character from "./character.json" with { type: "json" };
import { standInPlugin } from "./stand-in/stand-in.ts";

const plugins = character.plugins.filter((name) => name !== "@elizaos/plugin-openai");
const agent = await startAgent({ character: { ...character, plugins }, plugins: [standInPlugin] });
const mcp = await agent.runtime.getServiceLoadPromise("mcp");
await mcp.waitForInitialization();
for (const reply of await agent.say(process.argv[2] ?? "", newRoom())) console.log(reply.text);
await agent.stop();
process.exit();
