import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { type ParseError, parse } from "jsonc-parser";
import { marked, type Token } from "marked";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "..");
const trackedFiles = (pattern: string) =>
  execFileSync("git", ["ls-files", pattern], { cwd: root, encoding: "utf8" }).trim().split("\n");
const pages = trackedFiles("*.md");

function tokensOf<Type extends Token["type"]>(file: string, type: Type) {
  const found: Extract<Token, { type: Type }>[] = [];
  marked.walkTokens(marked.lexer(readFileSync(file, "utf8")), (token) => {
    if (token.type === type) found.push(token as Extract<Token, { type: Type }>);
  });
  return found;
}

function samplesIn(...languages: string[]) {
  return pages.flatMap((page) =>
    tokensOf(join(root, page), "code")
      .filter(({ lang = "" }) => languages.includes(lang))
      .map(({ text }, index) => ({ name: `${page.replaceAll("/", "-")}-${index + 1}`, text })),
  );
}

test("every TypeScript sample compiles against the built packages", { timeout: 120_000 }, () => {
  // The bench depends on every published package and on Eliza, as a reader's project would.
  const folder = join(root, "apps/bench/.samples");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const samples = samplesIn("ts");
  for (const { name, text } of samples) writeFileSync(join(folder, `${name}.ts`), `${text}\nexport {};\n`);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ extends: join(root, "tsconfig.base.json") }));

  const { stdout, status } = spawnSync("tsc", ["--project", folder], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  expect(samples.length).toBeGreaterThan(0);
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test.each(samplesIn("json", "jsonc"))("the JSON sample $name parses", ({ text }) => {
  const errors: ParseError[] = [];
  parse(text, errors);
  expect(errors).toEqual([]);
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const file = join(root, page);
  const targets = [...tokensOf(file, "link"), ...tokensOf(file, "image")].map(({ href }) => href);
  const broken = targets.filter((href) => {
    if (URL.canParse(href)) return false;
    const [path, anchor] = href.split("#");
    const target = path ? join(dirname(file), path) : file;
    if (!existsSync(target)) return true;
    const slugger = new GithubSlugger();
    return anchor && !tokensOf(target, "heading").some(({ text }) => slugger.slug(text) === anchor);
  });
  expect(broken).toEqual([]);
});

test("each troubleshooting heading quotes a message that the code has", () => {
  const source = trackedFiles("packages/*/src/*")
    .map((file) => readFileSync(join(root, file), "utf8"))
    .join("\n");
  const headings = tokensOf(join(root, "docs/troubleshooting.md"), "heading").filter(
    ({ depth }) => depth === 3,
  );
  const fixedParts = headings.flatMap(({ text }) => text.slice(1, -1).split("…")).map((part) => part.trim());
  expect(fixedParts.length).toBeGreaterThan(0);
  expect(fixedParts.filter((part) => !source.includes(part))).toEqual([]);
});
