const VERBS = ["list", "get", "update", "archive", "count"];
const described = (description: string) => ({ type: "string", description });

export const toolWith = (name: string, description: string, properties: object = {}) => ({
  name,
  description,
  inputSchema: {
    type: "object",
    properties: { id: described("Which one"), filter: described("What to keep"), ...properties },
    required: ["id"],
  },
});

/** Look-alike tools, to fill a catalogue. */
export const ledgers = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    toolWith(
      `${VERBS[at % 5]}_ledger${at}`,
      `Works on ledger ${at} for a given time, and returns its entries with their days, owners and totals.`,
    ),
  );

export const forecast = toolWith("forecast", "The weather in a city");
