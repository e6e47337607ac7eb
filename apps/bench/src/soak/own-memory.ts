import { type HeapNode, readHeapGraph } from "./heap-graph.ts";

/**
 * The bytes that would be freed if the functions, class instances and variables of the files that match
 * `scripts` were gone. Compiled code comes and goes with V8's optimiser, so it is left out.
 */
export async function measureOwnMemory(scripts: RegExp): Promise<number> {
  const graph = await readHeapGraph();
  const root = graph.slice(0, 1);
  const written = graph.filter(({ script }) => script && scripts.test(script));
  const own = reach(written, ({ name }) => name.startsWith("system / Context"));
  const others = reach(root, (node) => !own.has(node));
  return [...reach(root, () => true)]
    .filter((node) => !others.has(node) && node.type !== "code")
    .reduce((sum, { bytes }) => sum + bytes, 0);
}

function reach(from: HeapNode[], mayEnter: (node: HeapNode) => boolean): Set<HeapNode> {
  const reached = new Set(from);
  for (const { holds } of reached) {
    for (const node of holds) if (mayEnter(node)) reached.add(node);
  }
  return reached;
}
