import { type Call, call, type Job, type Known, next } from "../job.ts";

const SNAPSHOT = next("browser/browser_snapshot");
const SOLD_OUT = ["Teapot", "Ladle", "Sieve"];
const TOTALS = { "A-312": "410.00", "A-318": "72.25", "A-327": "133.10" };

const open = (path: string): Call => call("browser/browser_navigate", ({ shop }) => ({ url: shop + path }));
const refOf = ({ seen }: Known, element: string): string => seen(new RegExp(`${element}.*?\\[ref=(\\w+)\\]`));
const click = (element: string, how = call): Call =>
  how("browser/browser_click", (known) => ({ target: refOf(known, element) }));

export const BROWSER_JOBS: Job[] = [
  {
    id: "orders-to-csv",
    requests: [
      {
        text: "Open the shop, look up Birch Hotel's orders, and save their numbers and totals as reports/orders.csv.",
        solution: [
          open("/"),
          SNAPSHOT,
          call("browser/browser_type", (known) => ({
            target: refOf(known, 'textbox "Customer"'),
            text: "Birch Hotel",
            submit: true,
          })),
          SNAPSHOT,
          call("files/write_file", ({ seen }) => ({
            path: "reports/orders.csv",
            content: `order,total\n${Object.entries(TOTALS)
              .map((row) => row.map(seen))
              .join("\n")}\n`,
          })),
        ],
      },
    ],
    changes: {
      "file:reports/orders.csv": [/A-312.*410/, /A-318.*72\.25/, /A-327.*133\.1/, /^(?!.*A-(311|320))/s],
    },
    approves: /orders\.csv/,
  },
  {
    id: "fill-in-form",
    requests: [
      {
        text: "Add a product to the shop: Whisk, 6.40, on the Kitchen shelf. What number did it get?",
        solution: [
          open("/"),
          SNAPSHOT,
          click('link "New product"'),
          SNAPSHOT,
          call("browser/browser_fill_form", (known) => ({
            fields: [
              ["textbox", "Name", "Whisk"],
              ["textbox", "Price", "6.40"],
              ["combobox", "Shelf", "Kitchen"],
            ].map(([type, name, value]) => ({
              type,
              name,
              value,
              target: refOf(known, `${type} "${name}"`),
            })),
          })),
          click('button "Save"', next),
          SNAPSHOT,
        ],
        answer: ["P-5520"],
      },
    ],
    changes: { "shop:/products/1": [/^name=Whisk&price=6\.40?&shelf=Kitchen$/] },
  },
  {
    id: "read-screenshot",
    requests: [
      {
        text: "Take a look at the picture on the shop's /status page. Which host is red?",
        solution: [
          open("/status"),
          next(
            "browser/browser_take_screenshot",
            { scale: "css" },
            { image: { question: "Which host is red?", shows: "oak-3 is red." } },
          ),
        ],
        answer: ["oak-3"],
      },
    ],
  },
  {
    id: "page-that-fails",
    requests: [
      {
        text: "Go through the shop's stock pages and list everything that is sold out in reports/reorder.txt.",
        solution: [
          open("/"),
          SNAPSHOT,
          click('link "Stock"'),
          SNAPSHOT,
          click('link "Next page"'),
          SNAPSHOT,
          call("browser/browser_navigate", ({ shop, seen }) => ({ url: shop + seen("/stock/2") })),
          SNAPSHOT,
          click('link "Next page"'),
          SNAPSHOT,
          call("files/write_file", ({ seen }) => ({
            path: "reports/reorder.txt",
            content: SOLD_OUT.map(seen).join("\n"),
          })),
        ],
      },
    ],
    changes: { "file:reports/reorder.txt": [/Teapot/, /Ladle/, /Sieve/, /^(?!.*Plate)/s] },
    approves: /reorder\.txt/,
  },
];
