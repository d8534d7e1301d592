# NVIDIA drivers, CUDA, cuDNN and cuBLAS, under any framework.

- id: cuda-driver-too-old
  title: The NVIDIA driver is too old for this CUDA build, or absent
  keywords: [version is insufficient, nvidia driver, cudaerrorinsufficientdriver]
  when:
    message: 'driver version is insufficient for CUDA runtime|NVIDIA driver on your system is too old|cudaErrorInsufficientDriver'
  cause: >-
    The package was built for a newer CUDA than the NVIDIA driver supports. A GPU build on a machine
    with no GPU or driver says the same.
  fix:
    - Upgrade the driver, or install a build for a CUDA version no higher than `nvidia-smi` shows.
    - Without a GPU, install the CPU build; in Docker, pass `--gpus all`.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: NVIDIA 驱动版本过低或未安装
    cause: 安装包所用的 CUDA 版本高于 NVIDIA 驱动支持的版本。在没有 GPU 或驱动的机器上运行 GPU 版本也会报同样的错。
    fix:
      - 升级驱动，或安装 CUDA 版本不高于 `nvidia-smi` 所示版本的安装包。
      - 没有 GPU 时请安装 CPU 版；在 Docker 中请加上 `--gpus all`。
  examples:
    match:
      - 'RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'
    no_match:
      - 'RuntimeError: CUDA driver error: invalid argument'

- id: cuda-no-device
  title: The process cannot see a GPU
  keywords:
    - nvidia driver
    - gpus are available
    - device
    - processgroupnccl
    - open shared
    - libnvidia
    - nvml shared library
    - could not find
  when:
    message:
      - 'Found no NVIDIA driver|No (?:CUDA|HIP) GPUs are available|no CUDA-capable device is detected|CUDA.ERROR.NO.DEVICE|ProcessGroupNCCL is only supported with GPUs'
      - 'libcuda\.so(?:\.1)?: cannot open shared|libnvidia-ml\.so\.1: cannot open|NVML Shared Library Not Found|Could not find .nvcuda\.dll'
  supersedes: [python-shared-library-missing]
  cause: >-
    Usually the NVIDIA driver is not installed, the container or job was started without GPU access,
    or `CUDA_VISIBLE_DEVICES` hides every card.
  fix:
    - >-
      Run `nvidia-smi` in the same shell or container, and check `CUDA_VISIBLE_DEVICES`; in Docker,
      pass `--gpus all`.
    - On a machine with no NVIDIA GPU, use the CPU build and select the CPU device.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: 进程看不到任何 GPU
    cause: 通常是没有安装 NVIDIA 驱动、容器或作业启动时没有分配 GPU，或 `CUDA_VISIBLE_DEVICES` 屏蔽了所有显卡。
    fix:
      - 在同一终端或容器中运行 `nvidia-smi`，并检查 `CUDA_VISIBLE_DEVICES`；在 Docker 中请加上 `--gpus all`。
      - 如果机器没有 NVIDIA GPU，请使用 CPU 版并选择 CPU 设备。
  examples:
    match:
      - 'RuntimeError: No CUDA GPUs are available'
      - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    no_match:
      - 'RuntimeError: No workers are available'

- id: cuda-library-missing
  title: A CUDA library of the needed version is missing
  keywords: [cannot open shared, cudart, cudnn, cublas, library not loaded, failed to open]
  when:
    message:
      - '(?<library>lib(?:cudart|cublas(?:Lt)?|cudnn\w*|cusolver|cusparse(?:Lt)?|cufft|curand|cupti|nvrtc[\w-]*|nvToolsExt|nvJitLink|nccl|nvinfer\w*)\.(?:so[\d.]*)): cannot open shared'
      - '(?:Could not (?:find|locate|load library)|Unable to load any of) \W?(?<library>(?:lib)?(?:cudart|cudnn|cublas)\w*\.(?:dll|so[\d.]*))'
      - 'Library (?<library>(?:lib)?cublas\S+) is not found'
      - 'Library not loaded: @rpath/(?<library>libcu(?:dart|blas|dnn|solver|sparse|fft|rand)[\w.]+)'
      - 'failed to open (?<library>(?:lib)?nvrtc-builtins[\w.]*\w)'
  supersedes:
    - python-shared-library-missing
    - python-dll-load-failed
    - tensorflow-windows-dll
    - macos-library-not-loaded
  cause: >-
    This build needs {library}, and that exact version is not on the library path. Another major
    version of CUDA or cuDNN does not stand in for it.
  fix:
    - Install that version, or a build of the package made for the CUDA and cuDNN that you have.
    - >-
      If it is installed, add its folder to `LD_LIBRARY_PATH` (`PATH` on Windows,
      `DYLD_LIBRARY_PATH` on macOS).
  labels: [gpu-setup]
  confidence: high
  zh:
    title: 缺少所需版本的 CUDA 库
    cause: 当前安装包需要 {library}，而搜索路径中没有这个确切的版本。其他大版本的 CUDA 或 cuDNN 不能代替它。
    fix:
      - 安装该版本，或改用与本机 CUDA、cuDNN 匹配的安装包。
      - 如果已经安装，把其目录加入 `LD_LIBRARY_PATH`（Windows 为 `PATH`，macOS 为 `DYLD_LIBRARY_PATH`）。
  examples:
    match:
      - 'ImportError: libcublas.so.9.0: cannot open shared object file: No such file or directory'
      - 'ImportError: Could not find ''cudart64_100.dll''. TensorFlow requires that this DLL be installed'
      - 'RuntimeError: nvrtc: error: failed to open libnvrtc-builtins.so.12.1.'
    no_match:
      - 'ImportError: libcurl.so.4: cannot open shared object file: No such file or directory'
      - 'ImportError: dlopen(/opt/app/_net.so, 2): Library not loaded: @rpath/libcurl.4.dylib'

