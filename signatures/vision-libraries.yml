# OpenCV and MXNet.

- id: opencv-empty-image
  title: OpenCV was given an empty image
  keywords: [empty, 0 && size.height, ssize]
  when:
    message: '!_?(?:src|ssize|img|image)\.empty\(\)|size\.width ?> ?0 && size\.height ?> ?0|ssize\.(?:area\(\)|width) > 0'
  cause: >-
    Usually `imread` or `VideoCapture.read` failed without an error and returned nothing: a wrong
    path, an unreadable file or the end of a video. An empty crop does the same.
  fix:
    - >-
      Check the result right after reading (`None` in Python, `empty()` elsewhere), and print the
      path. On Windows, read a file with a non-ASCII path as bytes and pass them to `imdecode`.
  labels: [data, opencv]
  confidence: medium
  zh:
    title: 传给 OpenCV 的图像是空的
    cause: 通常是 `imread` 或 `VideoCapture.read` 失败后没有报错，只返回了空结果：路径错误、文件无法读取，或视频已结束。裁剪区域为空也会如此。
    fix:
      - 读取后立即检查结果（Python 中为 `None`，其他语言用 `empty()`），并打印路径。Windows 上路径含中文等字符时，先按字节读入再交给 `imdecode`。
  examples:
    match:
      - 'cv2.error: OpenCV(4.9.0) /io/opencv/modules/imgproc/src/color.cpp:196: error: (-215:Assertion failed) !_src.empty() in function ''cvtColor'''
    no_match:
      - 'cv2.error: OpenCV(4.9.0) /io/opencv/modules/core/src/copy.cpp:96: error: (-215:Assertion failed) top >= 0 in function ''pad'''

- id: opencv-libgl
  title: Graphics libraries are missing on this system
  keywords: [cannot open shared]
  when:
    message: 'lib(?:GL|gthread-2\.0|glib-2\.0|SM|Xrender|Xext)\.so\.\d: cannot open shared'
  supersedes: [python-shared-library-missing]
  cause: >-
    The `opencv-python` wheel and other packages that can open a window link to OpenGL and X11
    libraries, which servers and slim images leave out.
  fix:
    - >-
      Install them: `apt-get install libgl1 libglib2.0-0 libsm6 libxext6 libxrender1`. If the
      failing import is `cv2`, `opencv-python-headless` needs none of them.
  labels: [installation, opencv]
  confidence: high
  zh:
    title: 系统缺少图形库
    cause: '`opencv-python` 及其他能打开窗口的包链接了 OpenGL 和 X11 库，而服务器和精简镜像通常不带这些库。'
    fix:
      - 安装这些库：`apt-get install libgl1 libglib2.0-0 libsm6 libxext6 libxrender1`。如果失败的是 `cv2`，也可以改用不依赖它们的 `opencv-python-headless`。
  examples:
    match:
      - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libGLU.so.1: cannot open shared object file: No such file or directory'

- id: opencv-no-gui
  title: This OpenCV has no window support
  keywords: [library with windows]
  when:
    message: 'Rebuild the library with Windows, GTK'
  cause: >-
    It was built without a window toolkit. With pip, that is `opencv-python-headless`, which another
    package may have installed over the full wheel; from source, CMake found neither GTK nor Qt.
  fix:
    - >-
      With pip, uninstall every `opencv-*` package and install only `opencv-python`. From source,
      install `libgtk-3-dev` and configure again in a clean build folder.
  labels: [installation, opencv]
  confidence: high
  zh:
    title: 当前 OpenCV 不支持窗口显示
    cause: 它在编译时没有启用窗口库。用 pip 安装时，这是 `opencv-python-headless`，可能由其他包引入并覆盖了完整版；源码编译时，则是 CMake 没找到 GTK 或 Qt。
    fix:
      - 使用 pip 时，卸载所有 `opencv-*` 包，只安装 `opencv-python`；源码编译时，安装 `libgtk-3-dev` 后清空构建目录重新配置。
  examples:
    match:
      - 'cv2.error: OpenCV(4.8.0) window.cpp:1272: error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support.'
    no_match:
      - 'NotImplementedError: The function is not implemented'

