name: Release

# Opens a pull request that applies the pending changesets, and publishes once it is merged.
on:
  workflow_run:
    workflows: [CI]
    branches: [main]
    types: [completed]

concurrency: release

jobs:
  release:
    # Off until the maintainers own the npm scope, name this workflow as its trusted publisher, and set this variable.
    if: >-
      vars.PUBLISH_TO_NPM == 'true' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.conclusion == 'success'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    env:
      TURBO_TELEMETRY_DISABLED: 1
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npx -y pnpm@12.31.0 run build
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm@12.31.0 run release:version
          publish: npx -y pnpm@12.31.0 run release:publish
          commit: "chore: release"
          title: "chore: release"
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
