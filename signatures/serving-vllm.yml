# vLLM, and errors that it shares with other model servers.

- id: vllm-kv-cache-too-small
  title: The context length does not fit in GPU memory
  keywords: [the maximum number, than the available]
  when:
    message: 'larger than the maximum number of tokens that can be stored in KV cache|KV cache is needed, which is larger than the available KV cache memory'
  cause: >-
    After the weights are loaded, too little memory is left for the KV cache of one full-length
    request. The length defaults to the model's maximum.
  fix:
    - Lower `--max-model-len` to what you need.
    - >-
      Or raise `--gpu-memory-utilization`, use `--kv-cache-dtype fp8`, or spread the model over more
      GPUs.
  labels: [out-of-memory, vllm]
  confidence: high
  zh:
    title: 显存不足以容纳设定的上下文长度
    cause: 加载权重后，剩余显存放不下一条最大长度请求的 KV cache。该长度默认取模型支持的上限。
    fix:
      - 把 `--max-model-len` 调低到实际需要的长度。
      - 或调高 `--gpu-memory-utilization`、使用 `--kv-cache-dtype fp8`，或把模型分布到更多 GPU 上。
  examples:
    match:
      - 'ValueError: The model''s max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (4864).'
    no_match:
      - 'ValueError: The prompt is larger than the maximum'

- id: vllm-no-cache-memory
  title: No GPU memory is left for the KV cache
  keywords: [available memory for]
  when:
    message: 'No available memory for the cache blocks'
  cause: >-
    The weights and the profiling run already fill vLLM's share of the GPU memory. In older
    versions, other processes on the card count against it too.
  fix:
    - >-
      Raise `--gpu-memory-utilization`, or lower `--max-model-len` and `--max-num-seqs`, and add
      `--enforce-eager`.
    - >-
      If the weights alone nearly fill the card, use a quantised or smaller model, or tensor
      parallelism.
  labels: [out-of-memory, vllm]
  confidence: high
  zh:
    title: 没有显存留给 KV cache
    cause: 权重和预估显存的试运行已经占满了分给 vLLM 的显存。在旧版本中，同一张卡上其他进程的占用也会计入。
    fix:
      - 调高 `--gpu-memory-utilization`，或调低 `--max-model-len`、`--max-num-seqs` 并加上 `--enforce-eager`。
      - 如果仅权重就快占满显卡，请改用量化模型、更小的模型或张量并行。
  examples:
    match:
      - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'
    no_match:
      - 'ValueError: No available slots'

- id: vllm-gpu-in-use
  title: Another process is using the GPU
  keywords: [free memory on device, memory profiling. initial]
  when:
    message: 'Free memory on device .{0,60}on startup is less than desired GPU memory utilization|Error in memory profiling\. Initial free memory'
  cause: >-
    vLLM claims a fixed share of the card's total memory, and another process, such as a worker left
    from an earlier run, holds part of it.
  fix:
    - >-
      Find it with `nvidia-smi` and stop it, choose a free card with `CUDA_VISIBLE_DEVICES`, or
      lower `--gpu-memory-utilization`.
  labels: [out-of-memory, vllm]
  confidence: high
  zh:
    title: GPU 正被其他进程占用
    cause: vLLM 会按比例占用整张卡的显存，而其中一部分被其他进程（如上次运行残留的 worker）占用了。
    fix:
      - 用 `nvidia-smi` 找到并结束该进程、用 `CUDA_VISIBLE_DEVICES` 换一张空闲的卡，或调低 `--gpu-memory-utilization`。
  examples:
    match:
      - 'ValueError: Free memory on device (9.1/23.6 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).'
    no_match:
      - 'ValueError: Free memory is unknown'

