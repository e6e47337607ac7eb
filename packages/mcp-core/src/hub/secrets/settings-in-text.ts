export type Setting = [name: string, value: string];

/** `--name `, `name=`, `name: ` and `"name":`, but not a URL's scheme, user or host. */
const NAME = /(?<![\w-]|\/\/)(?:(-[\w-]+)\s+(?=[^\s-])|([\w-]+)\\?["']?\s*(?:=|:(?!\/\/|\d{2,5}\b))\s*)/g;
const QUOTED = /^(?:\\"(.*?)\\"|"((?:[^"\\]|\\.)*)"|'([^']*)'|\{([^{}"]*)\})/s;
const AUTH_SCHEME = /^(?:Bearer|Basic|Token) +/i;
const LONGEST_VALUE = 8_000;
/** In `a=b=c=…` each bare value holds all the later ones, so without a bound the text is read once for each name. */
const MOST_NAMES_IN_A_VALUE = 64;

/** The settings inside a connection string, a shell command, a header or JSON. */
export function settingsInText(text: string): Setting[] {
  const hasSemicolons = text.includes(";");
  const names = [...text.matchAll(NAME)];
  return names.flatMap(({ 0: lead, 1: flag, 2: name = flag ?? "", index }, at) => {
    const start = index + lead.length;
    const rest = text.slice(start, start + LONGEST_VALUE);
    const bareEnd = names[at + 1 + MOST_NAMES_IN_A_VALUE]?.index ?? text.length;
    const readings = quotedReadings(rest) ?? bareReadings(rest.slice(0, bareEnd - start), hasSemicolons);
    return readings.map((value): Setting => [name, value]);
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

function quotedReadings(rest: string): string[] | undefined {
  const quoted = QUOTED.exec(rest)?.slice(1).join("");
  return quoted === undefined ? undefined : [quoted, quoted.replace(/\\(.)/g, "$1")];
}

/** The syntax is unknown, so a bare value is read both as a shell and as a connection string would. */
function bareReadings(rest: string, hasSemicolons: boolean): string[] {
  const bare = rest.replace(AUTH_SCHEME, "");
  return [...bare.split(/[\s;&"']/, 1), ...(hasSemicolons ? bare.split(";", 1) : [])];
}

/** People put whole command lines in `command`, so only its first word is safe to show. */
export function programIn(command: string): string {
  return command.trim().replace(/([\s=]).*/s, "$1…");
}
