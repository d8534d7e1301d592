# Errors that PaddlePaddle raises while training or predicting.

- id: paddle-gpu-out-of-memory
  title: The GPU ran out of memory
  keywords: [out of memory, gpu memory, insufficient gpu]
  when:
    message:
      - 'Out of memory error on (?:GPU|XPU|NPU|DCU)'
      - 'Cannot malloc [\d.]+ ?\w+ GPU memory'
      - 'Insufficient GPU memory to allocat'
  supersedes: [cuda-out-of-memory]
  cause: The model and batch need more GPU memory than is free on the card.
  fix:
    - Lower the batch size, image size or sequence length; for training, turn on AMP or recompute.
    - >-
      Check with `nvidia-smi` that no other process holds the card, and run evaluation under
      `paddle.no_grad()`.
  labels: [out-of-memory, paddle]
  confidence: high
  zh:
    title: GPU 显存不足
    cause: 模型和 batch 需要的显存超过了显卡当前的空闲显存。
    fix:
      - 减小 batch size、图像尺寸或序列长度；训练时可开启 AMP 或 recompute。
      - 用 `nvidia-smi` 确认没有其他进程占用显卡，并在 `paddle.no_grad()` 下做评估。
  examples:
    match:
      - 'ResourceExhaustedError: Out of memory error on GPU 0. Cannot allocate 1.2GB memory on GPU 0, 15.1GB memory has been allocated'
    no_match:
      - 'MemoryError: Out of memory on the host'

- id: paddle-model-file-missing
  title: Paddle cannot open the model file
  keywords: [open file, load operator fail, model file path]
  when:
    message:
      - 'Cannot open file (?<path>[^\n,]{1,200}?)(?:, please confirm| for load)'
      - 'Load operator fail to open file (?<path>[^\n,]{1,200}),'
      - 'not find model file path (?<path>\S+)'
  cause: >-
    {path} could not be opened. Usually the model path is wrong or the file does not exist because
    the model was not exported for inference.
  fix:
    - >-
      Check that the model directory holds the `.pdmodel` (or `.json`) and `.pdiparams` files,
      unpacked and complete, and pass an absolute path.
    - >-
      A training checkpoint (`.pdparams`) must be exported first. Paddle 3 exports `.json`, which
      older inference code does not look for.
  labels: [model-file, paddle]
  confidence: medium
  zh:
    title: Paddle 打不开模型文件
    cause: 无法打开 {path}。通常是模型路径有误，或者还没有导出推理模型，文件并不存在。
    fix:
      - 确认模型目录下有完整且已解压的 `.pdmodel`（或 `.json`）和 `.pdiparams` 文件，并使用绝对路径。
      - 训练得到的 `.pdparams` 需要先导出。Paddle 3 导出的是 `.json`，旧的推理代码不会查找这种文件。
  examples:
    match:
      - 'RuntimeError: (NotFound) Cannot open file ./det/inference.pdmodel, please confirm whether the file is normal.'
      - 'ValueError: not find model file path ./rec/inference.pdmodel'
    no_match:
      - 'OSError: Cannot open file for writing'

- id: paddle-non-ascii-path
  title: The model's path holds non-ASCII characters
  keywords: [open file]
  when:
    message: '(?:Cannot|fail to) open file [A-Za-z]:[\\/][ -+\--~]{0,200}[^\x00-\x7f]'
  supersedes: [paddle-model-file-missing]
  cause: >-
    On Windows, Paddle usually cannot open a file whose path holds Chinese or other non-ASCII
    characters, even though the file is there.
  fix:
    - 'Move the model to a path of plain ASCII characters, such as `D:\models`, and pass that path.'
    - >-
      If it is the user name that is not ASCII, set the model directory yourself instead of using
      the default under the home folder.
  labels: [model-file, paddle]
  confidence: medium
  zh:
    title: 模型路径中含有非 ASCII 字符
    cause: 在 Windows 上，路径含有中文等非 ASCII 字符时，即使文件存在，Paddle 通常也无法打开。
    fix:
      - '把模型移到纯英文路径（如 `D:\models`），并使用该路径。'
      - 如果是用户名含中文，请显式指定模型目录，不要使用用户目录下的默认位置。
  examples:
    match:
      - 'RuntimeError: (NotFound) Cannot open file C:\Users\张三/.paddleocr/whl/det/inference.pdmodel, please confirm whether the file is normal.'
    no_match:
      - 'RuntimeError: (NotFound) Cannot open file C:\models\inference.pdmodel, please confirm 文件'