- id: cuda-libraries-mixed
  title: CUDA libraries of different versions are mixed
  keywords: [undefined symbol, libcublas]
  when:
    message:
      - 'undefined symbol: \W{0,2}_{0,2}(?:nvJitLink|cublasLt|cudnn|cupti|nccl[A-Z]|cudaGraph|cudaGetDriverEntryPoint)'
      - 'libcudnn\w+\.so[\d.]*: undefined symbol'
      - 'symbol cublas\w+,? version libcublas'
  supersedes: [python-undefined-symbol]
  cause: >-
    An older copy of a CUDA, cuDNN or NCCL library is loaded instead of the one that came with the
    wheel.
  fix:
    - Take the system's CUDA folders out of `LD_LIBRARY_PATH` (try `unset LD_LIBRARY_PATH`).
    - Reinstall the framework in a fresh environment, so that its `nvidia-*` packages match.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 混用了不同版本的 CUDA 库
    cause: 加载的是较旧的 CUDA、cuDNN 或 NCCL 库，而不是安装包自带的那一份。
    fix:
      - 把系统的 CUDA 目录从 `LD_LIBRARY_PATH` 中去掉（可先试 `unset LD_LIBRARY_PATH`）。
      - 在全新的环境中重装框架，使各个 `nvidia-*` 包版本一致。
  examples:
    match:
      - 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12'
    no_match:
      - 'ImportError: _core.so: undefined symbol: png_read_info'

- id: cuda-no-kernel-image
  title: This build has no kernels for this GPU
  keywords: [image is available, binary, cudaerrornokernelimagefordevice, invalid device function]
  when:
    message:
      - 'no kernel image is available|CUDA.ERROR.NO.BINARY.FOR.GPU|cudaErrorNoKernelImageForDevice'
      - 'CUDA error: invalid device function'
  cause: >-
    The framework, or an extension of it, was not compiled for this GPU's compute capability: the
    card is too new or too old for the build.
  fix:
    - >-
      Install a build that covers the GPU architecture; the RTX 50 series (sm_120) needs CUDA 12.8
      or newer, and old cards need an older build.
    - Rebuild compiled extensions for this card (in PyTorch, with `TORCH_CUDA_ARCH_LIST`).
  labels: [gpu-setup]
  confidence: high
  zh:
    title: 当前安装包不包含适用于这块 GPU 的 kernel
    cause: 框架或其扩展在编译时没有包含这块 GPU 的计算能力：显卡对该安装包来说太新或太旧。
    fix:
      - 安装覆盖该 GPU 架构的版本；RTX 50 系列（sm_120）需要 CUDA 12.8 及以上，老显卡则需要较旧的版本。
      - 针对这块显卡重新编译扩展（PyTorch 中通过 `TORCH_CUDA_ARCH_LIST` 指定）。
  examples:
    match:
      - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    no_match:
      - 'RuntimeError: no image is available'

