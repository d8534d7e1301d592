# yaml-language-server: $schema=schema.json
# Python's own ways to report a failure elsewhere, and pastes that stop too soon.

- id: python-traceback-cut
  title: The traceback stops before its error
  role: wrapper
  keywords: [Traceback]
  when:
    type: Traceback
  cause: Python names the error on the last line of a traceback, and this paste ends before that line.
  fix:
    - Paste the output down to its last line, in a code block, or attach it as a file.
  confidence: high
  zh:
    title: traceback 在报错之前就中断了
    cause: Python 在 traceback 的最后一行给出错误，而贴出的内容在那一行之前就结束了。
    fix:
      - 请把输出贴到最后一行并放在代码块里，或作为文件附上。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 8, in <module>
            main()
          File "train.py", line 5, in main
            fit(model)
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 42, in main
            fit(model)
        ValueError: no samples

- id: python-subprocess-failed
  title: The command's own output is missing
  role: wrapper
  keywords: [CalledProcessError]
  when:
    type: CalledProcessError
  cause: '`CalledProcessError` only says that another program failed. That program printed its own error
    earlier, and it is not in this report.'
  fix:
    - Paste the output above this traceback, from the first line that says `error` or `Traceback`.
    - If there is none, run the command from the message by hand and paste what it prints.
  confidence: high
  zh:
    title: 缺少该命令自己的输出
    cause: '`CalledProcessError` 只表示另一个程序失败了。那个程序更早打印了自己的报错，但不在这份报告里。'
    fix:
      - 请贴出这段 traceback 上方的输出，从第一处 `error` 或 `Traceback` 开始。
      - 如果没有，请手动运行报错信息里的命令，并贴出它的输出。
  examples:
    match:
      - 'subprocess.CalledProcessError: Command ''[''ninja'', ''-v'']'' returned non-zero exit status
        1.'
    no_match:
      - 'subprocess.TimeoutExpired: Command ''[''make'']'' timed out after 5 seconds'

- id: python-extension-build-failed
  title: The compiler's own error is missing
  role: wrapper
  keywords: [Error building extension, Error compiling objects, failed with exit]
  when:
    message:
      - ^Error building extension '[^']*'[:.]?
      - ^Error compiling objects for extension
      - ^command '[^']*' failed with exit (?:status|code)
  unless:
    message:
      - 'error:'
      - 'fatal '
      - not found
      - No such file
  cause: This only says that compiling an extension failed. The compiler printed the reason earlier,
    and it is not in this report.
  fix:
    - Paste the build log from the first line with `error:` or `FAILED:`. `pip install -v` shows it,
      and `MAX_JOBS=1` keeps it in order.
  confidence: high
  zh:
    title: 缺少编译器自己的报错
    cause: 这里只表示编译扩展失败了。编译器更早打印了原因，但不在这份报告里。
    fix:
      - 请从第一处 `error:` 或 `FAILED:` 开始贴出编译日志。`pip install -v` 会显示日志，`MAX_JOBS=1` 能让它保持顺序。
  examples:
    match:
      - 'RuntimeError: Error compiling objects for extension'
      - 'RuntimeError: Error building extension ''fused_adam'''
    no_match:
      - 'RuntimeError: Ninja is required to load C++ extensions'

- id: python-exception-group
  title: The group's inner errors are missing
  role: wrapper
  keywords: [ExceptionGroup]
  when:
    type: (?:Base)?ExceptionGroup
  cause: An exception group only collects the errors of its tasks, and those are not in this report.
  fix:
    - Paste the numbered sections that follow it. If only this line is logged, print the group with
      `traceback.print_exception(error)`.
  confidence: high
  zh:
    title: 缺少异常组内部的错误
    cause: 异常组只是收集了各个任务的错误，而这些错误不在这份报告里。
    fix:
      - 请贴出它后面带编号的各段。如果日志里只有这一行，请用 `traceback.print_exception(error)` 打印整个异常组。
  examples:
    match:
      - 'ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)'
    no_match:
      - 'RuntimeError: This task group is not active'

- id: python-retries-exhausted
  title: The error that was retried is missing
  role: wrapper
  keywords: [RetryError]
  when:
    type: RetryError
    message: RetryError\[.{0,80}raised
  cause: '`RetryError` only says that every attempt failed.'
  fix:
    - Paste the whole output, whose first traceback shows why. With `reraise=True`, tenacity raises
      that error itself.
  confidence: high
  zh:
    title: 缺少被重试的那个错误
    cause: '`RetryError` 只表示每次尝试都失败了。'
    fix:
      - 请贴出完整输出，原因在第一段 traceback 里。设置 `reraise=True` 后，tenacity 会直接抛出那个错误。
  examples:
    match:
      - 'tenacity.RetryError: RetryError[<Future at 0x7f2e6c1d3a90 state=finished raised TimeoutError>]'
    no_match:
      - 'requests.exceptions.RetryError: Max retries exceeded with url: /v1'

- id: torch-backend-autoload-failed
  role: wrapper
  title: This only says that a PyTorch plugin failed to import
  keywords: [load the backend extension]
  when:
    message: 'Failed to load the backend extension: \w+'
  cause: >-
    PyTorch imports device plugins such as `torch_npu` by itself. The plugin's own error is printed
    above this one, and is not in this report.
  fix:
    - >-
      Paste the whole output of `python -c "import torch"`, with the versions of torch and the
      plugin.
  confidence: high
  zh:
    title: 这只表示某个 PyTorch 插件导入失败
    cause: PyTorch 会自动导入 `torch_npu` 等设备插件。插件自身的报错打印在这条错误上方，没有出现在这份报告里。
    fix:
      - 请贴出 `python -c "import torch"` 的完整输出，以及 torch 和该插件的版本。
  examples:
    match:
      - 'RuntimeError: Failed to load the backend extension: torch_npu. You can disable extension auto-loading with TORCH_DEVICE_BACKEND_AUTOLOAD=0.'
    no_match:
      - 'RuntimeError: Failed to load the backend'
