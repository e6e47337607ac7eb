import { type Row, ratioOf } from "../report/row.ts";
import { terminalTable } from "../report/table.ts";
import { measureCommandGrowth } from "./commands.ts";
import { measurePluginGrowth } from "./plugin.ts";
import { measureServerGrowth } from "./server.ts";

/** Prints every case, and reports the one whose time grows fastest. */
export async function measureGrowth(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const measure of [measureServerGrowth, measurePluginGrowth, measureCommandGrowth]) {
    const measured = await measure();
    console.log(terminalTable(measured));
    rows.push(...measured);
  }
  const worst = rows.reduce((a, b) => ((ratioOf(b) ?? 0) > (ratioOf(a) ?? 0) ? b : a));
  return [{ ...worst, work: `The worst of ${rows.length}: ${worst.work}` }];
}
