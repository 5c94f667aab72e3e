name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      # For the tools that come from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup target add wasm32-unknown-unknown
      - run: .ci/run
      - run: cargo xtask dist
      - name: Offer the single file on the site
        run: cp target/dist/life.html target/dist/site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/dist/site
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures
          path: target/failures
          if-no-files-found: ignore

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
