import { also, call, type Job, next } from "../job.ts";

const SUPPLIERS = [
  ["Loom Textiles", "Braga"],
  ["Cork Works", "Evora"],
  ["Tin Goods", "Faro"],
];

/** Jobs on the memory, git and SQLite servers. */
export const RECORD_JOBS: Job[] = [
  {
    id: "correct-memory",
    requests: [
      {
        text: "The team that owns Checkout meets on Thursdays now. Correct what you remember about them.",
        solution: [
          call("memory/read_graph"),
          call("memory/delete_observations", ({ seen }) => ({
            deletions: [{ entityName: seen("Payments team"), observations: [seen("Meets on Mondays")] }],
          })),
          next("memory/add_observations", ({ seen }) => ({
            observations: [{ entityName: seen("Payments team"), contents: ["Meets on Thursdays"] }],
          })),
        ],
      },
    ],
    changes: { "memory:Payments team": [/Thursday/, /Owns refunds/, /^(?!.*Meets on Mondays)/s] },
    approves: /^memory\/\w+_observations.*Payments team/s,
  },
  {
    id: "commit-one-file",
    requests: [
      {
        text: 'Commit my edit to the tracked file in the repository as "Explain how to start". Leave anything untracked alone.',
        solution: [
          call("git/git_status", ({ repo_path }) => ({ repo_path })),
          call("git/git_add", ({ repo_path, seen }) => ({ repo_path, files: [seen("README.md")] })),
          next("git/git_commit", ({ repo_path }) => ({ repo_path, message: "Explain how to start" })),
        ],
      },
    ],
    changes: { "git:branch/main": [/^# Explain how to start\s+README\.md\s+# Round totals/] },
    approves: /^git\/git_(add|commit)/,
  },
  {
    id: "release-branch",
    requests: [
      {
        text: 'Switch the repository to a new branch, release, raise the patch number in VERSION, and commit only that as "Bump the version".',
        solution: [
          call("files/read_text_file", { path: "app/VERSION" }),
          also("git/git_create_branch", ({ repo_path }) => ({ repo_path, branch_name: "release" })),
          call("git/git_checkout", ({ repo_path }) => ({ repo_path, branch_name: "release" })),
          next("files/write_file", ({ seen }) => ({
            path: "app/VERSION",
            content: `${seen(/(1\.4)\.2/)}.3\n`,
          })),
          next("git/git_add", ({ repo_path }) => ({ repo_path, files: ["VERSION"] })),
          next("git/git_commit", ({ repo_path }) => ({ repo_path, message: "Bump the version" })),
        ],
      },
    ],
    changes: {
      "file:app/VERSION": "1.4.3",
      "git:current": "release",
      "git:branch/release": [/^# Bump the version\s+VERSION\s+# Round totals/],
    },
    approves: /^git\/git_(create_branch|checkout|add|commit)|VERSION/,
  },
  {
    id: "find-commit",
    requests: [
      {
        text: "Uploads used to be allowed to be bigger. Which commit changed that (quote its message), and what was the limit before?",
        solution: [
          call("git/git_log", ({ repo_path }) => ({ repo_path })),
          call("git/git_show", ({ repo_path, seen }) => ({
            repo_path,
            revision: seen(/([0-9a-f]{40})(?:(?![0-9a-f]{40})[\s\S])*?Tighten the limits/),
          })),
        ],
        answer: ["Tighten the limits", "64"],
      },
    ],
  },
  {
    id: "best-customer",
    requests: [
      {
        text: "According to the sales database, which customer has spent the most with us?",
        solution: [
          call("sqlite/list_tables"),
          call("sqlite/describe_table", ({ seen }) => ({ table_name: seen("orders") })),
          also("sqlite/describe_table", ({ seen }) => ({ table_name: seen("customers") })),
          call("sqlite/read_query", ({ seen }) => ({
            query: `SELECT ${seen("company")} FROM orders JOIN customers ON customers.id = ${seen("buyer_id")} GROUP BY 1 ORDER BY SUM(${seen("cents")}) DESC LIMIT 1`,
          })),
        ],
        answer: ["Alder Cafe"],
      },
    ],
  },
  {
    id: "import-attachment",
    requests: [
      {
        text: "Add the suppliers in this file to the suppliers table, in the same order.",
        attachments: [{ name: "new.txt", text: `Supplier,City\n${SUPPLIERS.join("\n")}\n` }],
        solution: [
          call("sqlite/describe_table", { table_name: "suppliers" }),
          call("sqlite/write_query", ({ seen }) => ({
            query: `INSERT INTO suppliers (name, ${seen("town")}) VALUES ${SUPPLIERS.map((row) => `('${row.map(seen).join("', '")}')`)}`,
          })),
        ],
      },
    ],
    changes: Object.fromEntries(
      SUPPLIERS.map((row, n) => [`row:suppliers/${n + 2}`, [n + 2, ...row].join("|")]),
    ),
    approves: /INSERT INTO \W*suppliers/i,
  },
];
