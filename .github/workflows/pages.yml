# Publishes the static site, once the tests have passed.
# The one switch is Settings > Pages > Source > GitHub Actions.
# For rooms, set the repository's variable MATHDICE_RELAY to a broker's wss:// address.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  switch:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      source: ${{ steps.pages.outputs.source }}
    steps:
      - name: See whether Pages is switched on
        id: pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type) || source=off
          echo "source=$source" >> "$GITHUB_OUTPUT"
          if [ "$source" != workflow ]; then
            echo "::notice::To publish, set Settings > Pages > Source to GitHub Actions."
          fi

  test:
    needs: switch
    if: needs.switch.outputs.source == 'workflow'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python tests/run.py

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install .
      - run: mathdice site _site
        env:
          MATHDICE_RELAY: ${{ vars.MATHDICE_RELAY }}
      - uses: actions/upload-pages-artifact@v5

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