- id: cuda-ptx-toolchain
  title: The kernels were compiled by a newer CUDA than the driver knows
  keywords: [device kernel image, unsupported]
  when:
    message: 'PTX was compiled with an unsupported toolchain|device kernel image is invalid|UNSUPPORTED.PTX.VERSION'
  cause: >-
    Usually the NVIDIA driver is older than the CUDA toolkit that built these kernels, or the build
    does not cover this GPU.
  fix:
    - Upgrade the driver, or install a build for the CUDA version that `nvidia-smi` shows.
    - For Triton, point `TRITON_PTXAS_PATH` at the `ptxas` of that version.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: kernel 所用的 CUDA 版本高于驱动支持的版本
    cause: 通常是 NVIDIA 驱动比编译这些 kernel 的 CUDA toolkit 旧，或该安装包不支持这块 GPU。
    fix:
      - 升级驱动，或安装与 `nvidia-smi` 所示 CUDA 版本对应的安装包。
      - 使用 Triton 时，把 `TRITON_PTXAS_PATH` 指向该版本的 `ptxas`。
  examples:
    match:
      - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    no_match:
      - 'RuntimeError: the image is invalid'

- id: cuda-driver-mismatch
  title: The driver's libraries and its kernel module differ
  keywords: [version mismatch, forward compatibility, unsupported display]
  when:
    message: 'Driver/library version mismatch|forward compatibility was attempted on non supported HW|unsupported display driver / cuda driver combination'
  cause: >-
    The NVIDIA driver was updated without a reboot, or a container's `compat` libraries shadow the
    host's driver.
  fix:
    - Reboot, and check that `nvidia-smi` works.
    - >-
      In a container, take `/usr/local/cuda/compat` off the library path, or upgrade the host's
      driver.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: 驱动的用户态库与内核模块版本不一致
    cause: NVIDIA 驱动更新后没有重启，或容器里的 `compat` 库覆盖了宿主机的驱动。
    fix:
      - 重启机器，并确认 `nvidia-smi` 正常。
      - 在容器中，把 `/usr/local/cuda/compat` 从搜索路径中去掉，或升级宿主机驱动。
  examples:
    match:
      - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW'
    no_match:
      - 'RuntimeError: version mismatch'

- id: cuda-fabric-manager
  title: The NVSwitch fabric is not ready
  keywords: [yet initialized, system]
  when:
    message: 'system not yet initialized|CUDA.ERROR.SYSTEM.NOT.READY'
  cause: >-
    On machines with NVSwitch, this usually means that Fabric Manager is not running or does not
    match the driver.
  fix:
    - Install `nvidia-fabricmanager` in exactly the driver's version, and start its service.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: NVSwitch 尚未就绪
    cause: 在带 NVSwitch 的机器上，这通常说明 Fabric Manager 没有运行，或与驱动版本不一致。
    fix:
      - 安装与驱动版本完全一致的 `nvidia-fabricmanager`，并启动该服务。
  examples:
    match:
      - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
    no_match:
      - 'RuntimeError: model not yet initialized'

- id: cuda-init-unknown
  title: The CUDA driver could not start
  keywords: [initialization, unknown]
  when:
    message: 'CUDA unknown error - this may be due to|CUDA driver initialization failed|cuInit.{0,20}CUDA.ERROR.UNKNOWN'
  cause: >-
    Usually the driver is in a bad state after a suspend or an update, or the container has lost its
    access to the GPU.
  fix:
    - Check `nvidia-smi`, then restart the container or reboot.
    - Set `CUDA_VISIBLE_DEVICES` before the program starts, not while it runs.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: CUDA 驱动初始化失败
    cause: 通常是休眠或更新之后驱动状态异常，或容器失去了对 GPU 的访问。
    fix:
      - 检查 `nvidia-smi`，然后重启容器或机器。
      - 在程序启动之前设置 `CUDA_VISIBLE_DEVICES`，不要在运行中修改。
  examples:
    match:
      - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
    no_match:
      - 'RuntimeError: initialization failed'

- id: cuda-device-busy
  title: The GPU is not accepting this process
  keywords: [busy or unavailable]
  when:
    message: 'CUDA-capable devices?(?:\(s\))? (?:is/are|are) busy or unavailable'
  cause: Usually the card is in exclusive mode and another process holds it, or its memory is full.
  fix:
    - >-
      Check the processes and the compute mode in `nvidia-smi`, and pick a free card with
      `CUDA_VISIBLE_DEVICES`.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: GPU 拒绝了当前进程
    cause: 通常是显卡处于独占模式且已被其他进程占用，或显存已满。
    fix:
      - 在 `nvidia-smi` 中查看进程和计算模式，并用 `CUDA_VISIBLE_DEVICES` 选择空闲的卡。
  examples:
    match:
      - 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
    no_match:
      - 'OSError: Device or resource busy'

