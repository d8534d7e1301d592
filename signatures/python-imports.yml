# Imports that fail because of what is, or is not, installed.

- id: python-module-missing
  title: A package is not installed in this environment
  keywords: [module named]
  when:
    type: 'ModuleNotFoundError|ImportError'
    message: '^No module named \W?(?<module>[A-Za-z][\w]*)[''"’`]?(?![\w.])'
  unless:
    message: 'named .?(?:utils?|models?|src|lib|tools|config|common|core|data|tests?|app|main|modules|scripts|nets|pywrap\w+)\b'
    log: '== (?:tensorflow import|check for virtualenv) ==|-- Performing Test HAVE_'
  cause: >-
    This interpreter cannot find {module}. Usually it is not installed, or it was installed into
    another Python environment than the one that runs.
  fix:
    - >-
      If it is one of the project's own files, check its name and folder, or that its build
      succeeded. Otherwise install the package that provides it with `python -m pip install`, using
      the same `python` (`%pip install` in a notebook).
    - >-
      If it is installed, compare `sys.executable` with the location in `pip show`. If the project
      should have installed it, its requirements lack it.
  labels: [installation]
  confidence: medium
  zh:
    title: 当前环境缺少某个包
    cause: 当前解释器找不到 {module}。通常是没有安装，或装到了另一个 Python 环境里。
    fix:
      - 如果它是项目自己的文件，请检查文件名和所在目录，或确认编译已成功。否则用同一个 `python` 执行 `python -m pip install` 安装提供该模块的包（notebook 中用 `%pip install`）。
      - 如果已经安装，请对比 `sys.executable` 与 `pip show` 显示的位置。如果它本应随项目一起安装，则是项目的依赖声明有遗漏。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''einops'''
      - 'ImportError: No module named scipy'
    no_match:
      - 'ModuleNotFoundError: No module named ''scipy.misc'''
      - |
        ImportError: No module named tensorflow
        == tensorflow import ====

- id: python-dependency-missing
  title: An installed package imports one that is not installed
  keywords: [no module named]
  when:
    type: 'ModuleNotFoundError|ImportError'
    message: '^No module named \W?(?<module>[A-Za-z]\w*)[''"’`]?(?![\w.])'
    frame: '(?:site|dist)-packages/(?<package>[A-Za-z]\w*)/(?![\w/]*main_*\.py)[\w/]+\.py:<module>'
  unless:
    message: 'named \W?pywrap'
    log: '== (?:tensorflow import|check for virtualenv) ==|-- Performing Test HAVE_'
  supersedes: [python-module-missing]
  cause: >-
    Importing {package} needs {module}. Usually that is an optional dependency, which only one of
    its extras installs, or this release does not declare it.
  fix:
    - >-
      Unless {module} is a file of {package} itself, install the package that provides it, or the
      extra that includes it, using `python -m pip` with the same `python`. If you have it, compare
      `sys.executable` with the location in `pip show`.
    - >-
      If it should not be optional, the requirements of {package} need it; its latest release may
      have added it.
  labels: [installation]
  confidence: medium
  zh:
    title: 已安装的包导入了一个未安装的包
    cause: 导入 {package} 需要 {module}。通常它是只随某个 extra 安装的可选依赖，或该版本漏掉了对它的声明。
    fix:
      - 如果 {module} 不是 {package} 自己的文件，请用同一个 `python` 执行 `python -m pip`，安装提供它的包或包含它的 extra。如果已经安装，请对比 `sys.executable` 与 `pip show` 显示的位置。
      - 如果它不应是可选的，则需要加入 {package} 的依赖；最新版本可能已经补上。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/widgets/report.py", line 4, in <module>
            import tabulate
        ModuleNotFoundError: No module named 'tabulate'
    no_match:
      - |
        Traceback (most recent call last):
          File "report.py", line 4, in <module>
            import tabulate
        ModuleNotFoundError: No module named 'tabulate'

- id: python-module-missing-in-worker
  title: A worker cannot import a module that the driver has
  keywords: [no module named]
  when:
    message: '^No module named \W?(?<module>[A-Za-z][\w.]*)'
    frame: '(?:^|/)ray/(?:_private/)?(?:serialization|function_manager)\.py:'
  supersedes:
    - python-module-missing
    - python-dependency-missing
    - python-submodule-missing
    - python-project-module-missing
  cause: >-
    Ray sends functions and classes by the name of their module. Usually {module} is a local file,
    or is installed only where the driver runs, so the worker cannot import it.
  fix:
    - 'Ship it with `ray.init(runtime_env={"working_dir": "."})`, or install it on every node.'
  labels: [distributed, ray]
  confidence: medium
  zh:
    title: worker 无法导入 driver 上的模块
    cause: Ray 按所在模块的名称传递函数和类。通常 {module} 是本地文件，或只安装在 driver 所在的环境中，所以 worker 无法导入。
    fix:
      - '用 `ray.init(runtime_env={"working_dir": "."})` 分发代码，或在每个节点上安装它。'
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/ray/_private/serialization.py", line 262, in _deserialize_pickle5_data
            obj = pickle.loads(in_band)
        ModuleNotFoundError: No module named 'scoring'
    no_match:
      - 'ModuleNotFoundError: No module named ''scoring'''

