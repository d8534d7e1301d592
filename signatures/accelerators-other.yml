# AMD ROCm and Apple's MPS.

- id: rocm-architecture
  title: This ROCm build has no kernels for this GPU
  keywords: [device function, hiperrornobinaryforgpu, tensilelibrary]
  when:
    message: 'HIP error: invalid device function|hipErrorNoBinaryForGpu|Cannot read \S*TensileLibrary|ROCm error: invalid device function'
  cause: >-
    Usually the card's `gfx` architecture is not in the build, or the integrated GPU was picked.
  fix:
    - >-
      Find the architecture with `rocminfo`, install a build that lists it, and select the card with
      `HIP_VISIBLE_DEVICES`.
    - Many consumer cards work with `HSA_OVERRIDE_GFX_VERSION=10.3.0` (RDNA 2) or `11.0.0` (RDNA 3).
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: 当前 ROCm 安装包不支持这块 GPU
    cause: 通常是安装包不包含这块显卡的 `gfx` 架构，或选中了集成显卡。
    fix:
      - 用 `rocminfo` 查看架构，安装支持它的版本，并用 `HIP_VISIBLE_DEVICES` 选择显卡。
      - 许多消费级显卡可设置 `HSA_OVERRIDE_GFX_VERSION=10.3.0`（RDNA 2）或 `11.0.0`（RDNA 3）来使用。
  examples:
    match:
      - 'RuntimeError: HIP error: invalid device function'
    no_match:
      - 'RuntimeError: HIP error: invalid argument'

- id: mps-operator-missing
  title: The operator is not implemented on Apple's GPU
  keywords: [currently implemented]
  when:
    message: 'operator \W?(?<operator>[\w:.]+).? is not currently implemented for the MPS'
  cause: This PyTorch release has no MPS kernel for {operator}.
  fix:
    - >-
      Upgrade PyTorch, or set `PYTORCH_ENABLE_MPS_FALLBACK=1` before importing it to run that
      operator on the CPU.
  labels: [gpu-setup, pytorch]
  confidence: high
  zh:
    title: 该算子在 Apple GPU 上尚未实现
    cause: 当前 PyTorch 版本没有 {operator} 的 MPS 实现。
    fix:
      - 升级 PyTorch，或在导入之前设置 `PYTORCH_ENABLE_MPS_FALLBACK=1`，让该算子在 CPU 上运行。
  examples:
    match:
      - 'NotImplementedError: The operator ''aten::_fft_r2c'' is not currently implemented for the MPS device.'
    no_match:
      - 'NotImplementedError: The operator is abstract'

- id: mps-dtype
  title: Apple's GPU does not support this data type
  keywords: [support float64, supported on mps, trying to convert]
  when:
    message: 'MPS framework doesn.t support float64|BFloat16 is not supported on MPS|Trying to convert \w+ to the MPS backend'
  cause: >-
    MPS has no float64 or float8, and bfloat16 needs macOS 14 and a recent PyTorch. NumPy arrays are
    float64 by default.
  fix:
    - Cast to `torch.float32` (or `float16`) before moving the tensor to `mps`.
  labels: [shape-or-dtype, pytorch]
  confidence: high
  zh:
    title: Apple GPU 不支持该数据类型
    cause: MPS 不支持 float64 和 float8，bfloat16 则需要 macOS 14 和较新的 PyTorch。NumPy 数组默认是 float64。
    fix:
      - 把张量移到 `mps` 之前先转为 `torch.float32`（或 `float16`）。
  examples:
    match:
      - 'TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn''t support float64.'
    no_match:
      - 'TypeError: expected float64'

- id: mps-out-of-memory
  title: The Mac ran out of GPU memory
  keywords: [mps backend out, invalid buffer size]
  when:
    message: 'MPS backend out of memory|Invalid buffer size: [\d.]+ ?Gi?B'
  cause: >-
    The GPU shares the machine's memory, and the model and batch need more than macOS allows it.
  fix:
    - >-
      Lower the batch size or resolution, use float16 or a smaller model, and close other
      applications.
  labels: [out-of-memory, pytorch]
  confidence: high
  zh:
    title: Mac 的 GPU 内存不足
    cause: GPU 与系统共用内存，而模型和 batch 需要的内存超过了 macOS 允许的上限。
    fix:
      - 减小 batch size 或分辨率，改用 float16 或更小的模型，并关闭其他应用。
  examples:
    match:
      - 'RuntimeError: MPS backend out of memory (MPS allocated: 17.4 GB, other allocations: 1.1 GB, max allowed: 18.13 GB).'
    no_match:
      - 'RuntimeError: MPS backend is not available'
