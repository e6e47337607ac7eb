// A model plugin that passes each prompt on to the test. It streams when asked to, as hosted models do.
async function answer(_runtime: unknown, { prompt, stream }: { prompt: string; stream?: boolean }) {
  const response = await fetch(process.env.MODEL_URL ?? "", { method: "POST", body: prompt });
  const text = await response.text();
  return stream ? { text, textStream: text.match(/.{1,20}/gsu) ?? [] } : text;
}

export default {
  name: "scripted-model",
  description: "Answers from the test's script",
  init() {},
  models: { TEXT_LARGE: answer, TEXT_SMALL: answer },
};