- id: paddle-model-unreadable
  title: Paddle cannot parse the model file
  keywords:
    - parse program
    - tensor version
    - deserialize to tensor
    - parse tensor desc
    - load partial data
    - model parameters
  when:
    message:
      - 'Fail(?:ed)? to parse program.desc'
      - 'tensor version \d+ is not supported'
      - 'Deserialize to tensor failed'
      - 'Cannot parse tensor desc'
      - 'not allowed to load partial data via load.combine'
      - 'An error occurred while loading model parameters'
  cause: >-
    Usually the file is an incomplete download, or the structure and parameter files come from
    different exports or Paddle versions.
  fix:
    - Delete the model folder, then download or export both files again.
    - >-
      Check that the two paths are not swapped, and that Paddle is no older than the version that
      exported them.
  labels: [model-file, paddle]
  confidence: medium
  zh:
    title: Paddle 无法解析模型文件
    cause: 通常是文件没有下载完整，或结构文件与参数文件来自不同的导出结果或 Paddle 版本。
    fix:
      - 删除模型目录，重新下载或导出这两个文件。
      - 确认两个路径没有写反，且 Paddle 版本不低于导出时的版本。
  examples:
    match:
      - 'ValueError: (InvalidArgument) Failed to parse program_desc from binary string.'
    no_match:
      - 'ValueError: Failed to parse the date'

- id: paddle-embedding-id-range
  title: An id lies outside the embedding table
  keywords: [embedding, 'ids[i]']
  when:
    message:
      - 'Variable value \(input\) of OP\((?:fluid\.layers|paddle\.nn\.functional)\.embedding\)'
      - 'ids\[i\] (?:<|>=?) (?:row.number|0|N)'
  cause: >-
    An input id is negative or not smaller than the embedding's size, so the vocabulary and the
    model disagree.
  fix:
    - Print the smallest and largest id, and make the embedding size at least the largest plus one.
    - Use the vocabulary that belongs to the model, and truncate text to the model's maximum length.
  labels: [data, paddle]
  confidence: high
  zh:
    title: id 超出了 embedding 表的范围
    cause: 输入的 id 为负数，或不小于 embedding 表的大小，说明词表与模型不一致。
    fix:
      - 打印 id 的最小值和最大值，确保 embedding 大小至少为最大 id 加一。
      - 使用与模型配套的词表，并把文本截断到模型的最大长度以内。
  examples:
    match:
      - 'ValueError: (InvalidArgument) Variable value (input) of OP(fluid.layers.embedding) expected >= 0 and < 512, but got 513.'
    no_match:
      - 'ValueError: (InvalidArgument) Variable value is empty'

- id: paddle-broadcast-mismatch
  title: Two tensors have shapes that do not broadcast
  keywords: [broadcast dimension]
  when:
    message: 'Broadcast dimension mismatch'
  cause: >-
    Usually the input size is not one that the model was built for, so two branches reach an
    element-wise operator with different shapes.
  fix:
    - >-
      Compare the two shapes in the message with the input shape and class count in the
      configuration.
    - For detection and segmentation models, resize or pad height and width to a multiple of 32.
  labels: [shape-or-dtype, paddle]
  confidence: medium
  zh:
    title: 两个张量的形状无法广播
    cause: 通常是输入尺寸不符合模型的要求，导致两个分支到达逐元素算子时形状不同。
    fix:
      - 对照报错中的两个形状，检查配置里的输入尺寸和类别数。
      - 对检测和分割模型，请把高和宽缩放或填充到 32 的倍数。
  examples:
    match:
      - 'ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [1, 96, 3, 20] and the shape of Y = [1, 96, 4, 20].'
    no_match:
      - 'ValueError: dimension mismatch'

