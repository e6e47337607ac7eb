packages:
  - packages/*
  - apps/*

# The `node` dev dependency gives every script this Node, whatever the system has.
nodeVersion: 24.24.0
allowBuilds:
  node: true
  "@elizaos/plugin-ollama": false
  bun: false
  esbuild: false

# The root scripts install for themselves, so that a failed install is fatal.
verifyDepsBeforeRun: false

skills:
  dirs: []
