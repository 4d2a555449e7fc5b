# A workflow for .github/workflows/scalelint.yml. Replace OWNER with where you get scalelint from.
name: scalelint
on:
  pull_request:
  push:
    branches: [main]

jobs:
  annotate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/scalelint@v0.1.0

  code-scanning:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/scalelint@v0.1.0
        with:
          format: sarif
          output: scalelint.sarif
          fail-on: never
      - uses: github/codeql-action/upload-sarif@v3
        with:
          sarif_file: scalelint.sarif
