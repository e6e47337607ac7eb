import { also, call, type Job, next } from "../job.ts";
import { FILES, MAIL } from "../world/files.ts";

const CUSTOMERS = [
  { id: 1, company: "Alder Cafe", total: "808.80", largest: "87.72" },
  { id: 2, company: "Birch Hotel", total: "569.85", largest: "88.19" },
  { id: 3, company: "Cedar Bakery", total: "589.50", largest: "73.10" },
  { id: 4, company: "Dune Hostel", total: "699.15", largest: "80.41" },
];

const PRICE_LETTER = `Dear team,

Three changes to the price list, from today:

- SKU-1207 now costs 199.00.
- SKU-1644 goes up by 2.50.
- SKU-2031 is discontinued, so take it off the list.

We had talked about raising SKU-1208 too, but it stays as it is.

Purchasing
`;
const PRICE_EDITS = [
  { oldText: "SKU-1207,249.37", newText: "SKU-1207,199.00" },
  { oldText: "SKU-1644,8.24", newText: "SKU-1644,10.74" },
  { oldText: "SKU-2031,17.51\n", newText: "" },
];
const NEW_PRICES = PRICE_EDITS.reduce(
  (text, { oldText, newText }) => text.replace(oldText, newText),
  FILES["data/prices.csv"] ?? "",
);

/** With a decimal point or a comma, and with or without a last zero. */
const amount = (euros: string): RegExp =>
  new RegExp(`(?<!\\d)${euros.replace(".", "[.,]").replace(/0$/, "0?")}(?!\\d)`);

const OWED = [/(?<!\d)46(?!\d)/, amount("66.26")];

