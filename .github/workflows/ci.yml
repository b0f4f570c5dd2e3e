name: CI

on:
  pull_request:
  # The release workflow runs this one for every push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  all-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      # Ubuntu's chromium package is a snap; the runner comes with Chrome.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
        with:
          # The checks clone this checkout.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: sudo apt-get update && sudo apt-get install --yes postgresql pgbouncer redis-server
      - run: PATH="$RUNNER_TEMP/bin:$PATH" bash .ci/run

  newest-node:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: latest
          package-manager-cache: false
      - run: npm test
