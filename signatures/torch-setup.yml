# Installing PyTorch and the packages that are compiled against it.

- id: torch-cpu-build
  title: The CPU-only build of PyTorch is installed
  keywords: [torch not comp, linked with support, _cuda_]
  when:
    message: 'Torch not comp\w+ with CUDA|PyTorch is not linked with support for cuda|torch\._C. has no attribute ._cuda_'
  supersedes: [python-module-attribute-mismatch]
  cause: >-
    The code asks for CUDA, but this PyTorch is a CPU-only build, which is what plain `pip install
    torch` gives on Windows and macOS.
  fix:
    - >-
      With an NVIDIA GPU, uninstall torch and install a CUDA build with the command from
      pytorch.org.
    - Without one, set the device to `cpu` (`mps` on a Mac).
  labels: [installation, pytorch]
  confidence: high
  zh:
    title: 安装的是 CPU 版 PyTorch
    cause: 代码要求使用 CUDA，但当前的 PyTorch 是 CPU 版；在 Windows 和 macOS 上直接 `pip install torch` 装到的就是它。
    fix:
      - 如果有 NVIDIA GPU，请卸载 torch，再用 pytorch.org 给出的命令安装 CUDA 版。
      - 如果没有，请把设备设为 `cpu`（Mac 上为 `mps`）。
  examples:
    match:
      - 'AssertionError: Torch not compiled with CUDA enabled'
    no_match:
      - 'AssertionError: Torch not compiled with XPU enabled'

- id: torch-extension-abi
  title: An extension was compiled against a different PyTorch
  keywords: [undefined symbol]
  when:
    message: '(?<module>[\w-]+)(?:\.[\w-]+)?\.so: undefined symbol: _?_?ZNK?(?:3c10|2at|5torch|6caffe2)'
  supersedes: [python-undefined-symbol]
  cause: >-
    {module} was built for another PyTorch version or C++ ABI than the installed one, as happens
    when torch is upgraded afterwards.
  fix:
    - Install the extension's wheel for your exact torch, CUDA and Python versions.
    - Or uninstall it and rebuild it with `pip install --no-build-isolation --no-cache-dir`.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 扩展是针对另一个版本的 PyTorch 编译的
    cause: '{module} 是针对另一个 PyTorch 版本或 C++ ABI 编译的，之后升级过 torch 就会这样。'
    fix:
      - 安装与当前 torch、CUDA 和 Python 版本完全对应的扩展安装包。
      - 也可以卸载后用 `pip install --no-build-isolation --no-cache-dir` 重新编译。
  examples:
    match:
      - 'ImportError: /venv/flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs'
    no_match:
      - 'ImportError: /venv/_core.so: undefined symbol: _ZN2cv3MatC1Ev'

- id: torch-torchvision-mismatch
  title: torch and torchvision do not match
  keywords: [t load custom, arguments from, compiled with different, torchvision]
  when:
    message:
      - 'operator torchvision::\w+ does not exist|Couldn.t load custom C\+\+ ops|No such operator torchvision::|Could not run .torchvision::\w+. with arguments from the .CUDA|PyTorch and (?:torchvision|TorchAudio) were compiled with different CUDA'
      - 'module .torchvision. has no attribute .extension'
  supersedes: [python-circular-import, python-module-attribute-mismatch]
  cause: >-
    Each torchvision (and torchaudio) release is compiled for one torch version and one CUDA
    variant, and the installed ones come from different builds.
  fix:
    - >-
      Uninstall torch, torchvision and torchaudio, then reinstall them in one command from the same
      index.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: torch 与 torchvision 版本不匹配
    cause: 每个 torchvision（及 torchaudio）版本只对应一个 torch 版本和一种 CUDA 变体，而当前安装的并不配套。
    fix:
      - 卸载 torch、torchvision 和 torchaudio，再用一条命令从同一个源重新安装。
  examples:
    match:
      - 'RuntimeError: operator torchvision::nms does not exist'
    no_match:
      - 'RuntimeError: operator mylib::nms does not exist'

- id: torch-functional-tensor
  title: A package imports a module that torchvision 0.17 removed
  keywords: [torchvision]
  when:
    message: 'No module named .torchvision\.transforms\.functional.tensor'
  supersedes: [python-submodule-missing]
  cause: The importing package, often basicsr or pytorchvideo, predates that release.
  fix:
    - >-
      Change its import to `torchvision.transforms.functional`, or install `torchvision<0.17` with
      the matching torch.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 某个包导入了 torchvision 0.17 已移除的模块
    cause: 导入它的包（多为 basicsr 或 pytorchvideo）还没有适配该版本。
    fix:
      - 把它的导入改为 `torchvision.transforms.functional`，或安装 `torchvision<0.17` 及配套的 torch。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''torchvision.transforms.functional_tensor'''
    no_match:
      - 'ModuleNotFoundError: No module named ''torchvision'''

