export type Unit = "ms" | "MB" | "count" | "%";

/** A limit on our figure, or on its ratio to the figure beside it. */
export type Target = { ratio: number } | { atMost: number } | { atLeast: number };

export interface Row {
  work: string;
  unit: Unit;
  ours: number;
  beside?: { name: string; value: number };
  target?: Target;
}

export function ratioOf({ ours, beside }: Row): number | undefined {
  return beside && ours / beside.value;
}

/** Judged on the figures as measured, before any rounding. */
export function isMissed(row: Row): boolean {
  const { target, ours } = row;
  if (!target) return false;
  if ("ratio" in target) return !((ratioOf(row) ?? Number.NaN) <= target.ratio);
  return "atMost" in target ? !(ours <= target.atMost) : !(ours >= target.atLeast);
}

const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function formatFigure(value: number, unit: Unit): string {
  if (unit === "count") return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });
  if (unit === "%") return `${value.toFixed(1)}%`;
  if (unit === "ms" && value >= 1000) return `${THREE_DIGITS.format(value / 1000)} s`;
  return `${THREE_DIGITS.format(value)} ${unit}`;
}

export function formatRatio(ratio: number): string {
  return `${THREE_DIGITS.format(ratio)}×`;
}
