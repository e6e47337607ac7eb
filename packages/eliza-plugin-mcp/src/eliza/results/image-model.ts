import type { IAgentRuntime } from "@elizaos/core";
import { z } from "zod";
import type { StoredFile } from "../../agent/results/stored-result.ts";

/** The largest that OpenAI's models take. Eliza also writes the whole image to its log table. */
const LARGEST_IMAGE_MB = 20;
/** plugin-openai does not throw. It gives this title, and the error as the description. */
const FAILED = "Failed to analyze image";

const answerSchema = z.union([
  z.string().transform((description) => ({ title: undefined, description })),
  z.object({ title: z.string().nullish(), description: z.string() }),
]);

export async function askAboutImage(
  runtime: IAgentRuntime,
  image: StoredFile,
  question: string,
): Promise<string> {
  if (!runtime.getModel("IMAGE_DESCRIPTION")) {
    throw new Error("This agent has no image model. It needs a model plugin with IMAGE_DESCRIPTION.");
  }
  if (Buffer.byteLength(image.base64, "base64") > LARGEST_IMAGE_MB * 1024 * 1024) {
    throw new Error(`The image is over ${LARGEST_IMAGE_MB} MB.`);
  }
  const imageUrl = `data:${/^[\w/.+-]*/.exec(image.mimeType)?.[0]};base64,${image.base64}`;
  const { data: answer } = answerSchema.safeParse(
    await runtime.useModel("IMAGE_DESCRIPTION", { imageUrl, prompt: question }),
  );
  if (answer?.title === FAILED) throw new Error(`The image model failed. ${answer.description}`);
  if (!answer?.description.trim()) throw new Error("The image model gave no answer.");
  return answer.description;
}