- id: torch-six-removed
  title: The code was written for PyTorch 1.x
  keywords: [torch._six]
  when:
    message: 'No module named .torch\._six|from .torch\._six'
  supersedes: [python-submodule-missing, python-import-name-mismatch]
  cause: It imports the private `torch._six`, which PyTorch 2 removed.
  fix:
    - >-
      Upgrade the importing package, or use `math.inf`, `str` and `collections.abc` in place of
      those names.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 代码是针对 PyTorch 1.x 编写的
    cause: 它导入了私有模块 `torch._six`，而 PyTorch 2 已将其移除。
    fix:
      - 升级导入它的包，或改用 `math.inf`、`str` 和 `collections.abc` 代替这些名称。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''torch._six'''
    no_match:
      - 'ModuleNotFoundError: No module named ''six'''

- id: torch-windows-dll
  title: Windows could not load one of PyTorch's DLLs
  keywords: [its dependencies]
  when:
    message: 'Error loading .{0,200}?(?<library>\w+\.dll).{0,3} or one of its dependencies'
  supersedes: [python-dll-load-failed]
  cause: >-
    A dependency of {library} is missing or is the wrong copy. Usually it is the Visual C++ or
    OpenMP runtime, or a DLL that another package loaded first.
  fix:
    - >-
      Install the latest Visual C++ Redistributable (x64). If torch is 2.4.0, upgrade: that wheel
      lacks a library for `fbgemm.dll`.
    - Import torch before Paddle, PyQt and other native packages.
  labels: [installation, pytorch]
  confidence: medium
  zh:
    title: Windows 无法加载 PyTorch 的某个 DLL
    cause: '{library} 的某个依赖缺失或版本不对。通常是 Visual C++ 或 OpenMP 运行库，或是其他包抢先加载的 DLL。'
    fix:
      - 安装最新的 Visual C++ 运行库（x64）。如果 torch 是 2.4.0，请升级：该版本缺少 `fbgemm.dll` 依赖的库。
      - 在 Paddle、PyQt 等原生包之前导入 torch。
  examples:
    match:
      - 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.'
    no_match:
      - 'OSError: Error loading the file'

- id: torch-mkl-ijit
  title: MKL is too new for this conda build of PyTorch
  keywords: [undefined symbol]
  when:
    message: 'undefined symbol: iJIT.(?:NotifyEvent|IsProfilingActive)'
  supersedes: [python-undefined-symbol]
  cause: MKL 2024.1 removed a symbol that older conda builds of PyTorch link to.
  fix:
    - Run `conda install "mkl<2024.1"`, or install PyTorch with pip.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: MKL 版本过新，与该 conda 版 PyTorch 不兼容
    cause: MKL 2024.1 移除了旧的 conda 版 PyTorch 所链接的一个符号。
    fix:
      - 执行 `conda install "mkl<2024.1"`，或改用 pip 安装 PyTorch。
  examples:
    match:
      - 'ImportError: libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
    no_match:
      - 'ImportError: libtorch_cpu.so: undefined symbol: mkl_sparse_x'

- id: torch-cuda-toolkit-mismatch
  title: The CUDA toolkit differs from PyTorch's CUDA version
  keywords: [compile pytorch, installed cuda version]
  when:
    message:
      - 'detected CUDA version \((?<toolkit>[\d.]+)\) mismatches the version that was used to compile PyTorch \((?<built>[\d.]+)\)'
      - 'Installed CUDA version (?<toolkit>[\d.]+) does not match the version torch was compiled with (?<built>\d+\.\d+)'
  cause: >-
    Extensions are compiled with the system's `nvcc`, which is CUDA {toolkit}, while PyTorch was
    built with {built}.
  fix:
    - >-
      Install CUDA toolkit {built} and point `CUDA_HOME` at it, or install the PyTorch build for
      CUDA {toolkit}.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: CUDA toolkit 与 PyTorch 的 CUDA 版本不一致
    cause: 扩展是用系统的 `nvcc` 编译的，它的 CUDA 版本是 {toolkit}，而 PyTorch 用的是 {built}。
    fix:
      - 安装 CUDA toolkit {built} 并把 `CUDA_HOME` 指向它，或安装对应 CUDA {toolkit} 的 PyTorch。
  examples:
    match:
      - 'RuntimeError: The detected CUDA version (12.2) mismatches the version that was used to compile PyTorch (11.8).'
    no_match:
      - 'RuntimeError: The detected CUDA version is fine'

