# Builds the archives for every system when a tag is pushed, and attaches them to its release.
name: Release
on:
  push:
    tags: ['v[0-9]*']
permissions:
  contents: write
jobs:
  archives:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - uses: goreleaser/goreleaser-action@v7
        with: {version: '~> v2', args: release --clean}
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
