# mcp-dust-server over HTTP. See docs/deployment.md.

FROM node:24-slim AS build
WORKDIR /src
COPY . .
RUN npx -y pnpm@12.31.0 install --frozen-lockfile --filter dustbridge --filter "@dustbridge/mcp-dust-server..." \
  && npx -y pnpm@12.31.0 --filter @dustbridge/mcp-dust-server run build

FROM node:24-slim
WORKDIR /app
# The build is one bundle, so it needs no node_modules.
COPY --from=build /src/packages/mcp-dust-server/package.json ./
COPY --from=build /src/packages/mcp-dust-server/dist ./dist
USER node
ENV MCP_HOST=0.0.0.0 MCP_PORT=5001
EXPOSE 5001
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MCP_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Open answers outlive V8's quick collections, which would otherwise grow the young heap to over 100 MB.
ENTRYPOINT ["node", "--max-semi-space-size=2", "dist/main.js", "--http"]