- id: paddle-static-mode-needed
  title: Static-graph code is running in dynamic mode
  keywords: [dynamic graph mode, supported in static]
  when:
    message:
      - 'we turn on dynamic graph mode by default'
      - 'only supported in static (?:graph )?mode.{0,80}enable.static'
  cause: >-
    The code uses the static-graph API of Paddle 1.x, and Paddle 2 and later start in dynamic mode.
  fix:
    - Call `paddle.enable_static()` right after importing Paddle, before the network is built.
  labels: [api-usage, paddle]
  confidence: high
  zh:
    title: 静态图代码运行在了动态图模式下
    cause: 代码使用的是 Paddle 1.x 的静态图 API，而 Paddle 2 起默认是动态图模式。
    fix:
      - 在导入 Paddle 之后、组网之前调用 `paddle.enable_static()`。
  examples:
    match:
      - 'AssertionError: In PaddlePaddle 2.x, we turn on dynamic graph mode by default, and ''data()'' is only supported in static graph mode.'
    no_match:
      - 'AssertionError: graph mode is unknown'

- id: paddle-tensor-holds-no-memory
  title: An operator read a tensor that has no value
  keywords: [tensor holds, initialized yet, should]
  when:
    message:
      - 'Tensor holds no memory'
      - 'Tensor not initialized yet'
      - 'holder.? should not be null'
  unless:
    log: '(?i)\b(?:ctest|unittest|op_test)\b'
  cause: >-
    Usually an input was not fed, or the parameters were neither initialised nor loaded. A predictor
    shared between threads does the same.
  fix:
    - Feed every input, and in static mode run the startup program first.
    - Give each thread its own predictor (`predictor.clone()`), or put a lock around it.
  labels: [api-usage, paddle]
  confidence: medium
  zh:
    title: 算子读取了没有数据的张量
    cause: 通常是某个输入没有传入，或参数既未初始化也未加载。多个线程共用一个 predictor 也会如此。
    fix:
      - 传入所有输入；静态图下先运行 startup program。
      - 为每个线程单独创建 predictor（`predictor.clone()`），或加锁。
  examples:
    match:
      - 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    no_match:
      - 'RuntimeError: Tensor holds NaN'

- id: paddle-wrong-dtype
  title: A tensor has another data type than the operator expects
  keywords: [tensor holds, trying to retrieve, datatype of paddle]
  when:
    message:
      - 'Tensor holds the wrong type'
      - 'type of data we are trying to retrieve.{0,30}does not match'
      - 'DataType of Paddle Op \w+.{0,40}must be (?:the same|consistent)'
  cause: >-
    Usually the data comes from NumPy as float64, or as int32 on Windows, while Paddle expects
    float32 inputs and int64 labels.
  fix:
    - >-
      Cast in the dataset: `astype('float32')` for inputs, `astype('int64')` for ids and labels.
  labels: [shape-or-dtype, paddle]
  confidence: medium
  zh:
    title: 张量的数据类型与算子要求不符
    cause: 通常是 NumPy 数据默认为 float64（Windows 上整数默认为 int32），而 Paddle 需要 float32 的输入和 int64 的标签。
    fix:
      - 在数据集中转换类型：输入用 `astype('float32')`，id 和标签用 `astype('int64')`。
  examples:
    match:
      - 'ValueError: (InvalidArgument) Tensor holds the wrong type, it holds int, but desires to be int64_t.'
    no_match:
      - 'ValueError: wrong type of argument'

- id: paddle-empty-sample
  title: The trainer was given an empty sample
  keywords: [allocate 0 bytes]
  when:
    message: 'size != 0 allocate 0 bytes'
  cause: >-
    A zero-byte allocation usually means that the data reader produced an empty sample, slot or
    batch.
  fix:
    - Skip empty lines and zero-length sequences in the reader, or pad them with a placeholder id.
    - >-
      On a cluster, check that every node has data, and that the batch size is at least
      `trainer_count`.
  labels: [data, paddle]
  confidence: medium
  zh:
    title: 训练器读到了空样本
    cause: 申请 0 字节内存，通常说明数据 reader 产出了空的样本、slot 或 batch。
    fix:
      - 在 reader 中跳过空行和长度为 0 的序列，或用占位 id 填充。
      - 集群训练时，确认每个节点都分到了数据，且 batch size 不小于 `trainer_count`。
  examples:
    match:
      - 'F0312 10:02:11.512001  4410 MemoryHandle.cpp:52] Check failed: size != 0 allocate 0 bytes'
    no_match:
      - 'F0312 10:02:11.512001  4410 Matrix.cpp:52] Check failed: size != 4 bad width'

