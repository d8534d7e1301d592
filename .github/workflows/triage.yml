name: Triage
on:
  issues: {types: [opened, edited]}
  issue_comment: {types: [created, edited]}
  schedule: [{cron: "17 */3 * * *"}]
  workflow_dispatch:
permissions: {issues: write, contents: read, pull-requests: read}
jobs:
  triage:
    if: ${{ !github.event.issue.pull_request }}
    runs-on: ubuntu-latest
    concurrency: tracetriage
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: ./
