# After CI passes on main: keeps a pull request open that applies the changesets, and publishes once that is merged.
name: Release

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # npm trusts this workflow's identity, so there is no token to keep.
  id-token: write

jobs:
  release:
    # CI must have passed for a push, and for the very commit that is checked out here.
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      # The scripts fetch the pnpm that CI tests with, so no action has to know its version.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      # The action looks for Changesets in node_modules.
      - run: npx --yes pnpm@12.30.1 run workspace:install
      - uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