- id: paddle-label-range
  title: A label lies outside the range of classes
  keywords: [label value should, value of label, target, label should]
  when:
    message:
      - 'label value should (?:be )?(?:less than|>= 0)'
      - '(?:value of label|Target -?\d+ is out of (?:upper|lower) bound)(?:.{0,20}expected >= 0|\.)'
      - 'label should not out of bound'
  cause: A class label is negative or not smaller than the number of classes that the model outputs.
  fix:
    - Number the labels from 0, and set `num_classes` to the largest label plus one.
    - >-
      In segmentation masks, store class ids and not colours; pass any ignored value as
      `ignore_index`.
  labels: [data, paddle]
  confidence: high
  zh:
    title: 标签超出了类别范围
    cause: 某个类别标签为负数，或不小于模型输出的类别数。
    fix:
      - 标签从 0 开始编号，并把 `num_classes` 设为最大标签加一。
      - 分割标注中应保存类别 id 而不是颜色值；需要忽略的值通过 `ignore_index` 指定。
  examples:
    match:
      - 'ValueError: (InvalidArgument) label value should less than the shape of axis dimension when label value(10) not equal to ignore_index(-100)'
    no_match:
      - 'ValueError: label value is missing'

- id: paddle-conv-channels
  title: The input's channels do not match the convolution
  keywords: [channels should]
  when:
    message: 'number of input.s channels should be equal to filter.s channels'
  cause: >-
    Usually the image is grayscale or RGBA, or is laid out as NHWC where the layer expects NCHW.
  fix:
    - >-
      Convert images to RGB and transpose them with `(2, 0, 1)`, or set the first layer's
      `in_channels` to match.
  labels: [shape-or-dtype, paddle]
  confidence: medium
  zh:
    title: 输入通道数与卷积层不匹配
    cause: 通常是图像为灰度图或 RGBA，或者数据排布是 NHWC，而卷积层需要 NCHW。
    fix:
      - 把图像转为 RGB 并按 `(2, 0, 1)` 转置，或修改第一层的 `in_channels`。
  examples:
    match:
      - 'ValueError: (InvalidArgument) The number of input''s channels should be equal to filter''s channels * groups for Op(Conv).'
    no_match:
      - 'ValueError: number of channels is unknown'

- id: paddle-matmul-shape
  title: The input does not fit a linear layer
  keywords: [has error dim, irst matrix]
  when:
    message:
      - 'Input\(Y\) has error dim'
      - '[Ff]irst matrix.s width (?:must|should) be equal (?:with|to) second'
  cause: >-
    Usually a linear layer's `in_features` differs from the last dimension of its input, because the
    input size changed or it was not flattened.
  fix:
    - Print the input's shape just before the layer, and set `in_features` to its last dimension.
  labels: [shape-or-dtype, paddle]
  confidence: medium
  zh:
    title: 输入与全连接层的维度不匹配
    cause: 通常是全连接层的 `in_features` 与输入的最后一维不一致，原因是输入尺寸变了或没有展平。
    fix:
      - 打印进入该层前的输入形状，把 `in_features` 设为它的最后一维。
  examples:
    match:
      - 'ValueError: (InvalidArgument) Input(Y) has error dim.Y''dims[0] must be equal to 400But received Y''dims[0] is 256'
    no_match:
      - 'ValueError: Input(Y) is null'

- id: paddle-reshape-size
  title: A reshape does not fit the tensor's size
  keywords: [reshapeop is invalid]
  when:
    message: 'shape. (?:attribute )?in ReshapeOp is invalid'
  cause: >-
    Usually the shape is fixed for one batch size or input size, and this input has another, as the
    last batch of an epoch does.
  fix:
    - >-
      Use `-1` for the batch dimension, and resize inputs to the size that the model was built or
      exported with.
  labels: [shape-or-dtype, paddle]
  confidence: medium
  zh:
    title: reshape 的目标形状与张量大小不符
    cause: 通常是目标形状按固定的 batch size 或输入尺寸写死了，而这次输入不同，比如每轮的最后一个 batch。
    fix:
      - batch 维使用 `-1`，并把输入缩放到组网或导出时的尺寸。
  examples:
    match:
      - 'ValueError: (InvalidArgument) The ''shape'' in ReshapeOp is invalid. The input tensor X''size must be equal to the capacity of ''shape''.'
    no_match:
      - 'ValueError: The shape is invalid'

