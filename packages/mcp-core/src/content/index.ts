export { withoutBase64 } from "./base64.ts";
export { cutMiddle } from "./cut.ts";
export { type Attachment, type Digest, digestPrompt, digestResource, digestToolResult } from "./digest.ts";
export { cutKeepingIds } from "./ids.ts";