- id: python-module-missing-in-build
  title: A package's build script needs a module that is not there yet
  keywords: [no module named]
  when:
    message: '^No module named \W?(?<module>numpy|Cython|pybind11|setuptools.rust|skbuild)(?!\w|\.(?!Build))'
    log: 'setup\.py egg.info|pip-build-env|[Gg]etting requirements to build|[/\\]pip-(?:install|req-build)-'
  supersedes: [python-module-missing, python-dependency-missing]
  cause: >-
    pip runs each package's `setup.py` before it installs anything. Usually this one imports
    {module} without declaring it as a build requirement, so listing it in the same requirements
    file does not help.
  fix:
    - >-
      Install {module} in a command of its own, then install the failing package with
      `--no-build-isolation`.
  labels: [build]
  confidence: medium
  zh:
    title: 构建脚本需要的模块尚未安装
    cause: pip 会先运行各个包的 `setup.py`，之后才开始安装。通常是该包导入了 {module} 却没有声明为构建依赖，所以把它写进同一个 requirements 文件也没有用。
    fix:
      - 先单独安装 {module}，再用 `--no-build-isolation` 安装失败的包。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/tmp/pip-install-k2x9/fastbox/setup.py", line 3, in <module>
            import numpy
        ModuleNotFoundError: No module named 'numpy'
    no_match:
      - 'ModuleNotFoundError: No module named ''numpy'''

- id: python-project-module-missing
  title: The project's own folder is not on the import path
  keywords: [module named]
  when:
    message: 'No module named \W?(?<module>utils?|models?|src|lib|tools|config|common|core|data|app|modules|scripts|nets|ppocr|ppdet|ppcls)\b'
  supersedes:
    - python-submodule-missing
    - python-module-missing
    - python-dependency-missing
    - python-2-submodule-missing
  cause: >-
    {module} is usually a folder of the project, not a package to install. The script was started
    from elsewhere, or an installed package of that name hides it.
  fix:
    - >-
      Run from the project's root with `PYTHONPATH=.`, or install the project with `pip install -e
      .`.
  labels: [configuration]
  confidence: medium
  zh:
    title: 项目自身的目录不在导入路径中
    cause: '{module} 通常是项目里的目录，而不是需要安装的包。可能是在别的目录启动了脚本，或被同名的已安装包遮蔽了。'
    fix:
      - 在项目根目录下加上 `PYTHONPATH=.` 运行，或用 `pip install -e .` 安装项目。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''utils.datasets'''
    no_match:
      - 'ModuleNotFoundError: No module named ''datasets'''

- id: python-package-name-differs
  title: A package is missing, and is installed under another name
  keywords: [module named]
  when:
    message: 'No module named \W?(?<module>cv2|PIL|sklearn|skimage|yaml|fitz|Crypto|dotenv|bs4|google\.protobuf)(?![\w.])'
  supersedes:
    - python-module-missing
    - python-submodule-missing
    - python-dependency-missing
    - python-2-submodule-missing
  cause: >-
    {module} is not installed in this interpreter's environment, and its package has a different
    name from the module.
  fix:
    - >-
      Run `python -m pip install` with the package's name: `opencv-python` (cv2), `pillow` (PIL),
      `scikit-learn`, `scikit-image`, `pyyaml`, `pymupdf` (fitz), `pycryptodome`, `python-dotenv`,
      `beautifulsoup4` or `protobuf`.
  labels: [installation]
  confidence: high
  zh:
    title: 缺少的包，其安装名与导入名不同
    cause: 当前解释器的环境中没有 {module}，而且它的包名与模块名不同。
    fix:
      - 用对应的包名执行 `python -m pip install`：`opencv-python`（cv2）、`pillow`（PIL）、`scikit-learn`、`scikit-image`、`pyyaml`、`pymupdf`（fitz）、`pycryptodome`、`python-dotenv`、`beautifulsoup4` 或 `protobuf`。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''cv2'''
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/widgets/config.py", line 4, in <module>
            import yaml
        ModuleNotFoundError: No module named 'yaml'
    no_match:
      - 'ModuleNotFoundError: No module named ''cv2.typing'''

- id: python-submodule-missing
  title: The installed version of a package lacks this module
  keywords: [module named]
  when:
    type: 'ModuleNotFoundError|ImportError'
    message: '^No module named [''"‘`](?<module>(?<package>[A-Za-z]\w*)\.[\w.]+)'
  unless:
    message: 'is not a package'
  cause: >-
    {package} is installed but has no {module}. Usually the importing code expects another version.
    If {package} is importing its own module, the installation or that release is incomplete.
  fix:
    - Install the {package} version that the importing project requires, or upgrade that project.
    - >-
      If the version is right, reinstall {package} in a clean environment, or try its latest release
      or a source install.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 已安装的版本中没有这个子模块
    cause: '{package} 已安装，但其中没有 {module}。通常是导入方需要的是另一个版本。如果是 {package} 在导入自己的模块，则是安装不完整或该版本漏打包了文件。'
    fix:
      - 安装导入方所要求的 {package} 版本，或升级导入方。
      - 如果版本没有问题，请在干净的环境中重装 {package}，或试试最新版本、从源码安装。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''gensim.summarization'''
    no_match:
      - 'ModuleNotFoundError: No module named ''langchain'''

