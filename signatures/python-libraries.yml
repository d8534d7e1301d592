# Breaking changes in libraries that much else depends on.

- id: numpy-2-abi
  title: A compiled package does not match the installed NumPy
  keywords:
    - size changed
    - api not found
    - failed to import
    - compiled using numpy
    - module compiled against
    - numpy is not available
  when:
    message:
      - 'numpy\.(?:dtype|ndarray|ufunc) size changed'
      - 'ARRAY.API not found'
      - 'numpy\._?core\._?(?:multiarray|umath)\w* failed to import'
      - 'compiled using NumPy 1\.x cannot be run'
      - 'module compiled against A[BP]I version'
      - '^Numpy is not available'
  cause: >-
    Usually a package built against NumPy 1.x is being imported with NumPy 2, or the reverse; the
    two are not binary compatible.
  fix:
    - >-
      Upgrade the package that was being imported, or run `pip install "numpy<2"`. If NumPy is
      already 1.x, upgrade it instead.
    - Restart Python or the notebook kernel afterwards.
  labels: [version-mismatch, numpy]
  confidence: medium
  zh:
    title: 某个编译过的包与已安装的 NumPy 不兼容
    cause: 通常是针对 NumPy 1.x 编译的包在 NumPy 2 下被导入，或者相反；两者的二进制接口不兼容。
    fix:
      - 升级正在导入的那个包，或执行 `pip install "numpy<2"`。如果 NumPy 已经是 1.x，则应升级 NumPy。
      - 之后重启 Python 或 notebook 内核。
  examples:
    match:
      - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
      - 'ImportError: numpy.core.multiarray failed to import'
    no_match:
      - 'RuntimeError: dictionary changed size during iteration'

