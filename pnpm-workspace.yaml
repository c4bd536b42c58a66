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
