packages:
  - packages/*
  - games/*
  - apps/*
  - examples/*

# esbuild's binary comes as an optional dependency, so its install script has nothing to do.
allowBuilds:
  esbuild: false
verifyDepsBeforeRun: false
# Lets scripts set variables in the same way on Windows.
shellEmulator: true
# Lets the root, and so the browser tests and `tickloom run @tickloom/<game>`, find the workspace's packages by name.
publicHoistPattern:
  - "@tickloom/*"
  # For the manual's examples, which are compiled at the root.
  - pixi.js
# These offer instructions for coding agents, and pnpm would ask about them in every install.
permissions:
  phaser:
    skills: false
  pixi.js:
    skills: false
overrides:
  # knip's own choice, 5.1, declares Node 22, and pnpm warns of that on Node 20.
  knip>strip-json-comments: 5.0.3
