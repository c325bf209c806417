# Tests the game, and publishes the site to GitHub Pages. In the repository's settings, set Pages' source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/tictactoe
          key: tools-${{ hashFiles('scripts/lib/tools', 'Cargo.lock') }}
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends webkit2gtk-driver xvfb xauth
      - run: scripts/test
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          # The repository variable RELAY names another relay, or with "none", turns live play off.
          RELAY: ${{ vars.RELAY != 'none' && (vars.RELAY || 'https://ntfy.sh') || '' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
