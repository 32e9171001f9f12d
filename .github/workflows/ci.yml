name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # This image comes with rustup, Chrome, Firefox and their drivers.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install Rust
        run: |
          rustup toolchain install 1.96.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.96.0
      - name: Install WebKit's driver
        run: sudo apt-get update -qq && sudo apt-get install -yqq webkit2gtk-driver xvfb xauth
      - uses: actions/cache@v4
        with:
          path: ~/.cache/faircheck
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.js') }}
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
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
