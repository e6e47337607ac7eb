const MARK = "x-mcp-header";
const HEADER_NAME = /^[!#$%&'*+.^_`|~\w-]+$/;
const HEADER_TYPES = new Set<unknown>(["string", "integer", "boolean"]);

interface SchemaNode {
  [MARK]?: unknown;
  type?: unknown;
  properties?: Record<string, SchemaNode | null>;
}

/**
 * Over HTTP, 2026-07-28 copies marked arguments into headers, and has clients leave out a tool whose
 * marks are invalid. The SDK checks that only inside its own, all-or-nothing listing.
 */
export function hasValidHeaderMarks(inputSchema: object): boolean {
  const markCount = JSON.stringify(inputSchema).split(`"${MARK}":`).length - 1;
  if (markCount === 0) return true;
  const names = parametersOf(inputSchema).flatMap(({ [MARK]: name, type }) =>
    typeof name === "string" && HEADER_NAME.test(name) && HEADER_TYPES.has(type) ? name.toLowerCase() : [],
  );
  // A mark that is malformed, repeated or anywhere but on a plain parameter is missing from the set.
  return new Set(names).size === markCount;
}

function parametersOf({ properties }: SchemaNode): SchemaNode[] {
  return Object.values(properties ?? {}).flatMap((node) => (node ? [node, ...parametersOf(node)] : []));
}
