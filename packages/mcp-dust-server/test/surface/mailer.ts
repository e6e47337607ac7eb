import type { Turn } from "@dustbridge/dust-emulator";

export const EMAIL = {
  name: "send_email",
  server: "gmail",
  inputs: { to: "team@example.com", body: "x".repeat(3_000) },
};
export const sending = async (turn: Turn) => turn.say((await turn.askApproval(EMAIL)) ? "Sent" : "Not sent");
export const accept = () => ({ action: "accept" as const, content: {} });
