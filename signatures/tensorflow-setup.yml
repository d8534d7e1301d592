# Installing and loading TensorFlow, and moving between its versions.

- id: tensorflow-1-api
  title: TensorFlow 1 code is running on TensorFlow 2
  keywords: [module 'tensorflow]
  when:
    message: 'module .tensorflow(?:_core)?(?:\._api\.v2\.\w+|\.compat\.v2)?. has no attribute .(?<name>placeholder\w*|(?:Interactive)?Session|ConfigProto|GPUOptions|GraphDef|GraphKeys|(?:get|reset)_default_graph|get_variable|variable_scope|global_variables_initializer|set_random_seed|random_(?:normal|uniform)|truncated_normal\w*|gfile|logging|app|flags|log|layers|Saver|\w+Optimizer|FileWriter|python_io|to_float|enable_eager_execution|FixedLenFeature)[''"’]'
  supersedes: [python-module-attribute-mismatch]
  cause: >-
    {name} belongs to the TensorFlow 1.x API, which TensorFlow 2 keeps only under `tf.compat.v1`.
  fix:
    - Upgrade the calling code, or convert it with `tf_upgrade_v2`.
    - To run it as it is, use `import tensorflow.compat.v1 as tf` and `tf.disable_v2_behavior()`.
  labels: [version-mismatch, tensorflow]
  confidence: high
  zh:
    title: 在 TensorFlow 2 上运行了 TensorFlow 1 的代码
    cause: '{name} 属于 TensorFlow 1.x 的 API，TensorFlow 2 只在 `tf.compat.v1` 下保留了它。'
    fix:
      - 升级调用方的代码，或用 `tf_upgrade_v2` 转换。
      - 如需原样运行，请使用 `import tensorflow.compat.v1 as tf` 并调用 `tf.disable_v2_behavior()`。
  examples:
    match:
      - 'AttributeError: module ''tensorflow'' has no attribute ''placeholder'''
      - 'AttributeError: module ''tensorflow._api.v2.train'' has no attribute ''AdamOptimizer'''
    no_match:
      - 'AttributeError: module ''tensorflow'' has no attribute ''function'''

- id: tensorflow-contrib-removed
  title: '`tf.contrib` exists only in TensorFlow 1'
  keywords: [contrib]
  when:
    message:
      - 'No module named .tensorflow\.contrib[''"’]'
      - 'module .tensorflow(?:\.compat\.v\d)?. has no attribute .contrib'
  supersedes: [python-module-attribute-mismatch, python-submodule-missing]
  cause: >-
    TensorFlow 2 removed `tf.contrib`, even from `tf.compat.v1`, so this code was written for
    TensorFlow 1.x.
  fix:
    - >-
      Use a TensorFlow 2 version of the code (`slim` is now the `tf_slim` package), or run it with
      TensorFlow 1.15 on Python 3.7.
  labels: [version-mismatch, tensorflow]
  confidence: high
  zh:
    title: '`tf.contrib` 只存在于 TensorFlow 1'
    cause: TensorFlow 2 移除了 `tf.contrib`，`tf.compat.v1` 中也没有，因此这段代码是为 TensorFlow 1.x 编写的。
    fix:
      - 改用适配 TensorFlow 2 的代码（`slim` 已独立为 `tf_slim` 包），或在 Python 3.7 下用 TensorFlow 1.15 运行。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''tensorflow.contrib'''
    no_match:
      - 'ModuleNotFoundError: No module named ''tensorflow.compat'''

- id: tensorflow-windows-dll
  title: TensorFlow's native library cannot load on this Windows machine
  keywords: [dll load failed, no module named]
  when:
    message: 'DLL load failed|No module named ._?pywrap.tensorflow(?:.internal)?[''"’]'
    frame: 'pywrap.tensorflow'
  unless:
    log: '(?i)(?:lib\w+\.so[\d.]*: cannot open)'
    frame: '^/(?:home|usr|opt|root|Users|Library)/'
  supersedes:
    - python-dll-load-failed
    - python-module-missing
    - python-submodule-missing
    - python-dependency-missing
  cause: >-
    A DLL that it needs did not load. Usually the Visual C++ Redistributable is missing, the CPU has
    no AVX, or a GPU build cannot find its exact CUDA and cuDNN versions.
  fix:
    - Install the current Microsoft Visual C++ Redistributable (x64), and use 64-bit Python.
    - >-
      For a GPU build, put the CUDA and cuDNN versions listed for this release on `PATH`. Without
      AVX, use a build made for older CPUs.
  labels: [installation, tensorflow]
  confidence: medium
  zh:
    title: TensorFlow 的原生库无法在这台 Windows 机器上加载
    cause: 它依赖的某个 DLL 没能加载。通常是缺少 Visual C++ 运行库、CPU 不支持 AVX，或 GPU 版找不到与之严格对应的 CUDA 和 cuDNN。
    fix:
      - 安装最新的 Microsoft Visual C++ 运行库（x64），并使用 64 位 Python。
      - GPU 版请把该版本要求的 CUDA 和 cuDNN 加入 `PATH`；CPU 不支持 AVX 时需改用为旧 CPU 编译的版本。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "C:\py\lib\site-packages\tensorflow\python\pywrap_tensorflow.py", line 12, in <module>
        ImportError: DLL load failed: The specified module could not be found.
    no_match:
      - 'ImportError: DLL load failed while importing cv2: The specified module could not be found.'
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3/dist-packages/tensorflow/python/pywrap_tensorflow.py", line 58, in <module>
            import _pywrap_tensorflow_internal
        ImportError: No module named '_pywrap_tensorflow_internal'

- id: tensorflow-convolution-algorithm
  title: cuDNN could not start
  keywords:
    - get convolution algorithm
    - the dnn implementation
    - dnn library is
    - in stream executor
    - no algorithm worked
    - getconvolvealgorithms
    - cudnn handle
  when:
    message:
      - 'Failed to get convolution algorithm|Fail to find the dnn implementation|DNN library is not found|No DNN in stream executor|No algorithm worked'
      - 'GetConvolveAlgorithms|could not (?:create|destroy) cudnn handle'
  supersedes: [cudnn-not-initialized]
  cause: >-
    Usually no GPU memory was left for cuDNN, because TensorFlow reserves nearly all of it or
    another process holds it. Otherwise the cuDNN version does not suit this TensorFlow.
  fix:
    - >-
      Turn on memory growth with `TF_FORCE_GPU_ALLOW_GROWTH=true`, and close other programs and
      notebooks that use the GPU.
    - If it persists, install the CUDA and cuDNN versions listed for this TensorFlow release.
  labels: [gpu-setup, tensorflow]
  confidence: medium
  zh:
    title: cuDNN 未能启动
    cause: 通常是没有显存留给 cuDNN：TensorFlow 默认会预占几乎全部显存，或显存被其他进程占用。也可能是 cuDNN 版本与当前 TensorFlow 不配套。
    fix:
      - 设置 `TF_FORCE_GPU_ALLOW_GROWTH=true` 让显存按需增长，并关闭其他占用 GPU 的程序和 notebook。
      - 如果仍然报错，请安装该 TensorFlow 版本要求的 CUDA 和 cuDNN。
  examples:
    match:
      - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
    no_match:
      - 'UnknownError: Failed to get matching files'

- id: tensorflow-blas-launch
  title: cuBLAS could not run
  keywords: [launch failed, without blas support]
  when:
    message: 'Blas x?[SD]?GEM[MV]\w* launch failed|without BLAS support'
  cause: >-
    Usually another process holds the GPU memory, so none is left for cuBLAS. It also happens when
    the GPU is newer than this CUDA build.
  fix:
    - Close other programs and notebooks that use the GPU, and set `TF_FORCE_GPU_ALLOW_GROWTH=true`.
    - On an RTX 30 series card or newer, use a TensorFlow built for CUDA 11 or later.
  labels: [gpu-setup, tensorflow]
  confidence: medium
  zh:
    title: cuBLAS 未能运行
    cause: 通常是显存被其他进程占用，cuBLAS 无显存可用。显卡比当前 CUDA 构建更新时也会出现。
    fix:
      - 关闭其他占用 GPU 的程序和 notebook，并设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`。
      - RTX 30 系列及更新的显卡请使用基于 CUDA 11 及以上构建的 TensorFlow。
  examples:
    match:
      - 'InternalError: Blas GEMM launch failed : a.shape=(32, 784), b.shape=(784, 10), m=32, n=10, k=784'
    no_match:
      - 'InternalError: Kernel launch failed'

- id: xla-libdevice
  title: XLA cannot find the CUDA compiler's files
  keywords: [libdevice not found, jit compilation failed, failed to launch ptxas, couldn]
  when:
    message: 'libdevice not found|JIT compilation failed|Failed to launch ptxas|Couldn.t (?:invoke|find a suitable version of) ptxas'
  cause: >-
    XLA compiles GPU kernels at run time with `ptxas` and `libdevice` from the CUDA toolkit. Usually
    only the CUDA runtime libraries are installed.
  fix:
    - Install `cuda-nvcc`, or `tensorflow[and-cuda]`, which includes it.
    - Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=` to the folder that holds `nvvm/libdevice`.
  labels: [gpu-setup]
  confidence: medium
  zh:
    title: XLA 找不到 CUDA 编译器的文件
    cause: XLA 在运行时需要用 CUDA Toolkit 中的 `ptxas` 和 `libdevice` 编译 GPU 内核。通常是只安装了 CUDA 运行库。
    fix:
      - 安装 `cuda-nvcc`，或安装已包含它的 `tensorflow[and-cuda]`。
      - 把 `XLA_FLAGS=--xla_gpu_cuda_data_dir=` 设为包含 `nvvm/libdevice` 的目录。
  examples:
    match:
      - 'InternalError: libdevice not found at ./libdevice.10.bc'
    no_match:
      - 'InternalError: device not found'

- id: tensorflow-op-not-registered
  title: The model uses an operation that this TensorFlow has not loaded
  keywords: [op type not registered, in defined operations]
  when:
    message:
      - 'Op type not registered .(?<operation>\w+)'
      - 'No op named (?<operation>\w+) in defined operations'
  cause: >-
    Usually {operation} comes from an add-on that was not imported or is not built for this
    platform, or from another TensorFlow version than the one that loads the model.
  fix:
    - >-
      Import the package that defines it (`tensorflow_text`, say) before loading, or link its
      library into the runtime.
    - Load the model with the TensorFlow version that saved it.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: 模型用到了当前 TensorFlow 未加载的算子
    cause: '{operation} 通常来自尚未导入或不支持当前平台的扩展包，或来自与加载端不同的 TensorFlow 版本。'
    fix:
      - 加载前先导入定义它的包（如 `tensorflow_text`），或把相应的库链接进运行时。
      - 用保存该模型时的 TensorFlow 版本来加载。
  examples:
    match:
      - 'NotFoundError: Op type not registered ''CaseFoldUTF8'' in binary running on box.'
    no_match:
      - 'NotFoundError: Flag not registered'

- id: tensorflow-graph-newer
  title: The model was saved by a newer TensorFlow
  keywords: [nodedef mentions attr]
  when:
    message: 'NodeDef mentions attr .(?<attribute>\w+). not in Op'
  cause: >-
    This runtime does not know the attribute {attribute}, so usually it is older than the TensorFlow
    that exported the graph.
  fix:
    - Upgrade the runtime, or export again with the version that will load the model.
  labels: [version-mismatch, tensorflow]
  confidence: medium
  zh:
    title: 模型是由更新版本的 TensorFlow 保存的
    cause: 当前运行时不认识属性 {attribute}，通常说明它比导出该计算图的 TensorFlow 更旧。
    fix:
      - 升级运行时，或改用与加载端相同的版本重新导出。
  examples:
    match:
      - 'InvalidArgumentError: NodeDef mentions attr ''explicit_paddings'' not in Op<name=Conv2D>'
    no_match:
      - 'InvalidArgumentError: NodeDef expected inputs ''float'''

- id: tensorflow-no-kernel
  title: This build has no kernel for the operation on this device
  keywords: [opkernel was registered, could not find]
  when:
    message:
      - 'No OpKernel was registered to support Op .(?<operation>\w+)'
      - 'Could not find (?:valid )?device for node.{0,2000}?All kernels registered for op (?<operation>\w+)'
  cause: >-
    Usually {operation} has no kernel for this data type, or only a GPU kernel while no GPU is
    visible. Mobile builds also leave many kernels out.
  fix:
    - >-
      Compare the device and types in the message with its "Registered kernels", and cast the input
      or change the device to match.
    - For a `Cudnn` operation, check that `tf.config.list_physical_devices("GPU")` lists a GPU.
  labels: [gpu-setup, tensorflow]
  confidence: medium
  zh:
    title: 当前构建没有该算子在此设备上的实现
    cause: 通常是 {operation} 没有该数据类型的实现，或只有 GPU 实现而当前看不到 GPU。移动端构建也会裁掉许多实现。
    fix:
      - 把报错中的设备和类型与“Registered kernels”对照，转换输入类型或更换设备。
      - 如果是 `Cudnn` 算子，请确认 `tf.config.list_physical_devices("GPU")` 能列出 GPU。
  examples:
    match:
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''CudnnRNN'' with these attrs.'
    no_match:
      - 'InvalidArgumentError: No gradient was registered'

- id: tensorflow-device-placement
  title: An operation is pinned to a device that cannot run it
  keywords: [cannot assign a device]
  when:
    message: 'Cannot assign a device (?:for operation|to node)'
  cause: >-
    Usually the operation has no GPU kernel for this data type, or the device that it asks for is
    not visible here, as when a saved graph names the machines that trained it.
  fix:
    - >-
      Let it fall back to the CPU with `tf.config.set_soft_device_placement(True)`
      (`allow_soft_placement=True` in TensorFlow 1).
    - If the message lists only CPU devices, check the GPU build and the CUDA libraries.
  labels: [configuration, tensorflow]
  confidence: medium
  zh:
    title: 算子被指定到了无法运行它的设备上
    cause: 通常是该算子没有此数据类型的 GPU 实现，或它指定的设备在这里不可见，例如保存的计算图中写死了训练时的机器。
    fix:
      - 用 `tf.config.set_soft_device_placement(True)` 允许回退到 CPU（TensorFlow 1 中为 `allow_soft_placement=True`）。
      - 如果报错中只列出了 CPU 设备，请检查是否装的是 GPU 版以及 CUDA 库是否齐全。
  examples:
    match:
      - 'InvalidArgumentError: Cannot assign a device for operation embed/Lookup: Could not satisfy explicit device specification'
    no_match:
      - 'InvalidArgumentError: Cannot assign a value'

- id: tensorflow-devices-initialized
  title: The GPUs were configured after TensorFlow had started using them
  keywords: [after being initialized, configured at program]
  when:
    message: '(?:Physical|Virtual|Visible) devices cannot be modified after being initialized|Collective ops must be configured at program startup'
  cause: >-
    Devices are fixed by the first operation that runs, and an earlier line, import or notebook cell
    has already run one.
  fix:
    - Make this call right after `import tensorflow`, and restart the notebook's kernel.
  labels: [api-usage, tensorflow]
  confidence: high
  zh:
    title: 在 TensorFlow 开始使用 GPU 之后才进行配置
    cause: 第一个算子执行时设备配置就已固定，而之前的某行代码、某个 import 或 notebook 单元格已经执行过算子。
    fix:
      - 把这个调用放在 `import tensorflow` 之后的第一步，并重启 notebook 内核。
  examples:
    match:
      - 'RuntimeError: Physical devices cannot be modified after being initialized'
    no_match:
      - 'RuntimeError: Options cannot be modified'

- id: tensorflow-registered-twice
  title: Two copies of TensorFlow or Keras are loaded
  keywords: [another metric with, register 2 metrics]
  when:
    message: 'Another metric with the same name already exists|Cannot register 2 metrics with the same name'
  cause: >-
    Usually the installed `keras` or `tensorflow-estimator` is of another version than `tensorflow`,
    so both register the same names.
  fix:
    - Install the same minor version of all three in a fresh environment, and restart Python.
  labels: [installation, tensorflow]
  confidence: medium
  zh:
    title: 加载了两份 TensorFlow 或 Keras
    cause: 通常是 `keras` 或 `tensorflow-estimator` 与 `tensorflow` 版本不一致，导致同一名称被注册了两次。
    fix:
      - 在全新的环境中安装三者相同的次版本，并重启 Python。
  examples:
    match:
      - 'AlreadyExistsError: Another metric with the same name already exists.'
    no_match:
      - 'AlreadyExistsError: File already exists'

- id: tensorflow-numpy-symbolic
  title: A symbolic tensor was passed to NumPy
  keywords: [cannot convert a symbolic]
  when:
    message: 'Cannot convert a symbolic (?:tf\.)?Tensor .{0,200}to a numpy array'
  cause: >-
    Usually a NumPy function is called inside a model or `tf.function`, where tensors have no values
    yet. TensorFlow 2.4 and older do so themselves in recurrent layers under NumPy 1.20 or later.
  fix:
    - Use the `tf` operation in place of the `np` one, or wrap it in `tf.numpy_function`.
    - If no frame of yours calls NumPy, upgrade TensorFlow or install `numpy<1.20`.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: 符号张量被传给了 NumPy
    cause: 通常是在模型或 `tf.function` 内调用了 NumPy 函数，而此时张量还没有值。TensorFlow 2.4 及更早版本搭配 NumPy 1.20 及以上时，循环层内部也会触发。
    fix:
      - 用 `tf` 的算子替换 `np` 函数，或用 `tf.numpy_function` 包装。
      - 如果你的代码没有调用 NumPy，请升级 TensorFlow 或安装 `numpy<1.20`。
  examples:
    match:
      - 'NotImplementedError: Cannot convert a symbolic Tensor (lstm/strided_slice:0) to a numpy array.'
    no_match:
      - 'NotImplementedError: Cannot convert a list'

- id: tflite-select-ops
  title: The model uses operations that TensorFlow Lite does not have built in
  keywords: [standard tensorflow lite, neither a custom, native tflite runtime, by this interpreter]
  when:
    message:
      - 'operators in the model are not supported by the standard TensorFlow Lite runtime|neither a custom op nor a flex op|Some ops are not supported by the native TFLite runtime'
      - '(?:Regular TensorFlow ops are|Select TensorFlow op\(s\), included in the given model, is\(are\)) not supported by this interpreter'
  cause: >-
    Lite has kernels for only a part of TensorFlow. The rest usually run through Select TF ops,
    which both the converter and the app must enable.
  fix:
    - Convert with the latest TensorFlow, which handles more operations and control flow.
    - >-
      For the rest, add `tf.lite.OpsSet.SELECT_TF_OPS` to `converter.target_spec.supported_ops` and
      link the `select-tf-ops` library into the app, or replace them in the model.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: 模型用到了 TensorFlow Lite 未内置的算子
    cause: Lite 只实现了 TensorFlow 的一部分算子。其余算子通常要通过 Select TF ops 运行，转换端和应用端都需要启用。
    fix:
      - 先用最新的 TensorFlow 转换，它支持更多算子和控制流。
      - 其余算子请在 `converter.target_spec.supported_ops` 中加入 `tf.lite.OpsSet.SELECT_TF_OPS` 并在应用中链接 `select-tf-ops` 库，或在模型中替换掉。
  examples:
    match:
      - 'ConverterError: ''tf.Erf'' op is neither a custom op nor a flex op'
    no_match:
      - 'ConverterError: Unknown input format'

- id: tflite-runtime-old
  title: The TensorFlow Lite runtime is older than the converter
  keywords: [for builtin opcode]
  when:
    message: 'Didn.t find op for builtin opcode .(?<operation>\w+). version'
  cause: Usually the converter wrote a newer version of {operation} than this runtime knows.
  fix:
    - >-
      Upgrade the runtime to at least the converter's version. On microcontrollers, also add the
      operation to the resolver.
  labels: [version-mismatch, tensorflow]
  confidence: medium
  zh:
    title: TensorFlow Lite 运行时比转换器旧
    cause: 通常是转换器写入的 {operation} 版本高于当前运行时所支持的版本。
    fix:
      - 把运行时升级到不低于转换器的版本。在微控制器上还需把该算子加入 resolver。
  examples:
    match:
      - 'ValueError: Didn''t find op for builtin opcode ''FULLY_CONNECTED'' version ''12''.'
    no_match:
      - 'ValueError: Didn''t find the file'

- id: tflite-buffer-size
  title: The buffer does not fit the TensorFlow Lite tensor
  keywords: [a tensorflowlite]
  when:
    message: 'Cannot (?:convert|copy) (?:between|to|from) a TensorFlowLite (?:buffer|tensor)'
  cause: >-
    Usually the app was written for another model: a factor of 4 in size means float against
    quantised bytes, and anything else a different image size or number of classes.
  fix:
    - >-
      Size the buffers from the `shape()` and `dataType()` of the interpreter's input and output
      tensors.
  labels: [shape-or-dtype, tensorflow]
  confidence: medium
  zh:
    title: 缓冲区与 TensorFlow Lite 张量的大小不符
    cause: 通常是应用按另一个模型编写的：大小相差 4 倍说明浮点与量化类型不一致，其他情况则是图像尺寸或类别数不同。
    fix:
      - 按解释器输入、输出张量的 `shape()` 和 `dataType()` 分配缓冲区。
  examples:
    match:
      - 'java.lang.IllegalArgumentException: Cannot convert between a TensorFlowLite buffer with 602112 bytes and a ByteBuffer with 150528 bytes.'
    no_match:
      - 'java.lang.IllegalArgumentException: Cannot convert between units'

- id: tensorflow-cpu-instructions
  title: This CPU lacks instructions that the TensorFlow build needs
  keywords: [was compiled to use]
  when:
    message: 'was compiled to use (?<instructions>[\w.]+) instructions, but these aren.t available'
  cause: >-
    The binary needs {instructions}, and this CPU, virtual machine or emulator does not offer that
    instruction set.
  fix:
    - >-
      On Apple silicon, use an arm64 Python. Otherwise use a build for older CPUs, or build from
      source on this machine.
  labels: [installation, tensorflow]
  confidence: high
  zh:
    title: CPU 不支持当前 TensorFlow 构建所需的指令集
    cause: 该二进制文件需要 {instructions} 指令集，而当前的 CPU、虚拟机或模拟器不提供。
    fix:
      - Apple 芯片请使用 arm64 版 Python；其他情况请改用为旧 CPU 编译的版本，或在本机从源码构建。
  examples:
    match:
      - '2021-03-01 10:00:00.000000: F tensorflow/core/platform/cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren''t available on your machine.'
    no_match:
      - 'RuntimeError: The library was compiled to use threads'

- id: tensorflow-gast
  title: '`gast` is too new for this TensorFlow'
  keywords: [bad argument number, module 'gast]
  when:
    message: 'Bad argument number for Name: \d, expecting|module .gast. has no attribute'
  cause: >-
    AutoGraph parses Python with `gast`, whose nodes changed in 0.3, and this TensorFlow needs an
    older one.
  fix:
    - >-
      Upgrade TensorFlow, or install the `gast` version that it requires (0.2.2 up to TensorFlow
      2.1).
  labels: [version-mismatch, tensorflow]
  confidence: high
  zh:
    title: '`gast` 对当前 TensorFlow 来说太新'
    cause: AutoGraph 用 `gast` 解析 Python 代码，`gast` 0.3 修改了节点结构，而当前 TensorFlow 需要更旧的版本。
    fix:
      - 升级 TensorFlow，或安装它所要求的 `gast` 版本（TensorFlow 2.1 及更早为 0.2.2）。
  examples:
    match:
      - 'AssertionError: Bad argument number for Name: 3, expecting 4'
    no_match:
      - 'AssertionError: Bad argument'

- id: tensorflow-file-system
  title: This TensorFlow cannot read that kind of address
  keywords: [file system scheme]
  when:
    message: 'File system scheme .(?<scheme>s3|hdfs|az|viewfs). not implemented'
  cause: >-
    Support for {scheme} is not built in. Usually it has to come from `tensorflow-io`, where S3 and
    HDFS moved in 2.6.
  fix:
    - >-
      Install the matching `tensorflow-io` and import `tensorflow_io` first, or copy the files to a
      local disk.
  labels: [installation, tensorflow]
  confidence: medium
  zh:
    title: 当前 TensorFlow 无法读取这类地址
    cause: 当前构建没有内置 {scheme} 支持。通常需要由 `tensorflow-io` 提供，S3 和 HDFS 从 2.6 起已移到该包中。
    fix:
      - 安装对应版本的 `tensorflow-io` 并先导入 `tensorflow_io`，或把文件复制到本地磁盘。
  examples:
    match:
      - 'UnimplementedError: File system scheme ''s3'' not implemented (file: ''s3://bucket/logs'')'
    no_match:
      - 'UnimplementedError: File system scheme ''[local]'' not implemented'

- id: tensorflow-gpu-context-memory
  title: The GPU was already full when TensorFlow started
  keywords: [failed to create session, no supported devices found]
  when:
    message: 'Failed to create session|no supported devices found for platform CUDA'
    log: 'CUDA.ERROR.OUT.OF.MEMORY'
  cause: >-
    There was no room even for a CUDA context. Usually another process holds the memory; TensorFlow
    takes nearly all of every visible card by default.
  fix:
    - >-
      Find that process with `nvidia-smi`, or choose a free card with `CUDA_VISIBLE_DEVICES`. To
      share a card, enable memory growth in every process.
  labels: [out-of-memory, tensorflow]
  confidence: medium
  zh:
    title: TensorFlow 启动时显存已被占满
    cause: 显存连创建 CUDA 上下文都不够。通常是被其他进程占用了；TensorFlow 默认会占用每张可见显卡的几乎全部显存。
    fix:
      - 用 `nvidia-smi` 找到该进程，或用 `CUDA_VISIBLE_DEVICES` 选择空闲的卡。如需共用一张卡，请在每个进程中开启显存按需增长。
  examples:
    match:
      - |
        failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY
        Traceback (most recent call last):
          File "/app/train.py", line 42, in main
        tensorflow.python.framework.errors_impl.InternalError: Failed to create session.
    no_match:
      - 'tensorflow.python.framework.errors_impl.InternalError: Failed to create session.'

- id: tensorflow-gpu-kernel-fault
  title: An earlier GPU kernel crashed
  keywords: [unexpected event status]
  when:
    message: 'Unexpected Event status: 1'
    log: 'CUDA.ERROR.(?:ILLEGAL.(?:ADDRESS|INSTRUCTION)|LAUNCH.FAILED|MISALIGNED.ADDRESS)'
  unless:
    log: 'tf\.raw.ops\.|from tensorflow\.python\.ops import'
  cause: >-
    This check only notices the fault. Usually it is a bug in a TensorFlow or cuDNN kernel for this
    input, or a driver or card that is unstable under load.
  fix:
    - >-
      Run again with `CUDA_LAUNCH_BLOCKING=1` to find the operation, and on the CPU, which checks
      indices.
    - Update the driver, and use the CUDA and cuDNN versions that this TensorFlow was tested with.
  labels: [native-crash, tensorflow]
  confidence: medium
  zh:
    title: 之前的某个 GPU 内核崩溃了
    cause: 这项检查只是发现了故障。通常是 TensorFlow 或 cuDNN 的某个内核在这种输入下存在缺陷，或驱动、显卡在高负载下不稳定。
    fix:
      - 设置 `CUDA_LAUNCH_BLOCKING=1` 重新运行以定位算子，并在 CPU 上运行一次（CPU 会检查索引）。
      - 更新驱动，并使用该版本 TensorFlow 测试过的 CUDA 和 cuDNN。
  examples:
    match:
      - |
        E cuda_event.cc:29] Error polling for event status: failed to query event: CUDA_ERROR_LAUNCH_FAILED
        2021-03-04 10:11:12.131415: F tensorflow/core/common_runtime/gpu/gpu_event_mgr.cc:220] Unexpected Event status: 1
    no_match:
      - '2021-03-04 10:11:12.131415: F tensorflow/core/common_runtime/gpu/gpu_event_mgr.cc:220] Unexpected Event status: 1'

