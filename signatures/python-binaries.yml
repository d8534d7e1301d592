# Shared libraries, DLLs and binary compatibility.

- id: python-shared-library-missing
  title: A shared library is missing
  keywords: [open shared]
  when:
    message: '(?<library>\blib[\w+.-]+\.so[\d.]*): cannot open shared object file: No such'
  cause: >-
    The loader cannot find {library}. Usually the system package that provides it is not installed,
    or its folder is not on the library path. If the package is meant to bring it along, this
    release or installation is incomplete.
  fix:
    - >-
      Run `ldd` on the failing module to list what is missing. Install that exact version, or add
      its folder to `LD_LIBRARY_PATH`.
    - If it should be bundled, reinstall the package or try another release.
  labels: [installation]
  confidence: medium
  zh:
    title: 缺少动态库
    cause: 加载器找不到 {library}。通常是没有安装提供它的系统包，或其目录不在动态库搜索路径中。如果它本应随包提供，则是该版本或本次安装不完整。
    fix:
      - 对加载失败的模块执行 `ldd` 列出缺失的库，然后安装对应版本，或把其目录加入 `LD_LIBRARY_PATH`。
      - 如果它本应随包提供，请重装该包或换一个版本。
  examples:
    match:
      - 'ImportError: libgomp.so.1: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libgomp.so.1: file too short'
      - 'ImportError: dlopen(/opt/app/_core.so, 2): Library not loaded: @rpath/libomp.dylib'

- id: framework-library-missing
  title: One of the framework's own libraries is missing
  keywords: [open shared]
  when:
    message: '(?<library>\blib(?:tensorflow|torch|c10|caffe2|paddle|mxnet|mklml|onnxruntime|ggml|llama|mtmd|nd4j)[\w+-]*\.so[\d.]*): cannot open shared object file: No such'
  supersedes: [python-shared-library-missing]
  cause: >-
    {library} comes with the framework, not with the system. Usually it was left out when the
    package was built, installed or copied to this machine, or an add-on expects another version or
    variant of the framework.
  fix:
    - >-
      Search the installation for the file. If it is absent, reinstall on this machine with matching
      add-ons; if it is still absent, that release lacks it.
    - >-
      If it is there, keep it beside the binary that needs it, or add its folder to
      `LD_LIBRARY_PATH`.
  labels: [installation]
  confidence: medium
  zh:
    title: 缺少框架自带的动态库
    cause: '{library} 由框架自带，并非系统库。通常是打包、安装或复制到本机时漏掉了它，或某个扩展需要的是框架的另一个版本或变体。'
    fix:
      - 在安装目录中查找该文件。如果没有，请在本机重装框架及与之匹配的扩展；重装后仍没有，说明该版本漏掉了它。
      - 如果文件存在，请把它与依赖它的程序放在一起，或把其目录加入 `LD_LIBRARY_PATH`。
  examples:
    match:
      - 'ImportError: libtensorflow_framework.so.2: cannot open shared object file: No such file or directory'
      - 'OSError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libgomp.so.1: cannot open shared object file: No such file or directory'

- id: macos-library-not-loaded
  title: macOS cannot find a library where the binary expects it
  keywords: [library not loaded]
  when:
    message: 'Library not loaded: \S*?(?<library>lib[\w+.-]+\.dylib)'
  cause: >-
    A binary records where to look for {library}. Usually the library was not bundled with the
    package or app, or the binary was linked to a Homebrew or conda copy that is not at that path
    here.
  fix:
    - >-
      If it should be bundled, try another release or a source build; in an Xcode app, embed it as
      well as linking it.
    - >-
      Otherwise check the referring file with `otool -L`, then install that version or add its
      folder with `install_name_tool -add_rpath`. System Integrity Protection strips
      `DYLD_LIBRARY_PATH` from system shells and launchers.
  labels: [installation]
  confidence: medium
  zh:
    title: macOS 在预期位置找不到动态库
    cause: 二进制文件中记录了 {library} 的查找位置。通常是该库没有随包或应用一起打包，或链接的是 Homebrew、conda 中的副本，而本机该路径下没有它。
    fix:
      - 如果它本应随包提供，请换一个版本或从源码编译；在 Xcode 应用中，除了链接还要嵌入（Embed）该库。
      - 否则用 `otool -L` 检查引用它的文件，再安装对应版本，或用 `install_name_tool -add_rpath` 添加其目录。系统完整性保护（SIP）会清除系统 shell 和启动器的 `DYLD_LIBRARY_PATH`。
  examples:
    match:
      - 'ImportError: dlopen(/opt/app/_core.so, 2): Library not loaded: @rpath/libomp.dylib'
    no_match:
      - 'ImportError: libomp.so: cannot open shared object file: No such file or directory'