- id: python-2-submodule-missing
  title: The installed package lacks one of its modules
  keywords: [no module named]
  when:
    type: 'ImportError'
    message: '^No module named (?<module>[A-Za-z]\w*)$'
    source: '^(?:from|import) (?<package>[A-Za-z]\w*)\.\w'
  unless:
    source: '^(?:from|import) google\.'
  supersedes: [python-module-missing, python-dependency-missing]
  cause: >-
    Python 2 prints only the part that it could not find, so {module} is a module of {package}, not
    something to install. Usually the installed version is another than the code expects, or is
    incomplete.
  fix:
    - Upgrade or reinstall {package}, and check that no local file or folder has its name.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 已安装的包缺少某个子模块
    cause: Python 2 只打印找不到的那一段，所以 {module} 是 {package} 的子模块，不是需要安装的包。通常是已安装的版本与代码预期不同，或安装不完整。
    fix:
      - 升级或重装 {package}，并确认本地没有与它同名的文件或目录。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "plot.py", line 2, in <module>
            from widgets.charts import Bar
        ImportError: No module named charts
    no_match:
      - |
        Traceback (most recent call last):
          File "plot.py", line 2, in <module>
            import charts
        ImportError: No module named charts

- id: python-import-name-mismatch
  title: The installed package does not match the code that imports it
  keywords: [import name]
  when:
    message: 'cannot import name \W?(?<name>\w+).? from [''"‘`](?<package>\w+)[\w.]*[''"’`] \((?:[^)]{0,300}(?:site|dist)-packages|unknown location)'
  cause: >-
    The installed {package} has no {name}. Usually it was removed or not yet added in this version,
    so {package} and its caller are incompatible.
  fix:
    - >-
      Upgrade the importing code, or upgrade or downgrade {package} to the version that it requires
      (`pip check` lists conflicts).
    - If {package} fails to import from itself, reinstall it and restart Python.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 已安装的包与导入它的代码版本不匹配
    cause: 已安装的 {package} 中没有 {name}。通常是该名称在这个版本中已被移除或尚未加入，{package} 与调用方的版本不兼容。
    fix:
      - 升级导入方，或把 {package} 升级、降级到它要求的版本（`pip check` 可列出冲突）。
      - 如果是 {package} 导入自身时失败，请重装它并重启 Python。
  examples:
    match:
      - 'ImportError: cannot import name ''soft_unicode'' from ''markupsafe'' (/venv/lib/python3.9/site-packages/markupsafe/__init__.py)'
    no_match:
      - 'ImportError: cannot import name ''load'' from ''helpers'' (/srv/app/helpers.py)'

- id: python-import-name-old-python
  title: Installed packages do not match each other
  keywords: [import name]
  when:
    message: '^cannot import name [''"]?(?<name>\w+)[''"]?$'
    source: '^from (?<package>tensorflow|keras|torch|torchvision|google|scipy|numpy|sklearn|pandas|tensorboard|transformers|pip)\b'
  cause: >-
    The installed {package} has no {name}. Usually its version is not the one that the importing
    code expects, or an upgrade left files of two versions.
  fix:
    - >-
      Install the matching versions into a fresh virtual environment. If {package} fails to import
      from itself even there, that release is incomplete, so try the latest.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 已安装的包之间版本不匹配
    cause: 已安装的 {package} 中没有 {name}。通常是它的版本与导入方的预期不符，或升级后残留了两个版本的文件。
    fix:
      - 在全新的虚拟环境中安装相互匹配的版本。如果在那里 {package} 导入自身的内容仍然失败，说明该版本不完整，请尝试最新版本。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in <module>
            from scipy.misc import imread
        ImportError: cannot import name 'imread'
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in <module>
            from helpers import load
        ImportError: cannot import name 'load'

- id: python-module-attribute-mismatch
  title: The installed version of a library lacks this name
  keywords: [has no attribute]
  when:
    message: '^module .(?<module>(?<package>torch|torchvision|torchaudio|tensorflow|tensorflow_core|keras|jax|jaxlib|numpy|scipy|pandas|paddle|transformers|huggingface_hub|pyarrow|triton|PIL|cv2|google|onnx|tensorrt|dill|fsspec|gradio|ml_dtypes|matplotlib|openai|pydantic|mindspore|ray)(?:\.[\w.]+)?). has no attribute .(?<name>\w+)'
    frame: '(?:site|dist)-packages/'
  unless:
    frame: 'pickle\.py:|function_manager\.py:'
  cause: >-
    The installed {module} has no {name}. Usually the calling code was written for an older or newer
    {package}.
  fix:
    - >-
      Install the {package} version that the calling code requires, or upgrade that code; `pip
      check` lists conflicts.
    - >-
      If the name should exist in this version, reinstall {package} and check that no local file has
      its name.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 已安装的库版本中没有这个名称
    cause: 已安装的 {module} 中没有 {name}。通常是调用方的代码是针对更旧或更新的 {package} 编写的。
    fix:
      - 安装调用方所要求的 {package} 版本，或升级调用方；`pip check` 可列出冲突。
      - 如果该版本本应有这个名称，请重装 {package}，并确认本地没有同名文件。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/torchvision/_meta.py", line 12, in <module>
        AttributeError: module 'torch.library' has no attribute 'register_fake'
    no_match:
      - 'AttributeError: module ''helpers'' has no attribute ''load'''
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in <module>
        AttributeError: module 'torch' has no attribute 'tenosr'

- id: python-keyword-mismatch
  title: One library called another with an argument that it does not know
  keywords: [unexpected keyword]
  when:
    message: 'got an unexpected keyword argument .(?<argument>\w+)'
    frame: '(?:site|dist)-packages/'
  cause: >-
    When libraries disagree about an argument such as {argument}, usually their versions do not
    match.
  fix:
    - Run `pip check`, and upgrade the calling and the called library together.
  labels: [version-mismatch]
  confidence: low
  zh:
    title: 一个库向另一个库传入了它不认识的参数
    cause: 库之间对 {argument} 这样的参数理解不一致，通常是版本不配套。
    fix:
      - 运行 `pip check`，并同时升级调用方和被调用的库。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/peft/config.py", line 12, in load
        TypeError: run() got an unexpected keyword argument 'mode'
    no_match:
      - 'TypeError: run() got an unexpected keyword argument ''mode'''

