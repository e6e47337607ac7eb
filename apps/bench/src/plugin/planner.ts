/** Whether Eliza's own planner wrote this prompt, and not a plugin. */
export const isPlanner = (prompt: string): boolean => prompt.includes("<task>Generate dialog and actions");

/** An answer to the planner's prompt. */
export function plan(actions: string, tag = "", text = ""): string {
  return `<response><thought>Scripted</thought><actions>${actions}</actions><providers></providers><text>${text}</text>${tag}</response>`;
}

export const tagOf = (content: object): string => `<mcp>${JSON.stringify(content)}</mcp>`;
