export type Verdict = "yes" | "no" | "always" | "cancel";

const WORDS: Record<Verdict, string> = {
  yes: "yes|y|yeah|yep|ok|okay|sure|approve|approved|allow|confirm|go ahead|do it|是|是的|好|好的|同意|はい",
  no: "no|n|nope|deny|reject|decline|do not|don t|不|不要|否|拒绝|いいえ",
  always: "always|always allow|allow always|yes always|总是",
  cancel: "cancel|stop|never mind|取消",
};

const VERDICTS = new Map(
  Object.entries(WORDS).flatMap(([verdict, words]) =>
    words.split("|").map((word) => [word, verdict as Verdict]),
  ),
);

const LONGEST_VERDICT = 200;

/** The whole message must be the verdict: "yes, but only the first" and "yes?" are none. */
export function readVerdict(text: string): Verdict | undefined {
  if (text.length > LONGEST_VERDICT) return undefined;
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s.,!;:…。、"'’“”`*_-]+/g, " ")
    .replace(/\b(please|thanks|thank you)\b/g, "")
    .trim()
    .replace(/ +/g, " ");
  const verdict = VERDICTS.get(words);
  if (verdict) return verdict;
  // "Yes, go ahead" and "no, don't": two ways to say the same.
  const [first = "", ...rest] = words.split(" ");
  return VERDICTS.get(first) === VERDICTS.get(rest.join(" ")) ? VERDICTS.get(first) : undefined;
}

export function agrees(verdict: Verdict | undefined): boolean {
  return verdict === "yes" || verdict === "always";
}
