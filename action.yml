name: tracetriage
description: Read the tracebacks in new issues, and say what probably went wrong.
branding:
  icon: search
  color: purple
inputs:
  token:
    description: A token that may write issues and read contents.
    default: ${{ github.token }}
  ocr:
    description: Set to true to read screenshots, at the price of a longer installation.
    default: "false"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.14"
        update-environment: false
    - name: Install tracetriage
      shell: bash
      # Away from any checkout, whose settings the installers would read.
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        EXTRA: ${{ inputs.ocr == 'true' && '[ocr]' || '' }}
      run: |
        # Every issue waits for this, and uv takes a third of pip's time.
        "$PYTHON" -m pip install --quiet --upgrade --target tracetriage-uv uv==0.14.1
        "$PYTHON" -m venv --without-pip tracetriage-venv
        tracetriage-uv/bin/uv pip install --quiet --python tracetriage-venv/bin/python \
          --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH$EXTRA"
    - uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/tracetriage
        key: tracetriage-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: tracetriage-
    - id: triage
      name: Triage
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        TRACETRIAGE_WORKFLOW_TOKEN: ${{ inputs.token == github.token }}
        TRACETRIAGE_DATA_DIR: ${{ runner.temp }}/tracetriage
        # A workflow's own database is not ours to migrate.
        DATABASE_URL: ""
      run: '"$RUNNER_TEMP/tracetriage-venv/bin/tracetriage" action'
    # GitHub refuses to save a cache in a run that an issue or a comment started.
    - if: ${{ !cancelled() && !github.event.issue && steps.triage.outcome != 'skipped' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/tracetriage
        key: tracetriage-${{ github.run_id }}-${{ github.run_attempt }}
