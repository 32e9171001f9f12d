name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # This image comes with rustup, Chrome, Firefox and their drivers.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - name: Install Rust
        run: |
          rustup toolchain install 1.96.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.96.0
      - name: Install WebKit's driver
        run: sudo "$(command -v node)" -e 'import("./scripts/setup.js").then((setup) => setup.webkitTools())'
      - uses: actions/cache@v5
        with:
          path: ~/.cache/faircheck
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.js') }}
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - name: Gather the release's files
        if: github.ref_type == 'tag'
        run: |
          version="v$(node -p 'require("./package.json").version')"
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but the package is $version." >&2
            exit 1
          fi
          mkdir release
          npm pack --pack-destination release
          cp dist/faircheck.html dist/faircheck.html.sha256 release
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: release
          path: release

  # A job of its own, so that no dependency runs with the right to write.
  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: sha256sum --check faircheck.html.sha256
      - name: Attach the page, its SHA-256 and the tarball
        run: |
          files=(faircheck.html faircheck.html.sha256 faircheck-*.tgz)
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --notes "SHA-256: $(cat faircheck.html.sha256)"
          fi

  publish:
    if: github.event_name == 'push' && github.ref_type == 'branch'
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
        uses: actions/deploy-pages@v5
