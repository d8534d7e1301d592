# Compilers, linkers, CMake and Bazel.

- id: build-compiler-killed
  title: The compiler ran out of memory
  keywords:
    - program
    - virtual memory exhausted
    - 'cc1plus: out of memory'
    - compiler is out
    - terminated with signal
  when:
    message: 'Killed(?: signal terminated program| \(program) cc1|virtual memory exhausted|cc1plus: out of memory|compiler is out of heap space|ld terminated with signal 9'
  cause: >-
    One C++ file with heavy templates can take several gigabytes to compile, and each parallel job
    needs its own share.
  fix:
    - >-
      Run fewer jobs (`make -j1`, `MAX_JOBS=1`, Bazel's `--jobs=1`), or give the machine or
      container more memory or swap.
    - >-
      If a single job is too much, build without debug information (`-g0`) or at `-O1`, try Clang,
      or switch off the tests and bindings that you do not need.
  labels: [out-of-memory]
  confidence: high
  zh:
    title: 编译器内存不足
    cause: 大量使用模板的 C++ 文件，单个就可能需要数 GB 内存来编译，而每个并行任务都要各占一份。
    fix:
      - 减少并行任务（`make -j1`、`MAX_JOBS=1`、Bazel 的 `--jobs=1`），或给机器、容器增加内存或 swap。
      - 如果单个任务也不够，可去掉调试信息（`-g0`）、改用 `-O1` 或 Clang，或关闭不需要的测试和语言绑定。
  examples:
    match:
      - |
        c++: fatal error: Killed signal terminated program cc1plus
        compilation terminated.
    no_match:
      - 'main.cc:3:1: error: expected '';'' after class'

- id: build-python-headers
  title: The compiler cannot find Python's C headers
  keywords: [no such file, file not found]
  when:
    message: 'Python\.h.?(?:: No such file| file not found)'
  cause: >-
    Usually they are not installed, since Linux distributions ship them apart from the interpreter,
    or the build was configured for another Python.
  fix:
    - >-
      On Linux, install `python3-dev` (`python3-devel`) for the same Python version. If the headers
      are there, configure again with that interpreter from a clean build folder.
  labels: [build]
  confidence: medium
  zh:
    title: 编译器找不到 Python 的 C 头文件
    cause: 通常是没有安装头文件（Linux 发行版把它们与解释器分开打包），或构建时配置的是另一个 Python。
    fix:
      - Linux 上请安装同一 Python 版本的 `python3-dev`（`python3-devel`）。如果头文件已存在，请清空构建目录，用该解释器重新配置。
  examples:
    match:
      - 'module.c:4:10: fatal error: Python.h: No such file or directory'
    no_match:
      - 'module.c:4:10: fatal error: zlib.h: No such file or directory'

- id: build-cuda-headers
  title: The compiler cannot find a CUDA header
  keywords: [no such file, file not found]
  when:
    message: '(?<header>(?:cuda|cuda_runtime(?:_api)?|cudnn|cublas_v2|cusparse|cusolverDn|nccl|NvInfer)\.h).?(?:: No such file| file not found)'
  cause: >-
    Usually only the runtime libraries are installed, or the build does not look in the toolkit's
    `include` folder for {header}.
  fix:
    - >-
      Install the full toolkit or the library's development package (in Docker, a `devel` image),
      and set `CUDA_HOME`.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: 编译器找不到 CUDA 头文件
    cause: 通常是只安装了运行库，或构建时没有到 Toolkit 的 `include` 目录中查找 {header}。
    fix:
      - 安装完整的 Toolkit 或相应库的开发包（Docker 请用 `devel` 镜像），并设置 `CUDA_HOME`。
  examples:
    match:
      - 'ext.cpp:2:10: fatal error: cuda_runtime.h: No such file or directory'
    no_match:
      - 'ext.cpp:2:10: fatal error: runtime.h: No such file or directory'

- id: build-torch-thc
  title: The extension was written for an older PyTorch
  keywords: [no such file, is undefined, was not declared]
  when:
    message: 'THC/THC\w*\.h.?: No such file|identifier .(?:AT_CHECK|THCudaCheck|THCCeilDiv). is undefined|.AT_CHECK. was not declared'
  cause: It uses THC or `AT_CHECK`, which PyTorch has removed (THC in 1.11).
  fix:
    - >-
      Use an updated fork or the PyTorch version that it names, or port it to ATen and
      `TORCH_CHECK`.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 该扩展是针对旧版 PyTorch 编写的
    cause: 它用到了 PyTorch 已移除的 THC 或 `AT_CHECK`（THC 在 1.11 中移除）。
    fix:
      - 改用已更新的分支或它所要求的 PyTorch 版本，或迁移到 ATen 和 `TORCH_CHECK`。
  examples:
    match:
      - 'roi.cu:5:10: fatal error: THC/THC.h: No such file or directory'
    no_match:
      - 'roi.cu:5:10: fatal error: roi.h: No such file or directory'

- id: build-cuda-architecture
  title: This CUDA toolkit does not know the GPU architecture
  keywords: [unsupported gpu architecture, unknown cuda arch, defined for option]
  when:
    message: 'Unsupported gpu architecture .(?<architecture>(?:compute|sm)_\w+)|Unknown CUDA arch \((?<architecture>[\d.+PTX]+)\)|Value .(?<architecture>sm_\w+). is not defined for option .gpu-'
  cause: The toolkit in use is older than {architecture}, or so new that it has dropped it.
  fix:
    - >-
      Check `nvcc --version`: compute capability 8.6 needs CUDA 11.1, 8.9 and 9.0 need 11.8, and
      12.0 needs 12.8.
    - Or list only supported ones in `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 当前 CUDA Toolkit 不支持该 GPU 架构
    cause: 正在使用的 Toolkit 比 {architecture} 旧，或者太新而已不再支持它。
    fix:
      - 检查 `nvcc --version`：算力 8.6 需要 CUDA 11.1，8.9 和 9.0 需要 11.8，12.0 需要 12.8。
      - 或在 `TORCH_CUDA_ARCH_LIST`、`CMAKE_CUDA_ARCHITECTURES` 中只列出受支持的架构。
  examples:
    match:
      - 'nvcc fatal   : Unsupported gpu architecture ''compute_89'''
    no_match:
      - 'ValueError: Unsupported architecture ''mips'''

- id: build-host-compiler
  title: The C++ compiler is too new for this CUDA toolkit
  keywords: [unsupported, maximum required version]
  when:
    message: 'unsupported (?:GNU|Microsoft Visual Studio|clang) version|is greater than the maximum required version by CUDA'
  cause: Each CUDA release accepts host compilers only up to a certain version.
  fix:
    - Upgrade CUDA, or install an older compiler and select it with `CC`, `CXX` and `CUDAHOSTCXX`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: C++ 编译器对当前 CUDA Toolkit 来说太新
    cause: 每个 CUDA 版本只支持到某个版本为止的宿主编译器。
    fix:
      - 升级 CUDA，或安装较旧的编译器并通过 `CC`、`CXX` 和 `CUDAHOSTCXX` 指定。
  examples:
    match:
      - 'host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not supported!'
    no_match:
      - 'ValueError: unsupported version'

- id: build-no-compiler
  title: No working compiler was found
  keywords:
    - _compiler could be found
    - _compiler not set
    - error trying to exec
    - cannot execute
    - not found
    - 'failed: no such file'
  when:
    message: 'No CMAKE_(?:C|CXX)_COMPILER could be found|CMAKE_(?:C|CXX)_COMPILER not set|error trying to exec .cc1(?:plus)?|cannot execute .cc1plus|linker .(?:cc|link\.exe). not found|command .(?:[\w-]*gcc|g\+\+|c\+\+|cc). failed: No such file'
  cause: >-
    Usually the build tools are not installed, or `gcc` is there without the `g++` of the same
    version.
  fix:
    - >-
      Install `build-essential`, Xcode's command line tools, or Visual Studio's C++ build tools (and
      use its developer prompt).
  labels: [build]
  confidence: medium
  zh:
    title: 没有找到可用的编译器
    cause: 通常是没有安装构建工具，或只装了 `gcc` 而没有同版本的 `g++`。
    fix:
      - 安装 `build-essential`、Xcode 命令行工具，或 Visual Studio 的 C++ 生成工具（并在其开发者命令行中构建）。
  examples:
    match:
      - |
        CMake Error at CMakeLists.txt:3 (project):
          No CMAKE_CXX_COMPILER could be found.
    no_match:
      - 'ValueError: No file could be found'

- id: cmake-cuda-missing
  title: CMake cannot find the CUDA toolkit
  keywords:
    - no cmake_cuda_compiler could
    - cuda toolkit not found
    - no cuda toolset found
    - could not find
    - specify cuda_toolkit_root_dir
    - default cuda architecture
  when:
    message: 'No CMAKE_CUDA_COMPILER could be found|CUDA Toolkit not found|No CUDA toolset found|Could not find .?nvcc|Specify CUDA_TOOLKIT_ROOT_DIR|Failed to detect a default CUDA architecture'
  cause: >-
    The driver alone has no compiler. Usually the toolkit is not installed or `nvcc` is not on
    `PATH`; on Windows, its Visual Studio integration is missing.
  fix:
    - >-
      Install the toolkit, set `CUDACXX` to the full path of `nvcc`, and delete the build folder
      before configuring again.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: CMake 找不到 CUDA Toolkit
    cause: 仅有驱动并不包含编译器。通常是没有安装 Toolkit 或 `nvcc` 不在 `PATH` 中；Windows 上则是缺少其 Visual Studio 集成组件。
    fix:
      - 安装 Toolkit，把 `CUDACXX` 设为 `nvcc` 的完整路径，删除构建目录后重新配置。
  examples:
    match:
      - |
        CMake Error at CMakeLists.txt:9 (enable_language):
          No CMAKE_CUDA_COMPILER could be found.
    no_match:
      - 'ValueError: Toolkit not found'

- id: cmake-package-missing
  title: CMake cannot find a dependency
  keywords: [configuration file provided, could not find]
  when:
    type: 'CMakeError'
    message: 'Could not find a package configuration file provided by .(?<package>[\w-]+)|Could NOT find (?<package>[\w-]+)'
  cause: >-
    Usually {package}, or the parts of it that the message lists as missing, is not installed for
    development or is in a place that CMake does not search.
  fix:
    - >-
      Install it with its headers and libraries (on Linux, the `-dev` or `-devel` package), or add
      its folder to `CMAKE_PREFIX_PATH`, then delete `CMakeCache.txt`.
    - >-
      If it is installed, check that it has the kind of library, static or shared, that the build
      asks for.
  labels: [installation]
  confidence: medium
  zh:
    title: CMake 找不到某个依赖
    cause: 通常是 {package}（或消息中列为 missing 的组件）的开发文件没有安装，或不在 CMake 的搜索路径中。
    fix:
      - 安装它的头文件和库（Linux 上为 `-dev` 或 `-devel` 包），或把其目录加入 `CMAKE_PREFIX_PATH`，然后删除 `CMakeCache.txt`。
      - 如果已经安装，请确认它提供了构建所需类型（静态或动态）的库。
  examples:
    match:
      - |
        CMake Error at cmake/deps.cmake:230 (message):
          Could NOT find CURL (missing: CURL_LIBRARY CURL_INCLUDE_DIR)
    no_match:
      - 'ValueError: Could NOT find it'

- id: cmake-4-policy
  title: CMake 4 refuses this older project
  keywords: [compatibility with cmake]
  when:
    message: 'Compatibility with CMake < 3\.5 has been removed'
  cause: The project or one of its dependencies declares a minimum CMake version below 3.5.
  fix:
    - Set `CMAKE_POLICY_VERSION_MINIMUM=3.5` in the environment, or install `cmake<4`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: CMake 4 拒绝配置这个较旧的项目
    cause: 该项目或它的某个依赖声明的最低 CMake 版本低于 3.5。
    fix:
      - 设置环境变量 `CMAKE_POLICY_VERSION_MINIMUM=3.5`，或安装 `cmake<4`。
  examples:
    match:
      - |
        CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
          Compatibility with CMake < 3.5 has been removed from CMake.
    no_match:
      - 'ValueError: Compatibility has been removed'

- id: build-cxx-abi
  title: The code and a library use different C++ string ABIs
  keywords: [undefined reference to]
  when:
    type: 'LinkError'
    message: 'undefined reference to .(?:c10|torch|at|google::protobuf|cv|paddle\w*)::[^'']{0,300}(?:__cxx11|abi:cxx11)'
  cause: >-
    Usually the library was compiled with another `_GLIBCXX_USE_CXX11_ABI` setting, or with a GCC
    older than 5.
  fix:
    - Use the library's build with the same ABI, or compile everything with the value that it uses.
  labels: [build]
  confidence: medium
  zh:
    title: 代码与库使用了不同的 C++ 字符串 ABI
    cause: 通常是该库编译时的 `_GLIBCXX_USE_CXX11_ABI` 取值不同，或用的是 5 以前的 GCC。
    fix:
      - 改用 ABI 一致的库版本，或让所有代码都按该库的取值编译。
  examples:
    match:
      - 'main.cc:(.text+0x1a): undefined reference to `c10::Error::Error(std::__cxx11::basic_string<char>)'''
    no_match:
      - 'main.cc:(.text+0x1a): undefined reference to `start()'''

- id: bazel-download-failed
  title: Bazel could not fetch a dependency
  keywords: ['error downloading [http', all mirrors are down]
  when:
    message: 'Error downloading \[http|All mirrors are down'
  cause: >-
    Usually the network or a proxy blocks it. A 404 or a checksum mismatch means that the archive
    has moved or changed, so the project's pin needs updating.
  fix:
    - >-
      Set `HTTPS_PROXY` and retry, or download the archive into a folder and pass `--distdir`. For a
      404 or a checksum, try the latest commit.
  labels: [network]
  confidence: medium
  zh:
    title: Bazel 无法获取某个依赖
    cause: 通常是被网络或代理拦截。如果是 404 或校验和不符，则说明压缩包已被移动或改动，需要项目更新引用。
    fix:
      - 设置 `HTTPS_PROXY` 后重试，或手动下载到某个目录并通过 `--distdir` 指定。404 或校验和不符时请试试最新的提交。
  examples:
    match:
      - 'ERROR: /src/BUILD:3:1: no such package ''@zlib//'': java.io.IOException: Error downloading [https://example.org/zlib.tar.gz] to /cache/zlib.tar.gz: connect timed out'
    no_match:
      - 'ValueError: Error downloading the file'

- id: build-compiler-crashed
  title: The compiler itself crashed
  keywords: [internal compiler error, internal error has occurred]
  when:
    type: 'CompileError'
    message: '^internal compiler error: (?!Killed)|C1001: An internal error has occurred in the compiler'
  cause: >-
    This is usually a bug in that compiler version. If it strikes a different file each time, the
    machine is short of memory or unstable instead.
  fix:
    - >-
      Build with a compiler version that the project tests with, or lower the optimisation level for
      that file.
    - If the failure moves, build with fewer parallel jobs.
  labels: [build]
  confidence: medium
  zh:
    title: 编译器自身崩溃了
    cause: 这通常是该版本编译器的缺陷。如果每次出错的文件都不同，则是机器内存不足或硬件不稳定。
    fix:
      - 改用项目测试过的编译器版本，或降低该文件的优化级别。
      - 如果出错位置不固定，请减少并行编译的任务数。
  examples:
    match:
      - 'src/kernel.cc:88:1: internal compiler error: in expand_expr, at expr.c:9000'
    no_match:
      - 'src/kernel.cc:88:1: error: expected '';'' before ''}'' token'

- id: build-numpy-headers
  title: The build cannot find NumPy's headers
  keywords: ['numpy/', numpy include path]
  when:
    message: 'numpy/(?:arrayobject|ndarrayobject|ndarraytypes|numpyconfig)\.h.?(?:: No such file| file not found)|Problem getting numpy include path'
  cause: >-
    They are inside the installed package. Usually NumPy is missing from the Python that the build
    uses, or it moved after the build was configured.
  fix:
    - >-
      Check that this Python can run `import numpy; print(numpy.get_include())`, then configure
      again from a clean build folder.
    - In your own extension, add that path to `include_dirs`.
  labels: [build, numpy]
  confidence: medium
  zh:
    title: 构建时找不到 NumPy 的头文件
    cause: 这些头文件位于已安装的 NumPy 包内。通常是构建所用的 Python 没有安装 NumPy，或配置构建之后它的位置变了。
    fix:
      - 确认该 Python 能执行 `import numpy; print(numpy.get_include())`，然后清空构建目录重新配置。
      - 如果是自己的扩展，请把该路径加入 `include_dirs`。
  examples:
    match:
      - 'src/ext.c:4:10: fatal error: numpy/arrayobject.h: No such file or directory'
    no_match:
      - 'src/ext.c:4:10: fatal error: widgets/array.h: No such file or directory'

- id: build-compiler-too-old
  title: The compiler is too old for this C++ standard
  keywords: [unrecognized command, 'std=']
  when:
    message: 'unrecognized command.line option .-std=(?<standard>(?:c|gnu)\+\+\d\w)|invalid value .(?<standard>c\+\+\d\w). in .-std='
  cause: >-
    The build asks for {standard}, and the compiler that it found predates it. CentOS 7, for one,
    ships GCC 4.8.
  fix:
    - >-
      Install a newer GCC or Clang, point `CC` and `CXX` at it, and configure again from a clean
      build folder.
  labels: [build]
  confidence: high
  zh:
    title: 编译器过旧，不支持所需的 C++ 标准
    cause: 构建要求 {standard}，而找到的编译器早于该标准。例如 CentOS 7 自带的是 GCC 4.8。
    fix:
      - 安装较新的 GCC 或 Clang，把 `CC` 和 `CXX` 指向它，然后清空构建目录重新配置。
  examples:
    match:
      - 'g++: error: unrecognized command line option ''-std=c++17'''
    no_match:
      - 'g++: error: unrecognized command line option ''-mfancy'''
