import { json } from "node:stream/consumers";
import { getHeapSnapshot } from "node:v8";
import { inspect } from "./inspect.ts";

/** V8's format: flat arrays of numbers, whose columns `meta` names. */
interface Snapshot {
  snapshot: {
    meta: Record<`${"node" | "edge" | "location"}_fields`, string[]> &
      Record<`${"node" | "edge"}_types`, [string[]]>;
  };
  nodes: number[];
  edges: number[];
  locations: number[];
  strings: string[];
}

export interface HeapNode {
  type: string;
  name: string;
  bytes: number;
  /** What it keeps alive. */
  holds: HeapNode[];
  /** For a function or an instance of a class, the file in which that is written. */
  script?: string;
}

/** Everything on this process's heap. The first node is the root. */
export async function readHeapGraph(): Promise<HeapNode[]> {
  const { snapshot, nodes, edges, locations, strings } = (await json(getHeapSnapshot())) as Snapshot;
  const scripts = await listScripts();
  const { meta } = snapshot;
  const [node, edge, location] = [
    cellsOf(nodes, meta.node_fields),
    cellsOf(edges, meta.edge_fields),
    cellsOf(locations, meta.location_fields),
  ];
  const graph = Array.from(
    { length: nodes.length / meta.node_fields.length },
    (_, row): HeapNode => ({
      type: meta.node_types[0][node(row, "type")] ?? "",
      name: strings[node(row, "name")] ?? "",
      bytes: node(row, "self_size"),
      holds: [],
    }),
  );
  const nodeAt = (offset: number): HeapNode => graph[offset / meta.node_fields.length] as HeapNode;

  let edgeRow = 0;
  for (const [row, { holds }] of graph.entries()) {
    for (const end = edgeRow + node(row, "edge_count"); edgeRow < end; edgeRow++) {
      if (meta.edge_types[0][edge(edgeRow, "type")] !== "weak") holds.push(nodeAt(edge(edgeRow, "to_node")));
    }
  }
  for (let row = 0; row < locations.length / meta.location_fields.length; row++) {
    nodeAt(location(row, "object_index")).script = scripts.get(location(row, "script_id"));
  }
  return graph;
}

function listScripts(): Promise<Map<number, string>> {
  return inspect(async (session) => {
    const urls = new Map<number, string>();
    session.on("Debugger.scriptParsed", ({ params }) => urls.set(Number(params.scriptId), params.url));
    await session.post("Debugger.enable");
    return urls;
  });
}

function cellsOf(values: number[], fields: string[]): (row: number, field: string) => number {
  return (row, field) => values[row * fields.length + fields.indexOf(field)] ?? Number.NaN;
}
