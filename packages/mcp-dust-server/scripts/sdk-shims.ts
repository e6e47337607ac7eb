// Stands in for the SDK's per-runtime module when bundling. Its Node version loads Ajv at start-up,
// only to check the occasional small form, and the SDK's other validator does that as well.
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";

export const { process } = globalThis;
