# MindSpore.

- id: mindspore-device-target
  title: MindSpore could not load the backend for this device
  keywords: [unsupported device, create device context]
  when:
    message:
      - 'Unsupported device target (?<device>Ascend|GPU)'
      - 'Create device context failed, please make sure target device:(?<device>\w+)'
  supersedes: [ascend-environment-not-sourced, python-shared-library-missing, cuda-library-missing]
  cause: >-
    The {device} plug-in did not load, usually because the CANN or CUDA libraries are not on the
    library path or do not match this MindSpore release.
  fix:
    - >-
      On Ascend, source the CANN toolkit's `set_env.sh`; on a GPU, add CUDA and cuDNN to
      `LD_LIBRARY_PATH`.
    - Install the versions that this MindSpore release lists, then run `mindspore.run_check()`.
  labels: [installation, mindspore]
  confidence: medium
  zh:
    title: MindSpore 未能加载该设备的后端
    cause: '{device} 插件加载失败，通常是 CANN 或 CUDA 的库不在搜索路径中，或与当前 MindSpore 版本不配套。'
    fix:
      - 昇腾环境请 source CANN toolkit 的 `set_env.sh`；GPU 环境请把 CUDA 和 cuDNN 加入 `LD_LIBRARY_PATH`。
      - 安装与该 MindSpore 版本配套的软件，再运行 `mindspore.run_check()` 验证。
  examples:
    match:
      - 'RuntimeError: Unsupported device target Ascend. This process only supports one of the [''CPU''].'
    no_match:
      - 'RuntimeError: Unsupported device type'

- id: mindspore-out-of-memory
  title: The device ran out of memory
  keywords: [memory isn, memory not enough, malloc device memory]
  when:
    message:
      - 'Device\(id:\d+\) memory isn.t enough'
      - 'Memory not enough.{0,80}(?:alloc|free)'
      - 'Malloc device memory failed'
  cause: The network and batch need more device memory than MindSpore could get.
  fix:
    - Lower the batch size or sequence length, or turn on recomputation or model parallelism.
    - Check that no other process holds the device, and that `max_device_memory` suits the card.
  labels: [out-of-memory, mindspore]
  confidence: high
  zh:
    title: 设备显存不足
    cause: 网络和 batch 需要的显存超过了 MindSpore 能申请到的大小。
    fix:
      - 减小 batch size 或序列长度，或开启重计算、模型并行。
      - 确认没有其他进程占用设备，且 `max_device_memory` 与显存大小相符。
  examples:
    match:
      - 'RuntimeError: Device(id:0) memory isn''t enough and alloc failed, kernel name: Default/Conv2D-op1, alloc size: 411041792B.'
    no_match:
      - 'RuntimeError: Device(id:0) is busy'

- id: mindspore-kernel-select
  title: No kernel supports these input types
  keywords: [valid kernel info, select cpu, select gpu, unsupported op]
  when:
    message:
      - 'Can ?not (?:select|find) a valid kernel info'
      - 'Select (?:CPU|GPU) (?:kernel|operator).{0,60}fail'
      - 'Unsupported op \[\w+\] on (?:CPU|GPU|Ascend)'
  cause: Usually an input is float64 or int64, or the operator is not available on this device.
  fix:
    - >-
      Cast the inputs to float32 or int32, and check the operator's supported platforms in the API
      reference.
  labels: [shape-or-dtype, mindspore]
  confidence: medium
  zh:
    title: 没有支持该输入类型的算子实现
    cause: 通常是输入为 float64 或 int64，或该算子不支持当前设备。
    fix:
      - 把输入转为 float32 或 int32，并在 API 文档中确认该算子支持的平台。
  examples:
    match:
      - 'TypeError: Can not select a valid kernel info for [Conv2D] in AI CORE or AI CPU kernel info candidates list'
    no_match:
      - 'TypeError: Can not select a row'