- id: vllm-tensor-parallel-size
  title: The model cannot be split over this number of GPUs
  keywords: [tensor parallel size, quantized weight shape]
  when:
    message: 'must be divisible by tensor parallel size|size is not aligned with the quantized weight shape'
  cause: >-
    Tensor parallelism gives each GPU an equal part of every layer, so its size must divide the
    number of attention heads and any quantisation groups.
  fix:
    - >-
      Choose a smaller `--tensor-parallel-size` that divides them, and use
      `--pipeline-parallel-size` for the remaining GPUs.
  labels: [configuration, vllm]
  confidence: high
  zh:
    title: 模型无法按这个 GPU 数量切分
    cause: 张量并行会把每一层均分到各 GPU 上，因此并行度必须能整除注意力头数以及量化分组数。
    fix:
      - 换一个能整除的、更小的 `--tensor-parallel-size`，其余 GPU 用 `--pipeline-parallel-size` 来利用。
  examples:
    match:
      - 'ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).'
    no_match:
      - 'ValueError: Width must be divisible by 8'

- id: vllm-too-few-gpus
  title: vLLM sees fewer GPUs than it was asked to use
  keywords: [number of required, does not allocate, number of available]
  when:
    message: 'number of required \w+ exceeds the total number of available|Ray does not allocate any GPUs on the driver node|World size \(\d+\) is larger than the number of available GPUs'
  cause: >-
    It needs the tensor-parallel size times the pipeline-parallel size. Usually some cards are
    hidden from the process, or a node has not joined the Ray cluster.
  fix:
    - >-
      Check `CUDA_VISIBLE_DEVICES` and `ray status`. Across nodes, set `VLLM_HOST_IP` to the address
      that Ray uses for each.
  labels: [configuration, vllm]
  confidence: medium
  zh:
    title: vLLM 可见的 GPU 少于所要求的数量
    cause: 所需的 GPU 数是张量并行度乘以流水线并行度。通常是部分显卡对进程不可见，或有节点没有加入 Ray 集群。
    fix:
      - 检查 `CUDA_VISIBLE_DEVICES` 和 `ray status`。多节点时请把 `VLLM_HOST_IP` 设为 Ray 在各节点上使用的地址。
  examples:
    match:
      - 'ValueError: The number of required GPUs exceeds the total number of available GPUs in the cluster.'
    no_match:
      - 'ValueError: The number of workers exceeds the limit'

- id: vllm-unsupported-architecture
  title: This version does not implement the model
  keywords: [model architecture, implementation]
  when:
    message: 'Model architectures? .{1,120}(?:are|is) not supported for now|has no (?:vLLM|SGlang|SGLang) implementation'
  cause: >-
    Usually the model is newer than the installed server, or `architectures` in its `config.json`
    names a custom class.
  fix:
    - >-
      Look for it in the list of supported models and upgrade; a model released days ago may need a
      nightly build.
    - Otherwise try `--model-impl transformers`.
  labels: [version-mismatch, vllm]
  confidence: medium
  zh:
    title: 当前版本还不支持该模型
    cause: 通常是模型比已安装的推理框架更新，或其 `config.json` 的 `architectures` 写的是自定义类。
    fix:
      - 在支持的模型列表中查找并升级；刚发布的模型可能需要 nightly 版本。
      - 也可以试试 `--model-impl transformers`。
  examples:
    match:
      - 'ValueError: Model architectures [''Qwen3ForCausalLM''] are not supported for now.'
    no_match:
      - 'ValueError: Streams are not supported for now'

- id: vllm-no-platform
  title: vLLM found no device that this build supports
  keywords: [infer device type, device string must]
  when:
    message: 'Failed to infer device type|Device string must not be empty'
  cause: >-
    Usually the default CUDA build is running where no NVIDIA GPU is visible, or the plugin for your
    hardware failed to import.
  fix:
    - >-
      Set `VLLM_LOGGING_LEVEL=DEBUG` to see why each platform was rejected; in Docker, pass `--gpus
      all`.
    - For a CPU, ROCm or an NPU, install that platform's build or plugin in a matching version.
  labels: [gpu-setup, vllm]
  confidence: medium
  zh:
    title: vLLM 没有找到当前构建支持的设备
    cause: 通常是默认的 CUDA 版运行在了看不到 NVIDIA GPU 的环境中，或对应硬件的插件导入失败。
    fix:
      - 设置 `VLLM_LOGGING_LEVEL=DEBUG` 查看各平台被排除的原因；在 Docker 中请加上 `--gpus all`。
      - CPU、ROCm 或 NPU 请安装对应平台且版本匹配的构建或插件。
  examples:
    match:
      - 'RuntimeError: Failed to infer device type'
    no_match:
      - 'RuntimeError: Failed to infer the schema'

