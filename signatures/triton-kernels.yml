# Triton, which compiles kernels for torch.compile and many libraries.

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
  supersedes: [python-module-missing, python-dependency-missing]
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

- id: triton-cache-race
  title: A file in Triton's cache changed while it was in use
  keywords: [triton, torchinductor]
  when:
    message: '(?:No such file or directory|Device or resource busy|Directory not empty): .\S{0,200}(?:\.triton/cache|triton.cache|torchinductor\S{0,60}/triton)/|(?:\.triton/cache|triton.cache)/\S{1,300} cannot (?:stat|open) shared object(?: file)?: Stale file handle'
  cause: >-
    Usually several processes compiled the same kernel into one cache at once. Network file systems
    and older Triton releases make this likely.
  fix:
    - >-
      Point `TRITON_CACHE_DIR` (and `TORCHINDUCTOR_CACHE_DIR`) at a local disk, ideally a folder for
      each rank, and run again.
  labels: [configuration]
  confidence: medium
  supersedes: [python-stale-file-handle]
  zh:
    title: Triton 缓存中的文件在使用时被改动
    cause: 通常是多个进程同时把同一个内核编译到同一个缓存目录中。使用网络文件系统或较旧的 Triton 时更容易出现。
    fix:
      - 把 `TRITON_CACHE_DIR`（以及 `TORCHINDUCTOR_CACHE_DIR`）指向本地磁盘，最好每个进程一个目录，然后重新运行。
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''/srv/.triton/cache/0a1b/matmul.json.tmp'''
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''/srv/triton/models/config.pbtxt'''

- id: triton-gpu-unsupported
  title: This Triton release does not support the GPU
  keywords: [computecapability not supported, too old to be supported]
  when:
    message: 'computeCapability not supported|too old to be supported by the triton GPU compiler'
  cause: >-
    Triton needs compute capability 7.0 or more, and each release knows only the cards of its time:
    the RTX 50 series needs Triton 3.3 or later.
  fix:
    - On a new card, upgrade PyTorch together with the Triton that it pins.
    - >-
      On an old one, avoid Triton: set `TORCHDYNAMO_DISABLE=1` and choose another attention backend.
  labels: [gpu-setup]
  confidence: high
  supersedes: [triton-compiler-failed]
  zh:
    title: 当前版本的 Triton 不支持这张 GPU
    cause: Triton 要求算力不低于 7.0，而且每个版本只认识发布时已有的显卡：RTX 50 系列需要 Triton 3.3 及以上。
    fix:
      - 如果是新显卡，请升级 PyTorch 及其配套的 Triton。
      - 如果是旧显卡，请避开 Triton：设置 `TORCHDYNAMO_DISABLE=1`，并换用其他注意力后端。
  examples:
    match:
      - 'RuntimeError: Found GeForce GTX 1070 which is too old to be supported by the triton GPU compiler, which is used as the backend.'
    no_match:
      - 'RuntimeError: The file is too old to be supported'

- id: triton-compiler-failed
  title: Triton could not compile a kernel for this GPU
  keywords: [run failed]
  when:
    message: 'PassManager::run failed'
  cause: >-
    Usually this Triton release cannot translate the kernel for the card, most often a V100 or T4,
    or one newer than the release. The compiler's own error is printed above the traceback.
  fix:
    - >-
      Post that error with the GPU model and the Triton version, and check that Triton is the
      version that PyTorch pins.
    - On an older card, use float16 and a backend that does not need this kernel.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: Triton 无法为这张 GPU 编译内核
    cause: 通常是当前版本的 Triton 无法为这张显卡生成该内核，多见于 V100、T4 或比该版本更新的显卡。编译器自身的报错打印在 traceback 上方。
    fix:
      - 贴出该报错以及 GPU 型号和 Triton 版本，并确认 Triton 是 PyTorch 配套的版本。
      - 在较旧的显卡上，请使用 float16，并换用不依赖该内核的后端。
  examples:
    match:
      - 'RuntimeError: PassManager::run failed'
    no_match:
      - 'RuntimeError: The run failed'

- id: triton-no-driver
  title: Triton found no GPU
  keywords: [active drivers]
  when:
    message: '\b0 active drivers \(\[\]\)'
  cause: >-
    Usually a library sets up Triton kernels on import, in a process that sees no GPU: a login node,
    an image build, or a Ray task with none assigned.
  fix:
    - >-
      Check `torch.cuda.is_available()` in that process. To run without a GPU, upgrade or uninstall
      the library that imports Triton.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: Triton 没有找到 GPU
    cause: 通常是某个库在导入时就初始化 Triton 内核，而当前进程看不到 GPU，例如在登录节点、镜像构建过程或未分配 GPU 的 Ray 任务中。
    fix:
      - 在该进程中检查 `torch.cuda.is_available()`。如果要在没有 GPU 的环境中运行，请升级或卸载导入 Triton 的那个库。
  examples:
    match:
      - 'RuntimeError: 0 active drivers ([]). There should only be one.'
    no_match:
      - 'RuntimeError: 2 active drivers ([A, B]). There should only be one.'

- id: triton-cpu-tensor
  title: A Triton kernel got a tensor from another device
  keywords: [accessed from triton]
  when:
    message: 'Pointer argument .{0,20}cannot be accessed from Triton'
  unless:
    frame: '(?:^|/)(?:vllm|sglang)/'
  cause: >-
    Kernels run on the current GPU. Usually part of the model was offloaded to the CPU, or it sits
    on another GPU than the current one.
  fix:
    - >-
      Keep the model on one GPU, or call `torch.cuda.set_device` with the GPU that holds the
      tensors.
  labels: [shape-or-dtype]
  confidence: medium
  zh:
    title: Triton 内核收到了其他设备上的张量
    cause: 内核在当前 GPU 上运行。通常是模型的一部分被卸载到了 CPU，或位于当前设备之外的另一张 GPU 上。
    fix:
      - 把模型放在一张 GPU 上，或用 `torch.cuda.set_device` 切换到张量所在的 GPU。
  examples:
    match:
      - 'ValueError: Pointer argument (at 2) cannot be accessed from Triton (cpu tensor?)'
    no_match:
      - 'ValueError: Pointer argument is null'

- id: triton-api-moved
  title: Triton does not match its caller
  keywords: [triton]
  when:
    message: 'No module named .(?<name>triton\.ops)\b|cannot import name .(?<name>triton.key|AttrsDescriptor). from .triton\.'
  cause: >-
    This Triton has no {name}. Its internals change with every release, so each PyTorch works with
    just one, and old bitsandbytes releases need one before 3.2.
  fix:
    - >-
      If torch imports it, install the Triton that torch requires (`pip check` names it). Otherwise
      upgrade the importing package.
  labels: [version-mismatch]
  confidence: high
  supersedes: [python-submodule-missing, python-import-name-mismatch]
  zh:
    title: Triton 与调用方的版本不匹配
    cause: 当前的 Triton 中没有 {name}。它的内部接口每个版本都会变化，因此每个 PyTorch 版本只适配一个 Triton 版本，旧版 bitsandbytes 则需要 3.2 之前的版本。
    fix:
      - 如果是 torch 在导入，请安装 torch 要求的 Triton 版本（`pip check` 会给出）；否则请升级发起导入的包。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''triton.ops'''
    no_match:
      - 'ModuleNotFoundError: No module named ''tritonclient'''
