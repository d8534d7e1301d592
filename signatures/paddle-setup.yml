# Installing PaddlePaddle, and the libraries and devices that it loads.

- id: paddle-cudnn-not-found
  title: Paddle cannot find cuDNN
  keywords: [cudnn shared library, handle should]
  when:
    message:
      - 'Cannot load cudnn shared library'
      - 'cudnn.?dso.?handle should not be null'
  cause: >-
    cuDNN is not installed, or its folder is not on the library path. Paddle loads it on first use,
    so `import paddle` still works.
  fix:
    - >-
      Install the cuDNN version that this Paddle wheel was built for, and add its folder to
      `LD_LIBRARY_PATH` (`PATH` on Windows).
    - >-
      If only `libcudnn.so.8` or `libcudnn.so.9` is there, link it as `libcudnn.so`. Then run
      `paddle.utils.run_check()`.
  labels: [gpu-setup, paddle]
  confidence: high
  zh:
    title: Paddle 找不到 cuDNN
    cause: cuDNN 未安装，或其目录不在动态库搜索路径中。Paddle 在首次用到时才加载它，所以 `import paddle` 不会报错。
    fix:
      - 安装与该 Paddle 安装包对应的 cuDNN，并把其目录加入 `LD_LIBRARY_PATH`（Windows 为 `PATH`）。
      - 如果目录里只有 `libcudnn.so.8` 或 `libcudnn.so.9`，请建立软链接 `libcudnn.so`，再运行 `paddle.utils.run_check()` 验证。
  examples:
    match:
      - 'RuntimeError: (PreconditionNotMet) Cannot load cudnn shared library. Cannot invoke method cudnnGetVersion.'
    no_match:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

- id: paddle-dynamic-library-missing
  title: Paddle cannot load a GPU library
  keywords: [dynamic library]
  when:
    message:
      - 'third-party dynamic library \((?<library>[^)\s]+)\) that Paddle depends on'
      - 'Failed to find dynamic library: (?<library>[\w./+-]+)'
  supersedes: [python-shared-library-missing, cuda-library-missing, framework-library-missing]
  cause: >-
    {library} is not on the library path, or is there only in another version than this Paddle wheel
    was built for.
  fix:
    - >-
      Install the CUDA, cuDNN, NCCL or TensorRT release that the wheel names
      (`paddle.version.cuda()`, `paddle.version.cudnn()`).
    - Add the library's folder to `LD_LIBRARY_PATH` (`PATH` on Windows) and open a new shell.
  labels: [gpu-setup, paddle]
  confidence: high
  zh:
    title: Paddle 无法加载 GPU 依赖库
    cause: 动态库搜索路径中没有 {library}，或只有与该 Paddle 安装包不对应的版本。
    fix:
      - 按安装包的要求（`paddle.version.cuda()`、`paddle.version.cudnn()`）安装对应的 CUDA、cuDNN、NCCL 或 TensorRT。
      - 把该库所在目录加入 `LD_LIBRARY_PATH`（Windows 为 `PATH`），然后重新打开终端。
  examples:
    match:
      - 'RuntimeError: (PreconditionNotMet) The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly. (error code is 126)'
    no_match:
      - 'RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function.'

- id: paddle-cpu-build
  title: The CPU build of Paddle is installed
  keywords: [installed cpu version, compiled with cuda, compiled with gpu, supported in cpu]
  when:
    message:
      - 'Cannot use GPU because you have installed CPU version'
      - '(?:Paddle\w* is not|is not|not) compiled with (?:CUDA|GPU).{0,80}(?:Paddle|paddle|WITH_GPU)'
      - 'Paddle\w* is not compiled with (?:CUDA|GPU)'
      - 'CUDAPlace is not supported in CPU.only'
  cause: >-
    The code asks for a GPU, but Python imports the CPU-only package `paddlepaddle`. With both
    packages installed, the later one overwrites the other.
  fix:
    - >-
      Run `pip uninstall paddlepaddle paddlepaddle-gpu`, then install only the `paddlepaddle-gpu`
      build for your CUDA version.
    - To stay on the CPU, set `use_gpu=False` or call `paddle.set_device('cpu')`.
  labels: [installation, paddle]
  confidence: high
  zh:
    title: 安装的是 CPU 版 Paddle
    cause: 代码要求使用 GPU，但当前导入的是 CPU 版 `paddlepaddle`。两个包同时安装时，后装的会覆盖先装的。
    fix:
      - 执行 `pip uninstall paddlepaddle paddlepaddle-gpu`，再只安装与 CUDA 版本对应的 `paddlepaddle-gpu`。
      - 如果只用 CPU，请设置 `use_gpu=False` 或调用 `paddle.set_device('cpu')`。
  examples:
    match:
      - 'ValueError: The device should not be ''gpu'', since PaddlePaddle is not compiled with CUDA'
    no_match:
      - 'AssertionError: Torch not compiled with CUDA enabled'