- id: cuda-invalid-device
  title: The code asks for a GPU that is not there
  keywords: [device, than gpu count]
  when:
    message: 'invalid device ordinal|Invalid device id|device >= 0 && device < num.gpus|Device id must be less than GPU count'
  unless:
    message: 'ASCEND|NPU'
    frame: '(?:pytorch_)?lightning/|/ray/'
  cause: >-
    Visible GPUs are always numbered from 0. Usually there are more processes than GPUs, or a card's
    original number is used after you or a launcher set `CUDA_VISIBLE_DEVICES`.
  fix:
    - >-
      Choose the cards with `CUDA_VISIBLE_DEVICES` alone, and count from 0 in the program: with
      `2,3`, use devices 0 and 1 and at most two processes.
  labels: [configuration]
  confidence: medium
  zh:
    title: 代码使用了不存在的 GPU 编号
    cause: 可见的 GPU 总是从 0 开始编号。通常是进程数多于 GPU 数，或在你或启动器设置了 `CUDA_VISIBLE_DEVICES` 之后仍使用显卡原来的编号。
    fix:
      - 只用 `CUDA_VISIBLE_DEVICES` 选卡，程序内从 0 开始编号：设为 `2,3` 时，使用设备 0 和 1，且最多两个进程。
  examples:
    match:
      - 'RuntimeError: CUDA error: invalid device ordinal'
    no_match:
      - 'RuntimeError: Invalid device string: ''gpu'''

- id: cuda-out-of-memory
  title: The GPU ran out of memory
  keywords: [out of memory, out_of_memory, memoryallocation, cudamalloc, 0 vs. 2]
  when:
    message: '(?i)(?:CUDA|HIP) (?:runtime )?(?:error|failure)[^.]{0,25}out of memory|CUDA.ERROR.OUT.OF.MEMORY|cudaErrorMemoryAllocation|cudaMalloc\w* (?:retry )?failed|Status: out of memory|\(0 vs\. 2\)'
  cause: >-
    The driver could not provide GPU memory. Usually another process already fills the card, or the
    model and batch are too large for it.
  fix:
    - Check `nvidia-smi`, and pick a free card with `CUDA_VISIBLE_DEVICES`.
    - Lower the batch size, and load checkpoints onto the CPU first.
  labels: [out-of-memory]
  confidence: medium
  zh:
    title: GPU 显存不足
    cause: 驱动无法再分配显存。通常是显卡已被其他进程占满，或模型和 batch 过大。
    fix:
      - 查看 `nvidia-smi`，并用 `CUDA_VISIBLE_DEVICES` 选择空闲的卡。
      - 减小 batch size，并先把 checkpoint 加载到 CPU 上。
  examples:
    match:
      - 'RuntimeError: CUDA error: out of memory'
    no_match:
      - 'RuntimeError: CUDA error: misaligned address'

- id: cuda-device-assert
  title: A GPU kernel rejected its input
  keywords: [assert triggered]
  when:
    message: 'device.side assert triggered'
  cause: >-
    Usually an index is out of range: a class label, a token id or a position. GPU errors are
    reported late, so the stack may point elsewhere.
  fix:
    - >-
      Run again with `CUDA_LAUNCH_BLOCKING=1`, or on the CPU, and read the `Assertion` line above
      the traceback.
    - Check labels against the number of classes, and ids against the embedding size.
  labels: [data]
  confidence: medium
  zh:
    title: GPU kernel 的输入未通过检查
    cause: 通常是索引越界：类别标签、token id 或位置编号。GPU 是异步报错的，调用栈可能并不指向真正出错的位置。
    fix:
      - 设置 `CUDA_LAUNCH_BLOCKING=1` 或改在 CPU 上重新运行，并查看调用栈上方的 `Assertion` 一行。
      - 对照类别数检查标签，对照 embedding 大小检查 id。
  examples:
    match:
      - 'RuntimeError: CUDA error: device-side assert triggered'
    no_match:
      - 'RuntimeError: assert triggered'

