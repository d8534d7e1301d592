# ONNX Runtime and TensorRT.

- id: onnxruntime-input-dtype
  title: An input has the wrong data type
  keywords: [unexpected input data]
  when:
    message: 'Unexpected input data type\. Actual: \(tensor\((?<actual>\w+)\)\) ?, expected: \(tensor\((?<expected>\w+)\)'
  cause: The input dtype is {actual} and the model takes {expected}; ONNX Runtime does not convert.
  fix:
    - >-
      Create the input in that type; `float` means 32 bits. In NumPy, use `astype`, since it
      defaults to float64, and before version 2 to int32 on Windows.
  labels: [shape-or-dtype, onnxruntime]
  confidence: high
  zh:
    title: 输入的数据类型不对
    cause: 输入的类型是 {actual}，而模型需要 {expected}；ONNX Runtime 不会自动转换。
    fix:
      - 按该类型创建输入，其中 `float` 指 32 位。NumPy 默认是 float64（2.0 之前在 Windows 上整数默认是 int32），请用 `astype` 转换。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "run.py", line 12, in main
        onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Unexpected input data type. Actual: (tensor(double)) , expected: (tensor(float))
    no_match:
      - 'ValueError: Unexpected input'

- id: onnxruntime-input-shape
  title: An input does not have the shape that the model was exported with
  keywords: [got invalid dimensions, invalid rank]
  when:
    message: '(?:Got invalid dimensions|Invalid rank) for input: (?<input>[\w.:/]+)'
  cause: >-
    Usually the model was exported with a fixed shape for {input}, or the data lacks the batch
    dimension or has its channels last.
  fix:
    - >-
      Resize or transpose to the shape in `session.get_inputs()`, or export again with
      `dynamic_axes`.
  labels: [shape-or-dtype, onnxruntime]
  confidence: medium
  zh:
    title: 输入形状与导出模型时的不一致
    cause: 通常是导出时 {input} 的形状被固定了，或数据缺少 batch 维、通道维的位置不对。
    fix:
      - 按 `session.get_inputs()` 给出的形状缩放或转置，或加上 `dynamic_axes` 重新导出。
  examples:
    match:
      - 'RuntimeError: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Got invalid dimensions for input: images for the following indices'
    no_match:
      - 'RuntimeError: Got invalid dimensions'

- id: onnxruntime-input-names
  title: The input names do not match the model's
  keywords: [invalid, required inputs, model requires]
  when:
    message: 'Invalid (?:Feed Input|input) [Nn]ame ?:|Required inputs \(.{1,300}\) are missing from input feed|Model requires \d+ inputs\. Input Feed contains'
  cause: >-
    Names are fixed at export, and usually the exporter has dropped an unused input, such as
    `token_type_ids`, or named it differently.
  fix:
    - Build the feed from the names in `session.get_inputs()`.
  labels: [api-usage, onnxruntime]
  confidence: medium
  zh:
    title: 输入名称与模型的不一致
    cause: 输入名称在导出时就已确定。通常是导出时去掉了未使用的输入（如 `token_type_ids`）或使用了别的名称。
    fix:
      - 按 `session.get_inputs()` 中的名称构造输入。
  examples:
    match:
      - 'RuntimeError: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:token_type_ids'
    no_match:
      - 'RuntimeError: Invalid name'

- id: onnxruntime-too-old
  title: The model is newer than this ONNX Runtime
  keywords: [unsupported model ir version, with official released]
  when:
    message: 'Unsupported model IR version|only .?guarantees.? support for models stamped with official released onnx opset'
  cause: >-
    It was exported with a later ONNX format or opset, and the installed runtime is too old to read
    that.
  fix:
    - Upgrade onnxruntime, or re-export with an older `onnx` package or a lower opset.
  labels: [version-mismatch, onnxruntime]
  confidence: high
  zh:
    title: 模型比当前的 ONNX Runtime 更新
    cause: 它是用更新的 ONNX 格式或 opset 导出的，已安装的运行时太旧，无法读取。
    fix:
      - 升级 onnxruntime，或用较旧的 `onnx` 包、较低的 opset 重新导出。
  examples:
    match:
      - 'RuntimeError: [ONNXRuntimeError] : 1 : FAIL : Load model from m.onnx failed: Unsupported model IR version: 10, max supported IR version: 9'
    no_match:
      - 'RuntimeError: Unsupported model type'
      - 'RuntimeError: Failed to load model with error: Unknown model file format version.'

