# Publishes the committed web page as an app. In the repository's settings, Pages must have "GitHub Actions" as its source.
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
      - uses: actions/checkout@v7
      - name: Refuse a stale page
        run: node web/build/stamp.js
      - name: Write the site
        run: npm ci --prefix web && node web/build/site.js target/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - id: deployment
        uses: actions/deploy-pages@v5