- id: cuda-illegal-memory-access
  title: A GPU kernel accessed memory that is not its own
  keywords: [access was encountered, illegal, misaligned address, unspecified launch failure]
  when:
    message:
      - 'illegal memory access was encountered|CUDA.ERROR.ILLEGAL.ADDRESS|cudaErrorIllegalAddress|CUDA error: misaligned address'
      - 'unspecified launch failure|an illegal instruction was encountered'
  cause: >-
    Usually a kernel has a bug or was given an out-of-range index. The error is reported late, so
    the stack shows a later call and not the kernel at fault.
  fix:
    - >-
      Run again with `CUDA_LAUNCH_BLOCKING=1` (and without CUDA graphs), and post that traceback;
      `compute-sanitizer` names the kernel.
    - Try a smaller batch, and check that compiled extensions match the framework's version.
  labels: [native-crash]
  confidence: medium
  zh:
    title: GPU kernel 发生了非法内存访问
    cause: 通常是某个 kernel 有缺陷，或收到了越界的索引。该错误是异步报告的，调用栈显示的是之后的调用，而不是出错的 kernel。
    fix:
      - 设置 `CUDA_LAUNCH_BLOCKING=1`（并关闭 CUDA graph）重新运行，贴出新的调用栈；`compute-sanitizer` 可以指出具体的 kernel。
      - 尝试更小的 batch，并确认编译的扩展与框架版本匹配。
  examples:
    match:
      - 'RuntimeError: CUDA error: an illegal memory access was encountered'
      - 'OSError: (External) CUDA error(719), unspecified launch failure.'
    no_match:
      - 'RuntimeError: illegal value'

- id: cuda-hardware-fault
  title: The GPU reported a hardware fault
  keywords: [uncorrectable, fallen off, gpu is lost]
  when:
    message: 'uncorrectable (?:ECC|NVLink) error|GPU has fallen off the bus|GPU is lost'
  cause: This usually comes from the card, its memory or its links, and not from the program.
  fix:
    - >-
      Look for `Xid` lines in `dmesg` and at `nvidia-smi -q -d ECC`; reset the GPU or move the job
      to another one.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: GPU 报告了硬件故障
    cause: 这通常是显卡、显存或互联链路的问题，与程序无关。
    fix:
      - 查看 `dmesg` 中的 `Xid` 记录和 `nvidia-smi -q -d ECC`；重置 GPU，或把任务换到别的卡上。
  examples:
    match:
      - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
    no_match:
      - 'RuntimeError: uncorrectable value'

- id: cuda-launch-timeout
  title: The display watchdog stopped a long kernel
  keywords: [launch timed out, timeout]
  when:
    message: 'the launch timed out and was terminated|CUDA.ERROR.LAUNCH.TIMEOUT'
  cause: >-
    This GPU also drives a display, so the system ends any kernel that runs for more than a few
    seconds.
  fix:
    - Use a smaller batch or a GPU without a display; on Windows, `TdrDelay` sets the limit.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: 显示看门狗终止了耗时过长的 kernel
    cause: 这块 GPU 同时负责显示输出，系统会终止运行超过几秒的 kernel。
    fix:
      - 减小 batch，或使用不接显示器的 GPU；Windows 上该时限由 `TdrDelay` 控制。
  examples:
    match:
      - 'RuntimeError: CUDA error: the launch timed out and was terminated'
    no_match:
      - 'TimeoutError: the launch timed out'

- id: cuda-fork
  title: CUDA was used before the process forked
  keywords: [forked subprocess]
  when:
    message: 'Cannot re-?initialize (?:CUDA|NPU|XPU) in forked subprocess'
  cause: >-
    The parent process had already initialised the GPU, and a forked worker cannot use that context.
  fix:
    - >-
      Start workers with `spawn`: `set_start_method("spawn")` under a main guard (vLLM:
      `VLLM_WORKER_MULTIPROC_METHOD=spawn`).
    - >-
      Or keep the GPU out of the workers: return CPU tensors from datasets, and make no `torch.cuda`
      call before forking.
  labels: [api-usage]
  confidence: high
  zh:
    title: 进程 fork 之前已经使用了 CUDA
    cause: 父进程已经初始化了 GPU，fork 出来的子进程无法使用该上下文。
    fix:
      - 用 `spawn` 启动子进程：在 main 保护下调用 `set_start_method("spawn")`（vLLM 设置 `VLLM_WORKER_MULTIPROC_METHOD=spawn`）。
      - 或者不在子进程中使用 GPU：数据集只返回 CPU 张量，fork 之前不要调用 `torch.cuda`。
  examples:
    match:
      - 'RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the ''spawn'' start method'
    no_match:
      - 'RuntimeError: Cannot re-initialize the logger'

- id: cuda-initialization-error
  title: CUDA could not start in this process
  keywords: [initialization]
  when:
    message: '(?i:cuda) (?:runtime )?error ?(?:\(3\))?[:,] initialization error'
  cause: This usually happens in a forked worker after the parent has used the GPU.
  fix:
    - >-
      Start workers with `spawn`, or create the model inside each worker, and keep GPU tensors out
      of datasets.
  labels: [api-usage]
  confidence: medium
  zh:
    title: CUDA 无法在当前进程中初始化
    cause: 这通常发生在父进程已经使用过 GPU 之后 fork 出来的子进程里。
    fix:
      - 用 `spawn` 启动子进程，或在各子进程内部创建模型，并且不要在数据集中使用 GPU 张量。
  examples:
    match:
      - 'RuntimeError: CUDA error: initialization error'
    no_match:
      - 'RuntimeError: initialization error'

