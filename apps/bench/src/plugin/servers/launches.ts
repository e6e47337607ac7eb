import { type Launch, nodeLaunch } from "../../support/programs.ts";
import { PRODUCTS } from "./products.ts";

const PRODUCT_SERVER = new URL("product-server.ts", import.meta.url);
const NAMES = Object.keys(PRODUCTS);

export const BULK_SERVER = nodeLaunch(new URL("bulk-server.ts", import.meta.url));

/** Reads its input and never answers. */
export const HANGING_SERVER: Launch = {
  command: process.execPath,
  args: ["--eval", "process.stdin.resume()"],
};

/** Ten servers that have `tools` between them, up to 5,000. */
export function productServers(tools: number): Record<string, Launch> {
  const each = String(tools / NAMES.length);
  return Object.fromEntries(NAMES.map((name) => [name, nodeLaunch(PRODUCT_SERVER, each, name)]));
}

/** The same tools from one server. */
export function suiteServer(tools: number): Launch {
  return nodeLaunch(PRODUCT_SERVER, String(tools / NAMES.length), ...NAMES);
}
