name: Skills
on: [push, pull_request]
permissions:
  contents: read
jobs:
  action:
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./
        with:
          paths: fixtures/skills/team
          strict: true