- id: cublas-not-initialized
  title: cuBLAS could not start
  keywords: [cublas_status, cublas status, 'cublas error(1)', 'cublas error(3)']
  when:
    message:
      - 'CUBLAS.STATUS.(?:NOT.INITIALIZED|ALLOC.FAILED)'
      - 'CUBLAS error\([13]\)'
  cause: >-
    Usually too little GPU memory is left for its workspace, or an earlier kernel failed on an
    out-of-range index.
  fix:
    - Lower the batch size, and check `nvidia-smi` for other processes.
    - Run with `CUDA_LAUNCH_BLOCKING=1` or on the CPU, and check labels and token ids.
  labels: [out-of-memory]
  confidence: medium
  zh:
    title: cuBLAS 初始化失败
    cause: 通常是剩余显存不够它的工作区使用，或之前某个 kernel 因索引越界而失败。
    fix:
      - 减小 batch size，并用 `nvidia-smi` 查看是否有其他进程。
      - 设置 `CUDA_LAUNCH_BLOCKING=1` 或在 CPU 上运行，并检查标签和 token id。
  examples:
    match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
      - 'OSError: (External) CUBLAS error(1).'
    no_match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ARCH_MISMATCH'

- id: cublas-call-failed
  title: A cuBLAS call failed
  keywords: [cublas_status, cublas status]
  when:
    message: 'CUBLAS.STATUS.(?:EXECUTION.FAILED|INVALID.VALUE|NOT.SUPPORTED)'
  cause: >-
    Usually the cuBLAS that was loaded does not match the framework or the GPU, or an earlier kernel
    failed. If only certain shapes fail, the caller passes sizes that cuBLAS rejects.
  fix:
    - >-
      Take other CUDA copies off the library path, and use a build whose CUDA version supports this
      GPU and data type.
    - Run with `CUDA_LAUNCH_BLOCKING=1` or on the CPU to expose a bad index or shape.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: cuBLAS 调用失败
    cause: 通常是加载的 cuBLAS 与框架或 GPU 不匹配，或之前的 kernel 已经出错。如果只有特定形状会失败，则是调用方传入了 cuBLAS 不接受的尺寸。
    fix:
      - 从动态库搜索路径中去掉其他 CUDA，并使用 CUDA 版本支持该 GPU 和数据类型的安装包。
      - 用 `CUDA_LAUNCH_BLOCKING=1` 或在 CPU 上运行，以暴露错误的索引或形状。
  examples:
    match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm( handle, opa, opb)`'
    no_match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED'

- id: cudnn-not-initialized
  title: cuDNN could not start or run an algorithm
  keywords: [cudnn_status, cudnn status, engine to execute, cudnn algorithm]
  when:
    message:
      - 'CUDNN.STATUS.(?:NOT.INITIALIZED|INTERNAL.ERROR|ALLOC.FAILED|EXECUTION.FAILED|SUBLIBRARY)'
      - 'unable to find an engine to execute|Unable to find a valid cuDNN algorithm'
  cause: >-
    Usually GPU memory is nearly full, or the cuDNN that was loaded does not match the framework or
    this GPU. A failure with only one layer shape points to a bug in that cuDNN release.
  fix:
    - Lower the batch size, and check `nvidia-smi` for other processes.
    - >-
      Take other CUDA and cuDNN copies off the library path, and use a current build that supports
      this card.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: cuDNN 无法启动或执行算法
    cause: 通常是显存几乎耗尽，或加载的 cuDNN 与框架或 GPU 不匹配。如果只有某一种层形状会失败，则可能是该 cuDNN 版本的 bug。
    fix:
      - 减小 batch size，并用 `nvidia-smi` 查看是否有其他进程。
      - 从动态库搜索路径中去掉其他 CUDA 和 cuDNN，并使用支持该显卡的新版本。
  examples:
    match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
      - 'RuntimeError: GET was unable to find an engine to execute this computation'
    no_match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

- id: cudnn-version-mismatch
  title: The loaded cuDNN is not the version that the build needs
  keywords: [runtime cudnn library, compiled against]
  when:
    message: '(?i)dnn|convolution|stream->parent'
    log:
      - 'Loaded runtime CuDNN library: (?<loaded>\d[\d.]*\d).{0,40}? but source was compiled with:? (?<built>\d[\d.]*\d)'
      - 'compiled against (?<built>\(\d+, \d+, \d+\)) but found runtime version (?<loaded>\(\d+, \d+, \d+\))'
  supersedes: [cudnn-not-initialized, tensorflow-convolution-algorithm, xla-dnn-initialization]
  cause: >-
    The log shows cuDNN version {loaded} at run time, while the framework was built with {built}.
  fix:
    - Upgrade cuDNN to {built} or a later release of the same major version.
    - >-
      Remove the other copy from `LD_LIBRARY_PATH` or the environment; a second framework often
      installs one.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 加载的 cuDNN 版本与安装包的要求不符
    cause: 日志显示运行时加载的 cuDNN 是 {loaded}，而框架是用 {built} 编译的。
    fix:
      - 把 cuDNN 升级到 {built}，或同一大版本中更新的版本。
      - 从 `LD_LIBRARY_PATH` 或环境中移除另一份副本；它常常是另一个框架装进来的。
  examples:
    match:
      - |
        Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.6.0.
        Traceback (most recent call last):
          File "main.py", line 12, in main
        RuntimeError: DNN library is not found.
    no_match:
      - 'RuntimeError: DNN library is not found.'

- id: cuda-graph-capture
  title: An operation is not allowed while a CUDA graph is captured
  keywords: [operation not permitted, previous error during]
  when:
    message: 'operation not permitted when stream is capturing|previous error during capture'
  cause: >-
    Usually the captured code synchronises with the CPU (`.item()`, a data-dependent shape), or
    memory ran out during the capture.
  fix:
    - >-
      Turn CUDA graphs off to confirm (vLLM: `--enforce-eager`; SGLang: `--disable-cuda-graph`), and
      look for the first error above.
  labels: [api-usage]
  confidence: medium
  zh:
    title: CUDA graph 捕获期间执行了不允许的操作
    cause: 通常是被捕获的代码与 CPU 发生了同步（`.item()`、依赖数据的形状），或捕获期间显存不足。
    fix:
      - 先关闭 CUDA graph 验证（vLLM 用 `--enforce-eager`，SGLang 用 `--disable-cuda-graph`），并查看上方最早的报错。
  examples:
    match:
      - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'
    no_match:
      - 'PermissionError: operation not permitted'

- id: cuda-bfloat16-unsupported
  title: This GPU does not support bfloat16
  keywords: [compute capability, support bfloat16, t support bf16, requires]
  when:
    message: 'Bfloat16 is only supported on GPUs with compute capability|Current CUDA Device does not support bfloat16|setup doesn.t support bf16|Feature .\.bf16. requires \.target sm.80'
  cause: >-
    bfloat16 needs an Ampere or newer GPU; a V100, T4 or RTX 20 card lacks it, and so does a process
    that sees no GPU.
  fix:
    - 'Use float16: `--dtype half` in vLLM, `fp16=True` and `bf16=False` in training.'
    - If the model then gives NaN or empty output, use float32.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: 这块 GPU 不支持 bfloat16
    cause: bfloat16 需要 Ampere 及更新的 GPU；V100、T4、RTX 20 系列都不支持，进程看不到 GPU 时也是如此。
    fix:
      - 改用 float16：vLLM 加上 `--dtype half`，训练时设置 `fp16=True`、`bf16=False`。
      - 如果模型因此输出 NaN 或空结果，请改用 float32。
  examples:
    match:
      - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.'
    no_match:
      - 'TypeError: Got unsupported ScalarType BFloat16'

- id: cuda-docker-runtime
  title: Docker has no NVIDIA runtime
  keywords: [select device driver, runtime name, runtime specified]
  when:
    message: 'could not select device driver.{0,30}with capabilities|[Uu]nknown (?:or invalid )?runtime (?:name:|specified) nvidia'
  cause: Passing a GPU into a container needs the NVIDIA Container Toolkit on the host.
  fix:
    - >-
      Install `nvidia-container-toolkit`, run `nvidia-ctk runtime configure --runtime=docker` and
      restart Docker.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: Docker 没有配置 NVIDIA 运行时
    cause: 要在容器中使用 GPU，宿主机需要安装 NVIDIA Container Toolkit。
    fix:
      - 安装 `nvidia-container-toolkit`，执行 `nvidia-ctk runtime configure --runtime=docker` 并重启 Docker。
  examples:
    match:
      - 'docker.errors.APIError: 500 Server Error: could not select device driver "" with capabilities: [[gpu]]'
    no_match:
      - 'RuntimeError: could not select device'

- id: cudnn-part-missing
  title: cuDNN could not load one of its own libraries
  keywords: [cudnn_, zlibwapi]
  when:
    type: 'SIG\w+'
    log: '(?:Could not (?:load library|locate)|Unable to load any of) \W?(?<library>(?:lib)?cudnn_\w+\.(?:so(?:\.\d+)*|dll)|zlibwapi\.dll)'
  cause: >-
    cuDNN loads {library} on first use and stops the process if it cannot. Usually another major
    version is installed, or its folder is not on the library path.
  fix:
    - >-
      Install that cuDNN version, and add its folder (`nvidia/cudnn/lib` for the pip package) to
      `LD_LIBRARY_PATH` or `PATH`. On Windows, cuDNN 8 also needs `zlibwapi.dll`.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: cuDNN 无法加载自身的某个库
    cause: cuDNN 在首次使用时才加载 {library}，加载失败就会终止进程。通常是装了另一个大版本，或其目录不在搜索路径中。
    fix:
      - 安装对应版本的 cuDNN，并把其目录（pip 包为 `nvidia/cudnn/lib`）加入 `LD_LIBRARY_PATH` 或 `PATH`。Windows 上的 cuDNN 8 还需要 `zlibwapi.dll`。
  examples:
    match:
      - |
        Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file
        Aborted (core dumped)
    no_match:
      - 'Aborted (core dumped)'

- id: cuda-nvml-assert
  title: The GPU probably ran out of memory
  keywords: [internal assert failed]
  when:
    message: 'NVML.SUCCESS == r INTERNAL ASSERT FAILED.{0,200}CUDACachingAllocator'
  cause: >-
    Usually an allocation failed on a MIG slice or a Jetson. PyTorch then asks NVML who holds the
    memory, is refused, and reports that instead.
  fix:
    - Lower the batch size or the sequence length, or use a larger slice.
    - If memory is plentiful, set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False`.
  labels: [out-of-memory, pytorch]
  confidence: medium
  zh:
    title: 很可能是显存不足
    cause: 通常是在 MIG 分区或 Jetson 上分配显存失败。PyTorch 随后向 NVML 查询显存占用却被拒绝，于是报出了这个错误。
    fix:
      - 减小 batch 或序列长度，或使用更大的分区。
      - 如果显存充足，请设置 `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False`。
  examples:
    match:
      - 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "c10/cuda/CUDACachingAllocator.cpp":844, please report a bug to PyTorch.'
    no_match:
      - 'RuntimeError: ok INTERNAL ASSERT FAILED at "c10/core/Device.cpp":10'