- id: torch-cuda-home
  title: No CUDA toolkit was found to compile with
  keywords: [cuda_home, cuda home, /bin/nvcc]
  when:
    message: 'CUDA.HOME (?:environment variable is not set|does not exist|is not set)|No such file or directory: .\S{0,80}/bin/nvcc|Cannot find CUDA.HOME'
  cause: >-
    Building CUDA extensions needs the full toolkit with `nvcc`. The driver and PyTorch's wheel do
    not include it.
  fix:
    - >-
      Install the toolkit that matches `torch.version.cuda` (in Docker, a `devel` image), and set
      `CUDA_HOME` to its folder.
    - Check that torch itself is a CUDA build, or use a prebuilt wheel of the extension.
  labels: [build, pytorch]
  confidence: high
  zh:
    title: 找不到用于编译的 CUDA toolkit
    cause: 编译 CUDA 扩展需要带 `nvcc` 的完整 toolkit，驱动和 PyTorch 安装包里都没有。
    fix:
      - 安装与 `torch.version.cuda` 一致的 toolkit（Docker 中使用 `devel` 镜像），并把 `CUDA_HOME` 设为其目录。
      - 确认 torch 本身是 CUDA 版，或改用该扩展的预编译安装包。
  examples:
    match:
      - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    no_match:
      - 'OSError: JAVA_HOME is not set'

- id: torch-ninja-missing
  title: Ninja is not on the path
  keywords: [ninja is required]
  when:
    message: 'Ninja is required to load C\+\+ extensions'
  cause: PyTorch compiles this extension at run time with the `ninja` program.
  fix:
    - Run `pip install ninja`, and activate the environment so that its `bin` folder is on `PATH`.
  labels: [build, pytorch]
  confidence: high
  zh:
    title: '`PATH` 中找不到 Ninja'
    cause: PyTorch 需要用 `ninja` 在运行时编译这个扩展。
    fix:
      - 执行 `pip install ninja`，并激活环境，使其 `bin` 目录位于 `PATH` 中。
  examples:
    match:
      - 'RuntimeError: Ninja is required to load C++ extensions'
    no_match:
      - 'RuntimeError: Ninja failed'

- id: torch-extension-cache
  title: A just-in-time extension was never built
  keywords: [extensions]
  when:
    message: 'torch.extensions/\S*?(?<extension>\w+\.so): cannot open shared object'
  supersedes: [python-shared-library-missing]
  cause: >-
    {extension} is compiled on first use. Usually that build failed earlier in the log, or in
    another rank, and left an empty cache folder.
  fix:
    - >-
      Delete its folder under `~/.cache/torch_extensions`, run with one process, and read the
      compiler's first error.
  labels: [build, pytorch]
  confidence: medium
  zh:
    title: 即时编译的扩展没有生成
    cause: '{extension} 是在首次使用时编译的。通常是编译在日志的更早处或其他 rank 中失败了，只留下了空的缓存目录。'
    fix:
      - 删除 `~/.cache/torch_extensions` 下对应的目录，用单进程重新运行，查看编译器的第一条报错。
  examples:
    match:
      - 'ImportError: /root/.cache/torch_extensions/py310_cu118/fused_adam/fused_adam.so: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: fused_adam.so: cannot open shared object file: No such file or directory'

- id: torch-missing-in-build
  title: The package needs PyTorch while it is being built
  keywords: [module named]
  when:
    message: 'No module named .torch[''"’]'
    log: 'pip-build-env|[Gg]etting requirements to build|get.requires.for.build'
  supersedes: [python-module-missing, python-dependency-missing]
  cause: pip builds in an isolated environment, where your installed torch is not visible.
  fix:
    - >-
      Install torch, `setuptools` and `wheel` first, then install the package with
      `--no-build-isolation`.
  labels: [build, pytorch]
  confidence: high
  zh:
    title: 该包在构建时就需要 PyTorch
    cause: pip 在隔离的环境中构建，看不到你已经安装的 torch。
    fix:
      - 先安装 torch、`setuptools` 和 `wheel`，再加上 `--no-build-isolation` 安装该包。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/tmp/pip-build-env-a1/overlay/setuptools/build_meta.py", line 12, in run_setup
        ModuleNotFoundError: No module named 'torch'
    no_match:
      - 'ModuleNotFoundError: No module named ''torch'''

- id: torch-codec-ffmpeg
  title: TorchCodec could not load its libraries
  keywords: [load libtorchcodec]
  when:
    message: 'Could not load libtorchcodec'
  supersedes:
    - python-shared-library-missing
    - python-undefined-symbol
    - torch-extension-abi
    - framework-library-missing
    - macos-library-not-loaded
    - macos-symbol-not-found
  cause: >-
    Usually FFmpeg's shared libraries are not installed, or this torchcodec release is for another
    torch version.
  fix:
    - >-
      Install FFmpeg with shared libraries (`conda install "ffmpeg<8"`), and the torchcodec release
      that matches your torch.
  labels: [installation, pytorch]
  confidence: medium
  zh:
    title: TorchCodec 无法加载其动态库
    cause: 通常是没有安装 FFmpeg 的动态库，或该 torchcodec 版本对应的是另一个 torch 版本。
    fix:
      - 安装带动态库的 FFmpeg（`conda install "ffmpeg<8"`），以及与 torch 配套的 torchcodec。
  examples:
    match:
      - 'RuntimeError: Could not load libtorchcodec. Likely causes: FFmpeg is not properly installed'
    no_match:
      - 'RuntimeError: Could not load the video'