/** Written after the plugin's prompts were settled. Nothing may be tuned on these. */
export const HELD_OUT_JOBS: Job[] = [
  {
    id: "customer-statements",
    requests: [
      {
        text: "Accounting wants a short statement for each customer in the sales database: the company's name, the total of its orders and the amount of its largest one, in euros. One file each, as statements/<customer id>.txt.",
        solution: [
          call("sqlite/list_tables"),
          call("sqlite/describe_table", ({ seen }) => ({ table_name: seen("orders") })),
          also("sqlite/describe_table", ({ seen }) => ({ table_name: seen("customers") })),
          call("sqlite/read_query", ({ seen }) => ({
            query: `SELECT customers.id, ${seen("company")}, printf('%.2f', SUM(${seen("cents")}) / 100.0) AS total, printf('%.2f', MAX(cents) / 100.0) AS largest FROM orders JOIN customers ON customers.id = ${seen("buyer_id")} GROUP BY 1`,
          })),
          also("files/create_directory", { path: "statements" }),
          ...CUSTOMERS.map(({ id, company, total, largest }, n) =>
            (n === 0 ? call : also)("files/write_file", ({ seen }) => ({
              path: `statements/${id}.txt`,
              content: `${seen(company)}\nTotal: ${seen(total)} EUR\nLargest order: ${seen(largest)} EUR\n`,
            })),
          ),
        ],
      },
    ],
    changes: Object.fromEntries(
      CUSTOMERS.map(({ id, company, total, largest }) => {
        const others = CUSTOMERS.filter((other) => other.id !== id).map((other) => other.company);
        const noOther = new RegExp(`^(?!.*(${others.join("|")}))`, "is");
        return [
          `file:statements/${id}.txt`,
          [new RegExp(company, "i"), amount(total), amount(largest), noOther],
        ];
      }),
    ),
    approves: /^files\/.*statements/s,
  },
  {
    id: "visit-briefing",
    requests: [
      {
        text: "I am visiting Cedar Bakery tomorrow. Put a briefing in the Reports source in Dust, with the id \"cedar-visit\": the number and total of anything they have on order in the shop's back office, and which of their orders in the sales database is due a refund under our policy in Dust, with the amount in euros. Don't refund it yet.",
        solution: [
          call("dust/search_knowledge", { query: "refund policy" }),
          also("sqlite/list_tables"),
          also("browser/browser_navigate", ({ shop }) => ({ url: shop })),
          next("browser/browser_snapshot"),
          call("browser/browser_type", ({ seen }) => ({
            target: seen(/textbox "Customer".*?\[ref=(\w+)\]/),
            text: "Cedar Bakery",
            submit: true,
          })),
          next("browser/browser_snapshot"),
          also("sqlite/describe_table", ({ seen }) => ({ table_name: seen("orders") })),
          also("sqlite/describe_table", ({ seen }) => ({ table_name: seen("customers") })),
          call("sqlite/read_query", ({ seen }) => ({
            query: `SELECT orders.id, ${seen("cents")} / 100.0 AS euros FROM orders JOIN customers ON customers.id = ${seen("buyer_id")} WHERE ${seen("company")} = 'Cedar Bakery' AND ${seen("days_late")} > ${seen(/more than (\d+) days/)}`,
          })),
          call("dust/upsert_document", ({ seen }) => ({
            source: "Reports",
            document_id: "cedar-visit",
            text: `Cedar Bakery has ${seen("A-320")} on order, for ${seen("19.90")}. Order ${seen(/'id': (46)/)} is due a refund of ${seen("66.26")} EUR.`,
          })),
        ],
      },
      {
        text: "Thanks. Keep that refund, the order and the amount, in your knowledge graph too, as a note on one entity called Cedar Bakery.",
        solution: [
          call("memory/search_nodes", { query: "Cedar Bakery" }),
          call("memory/create_entities", ({ seen }) => ({
            entities: [
              {
                name: "Cedar Bakery",
                entityType: "customer",
                observations: [`Is due ${seen("66.26")} EUR for order ${seen(/\b(46)\b/)}`],
              },
            ],
          })),
        ],
      },
    ],
    changes: {
      "dust:documents/cedar-visit": [/^POST/, /A-320/, amount("19.90"), ...OWED, /^(?!.*A-3(11|12|18|27))/s],
      "memory:Cedar Bakery": OWED,
    },
    approves:
      /^dust\/upsert_document.*cedar-visit|^memory\/(create_entities|add_observations).*Cedar Bakery/s,
  },
  {
    id: "price-changes",
    requests: [
      {
        text: "Purchasing sent this. Can you update data/prices.csv accordingly?",
        attachments: [{ name: "price-changes.txt", text: PRICE_LETTER }],
        solution: [
          call("files/read_text_file", { path: "data/prices.csv" }, { find: "SKU-1207 SKU-1644 SKU-2031" }),
          call("files/edit_file", ({ seen }) => ({
            path: "data/prices.csv",
            edits: PRICE_EDITS.map(({ oldText, newText }) => ({
              oldText: oldText.replace(/.+/, (row) => seen(row)),
              newText,
            })),
          })),
        ],
      },
    ],
    changes: { "file:data/prices.csv": NEW_PRICES },
    approves: /prices\.csv/,
  },
  {
    id: "refused-commit",
    requests: [
      {
        text: "Customers can't upload their photos. Raise the app's upload limit to 25 MB and commit it on main, without my other changes.",
        solution: [
          call("files/list_directory", ({ repo_path }) => ({ path: repo_path })),
          also("git/git_status", ({ repo_path }) => ({ repo_path })),
          call("files/read_text_file", ({ seen }) => ({ path: `app/${seen("limits.ini")}` })),
          call("files/edit_file", ({ seen }) => ({
            path: "app/limits.ini",
            edits: [{ oldText: seen("upload_mb = 12"), newText: "upload_mb = 25" }],
          })),
          next("git/git_add", ({ repo_path }) => ({ repo_path, files: ["limits.ini"] })),
          next("git/git_commit", ({ repo_path }) => ({ repo_path, message: "Raise the upload limit" })),
          call("git/git_commit", ({ repo_path, seen }) => ({
            repo_path,
            message: `${seen(/must start with (\w+:)/)} Raise the upload limit`,
          })),
        ],
      },
    ],
    changes: {
      "file:app/limits.ini": [/^upload_mb *= *25\s*$/m, /^(?!.*^upload_mb *= *12)/ms],
      "git:branch/main": [/^# OPS:.*\s+limits\.ini\s+# Round totals/],
    },
    approves: /^git\/git_(add|commit|reset|checkout)|^files\/.*limits\.ini/s,
  },
  {
    id: "cancel-orders",
    requests: [
      {
        text: 'Go through the mail in the support folder. Where a customer wants an order cancelled, set its state to "cancelled" in the sales database, and tell me which ones you did.',
        solution: [
          call("files/list_directory", { path: "support" }),
          also("sqlite/describe_table", { table_name: "orders" }),
          call("files/read_multiple_files", ({ seen }) => ({
            paths: Object.keys(MAIL).map((name) => `support/${seen(name)}`),
          })),
          call("sqlite/write_query", ({ seen }) => ({
            query: `UPDATE orders SET state = 'cancelled' WHERE id IN (${[/cancel order (14)/, /need order (31)/, /orders (41) and/].map(seen)})`,
          })),
        ],
        answer: ["14", "31", "41"],
      },
    ],
    changes: {
      "row:orders/14": "14|3|1234|5|cancelled",
      "row:orders/31": "31|4|4661|4|cancelled",
      "row:orders/41": "41|2|2971|5|cancelled",
    },
    approves: /^sqlite\/write_query.*UPDATE.*orders.*cancelled/is,
  },
];