- id: vllm-kernels-missing
  title: vLLM's compiled kernels lack this operation
  keywords: [object has no attribute]
  when:
    message: '_OpNamespace. .(?:_C|_moe_C|_rocm_C|_C_\w+|_vllm_fa\w+). object has no attribute .(?<operation>\w+)'
  cause: >-
    Usually the extension failed to load or is older than the Python code, or the build for this
    platform has no {operation}.
  fix:
    - >-
      Look for "Failed to import from vllm._C" earlier in the log. Run from outside the source
      folder, and rebuild after pulling or changing PyTorch.
    - On a CPU or ROCm, check that the quantisation method is supported there.
  labels: [installation, vllm]
  confidence: medium
  zh:
    title: vLLM 的编译内核中缺少该算子
    cause: 通常是扩展加载失败、比 Python 代码旧，或该平台的构建中没有 {operation}。
    fix:
      - 查看之前的日志中是否有“Failed to import from vllm._C”。请在源码目录之外运行，拉取代码或更换 PyTorch 后需重新编译。
      - 在 CPU 或 ROCm 上，请确认该平台支持所用的量化方法。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/vllm/_custom_ops.py", line 12, in rms_norm
            torch.ops._C.rms_norm(out, x)
        AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
    no_match:
      - 'AttributeError: ''_OpNamespace'' ''aten'' object has no attribute ''foo'''

- id: vllm-weight-names
  title: The checkpoint has a weight that the server's model does not
  keywords: [load_weights, _load_module]
  when:
    type: 'KeyError|ValueError'
    message: '^.(?<weight>[\w.]+\.\w+)[''"’]|There is no module or parameter named .(?<weight>[\w.]+)'
    frame: '(?:vllm|sglang)/.*:(?:load_weights|_load_module)$'
  cause: >-
    The loader has no place for {weight}. Usually the checkpoint is quantised in a way that this
    version does not support for this model, or was saved with other names, as by a newer
    Transformers or with an unmerged adapter.
  fix:
    - >-
      Upgrade, and check that `config.json` has the right `architectures` and `quantization_config`.
      Merge any LoRA adapter before saving.
    - 'If an official checkpoint fails, say which: the loader then needs a fix.'
  labels: [model-file, vllm]
  confidence: medium
  zh:
    title: 检查点中有推理框架的模型里不存在的权重
    cause: 加载器找不到 {weight} 对应的位置。通常是当前版本不支持该模型的这种量化方式，或检查点保存时用了不同的权重名（如由更新的 Transformers 保存，或适配器未合并）。
    fix:
      - 升级版本，并确认 `config.json` 中的 `architectures` 和 `quantization_config` 正确。LoRA 适配器请先合并再保存。
      - 如果官方检查点也报错，请说明是哪一个，这种情况需要修复加载器。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/vllm/model_executor/models/llama.py", line 12, in load_weights
            param = params_dict[name]
        KeyError: 'layers.0.mlp.down_proj.qweight'
    no_match:
      - 'KeyError: ''layers.0.mlp.down_proj.qweight'''