- id: paddle-fluid-removed
  title: The code uses `paddle.fluid`, which Paddle has removed
  keywords: [fluid]
  when:
    message:
      - 'No module named .?paddle\.fluid(?![.\w])'
      - 'module .paddle. has no attribute .fluid'
      - 'cannot import name .fluid. from .paddle'
      - 'module .paddle\.fluid[\w.]*. has no attribute .(?:data|fc|Layer|Linear|Conv2D|io)\b'
  supersedes:
    - python-module-missing
    - python-import-name-mismatch
    - python-module-attribute-mismatch
    - python-submodule-missing
    - python-dependency-missing
    - python-2-submodule-missing
  cause: >-
    The code was written for the Paddle 1.x API. Paddle 2.5 removed most of `paddle.fluid`, and 2.6
    the rest.
  fix:
    - >-
      Upgrade the kit that imports it (PaddleOCR, PaddleNLP and so on), or port the code to
      `paddle.nn` and `paddle.static`.
    - To run the code as it is, downgrade to Paddle 2.4.
  labels: [version-mismatch, paddle]
  confidence: high
  zh:
    title: 代码使用了已被移除的 `paddle.fluid`
    cause: 这段代码基于 Paddle 1.x 的 API。Paddle 2.5 移除了 `paddle.fluid` 的大部分内容，2.6 将其完全移除。
    fix:
      - 升级导入它的套件（PaddleOCR、PaddleNLP 等），或把代码迁移到 `paddle.nn` 和 `paddle.static`。
      - 如果不想改代码，请降级到 Paddle 2.4。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''paddle.fluid'''
    no_match:
      - 'ModuleNotFoundError: No module named ''paddle'''

- id: paddle-fuse-pass-avx512
  title: Paddle 2.6 uses AVX-512 on a CPU that lacks it
  keywords: [selfattentionfusepass]
  when:
    type: 'SIGILL'
    frame: 'SelfAttentionFusePass'
  supersedes: [signal-illegal-instruction]
  cause: >-
    The Paddle 2.6 CPU wheel runs AVX-512 code in its self-attention fuse pass without checking the
    CPU's instruction set.
  fix:
    - Upgrade to Paddle 3, or go back to 2.5.2.
    - Or skip the pass with `config.delete_pass("self_attention_fuse_pass")`.
  labels: [native-crash, paddle]
  confidence: high
  zh:
    title: Paddle 2.6 在不支持 AVX-512 的 CPU 上使用了该指令集
    cause: Paddle 2.6 的 CPU 安装包在 self-attention 融合 pass 中执行 AVX-512 指令，却没有先检查 CPU 是否支持。
    fix:
      - 升级到 Paddle 3，或退回 2.5.2。
      - 也可以用 `config.delete_pass("self_attention_fuse_pass")` 跳过该 pass。
  examples:
    match:
      - |
        C++ Traceback (most recent call last):
        0   paddle::framework::ir::SelfAttentionFusePass::ApplyImpl(paddle::framework::ir::Graph*) const

        Error Message Summary:
        FatalError: `Illegal instruction` is detected by the operating system.
    no_match:
      - Illegal instruction (core dumped)

- id: paddle-zlib-clash
  title: Paddle's zlib clashes with another copy
  keywords: [inflatereset2, inflateinit2]
  when:
    type: 'SIGSEGV|SIGABRT'
    frame: 'inflateReset2|inflateInit2'
  cause: >-
    A crash in zlib's `inflateReset2` usually comes from Paddle 2.6, whose own zlib symbols clash
    with those that pyclipper or scikit-image load.
  fix:
    - Upgrade Paddle, or go back to 2.5.2.
    - Or import `pyclipper` (or the module being loaded at the crash) before `paddle`.
  labels: [native-crash, paddle]
  confidence: medium
  zh:
    title: Paddle 自带的 zlib 与其他副本冲突
    cause: 在 zlib 的 `inflateReset2` 中崩溃，通常是 Paddle 2.6 自带的 zlib 符号与 pyclipper、scikit-image 等加载的版本冲突。
    fix:
      - 升级 Paddle，或退回 2.5.2。
      - 也可以在导入 `paddle` 之前先导入 `pyclipper`（或崩溃时正在加载的模块）。
  examples:
    match:
      - |
        C++ Traceback (most recent call last):
        0   inflateReset2

        Error Message Summary:
        FatalError: `Segmentation fault` is detected by the operating system.
    no_match:
      - Segmentation fault (core dumped)

