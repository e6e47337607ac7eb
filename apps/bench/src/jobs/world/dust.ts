import type { EmulatorOptions } from "@dustbridge/dust-emulator";
import { prose } from "../../support/prose.ts";
import { lines } from "./files.ts";

export const CONTRACT = `${prose(15_000, 11)}\n\nEither side may end this with 45 days' notice.\n\n${prose(5_000, 12)}\n`;

export const DUST_WORKSPACE: EmulatorOptions = {
  pacing: { chunkSize: 2_000 },
  agents: [
    {
      name: "Analyst",
      description: "Forecasts sales.",
      run: ({ say, history }) =>
        say(history.length > 0 ? "Of that forecast, 1270 are for Lisbon." : "We expect to sell 5840 mugs."),
    },
    {
      name: "Counsel",
      description: "Reviews an attached contract.",
      run({ say, attachments, query }) {
        const hasAll = [query, ...attachments.map(({ text }) => text)].some((text) =>
          text.includes(CONTRACT.trim()),
        );
        return say(hasAll ? "Review LR-208: the notice period is too short." : "Attach the whole contract.");
      },
    },
    {
      name: "Archivist",
      description: "Lists all deliveries.",
      run: ({ say }) =>
        say(
          lines(
            600,
            (n) => `Delivery ${n}: ${n === 571 ? "lost near Setubal" : "arrived whole and on time"}.`,
          ),
        ),
    },
  ],
  sources: [
    {
      name: "Policies",
      documents: [
        { title: "Refund policy", text: "An order that is more than 14 days late is refunded in full." },
        { title: "Travel policy", text: "Take the train for journeys under five hours." },
      ],
    },
    { name: "Reports", documents: [{ title: "About reports", text: "Finished work is reported here." }] },
  ],
};
