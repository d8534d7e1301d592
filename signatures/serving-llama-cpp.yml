# llama.cpp and GGUF files.

- id: llama-cpp-unknown-model
  title: This llama.cpp does not know the model
  keywords: [model architecture, pre-tokenizer type, 'done_getting_tensors: wrong number']
  when:
    message: 'unknown (?:model architecture|pre-tokenizer type): .(?!clip)|done_getting_tensors: wrong number of tensors'
  cause: >-
    Usually the GGUF file was made by a newer llama.cpp than this build, or than the copy inside the
    app or binding.
  fix:
    - >-
      Upgrade llama.cpp or the program that bundles it. If the latest fails too, the model is not
      supported yet or needs converting again.
  labels: [version-mismatch, llama-cpp]
  confidence: medium
  zh:
    title: 当前 llama.cpp 不认识该模型
    cause: 通常是生成该 GGUF 文件的 llama.cpp 比当前构建（或应用、绑定库内置的版本）更新。
    fix:
      - 升级 llama.cpp 或内置它的程序。如果最新版也不行，则是该模型尚未被支持或需要重新转换。
  examples:
    match:
      - 'llama_model_load: error loading model: error loading model architecture: unknown model architecture: ''gemma3'''
    no_match:
      - 'llama_model_load: error loading model: error loading model architecture: unknown model architecture: ''clip'''

- id: llama-cpp-file-damaged
  title: The file is not a complete GGUF model
  keywords:
    - within the file
    - unexpectedly reached end
    - invalid magic
    - unknown (magic, version) combination
    - invalid split file
  when:
    message: 'data is not within the file bounds|unexpectedly reached end of file|invalid magic (?:characters|number)|unknown \(magic, version\) combination|invalid split file'
  cause: >-
    Usually the download is incomplete, a part of a split model is missing, or the file is in
    another format such as the old GGML.
  fix:
    - >-
      Compare its size and checksum with the source and download it again. For a split model, keep
      all parts together under their names and pass the first.
  labels: [model-file, llama-cpp]
  confidence: medium
  zh:
    title: 该文件不是完整的 GGUF 模型
    cause: 通常是下载不完整、分片模型缺少某个分片，或文件是旧的 GGML 等其他格式。
    fix:
      - 与源文件对比大小和校验和后重新下载。分片模型请保持原文件名并放在同一目录，传入第一个分片。
  examples:
    match:
      - 'llama_model_load: error loading model: tensor ''blk.9.ffn_up.weight'' data is not within the file bounds, model is corrupted or incomplete'
    no_match:
      - 'ValueError: The index is not within the bounds'

- id: llama-cpp-out-of-memory
  title: The model does not fit in memory
  keywords: [error loading model]
  when:
    message: 'error loading model: (?:unable|failed) to allocate (?:\w+ )?buffer'
  cause: >-
    Usually the offloaded layers need more GPU memory than is free, or one buffer is over the
    backend's size limit.
  fix:
    - >-
      Offload fewer layers with `-ngl`, lower the context size with `-c`, or use a smaller
      quantisation.
  labels: [out-of-memory, llama-cpp]
  confidence: medium
  zh:
    title: 内存或显存放不下该模型
    cause: 通常是卸载到 GPU 的层所需的显存超过了空闲量，或单个缓冲区超出了后端的大小限制。
    fix:
      - 用 `-ngl` 减少卸载的层数、用 `-c` 减小上下文，或改用更小的量化版本。
  examples:
    match:
      - 'llama_model_load: error loading model: unable to allocate CUDA0 buffer'
    no_match:
      - 'ValueError: unable to allocate a port'

- id: llama-cpp-convert-unsupported
  title: The converter does not support this checkpoint
  keywords:
    - can not map tensor
    - bpe pre-tokenizer was
    - not supported!
    - unexpected tensor name
    - is not supported
  when:
    message:
      - 'Can not map tensor .|BPE pre-tokenizer was not recognized|^Architecture .\w+. not supported!|^Unexpected tensor name: '
      - '^Model \w+ is not supported$'
  cause: >-
    Usually the architecture or tokenizer is newer than the converter, or the checkpoint is
    quantised or holds extra parts such as an adapter or a vision tower.
  fix:
    - >-
      Use the latest `convert_hf_to_gguf.py` on the original, unquantised weights, with any adapter
      merged and the tokenizer files unchanged.
  labels: [model-file, llama-cpp]
  confidence: medium
  zh:
    title: 转换脚本不支持该检查点
    cause: 通常是模型架构或分词器比转换脚本更新，或检查点已被量化、带有适配器或视觉模块等额外部分。
    fix:
      - 用最新的 `convert_hf_to_gguf.py` 转换未量化的原始权重，先合并适配器，并保持分词器文件不变。
  examples:
    match:
      - 'ValueError: Can not map tensor ''model.layers.0.mlp.down_proj.qweight'''
    no_match:
      - 'ValueError: Can not map the key'

