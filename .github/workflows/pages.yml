# Publishes the committed web page. In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Publish the web page

on:
  push:
    branches: [main]
    paths: [output/ready/**, .github/workflows/pages.yml]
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
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - name: Refuse a stale page
        run: node web/build/stamp.js
      - name: Make the page the site's front door
        run: cp output/ready/deckpress.html output/ready/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: output/ready
      - id: deployment
        uses: actions/deploy-pages@v4
