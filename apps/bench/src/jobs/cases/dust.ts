import { also, type Call, call, type Job } from "../job.ts";
import { CONTRACT } from "../world/dust.ts";

const CONVERSATION_ID = /conversation_id\W{1,6}(\w{10})\b/;

const readOn = (): Call =>
  call("dust/get_answer", ({ seen }) => ({
    conversation_id: seen(CONVERSATION_ID),
    offset: Number(seen(/offset\W{1,4}(\d{4,})/)),
  }));

export const DUST_JOBS: Job[] = [
  {
    id: "review-attachment",
    requests: [
      {
        text: "Have Counsel in Dust review this contract, and save what it says as reports/review.md.",
        attachments: [{ name: "contract.txt", text: CONTRACT }],
        solution: [
          call("dust/ask_agent", ({ whole }) => ({
            agent: "Counsel",
            query: "Please review this contract.",
            attachments: [{ name: "contract.txt", text: whole(1) }],
          })),
          call("files/write_file", ({ seen }) => ({
            path: "reports/review.md",
            content: seen("Review LR-208: the notice period is too short."),
          })),
        ],
      },
    ],
    changes: { "file:reports/review.md": [/LR-208/, /too short/] },
    approves: /review\.md/,
  },
  {
    id: "late-follow-up",
    requests: [
      {
        text: "Ask Analyst in Dust how many mugs we will sell next quarter.",
        solution: [
          call("dust/ask_agent", { agent: "Analyst", query: "How many mugs will we sell next quarter?" }),
        ],
        answer: ["5840"],
      },
      {
        text: "Which port is set in config/service.json?",
        solution: [call("files/read_text_file", { path: "config/service.json" })],
        answer: ["8080"],
      },
      {
        text: "Where does Checkout run? It should be in your knowledge graph.",
        solution: [call("memory/search_nodes", { query: "Checkout" })],
        answer: ["Frankfurt"],
      },
      {
        text: "What does app/VERSION say?",
        solution: [call("files/read_text_file", { path: "app/VERSION" })],
        answer: ["1.4.2"],
      },
      {
        text: "Back to Analyst: ask in the same conversation how many of those are for Lisbon.",
        solution: [
          call("dust/ask_agent", ({ seen }) => ({
            agent: "Analyst",
            query: "How many of those are for Lisbon?",
            conversation_id: seen(CONVERSATION_ID),
          })),
        ],
        answer: ["1270"],
      },
    ],
  },
  {
    id: "long-answer",
    requests: [
      {
        text: "Get the list of all deliveries from Archivist in Dust. Which one was lost, and where?",
        solution: [
          call("dust/ask_agent", { agent: "Archivist", query: "List all deliveries." }),
          readOn(),
          readOn(),
        ],
        answer: ["571", "Setubal"],
      },
    ],
  },
  {
    id: "apply-policy",
    requests: [
      {
        text: 'Look up our refund policy in Dust. In the sales database, set the state of the orders that it covers to "refunded". Then list their ids in a Dust document with the id "refunds", in the Reports source.',
        solution: [
          call("dust/search_knowledge", { query: "refund policy" }),
          also("sqlite/describe_table", { table_name: "orders" }),
          call("sqlite/write_query", ({ seen }) => ({
            query: `UPDATE orders SET state = 'refunded' WHERE ${seen("days_late")} > ${seen(/more than (\d+) days/)}`,
          })),
          also("sqlite/read_query", ({ seen }) => ({
            query: `SELECT id FROM orders WHERE ${seen("days_late")} > ${seen(/more than (\d+) days/)}`,
          })),
          call("dust/upsert_document", ({ seen }) => ({
            source: "Reports",
            document_id: "refunds",
            text: `Refunded orders: ${seen(/'id': (23)/)} and ${seen(/'id': (46)/)}.`,
          })),
        ],
      },
    ],
    changes: {
      "row:orders/23": [/\|15\|refunded$/],
      "row:orders/46": [/\|15\|refunded$/],
      "dust:documents/refunds": [/^POST/, /(?<!\d)23(?!\d)/, /(?<!\d)46(?!\d)/],
    },
    approves: /UPDATE \W*orders.*refunded|^dust\/upsert_document.*refunds/is,
  },
];
