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
    # This image has Google Chrome with its driver, Firefox outside a snap, and Orca 46 in apt.
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      # Each new clippy brings new warnings, and the lint allows none.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v4
      # For the tools that come from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - name: Install Rust
        run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
          --component clippy,rustfmt --target wasm32-unknown-unknown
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
    runs-on: ubuntu-24.04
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