- id: tflite-not-a-model
  title: The file is not a usable TensorFlow Lite model
  keywords: [valid flatbuffer, valid tensorflow lite, model identifier]
  when:
    message: 'not a valid (?:flatbuffer|TensorFlow Lite) model|does not encode a valid TensorFlow ?Lite model|Model provided has model identifier .{1,20} should be .TFL3'
  cause: >-
    Usually it is another format or a bad download under a `.tflite` name, or it comes from a
    converter that is newer than the runtime.
  fix:
    - >-
      Open the same file with `tf.lite.Interpreter` on a computer. If that fails, convert or
      download it again.
    - >-
      If it works, upgrade the runtime on the device; on Android, also set `noCompress "tflite"` in
      Gradle.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: 该文件不是可用的 TensorFlow Lite 模型
    cause: 通常是其他格式或下载出错的文件用了 `.tflite` 后缀，或生成它的转换器比运行时更新。
    fix:
      - 在电脑上用 `tf.lite.Interpreter` 打开同一个文件；如果失败，请重新转换或下载。
      - 如果能打开，请升级设备上的运行时；Android 上还需在 Gradle 中设置 `noCompress "tflite"`。
  examples:
    match:
      - 'ValueError: Model provided has model identifier ''ABCD'', should be ''TFL3'''
    no_match:
      - 'ValueError: the model identifier is empty'
