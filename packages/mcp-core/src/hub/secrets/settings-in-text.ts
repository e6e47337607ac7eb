export type Setting = [name: string, value: string];

/** `--name `, `name=`, `name: ` and `"name":`, but not a URL's scheme, user or host. */
const NAME = /(?<![\w-]|\/\/)(?:(-[\w-]+)\s+(?=[^\s-])|([\w-]+)\\?["']?\s*(?:=|:(?!\/\/|\d{2,5}\b))\s*)/g;
const QUOTED = /^(?:\\"(.*?)\\"|"((?:[^"\\]|\\.)*)"|'([^']*)'|\{([^{}"]*)\})/s;
const AUTH_SCHEME = /^(?:Bearer|Basic|Token) +/i;
const LONGEST_VALUE = 8_000;

/** The settings inside a connection string, a shell command, a header or JSON. */
export function settingsInText(text: string): Setting[] {
  const hasSemicolons = text.includes(";");
  return [...text.matchAll(NAME)].flatMap(({ 0: lead, 1: flag, 2: name = flag ?? "", index }) => {
    const start = index + lead.length;
    return readingsOf(text.slice(start, start + LONGEST_VALUE), hasSemicolons).map(
      (value): Setting => [name, value],
    );
  });
}

/** Pairs each argument with the flag before it, if there is one. */
export function settingsInArguments(args: string[]): Setting[] {
  return args.map((argument, index) => {
    const [, name, value] = /^([\w-]+)(?:=|: ?)(?!\/\/)(.+)$/s.exec(argument) ?? [];
    if (name && value) return [name, value];
    const flag = args[index - 1] ?? "";
    return [/^-[\w-]+$/.test(flag) && !argument.startsWith("-") ? flag : "", argument];
  });
}

/** The syntax is unknown, so a bare value is read both as a shell and as a connection string would. */
function readingsOf(rest: string, hasSemicolons: boolean): string[] {
  const quoted = QUOTED.exec(rest)?.slice(1).join("");
  if (quoted !== undefined) return [quoted, quoted.replace(/\\(.)/g, "$1")];
  const bare = rest.replace(AUTH_SCHEME, "");
  return [...bare.split(/[\s;&"']/, 1), ...(hasSemicolons ? bare.split(";", 1) : [])];
}

/** People put whole command lines in `command`, so only its first word is safe to show. */
export function programIn(command: string): string {
  return command.trim().replace(/([\s=]).*/s, "$1…");
}