- id: python-dll-load-failed
  title: Windows could not load a native module
  keywords: [dll load failed, winerror 126, winerror 1114]
  when:
    message:
      - 'DLL load failed'
      - 'WinError (?:126|1114)\]'
  cause: >-
    The module is there, but a DLL that it needs is missing or too old. Usually that is the Visual
    C++ runtime, CUDA for a GPU build, or one that this release of the package needs and does not
    ship.
  fix:
    - Install the latest Microsoft Visual C++ Redistributable (x64).
    - >-
      Otherwise install another release of the package in the last frame (the previous one, if this
      began with an upgrade), in a fresh environment that does not mix conda and pip builds.
  labels: [installation]
  confidence: medium
  zh:
    title: Windows 无法加载原生模块
    cause: 模块本身存在，但它依赖的某个 DLL 缺失或过旧。通常是 Visual C++ 运行库、GPU 版本所需的 CUDA，或该版本的包需要却没有附带的 DLL。
    fix:
      - 安装最新的 Microsoft Visual C++ 运行库（x64）。
      - 否则请在全新的环境中安装最后一帧所在包的另一个版本（如果是升级后才出现，就退回上一版），不要混用 conda 和 pip 的版本。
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
  supersedes: [python-dll-load-failed, macos-library-not-loaded]
  cause: >-
    The process and the library differ in architecture: x86-64 against ARM, or 32-bit against
    64-bit.
  fix:
    - >-
      Run a native 64-bit interpreter or runtime (in Python, check `platform.machine()` and
      `platform.architecture()`).
    - Install or build the package again with it on this machine, without cached or copied binaries.
  labels: [installation]
  confidence: high
  zh:
    title: 二进制文件的 CPU 架构不匹配
    cause: 进程与该库的架构不同：x86-64 与 ARM 混用，或 32 位与 64 位混用。
    fix:
      - 使用本机原生的 64 位解释器或运行时（Python 可用 `platform.machine()` 和 `platform.architecture()` 确认）。
      - 用它在本机重新安装或编译该包，不要使用缓存或从别处复制的二进制文件。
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
  title: A binary needs a symbol that no loaded library has
  keywords: [undefined symbol]
  when:
    type: 'ImportError|OSError|NotFoundError|RuntimeError|UnsatisfiedLinkError|Error'
    message: 'undefined symbol: ?\w'
  cause: >-
    Usually the module was compiled against another version or C++ ABI of a library than the one
    loaded now. If the symbol is the package's own, its build left that code out.
  fix:
    - >-
      See whose symbol it is with `c++filt`. If it is another library's, rebuild or reinstall the
      module against the installed version, and check with `ldd` which copy loads.
    - If it is the package's own, try another release or a clean build.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 已加载的库中没有二进制文件所需的符号
    cause: 通常是该模块编译时所用的库版本或 C++ ABI 与当前加载的不同。如果符号属于该包自身，则是构建时漏掉了这部分代码。
    fix:
      - 用 `c++filt` 查看符号属于谁。若属于其他库，请针对已安装的版本重新编译或重装该模块，并用 `ldd` 确认加载的是哪一份。
      - 若属于该包自身，请换一个版本，或清理后重新构建。
  examples:
    match:
      - 'ImportError: /opt/ops/_roi.so: undefined symbol: _ZN6google8protobuf8internal10LogMessageC1Ev'
    no_match:
      - 'NameError: undefined name'

- id: python-symbol-other-python
  title: A compiled module was built for another Python
  keywords: [undefined symbol, symbol not found]
  when:
    message: '(?:undefined symbol|Symbol not found): \(?(?<symbol>_{0,2}Py[A-Z_]\w+)'
  supersedes: [python-undefined-symbol, macos-symbol-not-found]
  cause: >-
    {symbol} belongs to the interpreter. Usually the module was compiled for another Python version
    or build than the one that imports it.
  fix:
    - >-
      Install the wheel whose tags match this interpreter, or rebuild with it from a clean build
      folder.
    - In a program that embeds Python, load `libpython` with `RTLD_GLOBAL`.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 编译模块是为另一个 Python 构建的
    cause: '{symbol} 是解释器的符号。通常是该模块编译时所用的 Python 版本或构建方式与导入它的解释器不同。'
    fix:
      - 安装标签与当前解释器匹配的 wheel，或清空构建目录后用它重新编译。
      - 如果是在程序中嵌入 Python，请用 `RTLD_GLOBAL` 加载 `libpython`。
  examples:
    match:
      - 'ImportError: /opt/app/_speedups.so: undefined symbol: _PyGen_Send'
    no_match:
      - 'ImportError: /opt/app/_speedups.so: undefined symbol: png_set_longjmp_fn'

