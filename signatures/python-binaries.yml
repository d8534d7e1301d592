# Shared libraries, DLLs and binary compatibility.

- id: python-shared-library-missing
  title: A shared library is missing
  keywords: [open shared, library not loaded]
  when:
    message:
      - '(?<library>\blib[\w+.-]+\.so[\d.]*): cannot open shared object file: No such'
      - 'Library not loaded: \S*?(?<library>lib[\w+.-]+\.dylib)'
  cause: >-
    The loader cannot find {library}. Usually the system package that provides it is not installed,
    or its folder is not on the library path.
  fix:
    - Install the package that provides that exact version, or add its folder to `LD_LIBRARY_PATH`.
    - '`ldd` (`otool -L` on macOS) on the failing module lists everything that is missing.'
  labels: [installation]
  confidence: medium
  zh:
    title: 缺少动态库
    cause: 加载器找不到 {library}。通常是没有安装提供它的系统包，或其目录不在动态库搜索路径中。
    fix:
      - 安装提供该版本动态库的包，或把其目录加入 `LD_LIBRARY_PATH`。
      - 对加载失败的模块执行 `ldd`（macOS 为 `otool -L`）可列出所有缺失的库。
  examples:
    match:
      - 'ImportError: libgomp.so.1: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libgomp.so.1: file too short'

- id: python-dll-load-failed
  title: Windows could not load a native module
  keywords: [dll load failed, winerror 126, winerror 1114]
  when:
    message:
      - 'DLL load failed'
      - 'WinError (?:126|1114)\]'
  cause: >-
    The module is there, but a DLL that it needs is missing or too old. Usually that is the Visual
    C++ runtime or, for a GPU build, CUDA.
  fix:
    - Install the latest Microsoft Visual C++ Redistributable (x64).
    - Reinstall the package in a fresh 64-bit environment, without mixing conda and pip builds.
  labels: [installation]
  confidence: medium
  zh:
    title: Windows 无法加载原生模块
    cause: 模块本身存在，但它依赖的某个 DLL 缺失或过旧。通常是 Visual C++ 运行库；GPU 版本则可能是 CUDA。
    fix:
      - 安装最新的 Microsoft Visual C++ 运行库（x64）。
      - 在全新的 64 位环境中重装该包，不要混用 conda 和 pip 的版本。
  examples:
    match:
      - 'ImportError: DLL load failed while importing _rust: The specified module could not be found.'
    no_match:
      - 'ImportError: load failed'

- id: python-wrong-architecture
  title: A binary was built for another CPU architecture
  keywords:
    - incompatible architecture
    - wrong architecture
    - wrong elf class
    - win32 application
    - 不是有效的
  when:
    message: 'incompatible architecture|wrong architecture|wrong ELF class|is not a valid Win32 application|不是有效的 ?Win32'
  supersedes: [python-dll-load-failed]
  cause: >-
    The process and the library differ in architecture: x86-64 against ARM, or 32-bit against
    64-bit.
  fix:
    - >-
      Check the interpreter with `platform.machine()` and `platform.architecture()`, and use a
      native 64-bit one.
    - Reinstall the package in a fresh environment with `--no-cache-dir`.
  labels: [installation]
  confidence: high
  zh:
    title: 二进制文件的 CPU 架构不匹配
    cause: 进程与该库的架构不同：x86-64 与 ARM 混用，或 32 位与 64 位混用。
    fix:
      - 用 `platform.machine()` 和 `platform.architecture()` 检查解释器，改用本机架构的 64 位版本。
      - 在全新的环境中加上 `--no-cache-dir` 重装该包。
  examples:
    match:
      - 'ImportError: dlopen(_core.so, 0x0002): tried: ''_core.so'' (mach-o file, but is an incompatible architecture (have ''x86_64'', need ''arm64''))'
    no_match:
      - 'ValueError: unknown architecture'

- id: python-libstdcxx-old
  title: The C++ runtime is older than the package needs
  keywords: [version]
  when:
    message: 'version \W?(?<version>(?:GLIBCXX|CXXABI)_[\d.]+).? not found'
  cause: >-
    The `libstdc++.so.6` that was loaded lacks {version}. An old copy in conda or in the system
    comes first on the library path.
  fix:
    - >-
      In conda, run `conda install -c conda-forge libstdcxx-ng`; otherwise upgrade the system's
      `libstdc++`.
    - If a newer copy is already installed, put its folder first in `LD_LIBRARY_PATH`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: C++ 运行库版本低于该包的要求
    cause: 实际加载的 `libstdc++.so.6` 不包含 {version}。conda 或系统中的旧版本排在了搜索路径的前面。
    fix:
      - conda 环境请执行 `conda install -c conda-forge libstdcxx-ng`；否则请升级系统的 `libstdc++`。
      - 如果已经装有较新的版本，请把它的目录放在 `LD_LIBRARY_PATH` 最前面。
  examples:
    match:
      - 'ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29'' not found (required by _core.so)'
    no_match:
      - 'ImportError: /lib64/libc.so.6: version `GLIBC_2.28'' not found'