- id: paddle-gpu-architecture
  title: This Paddle wheel was not built for this GPU
  keywords: [gpu architecture]
  when:
    message:
      - 'Unsupported GPU architecture(?! .?compute)'
      - 'Mismatched GPU Architecture'
  cause: The wheel holds no kernels for this GPU's compute capability.
  fix:
    - >-
      Install the `paddlepaddle-gpu` build whose CUDA version covers the card: CUDA 12.9 for the RTX
      50 series, CUDA 11 for older cards.
    - Or build from source with `-DCUDA_ARCH_NAME=Auto`.
  labels: [gpu-setup, paddle]
  confidence: high
  zh:
    title: 该 Paddle 安装包不支持这块 GPU
    cause: 安装包里没有适用于这块 GPU 计算能力的 kernel。
    fix:
      - 安装 CUDA 版本覆盖该显卡的 `paddlepaddle-gpu`：RTX 50 系列用 CUDA 12.9 版，较老的显卡用 CUDA 11 版。
      - 也可以用 `-DCUDA_ARCH_NAME=Auto` 从源码编译。
  examples:
    match:
      - 'RuntimeError: Unsupported GPU architecture'
    no_match:
      - 'RuntimeError: Unsupported operator type'

- id: paddle-libssl-missing
  title: The wheel needs OpenSSL 1.x
  keywords: [open shared]
  when:
    message: '(?<library>lib(?:ssl|crypto)\.so\.1[\d.]*): cannot open shared object'
  supersedes: [python-shared-library-missing]
  cause: >-
    The package was linked against {library}, and newer systems such as Ubuntu 22.04 ship only
    OpenSSL 3.
  fix:
    - Upgrade the package to a build for this system (for Paddle, 2.6 or newer).
    - 'Or provide the old library inside the environment only: `conda install openssl=1.1.1`.'
  labels: [installation]
  confidence: high
  zh:
    title: 安装包依赖 OpenSSL 1.x
    cause: 该包链接的是 {library}，而 Ubuntu 22.04 等较新的系统只自带 OpenSSL 3。
    fix:
      - 把该包升级到适配当前系统的版本（Paddle 为 2.6 及以上）。
      - 也可以只在当前环境中提供旧库：`conda install openssl=1.1.1`。
  examples:
    match:
      - 'ImportError: libssl.so.1.1: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libssl.so.3: cannot open shared object file: No such file or directory'

- id: paddle-onednn-failure
  title: Paddle's oneDNN (MKL-DNN) backend failed
  keywords: [onednncontext does, convertpirattribute2runtimeattribute, primitive]
  when:
    message:
      - 'OneDnnContext does not have the input'
      - 'ConvertPirAttribute2RuntimeAttribute not support'
      - 'could not (?:create|execute) a primitive'
    log: '(?i)paddle'
  cause: >-
    This usually comes from the oneDNN CPU acceleration: it does not support this model in this
    Paddle version, or one predictor is shared between threads.
  fix:
    - Pass `enable_mkldnn=False`, or use the Paddle version that the kit recommends.
    - Give each thread its own predictor.
  labels: [configuration, paddle]
  confidence: medium
  zh:
    title: Paddle 的 oneDNN（MKL-DNN）后端出错
    cause: 这通常来自 oneDNN CPU 加速：当前 Paddle 版本下它不支持该模型，或多个线程共用了同一个 predictor。
    fix:
      - 传入 `enable_mkldnn=False`，或改用套件推荐的 Paddle 版本。
      - 为每个线程单独创建 predictor。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/paddleocr/tools/infer/predict_det.py", line 12, in run
        RuntimeError: could not execute a primitive
    no_match:
      - 'RuntimeError: could not execute a query'

- id: paddle-operator-not-registered
  title: This Paddle build lacks an operator that the model uses
  keywords: [registered]
  when:
    message: 'Operator \(?(?<operator>\w+)\)? (?:is not|has not been) registered'
  unless:
    log: 'mxnet'
  cause: >-
    Paddle does not know {operator}. Usually the model was exported by a newer Paddle than the one
    that runs it, or it needs a custom operator.
  fix:
    - Run the model with the Paddle version that exported it, or export it again.
    - For a custom operator, build and import its library before loading the model.
  labels: [version-mismatch, paddle]
  confidence: medium
  zh:
    title: 当前 Paddle 缺少模型用到的算子
    cause: Paddle 不认识算子 {operator}。通常是导出模型的 Paddle 比运行时的版本新，或模型依赖自定义算子。
    fix:
      - 用导出模型时的 Paddle 版本运行，或重新导出模型。
      - 如果是自定义算子，请先编译并导入对应的库，再加载模型。
  examples:
    match:
      - 'RuntimeError: (NotFound) Operator (matrix_nms) is not registered.'
    no_match:
      - 'RuntimeError: Operator add failed'

