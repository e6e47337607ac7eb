import { ApiError, found } from "../api-error.ts";
import type { Caller } from "../identity.ts";
import { type Source, type Space, spacesOf } from "./sources.ts";

type PathParameters = Record<string, string | undefined>;

export function findSpace(sources: Source[], spaceId: string | undefined): Space {
  return found(
    spacesOf(sources).find(({ sId }) => sId === spaceId),
    "space",
  );
}

/** A source is found only in the space that owns it. */
export function findSource(sources: Source[], { spaceId, dsId }: PathParameters): Source {
  return found(
    sources.find(({ sId, owner }) => sId === dsId && owner.sId === spaceId),
    "data_source",
  );
}

export function findView(sources: Source[], { spaceId, dsvId }: PathParameters): Source {
  return found(
    sources.find(({ viewId, space }) => viewId === dsvId && space.sId === spaceId),
    "data_source_view",
  );
}

export function findWritableSource(sources: Source[], path: PathParameters, caller: Caller): Source {
  const source = findSource(sources, path);
  if (source.provider)
    throw new ApiError(403, "data_source_auth_error", "A connector's data cannot be changed.");
  if (caller.spaces !== "all" && !caller.spaces.includes(source.owner.sId))
    throw new ApiError(403, "data_source_auth_error", "You may not write to this space.");
  return source;
}