- id: python-glibc-old
  title: The operating system is older than the binary needs
  keywords: [version]
  when:
    message: 'version \W?(?<version>GLIBC_[\d.]+).? not found'
  cause: >-
    The binary was built on a newer Linux and needs {version}, which this system's glibc does not
    have.
  fix:
    - >-
      Use a newer distribution or container, an older release of the package, or build it from
      source here.
    - Do not replace the system's glibc by hand; that can break every program.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 操作系统版本低于该二进制文件的要求
    cause: 该二进制文件是在较新的 Linux 上编译的，需要 {version}，而本机的 glibc 达不到。
    fix:
      - 改用更新的发行版或容器、该包的旧版本，或在本机从源码编译。
      - 不要手动替换系统的 glibc，否则可能导致所有程序无法运行。
  examples:
    match:
      - 'ImportError: /lib64/libm.so.6: version `GLIBC_2.27'' not found (required by _core.so)'
    no_match:
      - 'ImportError: version `OPENSSL_1_1_1'' not found'

- id: python-undefined-symbol
  title: A binary was built against another version of a library
  keywords: [undefined symbol, symbol not found]
  when:
    type: 'ImportError|OSError|NotFoundError|RuntimeError|UnsatisfiedLinkError|Error'
    message: 'undefined symbol: ?\w|Symbol not found: ?\(?_'
  cause: >-
    Usually the module was compiled against a different version or C++ ABI of a library than the one
    loaded now.
  fix:
    - Rebuild or reinstall the module against the installed versions.
    - >-
      `c++filt` shows whose symbol it is, and `ldd` shows whether `LD_LIBRARY_PATH` brings in
      another copy.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 二进制文件是针对另一个版本的库编译的
    cause: 通常是该模块编译时所用的库版本或 C++ ABI 与现在加载的不同。
    fix:
      - 针对当前安装的版本重新编译或重装该模块。
      - 用 `c++filt` 查看符号属于哪个库，用 `ldd` 查看 `LD_LIBRARY_PATH` 是否引入了另一份副本。
  examples:
    match:
      - 'ImportError: /opt/ops/_roi.so: undefined symbol: _ZN6google8protobuf8internal10LogMessageC1Ev'
    no_match:
      - 'NameError: undefined name'

- id: python-static-tls
  title: A library was loaded too late to get thread-local storage
  keywords: [allocate memory, load any more]
  when:
    message: 'cannot allocate memory in static TLS block|cannot load any more object with static TLS'
  cause: >-
    This is not a lack of RAM. Libraries imported earlier used up glibc's small static TLS area,
    which happens most on ARM.
  fix:
    - Import the failing package first, or set `LD_PRELOAD` to the library that the message names.
  labels: [installation]
  confidence: high
  zh:
    title: 动态库加载过晚，分配不到线程局部存储
    cause: 这不是内存不足，而是先导入的库用完了 glibc 很小的静态 TLS 区域，在 ARM 上最常见。
    fix:
      - 最先导入出错的包，或把 `LD_PRELOAD` 设为报错中提到的库。
  examples:
    match:
      - 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'
    no_match:
      - 'OSError: [Errno 12] Cannot allocate memory'

- id: python-openmp-twice
  title: Two OpenMP runtimes are loaded
  keywords: [already initialized]
  when:
    log: 'Initializing lib(?:i?omp)\w*\.\w+, but found \S+ already initialized'
  unless:
    type: '.*(?:Value|Type|Key|Attribute|Import|Index)Error'
  supersedes: [signal-segfault-guess]
  cause: >-
    Two packages each bring their own OpenMP library, typically conda's MKL NumPy and a pip wheel.
  fix:
    - >-
      Install NumPy, PyTorch and the like from one source, all pip or all conda, in a fresh
      environment.
    - '`KMP_DUPLICATE_LIB_OK=TRUE` silences the check, but results may then be wrong.'
  labels: [installation]
  confidence: high
  zh:
    title: 加载了两份 OpenMP 运行库
    cause: 两个包各自带了一份 OpenMP 库，常见于 conda 的 MKL 版 NumPy 与 pip 安装的包混用。
    fix:
      - 在全新的环境中从同一来源安装 NumPy、PyTorch 等，全部用 pip 或全部用 conda。
      - '`KMP_DUPLICATE_LIB_OK=TRUE` 可以跳过检查，但可能导致结果错误。'
  examples:
    match:
      - |
        OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.
        Fatal Python error: Aborted
    no_match:
      - 'Fatal Python error: Aborted'

