import { Hono } from "hono";
import { z } from "zod";
import { ApiError, found } from "../api-error.ts";
import type { Env, RequestContext } from "../http/env.ts";
import { readBody } from "../http/validate.ts";
import { findSpace } from "../knowledge/access.ts";
import { spaceJson } from "../knowledge/json.ts";
import type { State } from "../state.ts";
import { SAMPLE_APP } from "../workspace/app.ts";

const BLOCK = { block_type: "code", name: "OUTPUT" };

const runBody = z.object({
  specification_hash: z.string(),
  config: z.record(z.string(), z.unknown()),
  inputs: z.array(z.record(z.string(), z.unknown())),
  blocking: z.boolean().optional(),
  stream: z.boolean().optional(),
});

export function appRoutes({ sources, newIds }: State): Hono<Env> {
  const runs = new Map<string, object>();

  function appsIn(c: RequestContext): (typeof SAMPLE_APP)[] {
    return findSpace(sources, c.req.param("spaceId")) === SAMPLE_APP.space ? [SAMPLE_APP] : [];
  }

  function findApp(c: RequestContext): typeof SAMPLE_APP {
    return found(
      appsIn(c).find(({ sId }) => sId === c.req.param("aId")),
      "app",
    );
  }

  return new Hono<Env>()
    .get("/", (c) => c.json({ apps: appsIn(c).map(appJson) }))
    .post("/:aId/runs", async (c) => {
      const app = findApp(c);
      const { specification_hash, config, inputs, blocking, stream } = await readBody(c, runBody);
      const execution = inputs.map((input) => [{ ...app.run(input), meta: null }]);
      const errors = execution.filter(([result]) => result?.error).length;
      const status = errors > 0 ? "errored" : "succeeded";
      const block = { ...BLOCK, status, success_count: inputs.length - errors, error_count: errors };
      const run_id = newIds().sId;
      const base = {
        run_id,
        created: Date.now(),
        run_type: "deploy",
        specification_hash,
        config: { blocks: config },
      };
      const run = {
        ...base,
        status: { run: status, blocks: [block] },
        traces: [[[BLOCK.block_type, BLOCK.name], execution]],
        results: errors > 0 ? null : execution,
      };
      runs.set(run_id, run);

      if (stream) {
        const frames = [
          { type: "run_status", content: { status: "running", run_id } },
          {
            type: "block_execution",
            content: { block_type: BLOCK.block_type, block_name: BLOCK.name, execution },
          },
          { type: "block_status", content: block },
          { type: "run_status", content: { status, run_id } },
          { type: "final", content: null },
        ];
        const body = frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join("");
        return c.body(body, 200, { "Content-Type": "text/event-stream" });
      }
      const started = { ...base, status: { run: "running", blocks: [] }, traces: [], results: null };
      return c.json({ run: blocking ? run : started });
    })
    .get("/:aId/runs/:runId", (c) => {
      findApp(c);
      const run = runs.get(c.req.param("runId"));
      if (!run) throw new ApiError(400, "run_error", "The run could not be retrieved.");
      return c.json({ run });
    });
}

function appJson({ sId, name, description, space }: typeof SAMPLE_APP): object {
  const saved = { savedSpecification: null, savedConfig: null, savedRun: null };
  return { id: 1, sId, name, description, ...saved, dustAPIProjectId: "1", space: spaceJson(space) };
}
