import { expect, test } from "vitest";
import { renderMarkdown } from "../src/terminal/markdown.ts";

test("keeps paragraphs apart, sources on their own lines, and every address in sight", () => {
  const markdown = `One **bold** [claim](https://example.com/a). [1]

<div>Raw</div>

![Chart](https://example.com/c.png)

Sources:
[1] First
[2] Second`;

  expect(renderMarkdown(markdown, 60)).toBe(`One bold claim (https://example.com/a). [1]

<div>Raw</div>

Chart (https://example.com/c.png)

Sources:
[1] First
[2] Second`);
});

test("wraps a code block to a narrow window without losing a character", () => {
  const code = JSON.stringify({ body: `**as is** &#27; ${"x".repeat(70)} ${"字".repeat(20)}` }, null, 2);
  const rendered = renderMarkdown(`\`\`\`\n${code}\n\`\`\``, 30);

  expect(rendered.replace(/[│\s]/g, "")).toBe(code.replace(/\s/g, ""));
  expect(rendered.split("\n").filter((row) => row.length > 30)).toEqual([]);
});

test("shows text that is nested too deep to parse as it is", () => {
  const markdown = `${"> ".repeat(20_000)}deep`;

  expect(renderMarkdown(markdown, 80)).toBe(markdown);
});