- id: cuda-nvrtc-architecture
  title: The CUDA run-time compiler does not know this GPU
  keywords: [invalid value for]
  when:
    message: 'nvrtc: error: invalid value for --gpu-architecture'
  cause: >-
    Prebuilt kernels may run on a newer card, but those compiled on the fly need a CUDA release that
    knows it: 11.1 for the RTX 30 series, 11.8 for the 40 and 12.8 for the 50.
  fix:
    - Install a build of the framework for a CUDA version that supports this card.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: CUDA 运行时编译器不认识这张 GPU
    cause: 预编译的内核也许能在较新的显卡上运行，但即时编译的内核要求 CUDA 版本认识该显卡：RTX 30 系列需要 11.1，40 系列需要 11.8，50 系列需要 12.8。
    fix:
      - 安装与支持该显卡的 CUDA 版本对应的框架构建。
  examples:
    match:
      - 'RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)'
    no_match:
      - 'ValueError: invalid value for --gpu'

- id: cuda-peer-access
  title: These GPUs cannot read each other's memory
  keywords: [peer access is not]
  when:
    message: 'peer access is not supported between these two devices'
  cause: >-
    Usually they are consumer cards or are joined only through the CPU or a virtual machine, while
    an optimised all-reduce assumes a direct link.
  fix:
    - In vLLM or SGLang, pass `--disable-custom-all-reduce`; for NCCL, set `NCCL_P2P_DISABLE=1`.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: 这些 GPU 之间无法互访显存
    cause: 通常是消费级显卡，或显卡之间只通过 CPU、虚拟机相连，而优化过的 all-reduce 假定它们可以直连。
    fix:
      - 在 vLLM 或 SGLang 中加上 `--disable-custom-all-reduce`；对于 NCCL，请设置 `NCCL_P2P_DISABLE=1`。
  examples:
    match:
      - 'RuntimeError: CUDA error: peer access is not supported between these two devices'
    no_match:
      - 'RuntimeError: peer access is not configured'