- id: opencv-mixed-packages
  title: Several OpenCV packages overwrite each other
  keywords: [cv2', cv2., _registermattype, detected during loading]
  when:
    message: 'module .cv2[\w.]*. has no attribute .(?:gapi_wip_gst_GStreamerPipeline|DictValue|_registerMatType|CV_8U|INTER_AREA)|cannot import name ._registerMatType|recursion is detected during loading of .cv2'
  supersedes:
    - python-module-attribute-mismatch
    - python-circular-import
    - python-import-name-mismatch
  cause: >-
    The plain, `contrib` and `headless` wheels install into one `cv2` folder, and usually two of
    different versions are present.
  fix:
    - >-
      Uninstall every `opencv-*` package that `pip list` shows, delete any `cv2` folder left, and
      install one.
  labels: [installation, opencv]
  confidence: medium
  zh:
    title: 多个 OpenCV 包互相覆盖
    cause: 普通版、`contrib` 版和 `headless` 版都安装到同一个 `cv2` 目录，通常是同时装了两个不同的版本。
    fix:
      - 卸载 `pip list` 中所有的 `opencv-*` 包，删除残留的 `cv2` 目录，再只安装一个。
  examples:
    match:
      - 'AttributeError: module ''cv2.dnn'' has no attribute ''DictValue'''
    no_match:
      - 'AttributeError: module ''cv2'' has no attribute ''imreed'''

- id: opencv-array-layout
  title: OpenCV cannot use this array as an image
  keywords:
    - the output array
    - expected ptr<cv::umat> for argument
    - numpy array, neither
    - argument, but provided
  when:
    message: 'Layout of the output array \w+ is incompatible with cv::Mat|Expected Ptr<cv::UMat> for argument|is not a numpy array, neither a scalar|marked as output argument, but provided NumPy array marked as readonly'
  cause: >-
    Usually it is a transposed, reversed or read-only view, or not a NumPy array at all (a PIL
    image, a tensor or `None`).
  fix:
    - Pass `np.array(image, order="C")`, which makes a writable, contiguous copy.
  labels: [shape-or-dtype, opencv]
  confidence: medium
  zh:
    title: OpenCV 无法把这个数组当作图像使用
    cause: 通常它是转置、反向或只读的视图，或者根本不是 NumPy 数组（而是 PIL 图像、张量或 `None`）。
    fix:
      - 传入 `np.array(image, order="C")`，得到可写且连续的副本。
  examples:
    match:
      - 'TypeError: Expected Ptr<cv::UMat> for argument ''img'''
    no_match:
      - 'TypeError: Expected a string for argument ''name'''

- id: mxnet-cpu-build
  title: This MXNet was built without CUDA
  keywords: [compile with use_cuda=1, please compile with, gpu is not enabled]
  when:
    message: 'Compile with USE_CUDA=1 to enable GPU usage|Please compile with CUDA enabled|GPU is not enabled'
  cause: >-
    The plain `mxnet` package is a CPU-only build, and it overwrites a GPU package in the same
    environment.
  fix:
    - >-
      Replace it with the package for your CUDA version (with pip, `mxnet-cu117`, say), or build
      with `USE_CUDA=1`. Otherwise use the CPU context.
  labels: [gpu-setup, mxnet]
  confidence: high
  zh:
    title: 当前 MXNet 不带 CUDA 支持
    cause: 普通的 `mxnet` 包只支持 CPU，而且会覆盖同一环境中的 GPU 版。
    fix:
      - 换成与 CUDA 版本对应的包（pip 中如 `mxnet-cu117`），或用 `USE_CUDA=1` 编译；否则请使用 CPU 上下文。
  examples:
    match:
      - 'mxnet.base.MXNetError: [10:02:11] src/storage/storage.cc:137: Compile with USE_CUDA=1 to enable GPU usage'
    no_match:
      - 'MXNetError: Operator is not implemented'

- id: mxnet-not-initialized
  title: A Gluon parameter is not initialised on this device
  keywords: [initialized on context]
  when:
    message: 'Parameter \S+ was not initialized on context'
  cause: Usually the network was initialised on another context than the one that holds the data.
  fix:
    - Call `net.initialize(ctx=ctx)` or `reset_ctx(ctx)` with the data's context.
  labels: [api-usage, mxnet]
  confidence: medium
  zh:
    title: Gluon 参数没有在该设备上初始化
    cause: 通常是网络初始化所用的 context 与数据所在的不同。
    fix:
      - 用数据所在的 context 调用 `net.initialize(ctx=ctx)` 或 `reset_ctx(ctx)`。
  examples:
    match:
      - 'RuntimeError: Parameter ''dense0_weight'' was not initialized on context gpu(0).'
    no_match:
      - 'RuntimeError: Parameter ''a'' is unknown'

- id: opencv-contrib-missing
  title: This part of OpenCV is in the contrib package
  keywords: [module 'cv2]
  when:
    message: 'module .cv2(?:\.cv2)?. has no attribute .(?<name>xfeatures2d|ximgproc|face|bgsegm|legacy|optflow|dnn_superres|Tracker(?:CSRT|KCF|MOSSE)_create)[''"’]'
  supersedes: [python-module-attribute-mismatch]
  cause: >-
    {name} is one of the extra modules. Usually plain `opencv-python` is installed, or has
    overwritten the contrib build.
  fix:
    - Uninstall every `opencv-*` package, and install only `opencv-contrib-python`.
  labels: [installation, opencv]
  confidence: medium
  zh:
    title: OpenCV 的这部分功能在 contrib 包中
    cause: '{name} 属于扩展模块。通常是装了普通的 `opencv-python`，或它覆盖了 contrib 版。'
    fix:
      - 卸载所有 `opencv-*` 包，只安装 `opencv-contrib-python`。
  examples:
    match:
      - 'AttributeError: module ''cv2'' has no attribute ''ximgproc'''
    no_match:
      - 'AttributeError: module ''cv2'' has no attribute ''faces'''
