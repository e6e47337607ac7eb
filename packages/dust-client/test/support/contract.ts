import * as sdk from "@dust-tt/client";
import type { LoggedRequest } from "@dustbridge/dust-emulator";
import { expect } from "vitest";

/** The request schemas of Dust's own SDK, which Dust's server validates with. */
const BODY_SCHEMAS = [
  [/^POST .*\/conversations$/, sdk.PublicPostConversationsRequestBodySchema],
  [/^PATCH .*\/conversations\/[^/]+$/, sdk.PatchConversationRequestSchema],
  [/^POST .*\/messages$/, sdk.PublicPostMessagesRequestBodySchema],
  [/^POST .*\/content_fragments$/, sdk.PublicPostContentFragmentRequestBodySchema],
  [/^POST .*\/cancel$/, sdk.CancelMessageGenerationRequestSchema],
  [/^POST .*\/validate-action$/, sdk.ValidateActionRequestBodySchema],
  [/^POST .*\/answer-question$/, sdk.AnswerUserQuestionRequestBodySchema],
  [/^POST .*\/feedbacks$/, sdk.PublicPostMessageFeedbackRequestBodySchema],
  [/^POST .*\/files$/, sdk.FileUploadUrlRequestSchema],
  [/^POST .*\/documents\/[^/]+$/, sdk.PostDataSourceDocumentRequestSchema],
  [/^POST .*\/tables$/, sdk.UpsertDatabaseTableRequestSchema],
  [/^POST .*\/rows$/, sdk.UpsertTableRowsRequestSchema],
] as const;

const WITHOUT_SDK_SCHEMA = /^POST .*\/(retry|runs)$/;

export function expectSdkToAccept({ method, path, query, body }: LoggedRequest) {
  const route = `${method} ${path}`;
  if (/data_source_views\/[^/]+\/search$/.test(path)) {
    const tags_in = query.tags_in && [query.tags_in].flat();
    const parents_in = query.parents_in && [query.parents_in].flat();
    expect(
      sdk.DataSourceSearchQuerySchema.safeParse({ ...query, parents_in, tags_in }).error,
      route,
    ).toBeUndefined();
  }
  if (body === undefined || WITHOUT_SDK_SCHEMA.test(route)) return;
  const schema = BODY_SCHEMAS.find(([pattern]) => pattern.test(route))?.[1];
  expect(schema, `a schema for ${route}`).toBeDefined();
  // Equality also shows that no field is silently dropped or replaced.
  expect(schema?.parse(body), route).toMatchObject(body as object);
}
