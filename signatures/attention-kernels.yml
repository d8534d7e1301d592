# FlashAttention, xFormers and FlashInfer.

- id: flash-attention-old-gpu
  title: FlashAttention does not support this GPU
  keywords: [flashattention only supports]
  when:
    message: 'FlashAttention only supports Ampere GPUs or newer'
  cause: >-
    It needs compute capability 8.0, which older GPUs such as the V100, T4 and RTX 20 series lack.
  fix:
    - Use another attention backend, such as `attn_implementation="sdpa"`.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: FlashAttention 不支持这块 GPU
    cause: 它要求算力 8.0 及以上，V100、T4、RTX 20 系列等较旧的显卡达不到。
    fix:
      - 改用其他注意力实现，如 `attn_implementation="sdpa"`。
  examples:
    match:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
    no_match:
      - 'RuntimeError: FlashAttention only supports head dimensions up to 256'

- id: flash-attention-dtype
  title: FlashAttention was given float32 tensors
  keywords: [flashattention only support]
  when:
    message: 'FlashAttention only supports? fp16(?: and|,) bf16'
  cause: >-
    The model was loaded in float32, or some layers were cast up to it, and no autocast is active.
  fix:
    - >-
      Load the model with `torch_dtype=torch.bfloat16` or run under `torch.autocast`; otherwise use
      `attn_implementation="sdpa"`.
  labels: [shape-or-dtype]
  confidence: high
  zh:
    title: 传给 FlashAttention 的是 float32 张量
    cause: 模型是以 float32 加载的，或部分层被转成了 float32，而且没有启用 autocast。
    fix:
      - 用 `torch_dtype=torch.bfloat16` 加载模型或在 `torch.autocast` 下运行；否则改用 `attn_implementation="sdpa"`。
  examples:
    match:
      - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
    no_match:
      - 'RuntimeError: This kernel only supports fp16'

- id: flash-attention-missing
  title: FlashAttention is asked for but not installed
  keywords: [no module named, package flash_attn seems, 'your environment: flash_attn']
  when:
    message: 'No module named .flash_attn[''"’]|the package flash_attn seems to be not installed|not found in your environment: flash_attn'
  supersedes: [python-module-missing, python-dependency-missing]
  cause: >-
    It is a separate CUDA extension, which must match the installed PyTorch and needs an Ampere GPU
    or newer.
  fix:
    - >-
      Do without it by passing `attn_implementation="sdpa"`, or run `pip install flash-attn
      --no-build-isolation`.
  labels: [installation]
  confidence: high
  zh:
    title: 需要 FlashAttention，但没有安装
    cause: 它是独立的 CUDA 扩展，必须与已安装的 PyTorch 匹配，并且需要 Ampere 及更新的 GPU。
    fix:
      - 传入 `attn_implementation="sdpa"` 即可不使用它；或执行 `pip install flash-attn --no-build-isolation`。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''flash_attn'''
    no_match:
      - 'ModuleNotFoundError: No module named ''flask'''

- id: xformers-no-operator
  title: xFormers has no attention kernel for this call
  keywords: [no operator found for]
  when:
    message: 'No operator found for .memory_efficient_attention'
  cause: >-
    Usually xFormers was built for another PyTorch or CUDA version, so its kernels did not load.
    Otherwise the GPU or the data type is unsupported; the message gives the reason for each kernel.
  fix:
    - >-
      Run `python -m xformers.info`, and reinstall xFormers together with PyTorch from the same
      index.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: xFormers 没有适用于这次调用的注意力内核
    cause: 通常是 xFormers 针对另一个 PyTorch 或 CUDA 版本编译，内核没能加载；也可能是显卡或数据类型不受支持，报错中列出了每个内核的原因。
    fix:
      - 运行 `python -m xformers.info`，并从同一个源一起重装 xFormers 和 PyTorch。
  examples:
    match:
      - 'NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:'
    no_match:
      - 'NotImplementedError: No operator found for `add`'

- id: flashinfer-needs-nvcc
  title: FlashInfer needs the CUDA compiler at run time
  keywords: [find nvcc, file or directory]
  when:
    message: 'Could not find nvcc|No such file or directory: .\S{0,80}nvcc'
    frame: 'flashinfer/'
  cause: >-
    It compiles kernels on first use, and cannot find `nvcc`, which neither the driver nor PyTorch's
    wheel includes.
  fix:
    - >-
      Install the CUDA toolkit and set `CUDA_HOME`, or install the prebuilt `flashinfer-jit-cache`
      of the same version. Or choose another attention backend.
  labels: [installation]
  confidence: high
  supersedes: [cmake-cuda-missing, torch-cuda-home, python-program-missing]
  zh:
    title: FlashInfer 在运行时需要 CUDA 编译器
    cause: 它会在首次使用时编译内核，但找不到 `nvcc`；显卡驱动和 PyTorch 的 wheel 都不包含它。
    fix:
      - 安装 CUDA toolkit 并设置 `CUDA_HOME`，或安装同版本的预编译包 `flashinfer-jit-cache`；也可以换用其他注意力后端。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/flashinfer/jit/cpp_ext.py", line 42, in get_cuda_path
        RuntimeError: Could not find nvcc and default cuda_home='/usr/local/cuda' doesn't exist
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/build.py", line 42, in main
        RuntimeError: Could not find nvcc