- id: paddle-kernel-not-registered
  title: The operator has no kernel for this data type or device
  keywords: [registered, have kernel]
  when:
    message:
      - 'The kernel with key .{0,90}of kernel \W?(?<operator>\w+).? is not registered'
      - '[Oo]perator \(?(?<operator>\w+)\)? does not have kernel for'
  cause: >-
    Paddle has no {operator} kernel for this mix of data type and device. Usually a tensor is
    float64, an integer type, or float16 on the CPU.
  fix:
    - Cast the input with `x.astype('float32')`.
    - If the type is intended, try a newer Paddle or another device.
  labels: [shape-or-dtype, paddle]
  confidence: medium
  zh:
    title: 算子不支持该数据类型或设备
    cause: Paddle 的 {operator} 没有适用于该数据类型和设备的 kernel。通常是张量为 float64、整型，或在 CPU 上使用了 float16。
    fix:
      - 用 `x.astype('float32')` 转换输入类型。
      - 如果确实需要该类型，请尝试更新的 Paddle 或其他设备。
  examples:
    match:
      - 'RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `multiply` is not registered.'
    no_match:
      - 'RuntimeError: The kernel crashed'

- id: paddle-installed-wrong-package
  title: Paddle is not installed in this environment
  keywords: [module named]
  when:
    message: 'No module named .?paddle(?![.\w])'
  supersedes: [python-module-missing, python-dependency-missing, python-2-submodule-missing]
  cause: >-
    The kits (PaddleOCR, PaddleNLP and others) do not install the framework, and its package is
    called `paddlepaddle`, not `paddle`.
  fix:
    - >-
      Run `python -m pip install paddlepaddle` with the same interpreter, or install
      `paddlepaddle-gpu` for your CUDA version.
  labels: [installation, paddle]
  confidence: high
  zh:
    title: 当前环境没有安装 Paddle
    cause: PaddleOCR、PaddleNLP 等套件不会自动安装框架，而且框架的包名是 `paddlepaddle`，不是 `paddle`。
    fix:
      - 用同一个解释器执行 `python -m pip install paddlepaddle`，或安装与 CUDA 版本对应的 `paddlepaddle-gpu`。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''paddle'''
    no_match:
      - 'ModuleNotFoundError: No module named ''paddleocr'''

- id: paddle-libpaddle-not-loaded
  title: Paddle's native library did not load
  keywords: [defined, import paddle core, import name]
  when:
    message:
      - 'name .(?:libpaddle|core_avx). is not defined'
      - 'Can not import paddle core while this file exists'
      - 'cannot import name \W?(?:libpaddle|core_avx)'
  supersedes: [python-import-name-mismatch]
  cause: >-
    Usually a library that Paddle depends on is missing or too old, or the CPU has no AVX. The
    loader's own message is printed above this one.
  fix:
    - >-
      On Linux, run `ldd` on `libpaddle.so` to see what is missing; on Windows, install the Visual
      C++ Redistributable.
    - Check that the wheel matches the CPU architecture, Python and CUDA versions.
  labels: [installation, paddle]
  confidence: medium
  zh:
    title: Paddle 的底层库未能加载
    cause: 通常是 Paddle 依赖的某个动态库缺失或过旧，或 CPU 不支持 AVX。加载器的原始报错打印在这条信息之前。
    fix:
      - Linux 下对 `libpaddle.so` 执行 `ldd` 查看缺少的库；Windows 下请安装 Visual C++ 运行库。
      - 确认安装包与 CPU 架构、Python 版本和 CUDA 版本一致。
  examples:
    match:
      - 'NameError: name ''libpaddle'' is not defined'
    no_match:
      - 'NameError: name ''paddle'' is not defined'

- id: paddle-torch-conflict
  title: The GPU builds of Paddle and PyTorch clash in one process
  keywords: [is already registered]
  when:
    message: 'type ._?(?:gpu|Cuda)DeviceProperties. is already registered'
  cause: >-
    Usually both were imported, perhaps through another package. Some of their releases register the
    same C++ type, so the second import fails in either order.
  fix:
    - Upgrade Paddle, use the CPU build of one of them, or run them in separate processes.
  labels: [installation, paddle]
  confidence: medium
  supersedes: [paddle-libpaddle-not-loaded]
  zh:
    title: Paddle 与 PyTorch 的 GPU 版在同一进程中冲突
    cause: 通常是两者都被导入了（也可能是经由其他包间接导入）。它们的某些版本会注册同一个 C++ 类型，因此无论顺序如何，后导入的都会失败。
    fix:
      - 升级 Paddle、把其中一个换成 CPU 版，或让它们在不同的进程中运行。
  examples:
    match:
      - 'ImportError: generic_type: type "_gpuDeviceProperties" is already registered!'
    no_match:
      - 'ImportError: generic_type: type "Widget" is already registered!'
