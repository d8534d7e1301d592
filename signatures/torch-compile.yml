# Compiling and exporting PyTorch models.

- id: torch-compile-graph-break
  title: The compiler met code that it cannot trace
  keywords: [dynamo.exc.unsupported, guardondatadependent]
  when:
    type: 'torch\._dynamo\.exc\.Unsupported|GuardOnDataDependentSymNode'
  cause: >-
    This is usually a graph break, such as a branch on a tensor's value or an unsupported call,
    which `fullgraph=True` and export turn into an error.
  fix:
    - >-
      Rewrite the line under "from user code", or drop `fullgraph=True`; `TORCH_LOGS=graph_breaks`
      lists them all.
    - A newer PyTorch may trace it.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 编译器遇到了无法追踪的代码
    cause: 这通常是一次 graph break，比如依赖张量取值的分支或不支持的调用；在 `fullgraph=True` 或导出时它会变成错误。
    fix:
      - 改写“from user code”下的那一行，或去掉 `fullgraph=True`；`TORCH_LOGS=graph_breaks` 可列出全部位置。
      - 更新的 PyTorch 可能已经支持。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "main.py", line 12, in main
        torch._dynamo.exc.Unsupported: Data-dependent branching
    no_match:
      - 'RuntimeError: Unsupported value'

- id: torch-compile-platform
  title: This PyTorch cannot compile on this Python or system
  keywords: [supported on python, supported for torch]
  when:
    message: 'Dynamo is not supported on Python|not yet supported for torch\.compile|torch\.compile is not supported on Python'
  cause: >-
    `torch.compile` gains support for each Python version and platform some releases after PyTorch
    itself does.
  fix:
    - Upgrade PyTorch, use an older Python, or turn compilation off.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 当前 PyTorch 不支持在该 Python 版本或系统上编译
    cause: '`torch.compile` 对新 Python 版本和平台的支持，会比 PyTorch 本身晚几个版本。'
    fix:
      - 升级 PyTorch、改用较低版本的 Python，或关闭编译。
  examples:
    match:
      - 'RuntimeError: Dynamo is not supported on Python 3.12+'
    no_match:
      - 'RuntimeError: Python 3.12 is not installed'

- id: torch-onnx-operator
  title: The ONNX exporter does not support an operator
  keywords: [exporting the operator]
  when:
    message: 'Exporting the operator \W?(?<operator>[\w:]+).? to ONNX opset version'
  cause: Usually {operator} needs a higher opset or a newer exporter.
  fix:
    - >-
      Raise `opset_version`, upgrade PyTorch and try `dynamo=True`, or replace the operator in the
      model.
  labels: [version-mismatch, pytorch]
  confidence: medium
  zh:
    title: ONNX 导出器不支持某个算子
    cause: 通常是 {operator} 需要更高的 opset 或更新的导出器。
    fix:
      - 提高 `opset_version`、升级 PyTorch 并尝试 `dynamo=True`，或在模型中替换该算子。
  examples:
    match:
      - 'torch.onnx.errors.UnsupportedOperatorError: Exporting the operator ''aten::stft'' to ONNX opset version 14 is not supported.'
    no_match:
      - 'RuntimeError: Exporting failed'

- id: torch-compile-cudagraph-output
  title: A compiled model's output was overwritten by its next run
  keywords: [output of cudagraphs]
  when:
    message: 'accessing tensor output of CUDAGraphs that has been overwritten'
  cause: >-
    The `reduce-overhead` and `max-autotune` modes use CUDA graphs, which write every run's results
    into the same memory.
  fix:
    - >-
      `.clone()` whatever is kept between calls, outside the compiled function, or compile in the
      default mode or `max-autotune-no-cudagraphs`.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 编译后模型的输出被下一次运行覆盖了
    cause: '`reduce-overhead` 和 `max-autotune` 模式使用 CUDA graph，每次运行的结果都写入同一块显存。'
    fix:
      - 对需要跨调用保留的张量，在编译函数之外调用 `.clone()`；或改用默认模式、`max-autotune-no-cudagraphs` 模式编译。
  examples:
    match:
      - 'RuntimeError: Error: accessing tensor output of CUDAGraphs that has been overwritten by a subsequent run.'
    no_match:
      - 'RuntimeError: the output of CUDAGraphs is empty'

- id: torch-compile-recompile-limit
  title: The function was recompiled too often
  keywords: [limit reached with]
  when:
    message: '(?:recompile|cache.size).limit reached with (?:one.graph|fullgraph)=True'
  cause: >-
    Each new shape, dtype or Python value compiles another version. Usually an input's length or a
    counter changes from call to call.
  fix:
    - >-
      Run with `TORCH_LOGS=recompiles` to see what changes, then pad it, pass it as a tensor or
      compile with `dynamic=True`.
  labels: [api-usage, pytorch]
  confidence: medium
  supersedes: [torch-compile-graph-break]
  zh:
    title: 函数被重新编译的次数过多
    cause: 每遇到新的形状、数据类型或 Python 取值，都会再编译一个版本。通常是输入长度或某个计数器在每次调用时都在变化。
    fix:
      - 设置 `TORCH_LOGS=recompiles` 查看是什么在变化，然后对其做填充、改用张量传入，或以 `dynamic=True` 编译。
  examples:
    match:
      - 'torch._dynamo.exc.FailOnRecompileLimitHit: recompile_limit reached with fullgraph=True.'
    no_match:
      - 'RuntimeError: rate limit reached with 5 requests'