- id: python-circular-import
  title: A module was imported while it was still loading
  keywords: [partially initialized]
  when:
    message: 'partially initialized module .(?<module>torch|numpy|cv2|tensorflow|paddle|pandas|torchvision|jax|transformers|vllm|datasets|keras|ray|random|charset_normalizer|paddleocr|onnxruntime)[''"’]'
  supersedes: [python-import-name-mismatch]
  cause: >-
    Usually a file or folder of yours has the same name as {module} or as something it imports.
    Otherwise an earlier import failed halfway or the installation is mixed.
  fix:
    - Look in the traceback for a file of your own in the middle of the import, and rename it.
    - Otherwise restart Python, and reinstall {module} if it happens again.
  labels: [installation]
  confidence: medium
  zh:
    title: 模块尚未加载完就被再次导入
    cause: 通常是你的某个文件或目录与 {module}（或它导入的模块）同名；否则就是之前的导入中途失败，或安装的文件新旧混杂。
    fix:
      - 在调用栈中查看导入过程中是否出现了你自己的文件，并将其改名。
      - 否则请重启 Python；仍然出错则重装 {module}。
  examples:
    match:
      - 'AttributeError: partially initialized module ''cv2'' has no attribute ''imread'' (most likely due to a circular import)'
    no_match:
      - 'ImportError: cannot import name ''a'' from partially initialized module ''shop.views'' (most likely due to a circular import)'

- id: python-half-imported
  title: A library was left half imported
  keywords: [has no attribute]
  when:
    message: '^module .(?<package>pandas|numpy|scipy|matplotlib|pyarrow|torch). has no attribute .(?<name>compat|core|_libs|lib|util|utils|plotting|cbook|version|_C)[''"’]'
    frame: '/(?:pandas|numpy|scipy|matplotlib|pyarrow|torch)/_*init_*\.py:<module>'
  supersedes: [python-module-attribute-mismatch]
  cause: >-
    {name} is a part of {package} that it loads itself, so this is not a version conflict. Usually
    an earlier import in this process failed or was interrupted, or two threads imported it at once.
  fix:
    - >-
      Restart Python, and look for the error of the first import. With threads or workers, import
      {package} once at start-up.
    - If it fails in a fresh process too, reinstall it.
  labels: [installation]
  confidence: medium
  zh:
    title: 某个库只导入了一半
    cause: '{name} 是 {package} 自己加载的一部分，所以这不是版本冲突。通常是本进程中之前的导入失败或被中断，或两个线程同时导入了它。'
    fix:
      - 重启 Python，查看第一次导入时的报错。使用线程或 worker 时，请在启动时先导入一次 {package}。
      - 如果在新进程中也失败，请重装它。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.7/site-packages/numpy/__init__.py", line 151, in <module>
            __all__.extend(numpy.core.__all__)
        AttributeError: module 'numpy' has no attribute 'core'
    no_match:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.7/site-packages/widgets/table.py", line 9, in <module>
            text = pandas.compat.StringIO
        AttributeError: module 'pandas' has no attribute 'compat'

