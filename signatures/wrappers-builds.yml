# yaml-language-server: $schema=schema.json
# What pip, setuptools and Bazel print after a build has failed.

- id: pip-build-output-missing
  title: The build's own error is missing
  role: wrapper
  keywords: [Failed building, Could not build wheels, subprocess-exited, metadata-generation, failed]
  when:
    type: BuildFailed
  unless:
    log: (?:lines of output|Complete output)[\s\S]{40,}?(?:end of output|-{40})
  cause: This only says that building a package failed. The reason was printed earlier, and it is not
    in this report.
  fix:
    - Run the install again with `pip install -v`, and paste the output from the first line that says
      `error`.
  confidence: high
  zh:
    title: 缺少构建过程自己的报错
    cause: 这里只表示某个包构建失败了。原因在更早的输出里，但不在这份报告中。
    fix:
      - 请用 `pip install -v` 重新安装，并从第一处 `error` 开始贴出输出。
  examples:
    match:
      - 'ERROR: Failed building wheel for fastnet'
      - "error: command 'gcc' failed with exit status 1"
    no_match:
      - |
        src/net.c:3:10: fatal error: Python.h: No such file or directory
        ERROR: Failed building wheel for fastnet
      - |
        Complete output (2 lines):
        This package needs a newer BLAS than the one that was found.
        ----------------------------------------
        ERROR: Failed building wheel for fastnet

- id: inductor-compiler-output-missing
  title: The compiler's own error is missing
  role: wrapper
  keywords: [C++ compile error]
  when:
    message: '(?:^|CppCompileError: )C\+\+ compile error'
  unless:
    log: 'Output: .{40}'
  cause: >-
    This only says that `torch.compile` could not build its C++ code. The compiler's reason follows
    `Output:`, and it is not in this report.
  fix:
    - Paste the lines under `Command:` and `Output:`.
  confidence: high
  zh:
    title: 缺少编译器自己的报错
    cause: 这里只表示 `torch.compile` 没能编译生成的 C++ 代码。编译器给出的原因在 `Output:` 之后，但不在这份报告中。
    fix:
      - 请贴出 `Command:` 和 `Output:` 下面的内容。
  examples:
    match:
      - 'torch._inductor.exc.CppCompileError: C++ compile error'
    no_match:
      - |
        torch._inductor.exc.CppCompileError: C++ compile error

        Output:
        /tmp/torchinductor/kernel.h:8:10: fatal error: omp.h: No such file or directory

- id: noise-bazel-exit-status
  title: Bazel reports that a command failed
  role: noise
  keywords: [BadExitStatusException, AbnormalTerminationException]
  when:
    type: BadExitStatusException|AbnormalTerminationException
  examples:
    match:
      - 'com.google.devtools.build.lib.shell.BadExitStatusException: Process exited with status 1.'
    no_match:
      - 'java.io.IOException: Process exited with status 1.'