- id: macos-symbol-not-found
  title: A binary does not match a library that macOS loaded for it
  keywords: [symbol not found]
  when:
    message: 'Symbol not found: ?\(?_'
  cause: >-
    Usually it was linked against another version of a library than the one that loaded, as when
    Homebrew, conda and pip each supply one. If the symbol is the package's own, its build left that
    code out.
  fix:
    - >-
      List its libraries with `otool -L`, then reinstall or rebuild it and the one under "Expected
      in" from one source.
    - For a symbol of its own, try another release or a clean build.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 二进制文件与 macOS 加载的库不匹配
    cause: 通常是它链接的库版本与实际加载的不同，例如 Homebrew、conda 和 pip 各装了一份。如果符号属于该包自身，则是构建时漏掉了这部分代码。
    fix:
      - 用 `otool -L` 列出它依赖的库，再从同一来源重装或重新编译它和“Expected in”后面的库。
      - 如果符号属于该包自身，请换一个版本，或清理后重新构建。
  examples:
    match:
      - 'ImportError: dlopen(/opt/app/_image.so, 2): Symbol not found: _png_init_filter Expected in: /opt/homebrew/lib/libpng16.dylib'
    no_match:
      - 'ImportError: /opt/app/_image.so: undefined symbol: png_init_filter'

- id: macos-too-old
  title: The binary was built for a newer macOS
  keywords: [symbol not found, newer than running os]
  when:
    message:
      - 'Symbol not found: .{0,1200}(?:which was built for Mac ?OS|Expected in: ?(?:<[\w-]+> )?(?:/usr/lib/lib(?:System|c\+\+|objc)|/System/Library/Frameworks/(?!Python|ImageIO)))'
      - 'Symbol not found: _+chkstk.darwin|which is newer than running OS'
  supersedes: [macos-symbol-not-found, macos-library-not-loaded]
  cause: >-
    It needs something that this system's own libraries lack. Usually the release was compiled for a
    later macOS, whatever its file name says.
  fix:
    - Use an earlier release of the package, build it from source on this Mac, or update macOS.
    - Whoever builds the release can support older systems by lowering `MACOSX_DEPLOYMENT_TARGET`.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 二进制文件是为更新的 macOS 构建的
    cause: 它需要的内容在本机的系统库中不存在。通常是该版本面向更新的 macOS 编译，即使文件名上没有体现。
    fix:
      - 改用该包较早的版本、在这台 Mac 上从源码编译，或升级 macOS。
      - 发布者可以调低 `MACOSX_DEPLOYMENT_TARGET` 来支持旧系统。
  examples:
    match:
      - 'ImportError: dlopen(/opt/app/_core.so, 2): Symbol not found: _aligned_alloc Referenced from: /opt/app/_core.so Expected in: /usr/lib/libSystem.B.dylib'
    no_match:
      - 'ImportError: dlopen(/opt/app/_image.so, 2): Symbol not found: _png_init_filter Expected in: /opt/homebrew/lib/libpng16.dylib'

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
    Two libraries each bring their own OpenMP: conda's MKL NumPy and a pip wheel, say, or a source
    build that links both MKL and LLVM's runtime.
  fix:
    - >-
      Install the packages from one source, all pip or all conda, in a fresh environment. In a
      source build, link only one OpenMP runtime.
    - '`KMP_DUPLICATE_LIB_OK=TRUE` silences the check, but results may then be wrong.'
  labels: [installation]
  confidence: high
  zh:
    title: 加载了两份 OpenMP 运行库
    cause: 两个库各自带了一份 OpenMP，例如 conda 的 MKL 版 NumPy 与 pip 的 wheel，或源码编译时同时链接了 MKL 和 LLVM 的运行时。
    fix:
      - 在全新的环境中从同一来源安装各个包，全用 pip 或全用 conda；源码编译时只链接一个 OpenMP 运行时。
      - '`KMP_DUPLICATE_LIB_OK=TRUE` 可以跳过检查，但计算结果可能出错。'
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
  supersedes:
    - python-shared-library-missing
    - python-module-missing
    - macos-library-not-loaded
    - python-dependency-missing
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
    Usually two copies of MKL are mixed, so that {library} does not fit the one that loaded first.
    An inactive conda environment, another program's copy on the search path or a build that links
    the wrong one does that.
  fix:
    - >-
      Keep one MKL on `PATH` or `LD_LIBRARY_PATH`. In conda, activate the environment and reinstall
      `mkl` and `numpy`; in a source build, check which MKL it links.
  labels: [installation]
  confidence: medium
  zh:
    title: Intel MKL 无法加载自身的某个组件
    cause: 通常是混用了两份 MKL，导致 {library} 与先加载的那份不匹配。conda 环境未激活、搜索路径中有其他程序的副本，或编译时链接错了，都会如此。
    fix:
      - 在 `PATH` 或 `LD_LIBRARY_PATH` 中只保留一份 MKL。使用 conda 时，激活环境并重装 `mkl` 和 `numpy`；源码编译时，检查链接的是哪一份。
  examples:
    match:
      - 'Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.'
    no_match:
      - 'OSError: Cannot load the plugin'
