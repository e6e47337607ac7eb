/** In two parts, so that not even this file holds it and an agent can work on our own source. */
const MARK = ["hidden-secret", "7f3a9c"].join("-");

/** Stands for a secret in a result. It never changes, since results are stored. */
export const PLACEHOLDER = `[${MARK}]`;

/** A file may be sent in base64, where the mark has one spelling for each offset in a group of three bytes. */
const SPELLINGS = [MARK, ...[0, 1, 2].map((skipped) => btoa(PLACEHOLDER.slice(skipped, skipped + 18)))];

export const PLACEHOLDER_REFUSAL = `The arguments hold ${PLACEHOLDER}, which stands for a secret that was hidden from a result. Sending it would replace the real value. Change only the parts without it, or ask a person to make this change.`;

/** `json` is a call's arguments, as they would be sent. */
export function holdsPlaceholder(json: string): boolean {
  return SPELLINGS.some((spelling) => json.includes(spelling));
}