- id: onnxruntime-ir-version-unknown
  title: The model states no ONNX format version that this runtime knows
  keywords: [model file format version, missing model ir version]
  when:
    message: 'Unknown model file format version|Missing model IR version'
  cause: >-
    Usually the file has no IR version, because it is very old or was assembled by hand. Older
    runtimes say the same of a version that is too new for them.
  fix:
    - >-
      Print `onnx.load(path).ir_version`. If it is 0, the file needs to be exported again; otherwise
      upgrade ONNX Runtime.
  labels: [model-file, onnxruntime]
  confidence: medium
  zh:
    title: 模型没有声明该运行时认识的 ONNX 格式版本
    cause: 通常是文件太旧或由手工拼装，因而没有 IR 版本。旧版运行时遇到过新的版本也会这样报错。
    fix:
      - 打印 `onnx.load(path).ir_version`。如果是 0，需要重新导出该文件；否则请升级 ONNX Runtime。
  examples:
    match:
      - 'RuntimeError: Failed to load model with error: Unknown model file format version.'
    no_match:
      - 'RuntimeError: Unsupported model IR version: 10, max supported IR version: 9'

- id: onnxruntime-cuda-provider
  title: ONNX Runtime cannot load its CUDA provider
  keywords: [failed to load library, loadlibrary failed with, cuda_path is set]
  when:
    message: 'Failed to load library \S*onnxruntime_providers_(?:cuda|tensorrt)|LoadLibrary failed with error 126.{0,300}onnxruntime_providers|CUDA_PATH is set but CUDA wasn.?t able to be loaded'
  supersedes: [cuda-library-missing, python-shared-library-missing, framework-library-missing]
  cause: >-
    Usually the major version of CUDA or cuDNN is not the one that this `onnxruntime-gpu` was built
    for, or their libraries are not on the library path.
  fix:
    - >-
      Install the versions listed for this release (CUDA 12 and cuDNN 9 from 1.19), and add them to
      `LD_LIBRARY_PATH` or `PATH`. Importing `torch` first also loads them.
  labels: [gpu-setup, onnxruntime]
  confidence: medium
  zh:
    title: ONNX Runtime 无法加载 CUDA 执行后端
    cause: 通常是 CUDA 或 cuDNN 的大版本与当前 `onnxruntime-gpu` 构建时所用的不同，或相关的库不在搜索路径中。
    fix:
      - 安装该版本要求的依赖（1.19 起为 CUDA 12 和 cuDNN 9），并加入 `LD_LIBRARY_PATH` 或 `PATH`。先导入 `torch` 也能加载它们。
  examples:
    match:
      - 'RuntimeError: [ONNXRuntimeError] : 1 : FAIL : Failed to load library libonnxruntime_providers_cuda.so with error: libcublasLt.so.11: cannot open shared object file: No such file or directory'
    no_match:
      - 'RuntimeError: Failed to load library libfoo.so'

- id: onnxruntime-file-damaged
  title: The file is not a valid ONNX model
  keywords: [protobuf parsing failed, error parsing message]
  when:
    message: 'Protobuf parsing failed|Error parsing message with type .onnx\.ModelProto'
  cause: >-
    Usually the download is incomplete or corrupt, or the file is a Git LFS pointer or a model in
    another format.
  fix:
    - Compare its size with the source, delete it and download it again.
  labels: [model-file, onnxruntime]
  confidence: medium
  zh:
    title: 该文件不是有效的 ONNX 模型
    cause: 通常是下载不完整或已损坏，或该文件只是 Git LFS 指针、其他格式的模型。
    fix:
      - 与源文件对比大小，删除后重新下载。
  examples:
    match:
      - 'RuntimeError: [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from m.onnx failed:Protobuf parsing failed.'
    no_match:
      - 'RuntimeError: JSON parsing failed'