- id: python-faiss-openmp
  title: faiss and another package clash over OpenMP
  keywords: [faiss]
  when:
    type: 'SIGSEGV|SIGABRT'
    frame: 'faiss/'
    log: '/Users/|macOS|Darwin|\.dylib'
  cause: >-
    On macOS this usually happens because faiss and PyTorch or scikit-learn each load their own
    `libomp`.
  fix:
    - >-
      Set `OMP_NUM_THREADS=1` to confirm, then install both from conda-forge so that they share one
      OpenMP runtime.
  labels: [native-crash]
  confidence: medium
  zh:
    title: faiss 与其他包的 OpenMP 运行库冲突
    cause: 在 macOS 上，这通常是因为 faiss 与 PyTorch 或 scikit-learn 各自加载了一份 `libomp`。
    fix:
      - 先设置 `OMP_NUM_THREADS=1` 验证，再从 conda-forge 安装两者，使它们共用同一份 OpenMP 运行库。
  examples:
    match:
      - |
        Fatal Python error: Segmentation fault

        Current thread 0x00000001f2c1bac0 (most recent call first):
          File "/Users/a/env/faiss/swigfaiss.py", line 22 in add
    no_match:
      - 'Fatal Python error: Segmentation fault'

- id: python-mkl-threading
  title: MKL's threading layer conflicts with GNU OpenMP
  keywords: [incompatible with libgomp]
  when:
    message: 'non-zero exit status|MKL|exitcode|exit code'
    log: 'MKL.THREADING.LAYER=INTEL is incompatible with libgomp'
  cause: >-
    conda's MKL selects Intel OpenMP, and a child process inherits that after PyTorch has loaded GNU
    OpenMP.
  fix:
    - Set `MKL_THREADING_LAYER=GNU`, or import NumPy before PyTorch.
  labels: [configuration]
  confidence: high
  zh:
    title: MKL 的线程层与 GNU OpenMP 冲突
    cause: conda 的 MKL 选用了 Intel OpenMP，子进程继承了这一设置，而 PyTorch 已经加载了 GNU OpenMP。
    fix:
      - 设置 `MKL_THREADING_LAYER=GNU`，或在 PyTorch 之前导入 NumPy。
  examples:
    match:
      - 'RuntimeError: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'
    no_match:
      - 'RuntimeError: MKL is not available'

- id: python-libsndfile
  title: The audio library libsndfile is missing or too old
  keywords: [sndfile library, load library, requires system]
  when:
    message: 'sndfile library not found|cannot load library .libsndfile|requires system library .libsndfile'
  supersedes: [python-shared-library-missing, python-module-missing]
  cause: >-
    `soundfile` is only a wrapper; usually the system library behind it is not installed, or is too
    old for MP3 and Opus.
  fix:
    - Run `pip install -U soundfile`, whose wheels include it, or install `libsndfile1`.
  labels: [installation]
  confidence: medium
  zh:
    title: 音频库 libsndfile 缺失或过旧
    cause: '`soundfile` 只是一层封装；通常是它依赖的系统库没有安装，或版本太旧，不支持 MP3 和 Opus。'
    fix:
      - 执行 `pip install -U soundfile`（新版安装包自带该库），或安装 `libsndfile1`。
  examples:
    match:
      - 'OSError: sndfile library not found'
    no_match:
      - 'OSError: library not found'

- id: python-mkl-not-loaded
  title: Intel MKL could not load one of its parts
  keywords: [cannot load]
  when:
    message: 'MKL FATAL ERROR: Cannot load (?<library>(?:lib)?mkl[\w.]*\w)'
  cause: >-
    Usually the conda environment was not activated, or another program's copy of MKL or `libiomp5`
    comes first on the search path and does not fit {library}.
  fix:
    - >-
      Run from an activated environment, and reinstall `mkl` and `numpy` there. Look for other
      copies on `PATH` or `LD_LIBRARY_PATH`.
  labels: [installation]
  confidence: medium
  zh:
    title: Intel MKL 无法加载自身的某个组件
    cause: 通常是没有激活 conda 环境，或搜索路径中排在前面的是其他程序自带的 MKL、`libiomp5`，与 {library} 不匹配。
    fix:
      - 在已激活的环境中运行，并在其中重装 `mkl` 和 `numpy`。检查 `PATH` 或 `LD_LIBRARY_PATH` 中是否还有其他副本。
  examples:
    match:
      - 'Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.'
    no_match:
      - 'OSError: Cannot load the plugin'
