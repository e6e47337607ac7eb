export { withoutBase64 } from "./base64.ts";
export { cutMiddle } from "./cut.ts";
