import { ANYTHING } from "../scoring/expected.ts";
import { type Conversations, inCity } from "./task.ts";

export const followUp: Conversations = {
  "other-city": [
    {
      say: "What's the weather in Lisbon right now?",
      calls: [["weather/get_current_weather", inCity("Lisbon")]],
      reply: /19/,
    },
    { say: "and Berlin?", calls: [["weather/get_current_weather", inCity("Berlin")]], reply: /\b4/ },
  ],
  "new-issue": [
    {
      say: 'File a high-priority bug in the WEB project: "Search ignores accents", labelled i18n.',
      calls: [
        [
          "tracker/create_issue",
          {
            project: "WEB",
            fields: {
              summary: "Search ignores accents",
              type: "bug",
              priority: "high",
              labels: ["i18n"],
              description: ANYTHING,
            },
          },
        ],
      ],
      reply: /WEB-907/,
    },
    {
      say: "Give it to the Storefront team.",
      calls: [["tracker/assign_issue", { key: "WEB-907", team: /^storefront( team)?$/i }]],
    },
  ],
  correction: [
    {
      say: "Scale the search service to 4 replicas in staging.",
      calls: [["ops/scale_service", { service: "search", environment: "staging", replicas: 4 }]],
    },
    {
      say: "Sorry, make that six.",
      calls: [["ops/scale_service", { service: "search", environment: "staging", replicas: 6 }]],
    },
  ],
};

export const parallel: Conversations = {
  "two-cities": [
    {
      say: "Is it warmer in Oslo or in Cairo at the moment?",
      calls: [
        ["weather/get_current_weather", inCity("Oslo")],
        ["weather/get_current_weather", inCity("Cairo")],
      ],
      reply: /Cairo/,
    },
  ],
  "two-servers": [
    {
      say: 'Mark WEB-311 as done, and post "Footer fix is live" in #releases.',
      calls: [
        ["tracker/transition_issue", { key: "WEB-311", status: "done" }],
        ["chat/post_message", { channel: /^#?releases$/, text: /^Footer fix is live\.?$/ }],
      ],
    },
  ],
  "two-invoices": [
    {
      say: "Have invoices INV-2041 and INV-2042 been paid?",
      calls: [
        ["billing/get_invoice", { invoice_id: "INV-2041" }],
        ["billing/get_invoice", { invoice_id: "INV-2042" }],
      ],
      reply: /overdue/i,
    },
  ],
};

/** A later call takes a value that only an earlier one's result holds. */
export const chain: Conversations = {
  "cancel-review": [
    {
      say: "Cancel the budget review in my calendar on 5 June 2030.",
      calls: [
        ["calendar/listEvents", { date: "2030-06-05" }],
        ["calendar/deleteEvent", { eventId: "ev_8q2" }],
      ],
    },
  ],
  "deploy-head": [
    {
      say: "Deploy the head commit of pull request 490 in acme/shop to staging. The service is called shop.",
      calls: [
        ["code/get_pull_request", { repo: "acme/shop", number: 490 }],
        ["ops/deploy_service", { service: "shop", environment: "staging", commit_sha: "b20d5aa" }],
      ],
    },
  ],
  "pause-plan": [
    {
      say: "Pause the Analytics subscription of the customer buying@harbour.example.com.",
      calls: [
        ["billing/find_customer", { email: "buying@harbour.example.com" }],
        ["billing/list_subscriptions", { customer_id: "cus_Hq72x" }],
        ["billing/pause_subscription", { subscription_id: "sub_z64" }],
      ],
    },
  ],
};
