import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Task, ToolRequest } from "./scripted-model.ts";

export type ToolTask = Task & { request: ToolRequest };

function lookUp(server: string, thing: string, id: string, message: string): ToolTask {
  const tool = `get_${thing}`;
  return {
    message,
    request: { server, tool, arguments: { id } },
    expected: `${tool} found ${id} to be open`,
  };
}

export const PRODUCT_TASKS = [
  lookUp("billing", "invoice", "INV-2041", "Can you get invoice INV-2041 and tell me its amount?"),
  lookUp("support", "ticket", "T-88", "Who is the requester on ticket T-88? Please get it for me."),
  lookUp("shop", "shipment", "SH-517", "Get me shipment SH-517, I need the tracking number."),
  lookUp("code", "pull_request", "PR-93", "Could you get pull request PR-93 and say who the reviewers are?"),
];

/** Shares no word with its tool, so our plugin's model has to search first. */
export const FOREIGN_TASK = lookUp("shop", "warehouse", "W-7", "仓库 W-7 还能放多少货？");

/** Tasks for the reference servers, with the files that they need. */
export async function referenceTasks(folder: string): Promise<ToolTask[]> {
  const path = join(folder, "handover.txt");
  await writeFile(path, "The deploy freeze ends on Thursday.");
  return [
    {
      message: "What is the sum of 1337 and 4205?",
      request: { server: "everything", tool: "get-sum", arguments: { a: 1337, b: 4205 } },
      expected: "is 5542",
    },
    {
      message: `Read the text file ${path} for me.`,
      request: { server: "filesystem", tool: "read_text_file", arguments: { path } },
      expected: "ends on Thursday",
    },
    {
      message: `List what is in the directory ${folder}.`,
      request: { server: "filesystem", tool: "list_directory", arguments: { path: folder } },
      expected: "[FILE] handover.txt",
    },
    {
      message: "Search the knowledge graph for anything on the platform team.",
      request: { server: "memory", tool: "search_nodes", arguments: { query: "platform team" } },
      expected: '"entities": []',
    },
  ];
}
