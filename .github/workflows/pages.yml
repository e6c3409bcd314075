# In a fork: enable Actions, and set Settings > Pages > Source to "GitHub Actions".
# Every push to main then publishes the game, as does "Run workflow".
name: Publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions: {}

# One run at a time for each branch, so that an older site never replaces a newer one.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Build
        run: python3 build.py ${{ hashFiles('site.toml') && '--config site.toml' || '' }}
      # Ubuntu's own browser packages are snaps, so this uses the Chrome that the runner has.
      - name: Try this site in a browser
        run: python3 tests/run.py --site=dist
        env:
          FOURFOLD_CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      # Fails with a plain message if Pages is not enabled.
      - uses: actions/configure-pages@v6
      - id: deploy
        uses: actions/deploy-pages@v5