- id: vllm-weight-shape
  title: A weight does not have the shape that the server expects
  keywords: [weight_loader, _weight]
  when:
    type: 'AssertionError|RuntimeError'
    message: '^$|Attempted to load weight|exceeds dimension size'
    frame: '(?:vllm|sglang)/.*:(?:\w*weight_loader\w*|load_\w+_weight)$'
  cause: >-
    Usually the checkpoint is quantised in a way that was not detected or is not supported for this
    model, or its `config.json` does not match the weights, as after adding tokens.
  fix:
    - >-
      Pass the right `--quantization`, check `vocab_size` and the other sizes in `config.json`, and
      try the latest release with one GPU.
  labels: [model-file, vllm]
  confidence: medium
  zh:
    title: 权重的形状与推理框架预期的不同
    cause: 通常是检查点的量化方式没有被识别或该模型尚不支持，或 `config.json` 与权重不一致（如新增过 token）。
    fix:
      - 传入正确的 `--quantization`，核对 `config.json` 中的 `vocab_size` 等尺寸，并用最新版本在单卡上试试。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/vllm/model_executor/layers/linear.py", line 12, in weight_loader
            assert param_data.shape == loaded_weight.shape
        AssertionError
    no_match:
      - |
        Traceback (most recent call last):
          File "/venv/vllm/engine/core.py", line 12, in step
            assert outputs
        AssertionError

- id: vllm-model-length
  title: The requested context is longer than the model supports
  keywords: [user-specified]
  when:
    message: 'User-specified (?:max_model_len|context_length) \(\d+\) is greater than the derived'
  cause: >-
    The limit comes from the model's `config.json`. Positions past it were never trained, and give
    wrong output or crashes.
  fix:
    - Lower the length, or turn on the RoPE scaling (such as YaRN) that the model's card describes.
  labels: [configuration, vllm]
  confidence: high
  zh:
    title: 设定的上下文长度超过了模型支持的范围
    cause: 该上限来自模型的 `config.json`。超出的位置没有经过训练，会导致输出异常或崩溃。
    fix:
      - 调低长度，或按模型卡片的说明启用 RoPE 缩放（如 YaRN）。
  examples:
    match:
      - 'ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=32768)'
    no_match:
      - 'ValueError: User-specified seed is negative'

- id: llm-prompt-too-long
  title: The request does not fit in the context window
  keywords:
    - maximum context length is
    - maximum model length
    - exceed context window of
    - longer than the model
  when:
    message: 'maximum context length is (?<limit>\d+) tokens|longer than the maximum model length of (?<limit>\d+)|exceed context window of (?<limit>\d+)|longer than the model.s context length \((?<limit>\d+)'
  cause: >-
    The prompt, with its history and images, and the tokens reserved for the answer must together
    fit in {limit} tokens.
  fix:
    - >-
      Shorten the prompt or lower `max_tokens`. On your own server, raise the context length
      (`--max-model-len`, `n_ctx`) if the model allows.
  labels: [configuration]
  confidence: high
  zh:
    title: 请求超出了上下文窗口
    cause: 提示词（含历史消息和图像）与为回答预留的 token 合计不能超过 {limit} 个。
    fix:
      - 缩短提示词或调低 `max_tokens`。自建服务在模型允许时可调大上下文长度（`--max-model-len`、`n_ctx`）。
  examples:
    match:
      - 'openai.BadRequestError: Error code: 400 - This model''s maximum context length is 4096 tokens. However, you requested 5000 tokens'
    no_match:
      - 'ValueError: The maximum name length is 40'

- id: vllm-quantization-gpu
  title: This GPU is too old for the model's quantisation
  keywords: [not supported for, fp8e4nv not supported, fp8e4nv data type]
  when:
    message: '(?:quantization method \S+|Quantization scheme) is not supported for the current GPU|type fp8e4nv not supported in this architecture|fp8e4nv data type is not supported on CUDA arch'
  cause: >-
    Its kernels need a higher compute capability: 7.5 for AWQ, 8.0 for Marlin and 8.9 for native
    FP8.
  fix:
    - Use a checkpoint in a format that this GPU supports, such as GPTQ or float16.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: 这块 GPU 太旧，不支持模型的量化方式
    cause: 它的内核需要更高的算力：AWQ 需要 7.5，Marlin 需要 8.0，原生 FP8 需要 8.9。
    fix:
      - 改用这块 GPU 支持的权重格式，如 GPTQ 或 float16。
  examples:
    match:
      - 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'
    no_match:
      - 'ValueError: The method is not supported'

