# AMD ROCm, Apple's MPS and Triton.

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
    message: 'operator .?(?<operator>[\w:.]+).? is not currently implemented for the MPS'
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

- id: triton-no-compiler
  title: There is no C compiler for just-in-time kernels
  keywords: [compiler]
  when:
    message: 'Failed to find C compiler|No working C\+\+ compiler found|Compiler: cl is not found'
  cause: >-
    Triton and `torch.compile` build code at run time, and this environment, typically a slim or
    runtime image, has no C compiler.
  fix:
    - >-
      Install one (`apt-get install build-essential`, or MSVC on Windows), or set `CC` and `CXX` to
      an existing gcc.
  labels: [installation]
  confidence: high
  zh:
    title: 缺少即时编译 kernel 所需的 C 编译器
    cause: Triton 和 `torch.compile` 会在运行时编译代码，而当前环境（多为精简或 runtime 镜像）没有 C 编译器。
    fix:
      - 安装编译器（`apt-get install build-essential`，Windows 上为 MSVC），或把 `CC`、`CXX` 指向已有的 gcc。
  examples:
    match:
      - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
    no_match:
      - 'RuntimeError: Failed to find the config'

- id: triton-launcher-build
  title: Triton could not compile its CUDA helper
  keywords: [zero exit status, libcuda]
  when:
    message:
      - 'Command .{0,200}(?:main|cuda_utils)\.c.{0,600}-lcuda.{0,900}non-zero exit status'
      - 'libcuda\.so cannot found'
  supersedes: [python-subprocess-failed]
  cause: >-
    Usually Python's development headers are missing, or the linker cannot find `libcuda.so`. The
    compiler's message is above the traceback.
  fix:
    - >-
      Install `python3-dev` for this Python version, and check that `ldconfig -p` lists
      `libcuda.so`.
  labels: [build]
  confidence: medium
  zh:
    title: Triton 无法编译其 CUDA 辅助模块
    cause: 通常是缺少 Python 的开发头文件，或链接器找不到 `libcuda.so`。编译器的报错在调用栈上方。
    fix:
      - 安装对应 Python 版本的 `python3-dev`，并确认 `ldconfig -p` 中有 `libcuda.so`。
  examples:
    match:
      - 'subprocess.CalledProcessError: Command ''[''/usr/bin/gcc'', ''/tmp/tmpab/main.c'', ''-O3'', ''-lcuda'']'' returned non-zero exit status 1.'
    no_match:
      - 'subprocess.CalledProcessError: Command ''[''gcc'', ''main.c'']'' returned non-zero exit status 1.'

- id: triton-shared-memory
  title: The kernel needs more shared memory than this GPU has
  keywords: [hardware limit]
  when:
    message: 'out of resource: shared memory, Required: (?<needed>\d+), Hardware limit: (?<limit>\d+)'
  cause: >-
    The Triton kernel was tuned for a larger GPU: it needs {needed} bytes of on-chip memory, and
    this one has {limit}. Free VRAM does not help.
  fix:
    - >-
      Lower the kernel's block sizes or `num_stages`, use half precision, or choose another
      attention backend.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: kernel 需要的共享内存超过了这块 GPU 的上限
    cause: 该 Triton kernel 是按更高端的 GPU 调优的：需要 {needed} 字节片上内存，而这块卡只有 {limit}。这与空闲显存无关。
    fix:
      - 减小 kernel 的 block 大小或 `num_stages`、使用半精度，或换用其他 attention 后端。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "main.py", line 12, in main
        triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.
    no_match:
      - 'RuntimeError: out of resource: threads'

- id: triton-not-available
  title: Triton is not installed
  keywords: [module named, triton installation]
  when:
    message: 'No module named .triton[''"’]|Cannot find a working triton installation'
  supersedes: [python-module-missing]
  cause: >-
    Triton comes with PyTorch's Linux GPU wheels only, so this usually happens on Windows, macOS or
    a CPU build.
  fix:
    - >-
      On Linux, install the `triton` version that your torch requires. Elsewhere, use WSL 2 or turn
      off `torch.compile` and Triton kernels.
  labels: [installation]
  confidence: medium
  zh:
    title: 没有安装 Triton
    cause: Triton 只随 Linux 的 GPU 版 PyTorch 一起安装，所以这通常发生在 Windows、macOS 或 CPU 版上。
    fix:
      - Linux 上请安装与 torch 配套的 `triton`。其他系统请使用 WSL 2，或关闭 `torch.compile` 和 Triton kernel。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''triton'''
    no_match:
      - 'ModuleNotFoundError: No module named ''tritonclient'''