- id: llama-cpp-python-load
  title: llama.cpp could not load the model
  keywords: [load model from]
  when:
    type: 'ValueError'
    message: '^Failed to load model from file'
  cause: >-
    The binding hides the reason. Usually its bundled llama.cpp is older than the model, or the file
    is incomplete or not GGUF.
  fix:
    - >-
      Pass `verbose=True` and post the line that says "error loading model". Upgrade
      `llama-cpp-python`, and check the file's size.
  labels: [model-file, llama-cpp]
  confidence: medium
  zh:
    title: llama.cpp 无法加载该模型
    cause: 绑定库没有给出具体原因。通常是其内置的 llama.cpp 比模型旧，或文件不完整、不是 GGUF 格式。
    fix:
      - 传入 `verbose=True` 并贴出含有“error loading model”的那一行。同时升级 `llama-cpp-python` 并检查文件大小。
  examples:
    match:
      - 'ValueError: Failed to load model from file: models/tiny.gguf'
    no_match:
      - 'ValueError: Failed to load the settings'

- id: llama-cpp-gguf-package
  title: The conversion script and the `gguf` package do not match
  keywords: [gguf]
  when:
    message: 'GGUFWriter. object has no attribute|cannot import name .\w+. from .gguf\b'
  cause: >-
    The script needs the `gguf-py` of its own commit. Usually an older `gguf` from PyPI was imported
    instead.
  fix:
    - Run the script from a full checkout, after `pip install ./gguf-py` there.
  labels: [version-mismatch, llama-cpp]
  confidence: medium
  supersedes: [python-import-name-mismatch]
  zh:
    title: 转换脚本与 `gguf` 包的版本不一致
    cause: 脚本需要与它同一提交的 `gguf-py`。通常是导入了来自 PyPI 的旧版 `gguf`。
    fix:
      - 在完整的源码目录中先执行 `pip install ./gguf-py`，再运行脚本。
  examples:
    match:
      - 'AttributeError: ''GGUFWriter'' object has no attribute ''add_widget_count'''
    no_match:
      - 'AttributeError: ''GGUFReader'' object is not iterable'

- id: llama-cpp-no-backend
  title: No ggml backend was loaded
  keywords: [no cpu backend, no backends are loaded]
  when:
    message: 'no CPU backend found|no backends are loaded'
  cause: >-
    In builds with dynamic backends, even the CPU one is a separate library. Usually it is not
    beside the program, or the program never asked for it.
  fix:
    - >-
      Keep all the `ggml-*` libraries with the executable. In your own program, call
      `ggml_backend_load_all()` first.
  labels: [installation, llama-cpp]
  confidence: medium
  zh:
    title: 没有加载任何 ggml 后端
    cause: 在动态加载后端的构建中，CPU 后端也是独立的动态库。通常是它不在程序所在的目录中，或程序没有去加载它。
    fix:
      - 把所有 `ggml-*` 动态库与可执行文件放在一起。自己的程序中请先调用 `ggml_backend_load_all()`。
  examples:
    match:
      - 'llama_model_load: error loading model: make_cpu_buft_list: no CPU backend found'
    no_match:
      - 'llama_model_load: error loading model: no tensors found'

- id: llama-cpp-embedding-batch
  title: The input is longer than the physical batch
  keywords: [attention requires, encoder requires]
  when:
    message: '(?:non-causal attention|encoder) requires n.ubatch >= n.tokens'
  cause: >-
    Embedding and reranking models attend to the whole input at once, so it cannot be split over
    several batches.
  fix:
    - Raise `--ubatch-size` and `--batch-size` to the longest input, or split the text.
  labels: [configuration, llama-cpp]
  confidence: high
  zh:
    title: 输入长度超过了物理 batch 大小
    cause: 向量模型和重排序模型需要一次处理完整的输入，无法把它拆到多个 batch 中。
    fix:
      - 把 `--ubatch-size` 和 `--batch-size` 调到不小于最长的输入，或先切分文本。
  examples:
    match:
      - 'llama-context.cpp:700: GGML_ASSERT(cparams.n_ubatch >= n_tokens && "encoder requires n_ubatch >= n_tokens") failed'
    no_match:
      - 'llama-context.cpp:700: GGML_ASSERT(n_tokens > 0) failed'