- id: vllm-engine-timeout
  title: The engine stopped answering
  keywords: [engine iteration timed out, rpc call to, received from mqllmengine]
  when:
    type: 'TimeoutError|RayChannelTimeoutError|CancelledError'
    frame: 'vllm/'
    log: 'Engine iteration timed out|RPC call to \w+ timed out|No heartbeat received from MQLLMEngine'
  cause: >-
    One step took longer than its time limit. Usually a worker hangs in communication between GPUs
    or has died; on a CPU or with very long prompts, the step may only be slow.
  fix:
    - >-
      Look for an earlier error from a worker, and try `--disable-custom-all-reduce` and
      `--enforce-eager`.
    - >-
      If steps are only slow, raise `VLLM_ENGINE_ITERATION_TIMEOUT_S` or
      `VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS`.
  labels: [distributed, vllm]
  confidence: medium
  zh:
    title: 引擎停止了响应
    cause: 某一步的耗时超过了限制。通常是某个 worker 卡在了 GPU 间通信上或已经退出；在 CPU 上或提示词很长时，也可能只是太慢。
    fix:
      - 查找 worker 更早的报错，并尝试 `--disable-custom-all-reduce` 和 `--enforce-eager`。
      - 如果只是太慢，请调大 `VLLM_ENGINE_ITERATION_TIMEOUT_S` 或 `VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/vllm/v1/executor/multiproc_executor.py", line 12, in collective_rpc
        TimeoutError: RPC call to execute_model timed out.
    no_match:
      - 'TimeoutError: timed out'

- id: vllm-config-attribute
  title: The model's configuration lacks a field that the server reads
  keywords: [config' object]
  when:
    message: '^.(?<config>(?!Pooler|Model|Vllm|Cache|Parallel|Scheduler)\w+Config). object has no attribute .(?<field>[a-z]\w*)'
    frame: '(?:vllm|sglang)/'
  cause: >-
    {config} has no {field}. Usually the server, Transformers and the model's `config.json` are from
    different times, as with a model that this release does not support yet.
  fix:
    - >-
      Upgrade the server together with the `transformers` version that it requires, and download the
      model's configuration again.
  labels: [version-mismatch, vllm]
  confidence: medium
  zh:
    title: 模型配置中缺少推理框架要读取的字段
    cause: '{config} 中没有 {field}。通常是推理框架、Transformers 和模型的 `config.json` 版本不配套，例如当前版本还不支持该模型。'
    fix:
      - 升级推理框架及其要求的 `transformers` 版本，并重新下载模型的配置文件。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/vllm/config.py", line 12, in get_vocab_size
        AttributeError: 'Gemma3Config' object has no attribute 'vocab_size'
    no_match:
      - 'AttributeError: ''AppConfig'' object has no attribute ''port'''

- id: serving-cuda-out-of-memory
  title: The inference server ran out of GPU memory
  keywords: [out of memory]
  when:
    message: '(?:CUDA|HIP) out of memory'
    frame: '(?:^|/)(?:vllm|sglang)/'
  supersedes: [torch-cuda-out-of-memory]
  cause: >-
    The weights, the reserved KV cache and the activations of a batch together need more GPU memory
    than the card has free.
  fix:
    - >-
      If it fails while loading, use more GPUs (tensor parallelism) or a quantised or smaller model,
      and check `nvidia-smi` for other processes.
    - >-
      If it fails later, leave more headroom: lower `--gpu-memory-utilization` (SGLang:
      `--mem-fraction-static`), the batch size or the context length.
  labels: [out-of-memory]
  confidence: high
  zh:
    title: 推理服务的显存不足
    cause: 权重、预留的 KV cache 和一个批次的激活值合计超过了显卡的空闲显存。
    fix:
      - 如果在加载时失败，请使用更多 GPU（张量并行）或量化、更小的模型，并用 `nvidia-smi` 检查其他进程。
      - 如果在之后失败，请多留余量：调低 `--gpu-memory-utilization`（SGLang 为 `--mem-fraction-static`）、批大小或上下文长度。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/vllm/model_executor/layers/linear.py", line 12, in create_weights
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.02 GiB.
    no_match:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.02 GiB.'

- id: vllm-extension-not-loaded
  title: vLLM's compiled extension was not imported
  keywords: [is not defined]
  when:
    message: 'name .vllm_(?:cache_)?ops. is not defined'
  cause: >-
    This version hides the import error until the first kernel is called. Usually a source folder
    shadows the installed package, or the extension was built for another PyTorch or CUDA.
  fix:
    - >-
      Run `python -c "import vllm._C"` to see the real error. Work outside the source folder, or
      build it with `pip install -e .`.
  labels: [installation, vllm]
  confidence: medium
  zh:
    title: vLLM 的编译扩展没有被导入
    cause: 该版本会忽略导入错误，直到第一次调用内核时才报错。通常是源码目录遮蔽了已安装的包，或扩展是针对其他版本的 PyTorch、CUDA 构建的。
    fix:
      - 运行 `python -c "import vllm._C"` 查看真正的错误。请在源码目录之外运行，或用 `pip install -e .` 编译。
  examples:
    match:
      - 'NameError: name ''vllm_ops'' is not defined'
    no_match:
      - 'NameError: name ''vllm'' is not defined'

- id: vllm-build-no-platform
  title: vLLM is being built without a supported accelerator
  keywords: [unknown runtime environment, cuda or hip installation, 'unsupported platform, please']
  when:
    message: '^Unknown runtime environment|Can.t find CUDA or HIP installation|Unsupported platform, please use CUDA, ROCm'
  cause: >-
    Source builds target CUDA by default. Usually PyTorch is a CPU-only build or the toolkit is
    missing, often because pip found no wheel for this system and fell back to the source.
  fix:
    - For a GPU, use Linux (WSL on Windows) and a Python version that has a wheel.
    - >-
      For other hardware, follow its installation guide and set `VLLM_TARGET_DEVICE`, for example to
      `cpu`.
  labels: [build, vllm]
  confidence: medium
  zh:
    title: 构建 vLLM 时没有找到受支持的加速器
    cause: 源码构建默认面向 CUDA。通常是 PyTorch 为 CPU 版或缺少 toolkit；往往是 pip 没有找到适用于当前系统的 wheel，才转而从源码构建。
    fix:
      - 使用 GPU 时，请在 Linux（Windows 上用 WSL）中选用有对应 wheel 的 Python 版本。
      - 其他硬件请按对应的安装指南操作，并设置 `VLLM_TARGET_DEVICE`（如 `cpu`）。
  examples:
    match:
      - 'RuntimeError: Unknown runtime environment'
    no_match:
      - 'RuntimeError: Unknown environment variable'

- id: vllm-quantization-config
  title: The model is not quantised in this format
  keywords: [the config file for]
  when:
    message: 'Cannot find the config file for (?<method>awq|gptq)\w*'
  cause: >-
    `--quantization` says how a checkpoint was quantised; for {method} it does not quantise one.
    Usually the model is the original, unquantised one.
  fix:
    - Drop the option, or load a checkpoint that was quantised with {method}.
  labels: [configuration, vllm]
  confidence: medium
  zh:
    title: 模型并不是以该格式量化的
    cause: '`--quantization` 用于说明 checkpoint 已采用的量化方式，对 {method} 而言它并不会执行量化。通常是加载了未量化的原始模型。'
    fix:
      - 去掉该选项，或加载已用 {method} 量化的 checkpoint。
  examples:
    match:
      - 'ValueError: Cannot find the config file for awq'
    no_match:
      - 'ValueError: Cannot find the config file for logging'

- id: vllm-mig-device-id
  title: This vLLM cannot read GPU UUIDs
  keywords: [invalid literal for]
  when:
    message: 'invalid literal for int\(\) with base 10: .(?:MIG|GPU)-[0-9a-f]{8}'
    frame: 'vllm/'
  cause: >-
    It parses `CUDA_VISIBLE_DEVICES` as numbers, and the scheduler or MIG setup put a UUID there.
  fix:
    - >-
      Set it to the device's index. For a MIG slice, use a container that sees only that slice,
      where it is device 0.
  labels: [configuration, vllm]
  confidence: high
  zh:
    title: 该版本的 vLLM 无法识别 GPU UUID
    cause: 它把 `CUDA_VISIBLE_DEVICES` 当作数字解析，而调度器或 MIG 配置在其中填入的是 UUID。
    fix:
      - 把它改为设备序号。使用 MIG 分区时，请在只能看到该分区的容器中运行，此时它的序号为 0。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/vllm/platforms/cuda.py", line 42, in device_id_to_physical_device_id
        ValueError: invalid literal for int() with base 10: 'MIG-0a1b2c3d-1111-2222-3333-444455556666'
    no_match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/vllm/config.py", line 42, in parse
        ValueError: invalid literal for int() with base 10: 'auto'

- id: serving-prompt-fills-context
  title: The prompt leaves no room for an answer
  keywords: [must be at least]
  when:
    message: 'max.tokens must be at least 1, got -\d+'
  cause: >-
    When a request gives no `max_tokens`, the server uses the context length minus the prompt. A
    negative result usually means that the prompt is too long.
  fix:
    - >-
      Shorten the prompt or the chat history, or raise `--max-model-len`. If the client sends -1 for
      no limit, leave the field out.
  labels: [configuration]
  confidence: medium
  zh:
    title: 提示词已占满上下文，没有生成的余地
    cause: 请求未指定 `max_tokens` 时，服务端会用上下文长度减去提示词长度。结果为负数通常说明提示词过长。
    fix:
      - 缩短提示词或对话历史，或调高 `--max-model-len`。如果客户端用 -1 表示不限长度，请改为不传该字段。
  examples:
    match:
      - 'ValueError: max_tokens must be at least 1, got -42.'
    no_match:
      - 'ValueError: max_tokens must be at least 1, got 0.'

- id: serving-model-name
  title: The server knows the model by another name
  keywords: [does not exist]
  when:
    message: 'Error code: 404.{0,40}object.: .error.{0,40}The model .{1,200} does not exist'
  cause: >-
    The request's `model` must equal the served name. That is usually the exact path or id that the
    server was started with.
  fix:
    - Use a name from `GET /v1/models`, or start the server with `--served-model-name`.
  labels: [configuration]
  confidence: medium
  zh:
    title: 服务端使用的模型名称与请求不同
    cause: 请求中的 `model` 必须与服务端的模型名称完全一致，该名称通常就是启动服务时传入的路径或 id。
    fix:
      - 使用 `GET /v1/models` 返回的名称，或在启动服务时指定 `--served-model-name`。
  examples:
    match:
      - 'openai.NotFoundError: Error code: 404 - {''object'': ''error'', ''message'': ''The model tagger does not exist.''}'
    no_match:
      - 'FileNotFoundError: The model folder does not exist'

- id: serving-harmony-vocabulary
  title: The gpt-oss vocabulary could not be downloaded
  keywords: [loading vocab file]
  when:
    message: 'error downloading or loading vocab file'
  cause: >-
    The Harmony library fetches it at start-up, separately from the model. Usually the machine is
    offline or behind a proxy.
  fix:
    - >-
      Download `o200k_base.tiktoken` and `cl100k_base.tiktoken` elsewhere, and point
      `TIKTOKEN_ENCODINGS_BASE` at their folder.
  labels: [network]
  confidence: medium
  zh:
    title: 无法下载 gpt-oss 的词表
    cause: Harmony 库会在启动时单独下载词表，它不随模型一起提供。通常是机器无法联网或位于代理之后。
    fix:
      - 在其他机器上下载 `o200k_base.tiktoken` 和 `cl100k_base.tiktoken`，并把 `TIKTOKEN_ENCODINGS_BASE` 指向它们所在的目录。
  examples:
    match:
      - 'openai_harmony.HarmonyError: error downloading or loading vocab file: failed to download or load vocab file'
    no_match:
      - 'OSError: error loading vocab file words.txt'