- id: numpy-alias-removed
  title: The code uses an alias that NumPy 1.24 removed
  keywords: [module 'numpy]
  when:
    message: 'module .numpy. has no attribute .(?<alias>int|float|bool|object|str|complex|long|unicode|typeDict|asscalar|bool8)[''"’]'
  supersedes: [python-module-attribute-mismatch]
  cause: >-
    The code in the last frame was written for an older NumPy, which still had the alias {alias}.
  fix:
    - Upgrade that package, or use the built-in type (`int` for `np.int`, `float` for `np.float`).
    - To leave the code as it is, install `numpy<1.24` (Python 3.11 at most).
  labels: [version-mismatch, numpy]
  confidence: high
  zh:
    title: 代码使用了 NumPy 1.24 已移除的别名
    cause: 调用栈最后一帧的代码是针对旧版 NumPy 写的，那时还有 {alias} 这个别名。
    fix:
      - 升级该包，或改用内置类型（`np.int` 改为 `int`，`np.float` 改为 `float`）。
      - 如果不想改代码，请安装 `numpy<1.24`（最高支持 Python 3.11）。
  examples:
    match:
      - 'AttributeError: module ''numpy'' has no attribute ''int''.'
    no_match:
      - 'AttributeError: module ''numpy'' has no attribute ''integer8'''

- id: numpy-2-removed
  title: The code predates NumPy 2
  keywords: [0 release, ndarray class, copy while creating]
  when:
    message: 'was removed in the NumPy 2\.0 release|was removed from the ndarray class in NumPy 2|Unable to avoid copy while creating an array'
  supersedes: [python-module-attribute-mismatch]
  cause: The code in the last frame relies on NumPy 1.x behaviour that NumPy 2 removed.
  fix:
    - Upgrade that package, or run `pip install "numpy<2"`.
  labels: [version-mismatch, numpy]
  confidence: high
  zh:
    title: 代码尚未适配 NumPy 2
    cause: 调用栈最后一帧的代码依赖 NumPy 1.x 的行为，而 NumPy 2 已将其移除。
    fix:
      - 升级该包，或执行 `pip install "numpy<2"`。
  examples:
    match:
      - 'AttributeError: `np.sctypes` was removed in the NumPy 2.0 release. Access dtypes explicitly instead.'
    no_match:
      - 'AttributeError: the item was removed'

- id: numpy-core-pickle
  title: The file or package needs NumPy 2
  keywords: [module named]
  when:
    message: 'No module named .numpy\._core'
  supersedes: [python-submodule-missing, python-pickle-class-missing]
  cause: >-
    Usually a pickle written under NumPy 2, where `numpy.core` became `numpy._core`, is being loaded
    by an older NumPy.
  fix:
    - Upgrade NumPy to the version that wrote the file (1.26.4 also reads most such files).
  labels: [version-mismatch, numpy]
  confidence: medium
  zh:
    title: 该文件或包需要 NumPy 2
    cause: 通常是在 NumPy 2 下保存的 pickle 被旧版 NumPy 加载；NumPy 2 把 `numpy.core` 改名为 `numpy._core`。
    fix:
      - 把 NumPy 升级到保存该文件时的版本（1.26.4 也能读取大多数这类文件）。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''numpy._core'''
    no_match:
      - 'ModuleNotFoundError: No module named ''numpy'''

- id: numpy-ragged-array
  title: The rows of an array have different lengths
  keywords: [inhomogeneous shape]
  when:
    message: 'inhomogeneous shape after \d+ dimensions'
  cause: >-
    NumPy 1.24 stopped turning ragged lists into object arrays. Usually the samples differ in size,
    or older code relied on that.
  fix:
    - Pad or resize the items to one shape, or pass `dtype=object` if they are meant to differ.
    - If the line is in a library, upgrade it or install `numpy<1.24`.
  labels: [shape-or-dtype, numpy]
  confidence: medium
  zh:
    title: 数组各行的长度不一致
    cause: NumPy 1.24 起不再把长度不一的列表自动转成 object 数组。通常是样本尺寸不一致，或旧代码依赖这一行为。
    fix:
      - 把各项填充或缩放到相同形状；如果本来就不等长，请传入 `dtype=object`。
      - 如果出错的是某个库，请升级它，或安装 `numpy<1.24`。
  examples:
    match:
      - 'ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 1 dimensions.'
    no_match:
      - 'ValueError: could not broadcast input array'

- id: numpy-allow-pickle
  title: NumPy refuses to unpickle the file
  keywords: [loaded when allow, containing pickled]
  when:
    message: 'Object arrays cannot be loaded when allow.pickle=False|Cannot load file containing pickled data'
  cause: >-
    Since 1.16.3, `np.load` refuses pickled objects. Usually the loading code is older than that, or
    the file is not a `.npy` file at all.
  fix:
    - Upgrade the library that loads it, and check that the file is complete.
    - Pass `allow_pickle=True` only for a file that you trust, since it can run code.
  labels: [version-mismatch, numpy]
  confidence: medium
  zh:
    title: NumPy 拒绝反序列化该文件
    cause: 从 1.16.3 起，`np.load` 默认拒绝 pickle 对象。通常是加载代码比这更早，或文件根本不是 `.npy` 格式。
    fix:
      - 升级负责加载的库，并确认文件完整。
      - 只对可信的文件传入 `allow_pickle=True`，因为它可能执行任意代码。
  examples:
    match:
      - 'ValueError: Object arrays cannot be loaded when allow_pickle=False'
    no_match:
      - 'ValueError: Object arrays are not supported'

- id: protobuf-too-new
  title: protobuf is too new for a package's generated code
  keywords: [created directly, messagefactory]
  when:
    message:
      - 'Descriptors cannot (?:not )?be created directly'
      - 'MessageFactory. object has no attribute .GetPrototype'
  cause: >-
    The package in the traceback ships `_pb2.py` files or calls from an older protobuf, which the
    installed release no longer accepts.
  fix:
    - >-
      Upgrade that package, or downgrade protobuf: `protobuf==3.20.3` for the descriptor error,
      `protobuf<6` for `GetPrototype`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: protobuf 版本过新，与某个包的生成代码不兼容
    cause: 调用栈中的包所带的 `_pb2.py` 文件或调用方式来自旧版 protobuf，当前版本已不再支持。
    fix:
      - 升级该包，或降级 protobuf：Descriptors 报错用 `protobuf==3.20.3`，`GetPrototype` 报错用 `protobuf<6`。
  examples:
    match:
      - 'TypeError: Descriptors cannot not be created directly.'
    no_match:
      - 'TypeError: descriptor requires an argument'

- id: protobuf-too-old
  title: protobuf is too old for a package's generated code
  keywords: [import name, unexpected keyword, descriptor, protobuf gencode, incompatible protobuf]
  when:
    message:
      - 'cannot import name .(?:builder|runtime.version). from .google\.protobuf'
      - 'unexpected keyword argument .(?:syntax|serialized_options|create_key)[''"’]'
      - 'google\.protobuf\.descriptor. has no attribute ..?internal.create.key'
      - 'Protobuf Gencode/Runtime (?:major )?versions|incompatible Protobuf Gencode'
  supersedes: [python-import-name-mismatch, python-keyword-mismatch, python-module-attribute-mismatch]
  cause: >-
    The `_pb2.py` file in the traceback was generated for a newer protobuf than the one that Python
    imports.
  fix:
    - >-
      Upgrade protobuf to the version that the package requires, and remove any second copy (see
      `google.protobuf.__file__`).
  labels: [version-mismatch]
  confidence: high
  zh:
    title: protobuf 版本过旧，与某个包的生成代码不兼容
    cause: 调用栈中的 `_pb2.py` 文件是为更新的 protobuf 生成的，而 Python 导入的是旧版本。
    fix:
      - 把 protobuf 升级到该包要求的版本，并移除多余的副本（可查看 `google.protobuf.__file__`）。
  examples:
    match:
      - 'ImportError: cannot import name ''builder'' from ''google.protobuf.internal'''
    no_match:
      - 'ImportError: cannot import name ''builder'' from ''docs'''

- id: pillow-10-removed
  title: The code uses something that Pillow 10 removed
  keywords: [pil.image, getsize, textsize, getoffset]
  when:
    message:
      - 'PIL\.Image. has no attribute .(?<name>ANTIALIAS|LINEAR|CUBIC)'
      - '(?:Font|ImageDraw). object has no attribute .(?<name>getsize|textsize|getoffset)'
  supersedes: [python-module-attribute-mismatch]
  cause: The calling code was written for Pillow 9, which still had {name}.
  fix:
    - >-
      Use `Image.LANCZOS`, `Image.BILINEAR`, `font.getbbox()` or `draw.textbbox()`, or upgrade the
      calling package.
    - Or run `pip install "pillow<10"`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 代码使用了 Pillow 10 已移除的接口
    cause: 调用方的代码是针对 Pillow 9 写的，那时还有 {name}。
    fix:
      - 改用 `Image.LANCZOS`、`Image.BILINEAR`、`font.getbbox()` 或 `draw.textbbox()`，或升级调用方的包。
      - 也可以执行 `pip install "pillow<10"`。
  examples:
    match:
      - 'AttributeError: ''FreeTypeFont'' object has no attribute ''getsize'''
    no_match:
      - 'AttributeError: ''NoneType'' object has no attribute ''getsize'''

- id: pydantic-major-version
  title: The code expects the other major version of pydantic
  keywords: [basesettings, pydantic, model_dump, model_validate, model_json, fieldinfo]
  when:
    message:
      - 'BaseSettings.? has been moved to'
      - 'cannot import name .(?:field_validator|model_validator|TypeAdapter|ConfigDict|RootModel). from .pydantic'
      - 'has no attribute .model_(?:dump|validate|dump_json|json_schema)[''"’]'
      - 'FieldInfo. object has no attribute .required'
  supersedes: [python-import-name-mismatch]
  cause: >-
    pydantic 1 and 2 have different APIs, and usually another package has pulled in the one that
    this code was not written for.
  fix:
    - >-
      Upgrade pydantic together with the packages that use it; pin `pydantic<2` only for code that
      has no newer release.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 代码需要另一个大版本的 pydantic
    cause: pydantic 1 和 2 的 API 不同，通常是其他包装上了这段代码不支持的那个版本。
    fix:
      - 同时升级 pydantic 及使用它的包；只有在代码没有新版本时才固定 `pydantic<2`。
  examples:
    match:
      - 'ImportError: cannot import name ''field_validator'' from ''pydantic'''
    no_match:
      - 'ImportError: cannot import name ''Feld'' from ''pydantic'''

- id: httpx-proxies-removed
  title: httpx 0.28 removed an argument that the client still passes
  keywords: [proxies]
  when:
    message: 'Client\.[_*]*init[_*]*\(\) got an unexpected keyword argument .proxies'
  supersedes: [python-keyword-mismatch]
  cause: >-
    Older releases of `openai` and similar clients pass `proxies` to httpx, which no longer takes
    it.
  fix:
    - Upgrade the client (`openai>=1.55.3`), or install `httpx<0.28`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: httpx 0.28 移除了客户端仍在传入的参数
    cause: 旧版的 `openai` 等客户端会向 httpx 传入 `proxies`，而新版 httpx 已不再接受。
    fix:
      - 升级客户端（`openai>=1.55.3`），或安装 `httpx<0.28`。
  examples:
    match:
      - 'TypeError: Client.__init__() got an unexpected keyword argument ''proxies'''
    no_match:
      - 'TypeError: get() got an unexpected keyword argument ''proxies'''

- id: gradio-schema-bool
  title: Gradio is too old for the installed pydantic
  keywords: [argument of type]
  when:
    message: 'argument of type .bool. is not iterable'
    frame: 'gradio_client/utils\.py'
  cause: >-
    pydantic 2.11 writes JSON schemas in a form that older `gradio_client` releases cannot read.
  fix:
    - Upgrade `gradio`, or run `pip install pydantic==2.10.6`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: Gradio 版本过旧，与已安装的 pydantic 不兼容
    cause: pydantic 2.11 生成的 JSON schema 格式，旧版 `gradio_client` 无法解析。
    fix:
      - 升级 `gradio`，或执行 `pip install pydantic==2.10.6`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/gradio_client/utils.py", line 12, in get_type
        TypeError: argument of type 'bool' is not iterable
    no_match:
      - 'TypeError: argument of type ''bool'' is not iterable'

- id: pyyaml-loader-required
  title: PyYAML 6 needs a loader
  keywords: [required positional]
  when:
    message: 'load\(\) missing 1 required positional argument: .Loader'
  cause: The calling code predates PyYAML 6, where `yaml.load()` lost its default loader.
  fix:
    - Use `yaml.safe_load()`, or upgrade the package that makes the call.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: PyYAML 6 要求指定 Loader
    cause: 调用方的代码早于 PyYAML 6，该版本起 `yaml.load()` 不再有默认的 Loader。
    fix:
      - 改用 `yaml.safe_load()`，或升级发起调用的包。
  examples:
    match:
      - 'TypeError: load() missing 1 required positional argument: ''Loader'''
    no_match:
      - 'TypeError: load() missing 1 required positional argument: ''path'''

- id: urllib3-openssl-old
  title: urllib3 2 needs a newer OpenSSL
  keywords: [supports openssl]
  when:
    message: 'urllib3 v2(?:\.0)? only supports OpenSSL 1\.1\.1'
  cause: This Python was built against an old OpenSSL, as on CentOS 7.
  fix:
    - Use a Python with a current OpenSSL (conda's has one), or run `pip install "urllib3<2"`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: urllib3 2 需要更新的 OpenSSL
    cause: 当前 Python 是基于旧版 OpenSSL 编译的，CentOS 7 上就是如此。
    fix:
      - 改用带有新版 OpenSSL 的 Python（如 conda 提供的），或执行 `pip install "urllib3<2"`。
  examples:
    match:
      - 'ImportError: urllib3 v2 only supports OpenSSL 1.1.1+, currently the ''ssl'' module is compiled with ''OpenSSL 1.0.2k-fips'''
    no_match:
      - 'ImportError: urllib3 is missing'

- id: pandas-append-removed
  title: The code uses a method that pandas has removed
  keywords: [dataframe, series]
  when:
    message: '(?:DataFrame|Series). object has no attribute .(?<method>append|iteritems|ix|as_matrix)[''"’]'
  cause: The calling code was written for an older pandas, which still had {method}.
  fix:
    - >-
      Use `pd.concat()`, `.items()`, `.loc` or `.to_numpy()` instead, or upgrade the calling
      package.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 代码使用了 pandas 已移除的方法
    cause: 调用方的代码是针对旧版 pandas 写的，那时还有 {method}。
    fix:
      - 改用 `pd.concat()`、`.items()`、`.loc` 或 `.to_numpy()`，或升级调用方的包。
  examples:
    match:
      - 'AttributeError: ''DataFrame'' object has no attribute ''append'''
    no_match:
      - 'AttributeError: ''tuple'' object has no attribute ''append'''

- id: soundfile-format
  title: libsndfile cannot decode this audio
  keywords: [ormat not recognised, ile contains data]
  when:
    message: 'Error opening .{1,400}(?:Format not recognised|File contains data in an un(?:known|implemented) format)'
  cause: >-
    Usually the format is one that it does not read (M4A, WebM, or MP3 before libsndfile 1.1),
    whatever the extension says, or the file is damaged.
  fix:
    - Upgrade `soundfile`, check the file with `ffprobe`, and convert it to WAV or FLAC.
  labels: [data]
  confidence: medium
  zh:
    title: libsndfile 无法解码该音频
    cause: 通常是实际格式不受支持（M4A、WebM，或 libsndfile 1.1 之前的 MP3），与扩展名无关；也可能是文件已损坏。
    fix:
      - 升级 `soundfile`，用 `ffprobe` 检查文件，并转换为 WAV 或 FLAC。
  examples:
    match:
      - 'soundfile.LibsndfileError: Error opening ''talk.m4a'': Format not recognised.'
    no_match:
      - 'OSError: Error opening ''talk.wav'': System error.'

- id: qt-platform-plugin
  title: Qt cannot open a window
  keywords: [qt platform plugin]
  when:
    type: 'SIGABRT'
    log: 'no Qt platform plugin could be initialized|Could not load the Qt platform plugin'
  cause: >-
    Usually there is no display, an X11 library is missing, or the Qt inside `opencv-python` clashes
    with PyQt's.
  fix:
    - >-
      With no display, set `QT_QPA_PLATFORM=offscreen`. Beside PyQt, use `opencv-python-headless`.
      `QT_DEBUG_PLUGINS=1` names a missing library.
  labels: [installation]
  confidence: medium
  zh:
    title: Qt 无法打开窗口
    cause: 通常是没有显示环境、缺少某个 X11 库，或 `opencv-python` 自带的 Qt 与 PyQt 冲突。
    fix:
      - 没有显示环境时设置 `QT_QPA_PLATFORM=offscreen`；与 PyQt 同时使用时改装 `opencv-python-headless`。`QT_DEBUG_PLUGINS=1` 可显示缺少的库。
  examples:
    match:
      - |
        qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.
        Aborted (core dumped)
    no_match:
      - 'Aborted (core dumped)'

- id: python-typing-extensions-old
  title: The loaded typing-extensions is too old
  keywords: [import name, has no attribute]
  when:
    message: 'cannot import name .(?<name>[A-Za-z]\w+). from .typing.extensions|module .typing.extensions. has no attribute .(?<name>[A-Za-z]\w+)'
  cause: >-
    {name} is in newer releases. Another package (TensorFlow 2.13, for one) holds it back, or a
    notebook loaded the old copy before it was upgraded.
  fix:
    - Run `pip install -U typing_extensions`, then restart Python or the kernel.
  labels: [version-mismatch]
  confidence: high
  supersedes: [python-import-name-mismatch]
  zh:
    title: 已加载的 typing-extensions 版本过旧
    cause: '{name} 只在较新的版本中提供。可能是其他包（如 TensorFlow 2.13）限制了它的版本，或 notebook 在升级前已经加载了旧版本。'
    fix:
      - 运行 `pip install -U typing_extensions`，然后重启 Python 或内核。
  examples:
    match:
      - 'ImportError: cannot import name ''TypeIs'' from ''typing_extensions'''
    no_match:
      - 'ImportError: cannot import name ''TypeIs'' from ''widgets'''

- id: python-extension-type-size
  title: Compiled modules disagree about a library's version
  keywords: [size changed]
  when:
    message: '(?<![\w.])(?!numpy\.)(?<package>[a-z]\w+)\.[\w.]+ size changed, may indicate binary incompatibility'
  cause: >-
    A compiled module was built for another version of {package} than the loaded one. Usually
    {package} was upgraded while Python was running, or pip and conda each installed a copy.
  fix:
    - Restart Python or the notebook kernel.
    - If it remains, reinstall {package} and the package being imported with one package manager.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 编译模块与所依赖库的版本不一致
    cause: 某个编译模块是针对另一版本的 {package} 构建的。通常是在 Python 运行期间升级了 {package}，或 pip 和 conda 各装了一份。
    fix:
      - 重启 Python 或 notebook 内核。
      - 如果仍然报错，请用同一个包管理器重装 {package} 和正在导入的包。
  examples:
    match:
      - 'ValueError: pyarrow.lib.Codec size changed, may indicate binary incompatibility. Expected 48 from C header, got 40 from PyObject'
    no_match:
      - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'

- id: python-dill-mismatch
  title: dill is newer than its caller expects
  keywords: [dill]
  when:
    message: 'module .dill(?:\._dill)?. has no attribute .(?:log|PY3|stack|extend)\b'
  cause: >-
    `datasets` and `multiprocess` rely on dill's internals and each supports a narrow range of it.
    Usually dill was upgraded on its own.
  fix:
    - >-
      Run `pip install -U datasets multiprocess`, which also selects a fitting dill, and restart
      Python.
  labels: [version-mismatch]
  confidence: medium
  supersedes: [python-module-attribute-mismatch]
  zh:
    title: dill 比调用方支持的版本更新
    cause: '`datasets` 和 `multiprocess` 依赖 dill 的内部实现，各自只支持很窄的版本范围。通常是 dill 被单独升级了。'
    fix:
      - 运行 `pip install -U datasets multiprocess`（会同时选出匹配的 dill），然后重启 Python。
  examples:
    match:
      - 'AttributeError: module ''dill._dill'' has no attribute ''PY3'''
    no_match:
      - 'AttributeError: module ''dill'' has no attribute ''widget'''

- id: python-packaging-strict
  title: An old package uses version strings that `packaging` no longer accepts
  keywords: [invalid version, legacyversion]
  when:
    message: '^Invalid version: .\d\S*[,<>]|(?:has no attribute|cannot import name) .LegacyVersion'
  cause: >-
    Since release 22, `packaging` rejects non-standard versions. Usually an old caller, such as an
    early transformers 4, passes it a whole range as one version.
  fix:
    - Upgrade the package that calls it, or install `packaging<22`.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 旧包使用了 `packaging` 不再接受的版本号
    cause: 从 22 版起，`packaging` 不再接受不规范的版本号。通常是某个旧的调用方（如早期的 transformers 4）把整个版本范围当作一个版本号传入。
    fix:
      - 升级调用它的包，或安装 `packaging<22`。
  examples:
    match:
      - 'packaging.version.InvalidVersion: Invalid version: ''0.11.1,<0.13'''
    no_match:
      - 'packaging.version.InvalidVersion: Invalid version: ''latest'''

- id: protobuf-registered-twice
  title: Two libraries registered the same protobuf file
  keywords: [generateddatabase, already exists in database, duplicate file name]
  when:
    message: 'GeneratedDatabase\(\)->Add\(encoded.file.descriptor|File already exists in database: \S+\.proto|Couldn.t build proto file into descriptor pool: duplicate file name'
  cause: >-
    A process may register each `.proto` once. Usually two copies or versions of one library are
    loaded, or two libraries each contain the same generated code.
  fix:
    - >-
      See which file the log names, and keep one copy of the library that owns it; a fresh
      environment is quickest.
    - In a C++ build, link the generated code into one shared library only.
  labels: [installation]
  confidence: medium
  zh:
    title: 两个库注册了同一个 protobuf 文件
    cause: 同一进程中每个 `.proto` 只能注册一次。通常是加载了同一个库的两份副本或两个版本，或两个库各自包含了相同的生成代码。
    fix:
      - 查看日志中提到的是哪个文件，只保留一份它所属的库；最快的办法是新建环境。
      - 在 C++ 构建中，只把生成的代码链接进一个动态库。
  examples:
    match:
      - 'TypeError: Couldn''t build proto file into descriptor pool: duplicate file name sentencepiece_model.proto'
    no_match:
      - 'ValueError: duplicate file name in the archive'

- id: absl-flags-in-notebook
  title: The notebook's own arguments reached the flag parser
  keywords: [command line flag]
  when:
    message: 'Unknown command line flag .f[''"’]'
  cause: >-
    Jupyter starts its kernel with `-f`, and code that reads absl flags parses the kernel's command
    line as if it were a script's.
  fix:
    - >-
      Run `import sys; sys.argv = sys.argv[:1]` first. If a library does the parsing, a newer
      release may have stopped.
  labels: [configuration]
  confidence: high
  zh:
    title: notebook 自身的启动参数被当作命令行选项解析
    cause: Jupyter 启动内核时会带上 `-f` 参数，而读取 absl flags 的代码把内核的命令行当成了脚本的命令行。
    fix:
      - 先执行 `import sys; sys.argv = sys.argv[:1]`。如果是某个库在解析，新版本可能已不再这样做。
  examples:
    match:
      - 'absl.flags._exceptions.UnrecognizedFlagError: Unknown command line flag ''f'''
    no_match:
      - 'absl.flags._exceptions.UnrecognizedFlagError: Unknown command line flag ''fast'''

- id: sklearn-one-class
  title: The metric saw only one class
  keywords: [only one class present]
  when:
    message: 'Only one class present in y.true'
  cause: >-
    ROC AUC needs positive and negative samples. Usually it is computed on a single batch, a short
    sanity check or a small split that holds just one kind.
  fix:
    - Collect predictions over the whole validation set before computing it, and stratify the split.
  labels: [data]
  confidence: medium
  zh:
    title: 计算指标时只有一个类别
    cause: ROC AUC 同时需要正样本和负样本。通常是在单个 batch、简短的预检或很小的数据划分上计算，其中恰好只有一类。
    fix:
      - 汇总整个验证集的预测后再计算，并按类别分层划分数据。
  examples:
    match:
      - 'ValueError: Only one class present in y_true. ROC AUC score is not defined in that case.'
    no_match:
      - 'ValueError: Only one class may be registered'

- id: langchain-1-removed
  title: The code was written for LangChain before 1.0
  keywords: ['langchain.']
  when:
    message: 'No module named .(?<module>langchain\.(?:docstore|text_splitter|chains|schema|prompts|memory|retrievers|vectorstores|document_loaders|llms|callbacks))\b'
  unless:
    message: 'is not a package'
  cause: >-
    LangChain 1.0 removed {module}. Packages that import it whenever LangChain is installed, as some
    PaddleX 3 releases do, then fail too.
  fix:
    - Upgrade the importing package, or install `langchain<1`.
    - >-
      In your own code, import from `langchain_core`, `langchain_text_splitters`,
      `langchain_community` or `langchain_classic`.
  labels: [version-mismatch]
  confidence: high
  supersedes: [python-submodule-missing]
  zh:
    title: 代码是为 LangChain 1.0 之前的版本编写的
    cause: LangChain 1.0 移除了 {module}。有些包只要检测到 LangChain 就会导入它（如 PaddleX 3 的部分版本），因此也会报错。
    fix:
      - 升级发起导入的包，或安装 `langchain<1`。
      - 自己的代码请改为从 `langchain_core`、`langchain_text_splitters`、`langchain_community` 或 `langchain_classic` 导入。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''langchain.docstore'''
    no_match:
      - 'ModuleNotFoundError: No module named ''langchain'''

- id: python-local-version-parsed
  title: A version check trips over the build's suffix
  keywords: [invalid literal for]
  when:
    message: 'invalid literal for int\(\) with base 10: .\d+\+(?:cpu|cu\d+|rocm)'
  cause: >-
    The code splits a version at the dots and converts each part, but builds from PyTorch's index
    end in a suffix such as `+cpu`.
  fix:
    - >-
      Upgrade the package in the last frame. In your own code, compare with
      `packaging.version.parse`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 版本检查无法处理构建后缀
    cause: 代码按点号拆分版本号并逐段转为整数，而来自 PyTorch 官方源的构建带有 `+cpu` 之类的后缀。
    fix:
      - 升级最后一帧所在的包。自己的代码中请用 `packaging.version.parse` 比较版本。
  examples:
    match:
      - 'ValueError: invalid literal for int() with base 10: ''1+cu121'''
    no_match:
      - 'ValueError: invalid literal for int() with base 10: ''1+2'''

- id: spacy-model-missing
  title: The spaCy pipeline is not installed
  keywords: [t find model]
  when:
    message: '\[E050\] Can.t find model .(?<model>[a-z]{2}(?:_\w+)?)[''"’]'
  cause: >-
    Pipelines are separate packages. Usually {model} was never downloaded, or went into another
    environment.
  fix:
    - >-
      Run `python -m spacy download` with its full name, such as `en_core_web_sm`, using the same
      Python, then restart.
  labels: [installation]
  confidence: medium
  zh:
    title: 没有安装该 spaCy 模型
    cause: spaCy 的模型是独立的包。通常是还没有下载 {model}，或把它装到了别的环境中。
    fix:
      - 用同一个 Python 运行 `python -m spacy download` 并带上完整名称（如 `en_core_web_sm`），然后重启。
  examples:
    match:
      - 'OSError: [E050] Can''t find model ''de_core_news_sm''. It doesn''t seem to be a Python package or a valid path to a data directory.'
    no_match:
      - 'OSError: Can''t find model ''tagger'''