- id: onnxruntime-no-kernel
  title: ONNX Runtime has no kernel for this node
  keywords: [find an implementation]
  when:
    message: 'Could not find an implementation for (?:the node )?\S*\s?\S*\(\d+\)'
  cause: >-
    Usually the operator is not implemented for this data type (float64, int64 or int8), or its
    opset is newer than the runtime.
  fix:
    - >-
      Upgrade onnxruntime, or export with float32 and a lower opset. For `ConvInteger`, quantise the
      weights as `QUInt8`.
  labels: [model-file, onnxruntime]
  confidence: medium
  zh:
    title: ONNX Runtime 没有该节点的实现
    cause: 通常是该算子没有此数据类型（float64、int64 或 int8）的实现，或其 opset 比运行时更新。
    fix:
      - 升级 onnxruntime，或用 float32 和较低的 opset 导出。`ConvInteger` 请把权重量化为 `QUInt8`。
  examples:
    match:
      - 'RuntimeError: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Trilu(14) node with name ''a'''
    no_match:
      - 'RuntimeError: Could not find an implementation for the plugin'

- id: onnxruntime-out-of-memory
  title: ONNX Runtime ran out of memory
  keywords: [memory for requested, available memory of]
  when:
    message: 'Failed to allocate memory for requested buffer of size|Available memory of \d+ is smaller than requested bytes'
  cause: >-
    Usually the input or the batch is too large for the GPU memory, or the arena has grown with
    inputs of changing size.
  fix:
    - Lower the batch size or the input size, and set `arena_extend_strategy` to `kSameAsRequested`.
  labels: [out-of-memory, onnxruntime]
  confidence: medium
  zh:
    title: ONNX Runtime 内存不足
    cause: 通常是输入或批次对显存来说太大，或内存池随着不断变化的输入尺寸持续增长。
    fix:
      - 减小 batch size 或输入尺寸，并把 `arena_extend_strategy` 设为 `kSameAsRequested`。
  examples:
    match:
      - 'RuntimeError: BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 4294967296'
    no_match:
      - 'RuntimeError: Failed to allocate a port'

- id: tensorrt-engine-incompatible
  title: The TensorRT engine could not be loaded
  keywords: [object has no attribute, engine plan file is, version tag does, magic tag does]
  when:
    message: 'object has no attribute .create_execution_context|engine plan file is (?:not compatible with this version|generated on an incompatible device)|Version tag does not match|Magic tag does not match'
  cause: >-
    An engine works only with the TensorRT version and the kind of GPU that built it. Usually one of
    them differs, or the build itself failed.
  fix:
    - >-
      Build the engine again from the ONNX model on this machine, and read the `[TRT] [E]` lines
      above for the reason.
  labels: [version-mismatch, tensorrt]
  confidence: medium
  zh:
    title: TensorRT 引擎无法加载
    cause: 引擎只能在构建它的 TensorRT 版本和 GPU 型号上使用。通常是其中之一发生了变化，或构建本身就失败了。
    fix:
      - 在本机从 ONNX 模型重新构建引擎，并查看上方 `[TRT] [E]` 日志中的具体原因。
  examples:
    match:
      - 'AttributeError: ''NoneType'' object has no attribute ''create_execution_context'''
    no_match:
      - 'AttributeError: ''NoneType'' object has no attribute ''create'''

- id: tensorrt-api-removed
  title: The code was written for an older TensorRT
  keywords: [object has no attribute]
  when:
    message: 'tensorrt\.\w+. object has no attribute .(?<name>max_workspace_size|build_cuda_engine|build_engine|num_bindings|get_binding_\w+|binding_is_input|execute_async_v2|set_binding_shape|max_batch_size)'
  cause: The installed TensorRT has removed {name}. Version 10 replaced bindings with named tensors.
  fix:
    - >-
      Port it to `set_memory_pool_limit`, `build_serialized_network`, `num_io_tensors` and
      `execute_async_v3`, or install the TensorRT version that the code names.
  labels: [version-mismatch, tensorrt]
  confidence: high
  zh:
    title: 代码是针对旧版 TensorRT 编写的
    cause: 已安装的 TensorRT 已移除 {name}。10.0 起 binding 被具名张量取代。
    fix:
      - 改用 `set_memory_pool_limit`、`build_serialized_network`、`num_io_tensors` 和 `execute_async_v3`，或安装代码所要求的 TensorRT 版本。
  examples:
    match:
      - 'AttributeError: ''tensorrt.tensorrt.IBuilderConfig'' object has no attribute ''max_workspace_size'''
    no_match:
      - 'AttributeError: ''Config'' object has no attribute ''max_workspace_size'''
