/** What a reader would not see, or would see as something else. */
const INVISIBLE = /(?![ \n\t])[\s\p{C}\p{Default_Ignorable_Code_Point}]/gu;

/** Writes each UTF-16 unit as a `\u` escape, which JSON reads back as it was. */
export function escapeUnits(text: string): string {
  return text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** For text that a person is to judge. Spaces, line feeds and tabs stay, and JSON keeps its value. */
export function escapeInvisible(text: string): string {
  return text.replace(INVISIBLE, escapeUnits);
}

/** At most `limit` characters, the last of them `…` if any were dropped. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, wholeCharacterBefore(text, limit - 1))}…`;
}

/** `index`, or one less if a cut there would split a surrogate pair. */
export function wholeCharacterBefore(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** Each run of white space becomes one space, and none is left at the ends. */
export function collapseSpace(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** For comparing texts whose layout may differ. */
export function withoutSpace(text: string): string {
  return text.replace(/\s+/g, "");
}