- id: paddle-feed-shape
  title: The data does not have the declared shape
  keywords: [have dimensions]
  when:
    message: 'The fee?d(?:ed)? Variable .{1,60} should have dimensions'
  cause: >-
    The array that was fed differs from the shape given to `data()`. Usually the batch dimension is
    missing or the channels are last.
  fix:
    - >-
      Reshape or transpose the array to the shape in the message, and declare varying dimensions as
      `None`.
  labels: [shape-or-dtype, paddle]
  confidence: medium
  zh:
    title: 输入数据与声明的形状不一致
    cause: 传入的数组与 `data()` 声明的形状不同。通常是缺少 batch 维，或通道维放在了最后。
    fix:
      - 把数组变换成报错中要求的形状，并把可变的维度声明为 `None`。
  examples:
    match:
      - 'ValueError: The fed Variable ''image'' should have dimensions = 4, shape = (-1, 3, 224, 224), but received fed shape [3, 224, 224] on each device'
    no_match:
      - 'ValueError: Variable image is not fed'

- id: paddle-zero-dim-tensor
  title: The code predates Paddle's scalar tensors
  keywords: ['0-dimensional', 'range of [0, 0)']
  when:
    message: 'array is 0-dimensional, but 1 were indexed|axis is expected to be in range of \[0, 0\)'
    frame: '(?i)(?:^|/)(?:paddle\w*|ppdet|ppocr|ppcls)/(?:\w+/){0,5}\w+\.py:'
  cause: >-
    Since Paddle 2.5, losses and sums have no dimensions instead of shape `[1]`. Usually an older
    kit still indexes or concatenates them.
  fix:
    - Upgrade the kit, including any copy that pip installed, or use Paddle 2.4.
    - >-
      In your own code, replace `x.numpy()[0]` with `float(x)`, and `concat` of scalars with
      `stack`.
  labels: [version-mismatch, paddle]
  confidence: medium
  zh:
    title: 代码写于 Paddle 引入 0 维张量之前
    cause: 从 Paddle 2.5 起，loss 和求和的结果是 0 维张量，形状不再是 `[1]`。通常是旧版套件仍在对它们做索引或拼接。
    fix:
      - 升级套件（包括通过 pip 安装的那一份），或使用 Paddle 2.4。
      - 自己的代码中，请把 `x.numpy()[0]` 改为 `float(x)`，把对标量的 `concat` 改为 `stack`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/paddle/tensor/manipulation.py", line 42, in concat
        ValueError: (InvalidArgument) The axis is expected to be in range of [0, 0), but got 0
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/stats.py", line 42, in mean
        IndexError: too many indices for array: array is 0-dimensional, but 1 were indexed

- id: paddle-model-newer
  title: The model was exported by a newer Paddle
  keywords: [type of attribute]
  when:
    message: 'Type of attribute: \w+ is not right'
  cause: >-
    Paddle 3.1 changed how some operators' attributes are stored. Usually a model exported with it
    is being loaded by Paddle 3.0.
  fix:
    - >-
      Upgrade `paddlepaddle` or the C++ inference library to at least the exporting version, or
      export again with the version that you deploy.
  labels: [version-mismatch, paddle]
  confidence: medium
  zh:
    title: 模型是由更新版本的 Paddle 导出的
    cause: Paddle 3.1 修改了部分算子属性的存储方式。通常是在用 Paddle 3.0 加载由它导出的模型。
    fix:
      - 把 `paddlepaddle` 或 C++ 推理库升级到不低于导出时的版本，或用部署所用的版本重新导出。
  examples:
    match:
      - 'ValueError: (InvalidArgument) Type of attribute: strides is not right.'
    no_match:
      - 'TypeError: Type of attribute is unknown'