- id: mindspore-checkpoint-shape
  title: The checkpoint does not fit the network
  keywords: [should have]
  when:
    message: 'load.param.into.net.{0,200}should have the same shape'
  cause: >-
    Usually the checkpoint was trained with another number of classes or model configuration, or is
    split for another parallel layout.
  fix:
    - >-
      Build the network with the checkpoint's configuration, or leave the final layer's parameters
      out when fine-tuning.
  labels: [model-file, mindspore]
  confidence: medium
  zh:
    title: checkpoint 与网络结构不匹配
    cause: 通常是 checkpoint 对应的类别数或模型配置不同，或它是按另一种并行策略切分的。
    fix:
      - 按 checkpoint 的配置构建网络；微调时可去掉最后一层的参数再加载。
  examples:
    match:
      - 'RuntimeError: For ''load_param_into_net'', head.weight in the argument ''net'' should have the same shape as head.weight in the argument ''parameter_dict''.'
    no_match:
      - 'RuntimeError: a and b should have the same shape'

- id: mindspore-branch-types
  title: Branches of a compiled graph return different types or shapes
  keywords: [join failed, cannot join the return]
  when:
    message: '(?:Type|Shape) Join Failed|Cannot join the return values of different branches'
  cause: >-
    Graph mode compiles both sides of a condition that depends on a tensor, and every pass of a
    loop, into one result with a single dtype and shape.
  fix:
    - Cast or reshape so that the branches named in the message agree, or run in PyNative mode.
  labels: [api-usage, mindspore]
  confidence: high
  zh:
    title: 静态图中各分支返回的类型或形状不一致
    cause: 静态图模式会把依赖张量的条件分支以及循环的每一轮编译成同一个结果，其数据类型和形状必须唯一。
    fix:
      - 通过类型转换或 reshape 使报错中提到的分支保持一致，或改用 PyNative 模式运行。
  examples:
    match:
      - 'TypeError: Cannot join the return values of different branches, perhaps you need to make them equal.'
    no_match:
      - 'RuntimeError: thread join failed'

- id: mindspore-batch-shapes
  title: Samples of different shapes are being batched
  keywords: [inconsistent batch shapes]
  when:
    message: 'Inconsistent batch shapes'
  cause: >-
    `batch` stacks each column as it is. Usually images were not resized, or sequences or box lists
    were not padded, before it.
  fix:
    - Resize or pad that column in a `map` before `batch`, or use `padded_batch`.
  labels: [data, mindspore]
  confidence: medium
  zh:
    title: 组 batch 的样本形状不一致
    cause: '`batch` 会把每一列直接堆叠起来。通常是在此之前没有统一图像尺寸，或没有对序列、检测框列表做填充。'
    fix:
      - 在 `batch` 之前用 `map` 对该列做缩放或填充，或改用 `padded_batch`。
  examples:
    match:
      - 'RuntimeError: Exception thrown from dataset pipeline. Inconsistent batch shapes, batch operation expects same shape for each data row'
    no_match:
      - 'RuntimeError: Inconsistent batch sizes'

- id: mindspore-call-depth
  title: The graph compiler nested too deeply
  keywords: [function call depth]
  when:
    message: 'Exceed function call depth limit'
  cause: >-
    Graph mode expands loops and calls while compiling. Usually a recursion has no end that the
    compiler can see, or a long Python loop is being unrolled.
  fix:
    - >-
      Check the recursion's end, and replace long loops with tensor operations. If the depth is
      real, raise the limit as the message describes.
  labels: [configuration, mindspore]
  confidence: medium
  zh:
    title: 图编译时的调用层级过深
    cause: 静态图模式在编译时会展开循环和函数调用。通常是递归没有编译器可见的终止条件，或展开了很长的 Python 循环。
    fix:
      - 检查递归的终止条件，并用张量运算代替长循环。如果确实需要这么深，请按报错提示调高上限。
  examples:
    match:
      - 'RuntimeError: Exceed function call depth limit 1000, (function call depth: 1001, simulate call depth: 998).'
    no_match:
      - 'RecursionError: maximum recursion depth exceeded'
