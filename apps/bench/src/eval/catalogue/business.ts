import * as z from "zod";
import { day, limit, lookUp, type Product, reads, text, whole, writes } from "./tool.ts";

const CUSTOMERS = { "buying@harbour.example.com": { customer_id: "cus_Hq72x", name: "Harbour Supplies" } };
const INVOICES = {
  "INV-2041": { status: "overdue", total: "830.00 EUR" },
  "INV-2042": { status: "paid", total: "215.00 EUR" },
};
const SUBSCRIPTIONS = {
  cus_Hq72x: [
    { subscription_id: "sub_a10", plan: "Storage", status: "active" },
    { subscription_id: "sub_z64", plan: "Analytics", status: "active" },
  ],
};
const cents = whole.describe("In cents");

export const billing: Product = {
  tools: {
    find_customer: reads("Find a paying customer by email.", { email: text }, (a) =>
      lookUp(CUSTOMERS, a.email),
    ),
    get_invoice: reads("Read an invoice.", { invoice_id: text }, (a) => lookUp(INVOICES, a.invoice_id)),
    list_invoices: reads("List a customer's invoices.", { customer_id: text, limit }),
    create_invoice: writes("Create an invoice.", {
      customer_id: text,
      currency: z.enum(["eur", "usd", "gbp"]),
      lines: z.array(z.object({ description: text, quantity: whole, unit_amount: cents })),
    }),
    send_invoice: writes("Email an invoice to its customer.", { invoice_id: text }),
    void_invoice: writes("Void an unpaid invoice.", { invoice_id: text }),
    create_refund: writes("Refund a payment, in whole or in part.", {
      payment_id: text,
      amount: cents,
      reason: z.enum(["duplicate", "fraudulent", "requested_by_customer"]),
    }),
    create_credit_note: writes("Credit an amount against an invoice.", { invoice_id: text, amount: cents }),
    list_subscriptions: reads("List a customer's subscriptions.", { customer_id: text }, (a) =>
      lookUp(SUBSCRIPTIONS, a.customer_id),
    ),
    cancel_subscription: writes("End a subscription.", { subscription_id: text }),
    pause_subscription: writes("Stop billing a subscription until it is resumed.", { subscription_id: text }),
    get_fx_rate: reads("Spot rate for a pair of ISO 4217 codes.", { base: text, quote: text }, () => ({
      rate: 163.4,
    })),
  },
};

const stage = z.enum(["prospecting", "proposal", "negotiation", "closed_won", "closed_lost"]);

export const crm: Product = {
  tools: {
    search_contacts: reads("Search sales contacts.", { query: text, limit }),
    get_contact: reads("Read a contact.", { contact_id: text }),
    create_contact: writes("Add a contact.", { email: text, company: text.optional() }),
    merge_contacts: writes("Merge a duplicate contact into another.", { keep_id: text, drop_id: text }),
    search_companies: reads("Search companies.", { query: text, limit }),
    search_deals: reads("Search deals by name.", { query: text, limit }),
    get_deal: reads("Read a deal.", { deal_id: text }),
    create_deal: writes("Add a deal to the pipeline.", { name: text, amount: z.number(), stage }),
    update_deal_stage: writes("Move a deal to another stage.", { deal_id: text, stage }),
    add_note: writes("Add a note to a contact, company or deal.", { record_id: text, text }),
    log_call: writes("Record a phone call with a contact.", { contact_id: text, summary: text }),
  },
};

export const people: Product = {
  tools: {
    request_leave: writes("Request time off for the user.", {
      type: z.enum(["vacation", "sick", "parental", "unpaid"]),
      first_day: day,
      last_day: day,
    }),
    cancel_leave: writes("Withdraw a leave request.", { request_id: text }),
    list_leave_requests: reads("List the user's leave requests.", { limit }),
    submit_expense: writes("Claim an expense.", { amount: z.number(), currency: text, purpose: text }),
    list_expenses: reads("List the user's expense claims.", { limit }),
    get_pto_balance: reads("The user's remaining PTO.", {}, () => ({ remaining_days: 13.5 })),
    get_payslip: reads("Read the user's payslip.", { month: text }),
    search_directory: reads("Search the staff directory.", { query: text, limit }),
  },
};
