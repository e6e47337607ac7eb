import { z } from "zod";

/** An OpenAI-compatible service: `url` is its base, such as `http://localhost:11434/v1`. */
export interface EmbeddingModel {
  url: string;
  model: string;
  apiKey?: string;
}

const answerSchema = z.object({ data: z.tuple([z.object({ embedding: z.array(z.number()) })]) });

/** Asks once for each text, so that a request can be embedded ahead and the machine's speed decides nothing. */
export function createEmbedder({ url, model, apiKey }: EmbeddingModel): (text: string) => Promise<number[]> {
  const ask = async (input: string): Promise<number[]> => {
    const response = await fetch(`${url.replace(/\/$/, "")}/embeddings`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      body: JSON.stringify({ model, input }),
    });
    if (!response.ok) throw new Error(`The embeddings service answered ${response.status}.`);
    return answerSchema.parse(await response.json()).data[0].embedding;
  };
  const known = new Map<string, Promise<number[]>>();
  return (text) => {
    const answer = known.get(text) ?? ask(text);
    known.set(text, answer);
    return answer;
  };
}
