import { formatRatio, isMissed, type Row, ratioOf } from "./row.ts";

const WIDTH = 860;
const TOP = 76;
const ROW_HEIGHT = 26;
const BARS = { left: 345, width: 385 };
const COLOURS = { met: "#2563a8", missed: "#c2410c", peer: "#e3e6ea", ink: "#1f2328", faint: "#59636e" };

/** One bar for each charted row, drawn over the whole length of the figure that it is compared with. */
export function svgChart(allRows: readonly Row[]): string {
  const rows = allRows.filter(({ chart }) => chart);
  const fullLength = BARS.width / Math.max(1, ...rows.map((row) => ratioOf(row) ?? 0));
  const height = TOP + rows.length * ROW_HEIGHT + 12;
  const key = "Grey is the peer, as 1×. Shorter is better. A tick marks the target, and orange a missed one.";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13" fill="${COLOURS.ink}">`,
    "<title>Dustbridge as a share of its peers' cost</title>",
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    `<text x="20" y="30" font-size="17" font-weight="bold">Dustbridge as a share of its peers' cost</text>`,
    `<text x="20" y="52" fill="${COLOURS.faint}">${key}</text>`,
    ...rows.flatMap((row, place) => bar(row, TOP + place * ROW_HEIGHT, fullLength)),
    "</svg>\n",
  ].join("\n");
}

function bar(row: Row, y: number, fullLength: number): string[] {
  const ratio = ratioOf(row) ?? 0;
  const lengthOf = (share: number): number => Math.max(1, Math.round(share * fullLength));
  const box = (share: number, fill: string): string =>
    `<rect x="${BARS.left}" y="${y}" width="${lengthOf(share)}" height="16" fill="${fill}"/>`;
  const tick = (share: number): string =>
    `<rect x="${BARS.left + lengthOf(share) - 1}" y="${y - 3}" width="2" height="22"/>`;
  const missed = isMissed(row);
  return [
    `<text x="20" y="${y + 13}">${row.chart}</text>`,
    box(1, COLOURS.peer),
    box(ratio, missed ? COLOURS.missed : COLOURS.met),
    ...(row.target && "ratio" in row.target ? [tick(row.target.ratio)] : []),
    `<text x="${BARS.left + BARS.width + 12}" y="${y + 13}">${formatRatio(ratio)}${missed ? " missed" : ""}</text>`,
  ];
}