- id: python-shadowed-package
  title: A local file hides the package of the same name
  keywords: [module named]
  when:
    message: 'No module named .{1,100}; .(?<module>\w+). is not a package'
  supersedes: [python-submodule-missing, python-project-module-missing]
  cause: Python found a single file called {module} before the package of that name.
  fix:
    - Rename that file (the module's `__file__` shows where it is), and delete its `__pycache__`.
  labels: [configuration]
  confidence: high
  zh:
    title: 本地文件遮蔽了同名的包
    cause: Python 先找到了一个名为 {module} 的单个文件，而不是同名的包。
    fix:
      - 给该文件改名（模块的 `__file__` 会显示其位置），并删除对应的 `__pycache__`。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''vllm.engine''; ''vllm'' is not a package'
    no_match:
      - 'ModuleNotFoundError: No module named ''vllm.engine'''

- id: python-extension-not-built
  title: The package's compiled extension is missing
  keywords: [no module named, cannot import name]
  when:
    message:
      - 'No module named .(?<module>\w[\w.]*\.(?:_C|_ext|_C_\w+)|\w+_cuda|fused_layer_norm\w*|amp_C)[''"’]'
      - 'cannot import name .(?<module>_C). from'
      - 'No module named .(?<module>\w[\w.]*\.\w+_(?:fast|cython))[''"’]'
      - '^No module named (?<module>_C|_ext|\w+_cuda|cython_\w+)$'
  supersedes:
    - python-submodule-missing
    - python-module-missing
    - python-import-name-mismatch
    - python-dependency-missing
    - python-2-submodule-missing
  cause: >-
    {module} is built when the package is installed. Usually Python imports the unbuilt source
    folder in the working directory, or the build skipped the extension.
  fix:
    - Run from outside the source checkout, or build in place with `pip install -e .`.
    - >-
      Make sure that the build matches this Python, PyTorch and CUDA, and is not a lite or
      Python-only variant.
  labels: [installation]
  confidence: medium
  zh:
    title: 缺少该包的编译扩展
    cause: '{module} 是在安装时编译生成的。通常是 Python 导入了当前目录下未编译的源码，或安装时跳过了扩展的编译。'
    fix:
      - 在源码目录之外运行，或用 `pip install -e .` 就地编译。
      - 确认编译产物与当前的 Python、PyTorch 和 CUDA 匹配，且不是精简版或纯 Python 版。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''vllm._C'''
      - 'ImportError: No module named _ext'
    no_match:
      - 'ModuleNotFoundError: No module named ''vllm._Config'''

- id: python-source-tree-imported
  title: Python is importing the source checkout, not the built package
  keywords: [cannot import name, no module named]
  when:
    message: '^(?:cannot import name|No module named) \W?(?:[\w.]+\.)?(?<name>build_info|_?pywrap_\w+|gen_\w+_ops|\w+_pb2|__config__|_check_build)\b'
    frame: '(?:^|/)(?<package>tensorflow|numpy|scipy|sklearn|paddle|caffe2|onnx)/(?:_*init_*|python/[\w/]+)\.py:'
  unless:
    log: '(?:-packages|\.egg|runfiles[/\\]\w+)[/\\](?:tensorflow|numpy|scipy|sklearn|paddle|caffe2|onnx)|DLL load failed|cannot open shared|PyInstaller'
  supersedes:
    - python-import-name-old-python
    - python-import-name-mismatch
    - python-submodule-missing
    - python-module-missing
    - python-2-submodule-missing
    - tensorflow-windows-dll
    - python-dependency-missing
  cause: >-
    {name} is generated by the build, and these frames are not in an installed copy. Usually Python
    was started inside the {package} checkout, which then hides the installed package.
  fix:
    - Change to a folder outside the checkout, take it off `PYTHONPATH`, and import again.
  labels: [configuration]
  confidence: medium
  zh:
    title: Python 导入的是源码目录，而不是构建好的包
    cause: '{name} 是构建时生成的，而这些调用帧并不在已安装的副本中。通常是在 {package} 的源码目录里启动了 Python，源码遮蔽了已安装的包。'
    fix:
      - 切换到源码目录之外，把它从 `PYTHONPATH` 中去掉，再重新导入。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/srv/src/tensorflow/tensorflow/python/framework/ops.py", line 30, in <module>
            from tensorflow.core.framework import graph_pb2
        ImportError: cannot import name 'graph_pb2'
    no_match:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.6/site-packages/tensorflow/python/framework/ops.py", line 30, in <module>
            from tensorflow.core.framework import graph_pb2
        ImportError: cannot import name 'graph_pb2'

- id: python-stdlib-removed
  title: The code uses something that this Python has removed
  keywords: [no module named, collections, impimporter, getargspec, module 'time, module 'asyncio]
  when:
    message:
      - 'No module named .(?<name>distutils|imp|cgi|imghdr|audioop|pyaudioop|asyncore|lib2to3|pipes|telnetlib)\b'
      - 'module .(?:collections|pkgutil|inspect|time|asyncio). has no attribute .(?<name>Mapping|MutableMapping|Iterable|Callable|Sequence|MutableSet|ImpImporter|getargspec|clock|coroutine)\b'
      - 'cannot import name .(?<name>Mapping|MutableMapping|Iterable|Callable|Sequence). from .collections'
  supersedes: [python-module-missing, python-submodule-missing, python-dependency-missing]
  cause: >-
    {name} is gone from the standard library of newer Python versions, and the package in the last
    frame predates that.
  fix:
    - Upgrade that package, along with `pip` and `setuptools` (which also supplies `distutils`).
    - If the project pins old versions, use the older Python that it names.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 代码用到了当前 Python 已移除的功能
    cause: 较新的 Python 标准库已移除 {name}，而调用栈最后一帧所在的包还没有适配。
    fix:
      - 升级该包，同时升级 `pip` 和 `setuptools`（它也提供 `distutils`）。
      - 如果项目固定了旧版本依赖，请改用它所要求的较低版本的 Python。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''distutils'''
      - 'AttributeError: module ''pkgutil'' has no attribute ''ImpImporter''. Did you mean: ''zipimporter''?'
    no_match:
      - 'ModuleNotFoundError: No module named ''impala'''

- id: python-pkg-resources
  title: '`pkg_resources` is not available'
  keywords: [module named, import name]
  when:
    message:
      - 'No module named .?pkg.resources(?![\w.])'
      - 'cannot import name .packaging. from .pkg.resources'
  supersedes:
    - python-module-missing
    - python-import-name-mismatch
    - python-dependency-missing
    - python-2-submodule-missing
  cause: >-
    It came with setuptools, which Python 3.12 no longer installs by default and whose recent
    releases have removed it.
  fix:
    - Upgrade the package that imports it, or run `pip install "setuptools<70"`.
    - If it happens while pip builds a package, add `--no-build-isolation` as well.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 当前环境没有 `pkg_resources`
    cause: 它原本随 setuptools 提供；Python 3.12 起默认不再安装 setuptools，新版 setuptools 也已将其移除。
    fix:
      - 升级导入它的包，或执行 `pip install "setuptools<70"`。
      - 如果是在 pip 构建某个包时出错，还需加上 `--no-build-isolation`。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''pkg_resources'''
    no_match:
      - 'ModuleNotFoundError: No module named ''pkg_config'''

- id: python-built-without-module
  title: This Python was built without a standard module
  keywords: [module named]
  when:
    message: 'No module named \W?(?<module>_(?:bz2|lzma|ssl|sqlite3|ctypes|tkinter|curses)|tkinter)\b'
  supersedes: [python-module-missing, python-dependency-missing, python-2-submodule-missing]
  cause: >-
    {module} belongs to Python itself, so pip cannot supply it. The system library's headers were
    absent when this Python was compiled.
  fix:
    - >-
      Install the development package (`libbz2-dev`, `liblzma-dev`, `libssl-dev`, `libsqlite3-dev`,
      `libffi-dev`, `tk-dev`) and rebuild Python, or use a prebuilt one.
    - With a distribution's Python, tkinter is in the `python3-tk` package.
  labels: [installation]
  confidence: high
  zh:
    title: 当前 Python 编译时缺少某个标准模块
    cause: '{module} 属于 Python 自身，无法用 pip 安装。编译这个 Python 时系统缺少相应库的头文件。'
    fix:
      - 安装对应的开发包（`libbz2-dev`、`liblzma-dev`、`libssl-dev`、`libsqlite3-dev`、`libffi-dev`、`tk-dev`）后重新编译 Python，或改用预编译的 Python。
      - 使用发行版自带的 Python 时，tkinter 在 `python3-tk` 包中。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''_lzma'''
      - 'ImportError: No module named _sqlite3'
    no_match:
      - 'ModuleNotFoundError: No module named ''_lzo'''

- id: python-unix-only
  title: The code uses a feature that only Unix has
  keywords: [no module named, module 'signal, module 'os, find context, '''module'' object']
  when:
    message:
      - 'No module named \W?(?<name>fcntl|resource|pwd|grp|termios)(?![\w.])'
      - '(?:module .(?:signal|os).|.module. object) has no attribute .(?<name>SIGALRM|SIGKILL|SIGUSR1|SIGHUP|fork|getuid|setsid|uname|sched_getaffinity|setpgrp|getpgid|killpg)\b'
      - 'cannot find context for .(?<name>fork)'
  supersedes: [python-module-missing, python-dependency-missing, python-2-submodule-missing]
  cause: >-
    {name} cannot be installed; it is part of Python on Linux, so this usually means that code which
    assumes Linux is running on Windows.
  fix:
    - >-
      Run it under WSL 2 or in a Linux container. If the project supports this system, the line in
      the last frame needs a platform check.
  labels: [installation]
  confidence: medium
  zh:
    title: 代码使用了仅 Unix 才有的功能
    cause: '{name} 无法单独安装，它是 Linux 上 Python 的一部分，所以这通常说明按 Linux 编写的代码运行在了 Windows 上。'
    fix:
      - 在 WSL 2 或 Linux 容器中运行。如果项目支持该系统，则最后一帧的那行代码需要加上平台判断。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''fcntl'''
      - 'AttributeError: module ''os'' has no attribute ''setpgrp'''
      - 'ImportError: No module named fcntl'
      - 'AttributeError: ''module'' object has no attribute ''getuid'''
    no_match:
      - 'ModuleNotFoundError: No module named ''resources'''
      - 'ImportError: No module named resources'

- id: python-match-statement
  title: The code needs Python 3.10 or newer
  keywords: [syntaxerror]
  when:
    type: 'SyntaxError'
    source: '^match [^=]+:$'
  cause: The line is a `match` statement, which this older Python cannot parse.
  fix:
    - Run it with Python 3.10 or newer, or install a release that still supports your Python.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 代码需要 Python 3.10 及以上
    cause: 这一行是 `match` 语句，当前较旧的 Python 无法解析。
    fix:
      - 改用 Python 3.10 及以上运行，或安装仍支持当前 Python 的旧版本。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "cli.py", line 12, in <module>
            match args.mode:
        SyntaxError: invalid syntax
    no_match:
      - |
        Traceback (most recent call last):
          File "cli.py", line 12, in <module>
            match = find(:
        SyntaxError: invalid syntax

- id: python-too-old
  title: This Python is too old for the code
  keywords:
    - unsupported operand
    - subscriptable
    - import name
    - feature annotations
    - module named
    - removeprefix
    - removesuffix
    - has no attribute
  when:
    message:
      - 'unsupported operand type\(s\) for \|: .(?:type|types\.GenericAlias|_GenericAlias|ABCMeta|_TensorMeta|torch\._C\._TensorMeta). and'
      - '.(?:type|ABCMeta). object is not subscriptable'
      - 'cannot import name .(?:Self|Literal|TypeAlias|Annotated|ParamSpec|Protocol|TypedDict|NotRequired|override|OrderedDict|StrEnum|UTC|cached_property|cache|pairwise). from .(?:typing|enum|datetime|functools|itertools)[''"’]'
      - 'future feature annotations is not defined'
      - 'No module named .(?:tomllib|zoneinfo)\b'
      - 'object has no attribute .remove(?:prefix|suffix)'
      - 'module .random. has no attribute .choices|module .(?:functools|itertools|asyncio|datetime). has no attribute .(?:cache|cached_property|pairwise|batched|to_thread|timeout|TaskGroup|UTC)\b'
  supersedes: [python-module-missing, python-dependency-missing]
  cause: >-
    This usually means that the code uses a feature of a newer Python version, such as `list[int]`
    (3.9), `X | None` (3.10) or `typing.Self` (3.11).
  fix:
    - Use a newer Python, or install an older release of the package in the last frame.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 当前 Python 版本过低
    cause: 这通常说明代码用到了更新版本 Python 的特性，比如 `list[int]`（3.9）、`X | None`（3.10）或 `typing.Self`（3.11）。
    fix:
      - 改用更新的 Python，或安装调用栈最后一帧所在包的旧版本。
  examples:
    match:
      - 'TypeError: unsupported operand type(s) for |: ''type'' and ''NoneType'''
      - 'TypeError: ''type'' object is not subscriptable'
      - 'AttributeError: module ''asyncio'' has no attribute ''TaskGroup'''
    no_match:
      - 'TypeError: ''NoneType'' object is not subscriptable'

- id: python-2-code
  title: Python 2 code is running on Python 3
  keywords:
    - missing parentheses
    - xrange
    - unicode'
    - basestring
    - raw_input
    - unichr
    - no module named
    - iteritems
    - has_key
    - itervalues
  when:
    message:
      - 'Missing parentheses in call to .print'
      - 'name .(?:xrange|unicode|basestring|raw_input|unichr). is not defined'
      - 'No module named .(?:cPickle|urllib2|ConfigParser|cStringIO|StringIO|Queue|__builtin__)[''"’]'
      - '.dict. object has no attribute .(?:iteritems|has_key|itervalues)'
  supersedes: [python-module-missing, python-dependency-missing]
  cause: The file in the last frame uses a name or syntax that exists only in Python 2.
  fix:
    - >-
      Upgrade the package that holds it. If its latest release still fails, the line needs porting
      (`range`, `str`, `pickle`, `.items()`, `print()`).
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 在 Python 3 上运行了 Python 2 的代码
    cause: 调用栈最后一帧的文件用到了只有 Python 2 才有的名称或语法。
    fix:
      - 升级该文件所在的包。如果最新版本仍然报错，则这一行需要改写（`range`、`str`、`pickle`、`.items()`、`print()`）。
  examples:
    match:
      - 'NameError: name ''xrange'' is not defined'
    no_match:
      - 'NameError: name ''arange'' is not defined'

- id: python-3-code-on-2
  title: Python 3 code is running on Python 2
  keywords: [no module named]
  when:
    type: 'ImportError'
    message: '^No module named (?<module>builtins|configparser|queue|pathlib|enum|typing|asyncio|concurrent\.futures|urllib\.(?:request|parse)|http\.(?:client|server))(?![\w.])'
  supersedes: [python-module-missing, python-dependency-missing, python-2-submodule-missing]
  cause: >-
    {module} is in the standard library of Python 3, so usually `python` or `pip` here is still
    Python 2.
  fix:
    - >-
      Install and run with `python3`. If the project supports Python 2, it needs a backport, such as
      `future`, `enum34` or `futures`, among its requirements.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: Python 3 的代码运行在了 Python 2 上
    cause: '{module} 属于 Python 3 的标准库，所以通常是这里的 `python` 或 `pip` 仍是 Python 2。'
    fix:
      - 请用 `python3` 安装和运行。如果项目支持 Python 2，则需要把 `future`、`enum34` 或 `futures` 等兼容包加入依赖。
  examples:
    match:
      - 'ImportError: No module named configparser'
    no_match:
      - 'ModuleNotFoundError: No module named ''ConfigParser'''

- id: python-async-keyword
  title: The package predates Python 3.7
  keywords: [async]
  when:
    type: 'SyntaxError'
    source: '[(, ]async ?[=,)]'
  cause: '`async` became a reserved word in Python 3.7, and this code still uses it as a name.'
  fix:
    - Upgrade the package. In PyTorch code, replace `async=True` with `non_blocking=True`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 该包尚不支持 Python 3.7
    cause: '`async` 从 Python 3.7 起成为保留字，而这段代码仍把它当作变量名。'
    fix:
      - 升级该包。PyTorch 代码请把 `async=True` 改为 `non_blocking=True`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in <module>
            y = y.cuda(async=True)
        SyntaxError: invalid syntax
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in <module>
            async def f(:
        SyntaxError: invalid syntax

- id: python-dataclass-mutable-default
  title: The package predates Python 3.11's dataclass rule
  keywords: [mutable default]
  when:
    message: 'mutable default <?class .(?:fairseq|hydra|omegaconf|numpy|jax)\S* for field'
  cause: >-
    Python 3.11 rejects more defaults in dataclasses, so this usually means an older package on a
    newer Python.
  fix:
    - Use Python 3.10 or upgrade the package; in your own code, write `field(default_factory=...)`.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: 该包未适配 Python 3.11 的 dataclass 规则
    cause: Python 3.11 对 dataclass 默认值的限制更严格，所以这通常是旧版的包运行在了较新的 Python 上。
    fix:
      - 改用 Python 3.10 或升级该包；如果是自己的代码，请写成 `field(default_factory=...)`。
  examples:
    match:
      - 'ValueError: mutable default <class ''fairseq.dataclass.configs.CommonConfig''> for field common is not allowed: use default_factory'
    no_match:
      - 'ValueError: mutable default <class ''list''> for field names is not allowed: use default_factory'

- id: python-metadata-missing
  title: A package's installation record is missing
  keywords: [package metadata, distribution]
  when:
    message:
      - 'No package metadata was found for (?<package>[\w.-]+)'
      - 'The .(?<package>[\w.-]+)[^'' ]*. distribution was not found and is required'
  cause: >-
    The code looks up the version of {package}. Usually that package is not installed, is only a
    folder on the path, or was bundled without its metadata.
  fix:
    - Install {package} with pip; with PyInstaller, pass it to `--copy-metadata`.
  labels: [installation]
  confidence: medium
  zh:
    title: 找不到某个包的安装信息
    cause: 代码在查询 {package} 的版本。通常是该包没有安装、只是放在了搜索路径上，或打包时没有带上元数据。
    fix:
      - 用 pip 安装 {package}；使用 PyInstaller 时通过 `--copy-metadata` 带上它。
  examples:
    match:
      - 'importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes'
    no_match:
      - 'ValueError: No metadata in file'

- id: python-version-requirement
  title: An installed package is outside the required range
  keywords: [normal functioning, but incompatible]
  when:
    message:
      - '(?<requirement>[\w-]+[<>=!][\w.,<>=!]+) is required for a normal functioning of this module, but found'
      - '(?<requirement>MMCV==\S+) is used but incompatible'
  cause: >-
    The library checks its dependencies on import, and {requirement} does not check out. A later
    install of something else has changed the version.
  fix:
    - >-
      Install a version in the range that the message names, then run `pip check` and restart
      Python.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 已安装的包不在要求的版本范围内
    cause: 该库在导入时会检查依赖版本，{requirement} 这一项没有通过。之后安装的其他包改动了它的版本。
    fix:
      - 安装报错所示范围内的版本，再运行 `pip check` 并重启 Python。
  examples:
    match:
      - 'ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.15.2.'
    no_match:
      - 'ImportError: tokenizers is required'

- id: python-relative-import
  title: A file inside a package was run as a script
  keywords: [attempted relative]
  when:
    message: 'attempted relative import with no known parent package'
  cause: >-
    A file that is started by its path has no package, so its relative imports cannot be resolved.
  fix:
    - From the folder above the package, run `python -m package.module`.
  labels: [api-usage]
  confidence: high
  zh:
    title: 把包内的文件当作脚本直接运行了
    cause: 按路径直接运行的文件不属于任何包，因此其中的相对导入无法解析。
    fix:
      - 在包的上一级目录执行 `python -m 包名.模块名`。
  examples:
    match:
      - 'ImportError: attempted relative import with no known parent package'
    no_match:
      - 'ImportError: import halted'

- id: python-stdlib-shadowed
  title: A file hides a module of the standard library
  keywords: [import name]
  when:
    message: 'cannot import name .\w+. from (?:partially initialized module )?.(?<module>warnings|logging|random|types|typing|queue|tokenize|token|select|signal|copy|code|email|enum|inspect|json|math|numbers|platform|string|threading|time|datetime|calendar|statistics|secrets|profile|io|abc|collections|dataclasses)[''"’`](?: \(most likely due to a circular import\))? \((?!most|unknown)(?<path>[^)]{1,300}\.py)\)'
  unless:
    message: '(?i)(?:(?:python|pypy)[\d.]*t?|[/\\]lib|\.\.\.|…|[>*])[/\\]\w+(?:[/\\][_*]*init[_*]*)?\.py\)'
  cause: >-
    Python imported {path} in place of its own {module}. Usually that file's folder comes first on
    the path because the script was started there.
  fix:
    - >-
      Rename that file or folder, or take its parent off `PYTHONPATH` and run from elsewhere. If an
      old backport installed it, uninstall that.
  labels: [installation]
  confidence: medium
  supersedes: [python-import-name-mismatch, python-too-old, python-circular-import, python-stdlib-removed]
  zh:
    title: 某个文件遮蔽了标准库模块
    cause: Python 导入的是 {path}，而不是标准库的 {module}。通常是因为脚本从该文件所在目录启动，使该目录排在搜索路径的最前面。
    fix:
      - 重命名该文件或目录，或把它的上级目录从 `PYTHONPATH` 中去掉并换个位置运行。如果它来自某个旧的兼容包，请卸载该包。
  examples:
    match:
      - 'ImportError: cannot import name ''Queue'' from ''queue'' (/srv/app/queue.py)'
    no_match:
      - 'ImportError: cannot import name ''Self'' from ''typing'' (/.../typing.py)'
      - 'ImportError: cannot import name ''Self'' from ''typing'' (/usr/lib/python3.9/typing.py)'
      - 'ImportError: cannot import name ''Self'' from ''typing'' (C:\Python39\Lib\typing.py)'

- id: python-stdlib-attribute-missing
  title: Another module has the name of a standard one
  keywords: [has no attribute]
  when:
    message: 'module .(?<module>enum|logging|random|token|tokenize|queue|select|signal|string|copy|code|platform|resource|json|numbers|types)[''"’`] has no attribute .(?:IntFlag|getLogger|Random|randint|seed|EXACT_TOKEN_TYPES|open|Queue|select|SIGINT|ascii_letters|deepcopy|InteractiveConsole|system|python_implementation|error|getrlimit|loads|dumps|Number|Integral|ModuleType)[''"’`]'
  cause: >-
    The standard library's {module} has this attribute, so usually a file or folder of that name, or
    an old backport such as `enum34`, was imported instead.
  fix:
    - Print the module's `__file__` (or `__path__`), then rename or uninstall what it points to.
  labels: [installation]
  confidence: medium
  zh:
    title: 有其他模块与标准库模块同名
    cause: 标准库的 {module} 是有这个属性的，因此通常是导入了同名的文件、目录，或 `enum34` 之类的旧兼容包。
    fix:
      - 打印该模块的 `__file__`（或 `__path__`），然后重命名或卸载它所指向的内容。
  examples:
    match:
      - 'AttributeError: module ''enum'' has no attribute ''IntFlag'''
    no_match:
      - 'AttributeError: module ''logging'' has no attribute ''FancyLogger'''
