import { messageOf, rootCauseOf } from "@dustbridge/mcp-core/errors";
import { createRedactor } from "@dustbridge/mcp-core/redaction";
import * as z from "zod";

export interface Endpoint {
  baseUrl: string;
  model: string;
  apiKey: string | undefined;
}

const choice = z.object({ message: z.object({ content: z.string().nullish() }) });
const completion = z.object({ choices: z.tuple([choice], choice) });

/** One chat completion. Sampling is left to the endpoint, since some models refuse any setting. */
export async function complete(
  { baseUrl, model, apiKey }: Endpoint,
  system: string,
  prompt: string,
): Promise<string> {
  const messages = [
    { role: "system", content: system },
    { role: "user", content: prompt },
  ];
  try {
    const response = await fetch(`${baseUrl.replace(/\/$/, "")}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      body: JSON.stringify({ model, messages }),
    });
    const body = await response.text();
    if (!response.ok) throw new Error(`HTTP ${response.status} ${body}`);
    const parsed = completion.safeParse(JSON.parse(body));
    if (!parsed.success) throw new Error(`Not a chat completion: ${body}`);
    return parsed.data.choices[0].message.content ?? "";
  } catch (error) {
    const cause = createRedactor([apiKey])(messageOf(rootCauseOf(error))).slice(0, 300);
    throw new Error(`The model gave no answer: ${cause}\nCheck --base-url, --model and OPENAI_API_KEY.`);
  }
}
