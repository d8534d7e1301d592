# Installing Python packages.

- id: pip-no-distribution
  title: pip found no release that fits this Python
  keywords: [matching distribution found]
  when:
    message: 'No matching distribution found for (?<requirement>[\w.\[\]<>=!~+-]*[\w\]])'
  cause: >-
    Usually {requirement} has no wheel for this Python version or platform: the Python is too new,
    too old or 32-bit. "From versions" lists the releases that do fit. A wrong name or an
    unreachable index gives the same message.
  fix:
    - >-
      Compare `python -VV` with the wheels that the package publishes, and use a Python that it
      supports, with an up-to-date pip, or one of the listed versions.
    - >-
      Some builds, such as many of PyTorch's, are only on the project's own index. If warnings
      mention the connection, check the proxy or mirror.
  labels: [installation]
  confidence: medium
  zh:
    title: pip 找不到适合当前 Python 的版本
    cause: 通常是 {requirement} 没有适用于当前 Python 版本或平台的 wheel：Python 太新、太旧或是 32 位的。“from versions”列出的是可用的版本。包名有误或索引无法访问时也会这样报错。
    fix:
      - 对照 `python -VV` 与该包发布的 wheel，使用它支持的 Python 和最新的 pip，或改装列出的某个版本。
      - 有些构建（如 PyTorch 的许多版本）只在项目自己的索引上。如果上方有连接相关的警告，请检查代理或镜像。
  examples:
    match:
      - |
        ERROR: Could not find a version that satisfies the requirement tensorflow==1.15 (from versions: none)
        ERROR: No matching distribution found for tensorflow==1.15
    no_match:
      - 'ValueError: No matching rows found'

- id: pip-wheel-platform
  title: The wheel was built for another Python or platform
  keywords: [supported wheel on]
  when:
    message: 'is not a supported wheel on this platform'
  cause: >-
    The tags in its name must match this interpreter: `cp311` is Python 3.11, and the last part is
    the system and processor. An old pip also rejects newer tags.
  fix:
    - >-
      Upgrade pip, and choose a wheel whose tags appear in `python -m pip debug --verbose`. Keep its
      original file name, since pip reads the tags from it.
  labels: [installation]
  confidence: high
  zh:
    title: 该 wheel 是为其他 Python 或平台构建的
    cause: 文件名中的标签必须与当前解释器匹配：`cp311` 表示 Python 3.11，最后一段是操作系统和处理器架构。旧版 pip 也不认识较新的标签。
    fix:
      - 升级 pip，并选择标签出现在 `python -m pip debug --verbose` 中的 wheel。不要改动文件名，pip 要从中读取标签。
  examples:
    match:
      - 'ERROR: torch-2.1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.'
    no_match:
      - 'ValueError: This is not a supported platform'

- id: pip-conflict
  title: The requested packages need incompatible versions
  keywords: [resolutionimpossible]
  when:
    type: 'ResolutionImpossible'
  cause: >-
    Two requirements allow no common version of a package. Usually one of them is pinned too
    tightly, or has no build for this Python.
  fix:
    - >-
      Under "The conflict is caused by", find the two and loosen or upgrade one. Tools that cannot
      agree need separate environments.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 所请求的包之间存在版本冲突
    cause: 有两项依赖对同一个包的版本要求没有交集。通常是其中一项限制得太死，或没有适用于当前 Python 的构建。
    fix:
      - 在“The conflict is caused by”下找到这两项，放宽或升级其中之一。无法调和的工具请分别使用独立的环境。
  examples:
    match:
      - |
        ERROR: Cannot install a==1.0 and b==2.0 because these package versions have conflicting dependencies.
        ERROR: ResolutionImpossible: for help visit the documentation
    no_match:
      - 'ValueError: conflicting options'

- id: pip-system-python
  title: pip may not change this Python's packages
  keywords: [externally-managed-environment, distutils installed project, record file was]
  when:
    message: 'externally-managed-environment|It is a distutils installed project|no RECORD file was found'
  cause: Usually this is the system's Python, whose packages belong to apt, Homebrew or conda.
  fix:
    - 'Install into a virtual environment: `python3 -m venv .venv`, then activate it.'
  labels: [installation]
  confidence: medium
  zh:
    title: pip 无法修改这个 Python 的包
    cause: 通常这是系统自带的 Python，其中的包由 apt、Homebrew 或 conda 管理。
    fix:
      - 请安装到虚拟环境中：执行 `python3 -m venv .venv` 后激活它。
  examples:
    match:
      - |
        error: externally-managed-environment

        × This environment is externally managed
    no_match:
      - 'ValueError: The environment is unknown'

