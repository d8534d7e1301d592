# SGLang.

- id: sglang-static-memory
  title: No GPU memory is left for SGLang's KV cache
  keywords: [to increase --mem-fraction-static]
  when:
    message: 'Not enough memory\. Please try to increase --mem-fraction-static'
  cause: >-
    That fraction of the GPU memory must hold both the weights and the cache, and the weights
    already fill it.
  fix:
    - >-
      Raise `--mem-fraction-static`. If CUDA then runs out of memory, the model needs more GPUs
      (`--tp`) or quantised weights.
  labels: [out-of-memory, sglang]
  confidence: high
  zh:
    title: 没有显存留给 SGLang 的 KV cache
    cause: 这部分显存要同时容纳权重和 KV cache，而权重已经把它占满了。
    fix:
      - 调高 `--mem-fraction-static`。如果随后出现 CUDA 显存不足，则需要更多 GPU（`--tp`）或量化权重。
  examples:
    match:
      - 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'
    no_match:
      - 'RuntimeError: Not enough memory.'

- id: sglang-unbalanced-memory
  title: The GPUs have different amounts of free memory
  keywords: [capacity is unbalanced]
  when:
    message: 'The memory capacity is unbalanced'
  cause: >-
    Tensor parallelism needs about the same on each. Usually another process holds one card, or the
    cards are of different models.
  fix:
    - >-
      Stop leftover processes shown by `nvidia-smi`, or pick equal, idle cards with
      `CUDA_VISIBLE_DEVICES`.
  labels: [out-of-memory, sglang]
  confidence: medium
  zh:
    title: 各 GPU 的空闲显存不一致
    cause: 张量并行要求各卡的空闲显存大致相同。通常是某张卡被其他进程占用，或显卡型号不同。
    fix:
      - 结束 `nvidia-smi` 中残留的进程，或用 `CUDA_VISIBLE_DEVICES` 选择相同且空闲的显卡。
  examples:
    match:
      - 'ValueError: The memory capacity is unbalanced. Some GPUs may be occupied by other processes.'
    no_match:
      - 'ValueError: The tree is unbalanced'

- id: sglang-kernel-not-loaded
  title: SGLang's compiled kernels failed to load
  keywords: [could not load any]
  when:
    message: 'Could not load any common.ops library'
  cause: >-
    The file is usually there, but needs a missing library such as `libnuma`, or was built for
    another PyTorch or CUDA version. Upgrading it alone rarely helps.
  fix:
    - Read the error details at the end of the message. For `libnuma.so.1`, install `libnuma1`.
    - >-
      For an undefined symbol or a CUDA library, install the torch and kernel versions that this
      SGLang pins, for the same CUDA.
  labels: [installation, sglang]
  confidence: medium
  supersedes: [python-shared-library-missing, python-undefined-symbol, torch-extension-abi, cuda-library-missing]
  zh:
    title: SGLang 的预编译内核加载失败
    cause: 文件通常是存在的，只是缺少 `libnuma` 等依赖库，或它是针对其他版本的 PyTorch、CUDA 构建的。单独升级它往往无济于事。
    fix:
      - 查看报错末尾的详细信息。如果缺少 `libnuma.so.1`，请安装 `libnuma1`。
      - 如果是未定义的符号或缺少 CUDA 库，请安装该版本 SGLang 指定的 torch 和内核包，并确保二者对应同一个 CUDA 版本。
  examples:
    match:
      - 'ImportError: [sgl_kernel] CRITICAL: Could not load any common_ops library!'
    no_match:
      - 'ImportError: Could not load any plugin'

- id: sglang-kv-pool-full
  title: SGLang's KV cache pool ran out
  keywords: [out of memory]
  when:
    message: '(?:Prefill|Decode) out of memory\. Try to lower your batch size'
  cause: >-
    This is the pool reserved at start-up, not free GPU memory. The scheduler should keep within it,
    so usually it misjudged the need while the pool was nearly full.
  fix:
    - Post the launch command with the `token usage` lines before the error.
    - >-
      Meanwhile, lower `--max-running-requests` or `--chunked-prefill-size`, or raise
      `--mem-fraction-static` if the card has room.
  labels: [out-of-memory, sglang]
  confidence: medium
  zh:
    title: SGLang 的 KV cache 池已用尽
    cause: 用尽的是启动时预留的缓存池，而不是空闲显存。调度器本应避免超额，因此通常是它在缓存池接近占满时估算有误。
    fix:
      - 贴出启动命令以及报错前带有 `token usage` 的日志。
      - 在此期间可调低 `--max-running-requests` 或 `--chunked-prefill-size`；显存有余量时可调高 `--mem-fraction-static`。
  examples:
    match:
      - 'RuntimeError: Prefill out of memory. Try to lower your batch size.'
    no_match:
      - 'RuntimeError: The queue is out of memory'