- id: torch-custom-op-annotations
  title: A library needs a newer PyTorch for its custom operators
  keywords: [has unsupported type]
  when:
    message: 'infer.schema\(func\): Parameter \w+ has unsupported type list\['
  cause: >-
    It annotates an operator with the built-in `list[...]`, and this PyTorch understands only
    `typing.List`.
  fix:
    - Install the PyTorch version that the library requires, or an older release of the library.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 某个库的自定义算子需要更新的 PyTorch
    cause: 该库用内置的 `list[...]` 为算子标注类型，而当前的 PyTorch 只认识 `typing.List`。
    fix:
      - 安装该库要求的 PyTorch 版本，或改用该库的旧版本。
  examples:
    match:
      - 'ValueError: infer_schema(func): Parameter sizes has unsupported type list[int]. The valid types are: dict_keys([])'
    no_match:
      - 'ValueError: infer_schema(func): Parameter options has unsupported type dict'

- id: torch-scheduler-verbose-removed
  title: Schedulers no longer take `verbose`
  keywords: [unexpected keyword argument]
  when:
    message: '(?:ReduceLROnPlateau|\w+LR|CosineAnnealingWarmRestarts)\.[_*]*init[_*]*\(\) got an unexpected keyword argument .verbose'
  cause: PyTorch 2.7 removed the argument.
  fix:
    - Drop it, or upgrade the library that passes it; `get_last_lr()` gives the current rate.
  labels: [version-mismatch, pytorch]
  confidence: high
  supersedes: [python-keyword-mismatch]
  zh:
    title: 学习率调度器不再接受 `verbose`
    cause: PyTorch 2.7 移除了这个参数。
    fix:
      - 去掉该参数，或升级传入它的库；当前学习率可用 `get_last_lr()` 获取。
  examples:
    match:
      - 'TypeError: ReduceLROnPlateau.__init__() got an unexpected keyword argument ''verbose'''
    no_match:
      - 'TypeError: Tagger.__init__() got an unexpected keyword argument ''verbose'''

- id: torchaudio-backends-removed
  title: torchaudio dropped its audio backends
  keywords: [torchaudio]
  when:
    message: 'module .torchaudio. has no attribute .(?<name>list_audio_backends|set_audio_backend|get_audio_backend|AudioMetaData|info|sox_effects)\b|No module named .(?<name>torchaudio\.(?:backend|sox_effects))\b'
  cause: >-
    Version 2.9 handed decoding over to TorchCodec and removed {name}, which the caller still uses.
  fix:
    - Upgrade the caller, or install torch and torchaudio 2.8 together.
  labels: [version-mismatch, pytorch]
  confidence: high
  supersedes: [python-module-attribute-mismatch, python-submodule-missing]
  zh:
    title: torchaudio 已移除音频后端
    cause: 2.9 版把解码交给了 TorchCodec，并移除了 {name}，而调用方仍在使用它。
    fix:
      - 升级调用方，或同时安装 2.8 版的 torch 和 torchaudio。
  examples:
    match:
      - 'AttributeError: module ''torchaudio'' has no attribute ''list_audio_backends'''
    no_match:
      - 'AttributeError: module ''torchaudio'' has no attribute ''widgets'''

- id: torchaudio-no-backend
  title: torchaudio has no decoder for this file
  keywords: [appropriate backend, backend is available]
  when:
    message: 'Couldn.t find appropriate backend to handle uri|No audio I/O backend is available'
  cause: It reads audio through soundfile, FFmpeg or SoX, and usually none of them is installed.
  fix:
    - >-
      Run `pip install soundfile`, or install FFmpeg 6 or older for formats such as M4A;
      `torchaudio.list_audio_backends()` shows what it finds.
  labels: [installation, pytorch]
  confidence: medium
  zh:
    title: torchaudio 没有可用于该文件的解码器
    cause: 它依靠 soundfile、FFmpeg 或 SoX 读取音频，通常是这些都没有安装。
    fix:
      - 运行 `pip install soundfile`；M4A 等格式请安装 6 及以下版本的 FFmpeg。可用 `torchaudio.list_audio_backends()` 查看已找到的后端。
  examples:
    match:
      - 'RuntimeError: Couldn''t find appropriate backend to handle uri speech.wav and format None.'
    no_match:
      - 'RuntimeError: Couldn''t find appropriate backend for plotting'
