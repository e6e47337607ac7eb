import { expect, it } from "vitest";
import { assertPkce } from "../../src/hub/oauth/pkce.ts";

const ENTRA = "https://login.microsoftonline.com/tenant";

const checking =
  (pages: string, tokens = pages) =>
  () =>
    assertPkce(
      {
        authorizationServerUrl: `${ENTRA}/v2.0`,
        authorizationServerMetadata: {
          issuer: `${ENTRA}/v2.0`,
          authorization_endpoint: `${pages}/oauth2/v2.0/authorize`,
          token_endpoint: `${tokens}/oauth2/v2.0/token`,
          response_types_supported: ["code"],
        },
      },
      {},
    );

it("accepts Entra, which does not declare PKCE", () => {
  expect(checking(ENTRA)).not.toThrow();
  expect(checking("https://acme.ciamlogin.com/tenant")).not.toThrow();
});

it("refuses an issuer that only takes Entra's name", () => {
  expect(checking("https://login.microsoftonline.com.example.com")).toThrow("does not declare PKCE");
  expect(checking(ENTRA, "https://example.com")).toThrow("does not declare PKCE");
});