- id: pip-needs-compiler
  title: pip is building from source and has no compiler
  keywords: [microsoft visual c++, find rust compiler, unable to find vcvarsall.bat]
  when:
    message: 'Microsoft Visual C\+\+ \d+\.\d (?:or greater )?is required|can.t find Rust compiler|Unable to find vcvarsall\.bat'
  cause: >-
    No prebuilt wheel of this version exists for this Python and platform, so pip fell back to the
    source.
  fix:
    - >-
      Upgrade pip and use a package version or a Python that has a wheel. Otherwise install the
      compiler that the message names.
  labels: [build]
  confidence: high
  zh:
    title: pip 正在从源码构建，但缺少编译器
    cause: 该版本没有适用于当前 Python 和平台的预编译 wheel，pip 只能从源码构建。
    fix:
      - 升级 pip，并改用有 wheel 的包版本或 Python 版本；否则请安装报错中提到的编译器。
  examples:
    match:
      - |
        error: subprocess-exited-with-error
        running build_ext
        error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"
    no_match:
      - 'ValueError: Python 3.9 is required'

- id: python-long-path
  title: A path is over Windows' limit of 260 characters
  keywords: [file or directory, winerror 206, path support enabled]
  when:
    message: 'No such file or directory: .[A-Z]:\\[^''"]{257}|WinError 206\]|does not have Windows Long Path support enabled'
  cause: >-
    Usually a package's deep folders pass the limit, above all under the Microsoft Store's Python.
  fix:
    - >-
      Turn on long paths (`LongPathsEnabled` in the registry), or use an environment in a short
      folder such as `C:\venv`.
  labels: [configuration]
  confidence: medium
  zh:
    title: 路径超过了 Windows 260 个字符的限制
    cause: 通常是包内较深的目录超出了限制，使用 Microsoft Store 版 Python 时尤其常见。
    fix:
      - 启用长路径支持（注册表中的 `LongPathsEnabled`），或把环境建在 `C:\venv` 这样较短的目录下。
  examples:
    match:
      - 'FileNotFoundError: [WinError 206] The filename or extension is too long'
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''C:\\data\\a.txt'''

- id: pip-hash-mismatch
  title: A download does not match its checksum
  keywords: [do not match the hashes]
  when:
    message: 'DO NOT MATCH THE HASHES'
  cause: >-
    pip also checks the hashes that the index publishes, so this occurs with no requirements file.
    Usually a large wheel was cut short, or a mirror or cache holds a bad copy.
  fix:
    - >-
      Install again with `--no-cache-dir`, from the official index or another mirror. Do not remove
      pinned hashes to get past it.
  labels: [network]
  confidence: medium
  zh:
    title: 下载的文件与校验值不符
    cause: pip 也会校验索引发布的哈希值，所以没有 requirements 文件时同样会报这个错。通常是较大的 wheel 没有下载完整，或镜像、缓存中的副本已损坏。
    fix:
      - 加上 `--no-cache-dir`，从官方源或其他镜像重新安装。不要为了绕过报错而删除已固定的哈希值。
  examples:
    match:
      - 'pip._internal.exceptions.HashMismatch: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'
    no_match:
      - 'ValueError: the hashes differ'

- id: pip-python-version
  title: A package does not support this Python version
  keywords: [requires a different python]
  when:
    message: 'Package .(?<package>[\w.-]+). requires a different Python'
  cause: >-
    pip was offered only a release of {package} for other Python versions. That happens with a
    source checkout, a pinned version, or an extra index that does not say which Python its files
    need.
  fix:
    - >-
      Create an environment with a Python in the range shown, or first install an older {package}
      from PyPI.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 某个包不支持当前的 Python 版本
    cause: pip 能拿到的 {package} 只适用于其他 Python 版本。从源码安装、固定了版本，或额外的索引没有标明文件所需的 Python 版本时，都会出现这种情况。
    fix:
      - 用提示范围内的 Python 新建环境，或先从 PyPI 安装旧版本的 {package}。
  examples:
    match:
      - 'pip._internal.exceptions.UnsupportedPythonVersion: Package ''widgets'' requires a different Python: 3.8.10 not in ''>=3.10'''
    no_match:
      - 'ValueError: requires a different device'

- id: pip-wheel-package-missing
  title: The `wheel` package is missing
  keywords: [invalid command]
  when:
    message: 'invalid command .bdist.wheel'
  cause: >-
    Before version 70.1, setuptools gets this command from `wheel`, and the Python that runs the
    build does not have it.
  fix:
    - Run `python -m pip install -U pip setuptools wheel` with that same Python, and build again.
  labels: [build]
  confidence: high
  zh:
    title: 缺少 `wheel` 包
    cause: 70.1 之前的 setuptools 依靠 `wheel` 提供这个命令，而执行构建的 Python 中没有安装它。
    fix:
      - 用同一个 Python 运行 `python -m pip install -U pip setuptools wheel`，然后重新构建。
  examples:
    match:
      - 'distutils.errors.DistutilsArgError: invalid command ''bdist_wheel'''
    no_match:
      - 'distutils.errors.DistutilsArgError: invalid command ''biuld'''
