# PyTorch: memory, devices, shapes, data types and autograd.

- id: torch-cuda-out-of-memory
  title: The GPU ran out of memory
  keywords: [out of memory, exceed allowed memory]
  when:
    message:
      - '(?:CUDA|HIP|XPU) out of memory'
      - 'Allocation on device \d* ?would exceed allowed memory'
  supersedes: [cuda-out-of-memory]
  cause: The model, its activations and the batch need more GPU memory than is free on the card.
  fix:
    - >-
      Lower the batch size, sequence length or resolution, or use half precision or gradient
      checkpointing.
    - >-
      Check `nvidia-smi` for other processes. If use grows with every step, something is keeping
      tensors alive.
    - If much is reserved but unallocated, set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`.
  labels: [out-of-memory, pytorch]
  confidence: high
  zh:
    title: GPU 显存不足
    cause: 模型、激活值和 batch 需要的显存超过了显卡当前的空闲显存。
    fix:
      - 减小 batch size、序列长度或分辨率，或使用半精度、梯度检查点。
      - 用 `nvidia-smi` 查看是否有其他进程。如果占用随步数持续增长，说明有张量一直没有释放。
      - 如果大量显存已保留却未分配，可设置 `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`。
  examples:
    match:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'
    no_match:
      - 'RuntimeError: DefaultCPUAllocator: not enough memory'

- id: torch-device-mismatch
  title: Tensors on different devices met in one operation
  keywords:
    - expected all tensors
    - indices should be
    - expected object of
    - arguments are located
    - placeholder storage has
    - input type (torch
    - expected device c
  when:
    message:
      - 'Expected all tensors to be on the same device|indices should be either on cpu or on the same device|Expected object of (?:backend|device type) (?:CUDA|CPU|cuda|cpu) but got|arguments are located on different GPUs|Placeholder storage has not been allocated on MPS'
      - 'Input type \((?:torch\.\w+Tensor\) and weight type \(torch\.cuda|torch\.cuda\.\w+\) and weight type \(torch\.\w+Tensor)'
      - 'expected device (?:cuda:\d|cpu) but got device'
  cause: >-
    Usually an input, a submodule or a tensor created inside `forward` was not moved with the rest.
    That may be in the calling code or in the library.
  fix:
    - >-
      Print `.device` of the operands in the last frame, and move the odd one with `x =
      x.to(device)`.
    - >-
      Keep a module's tensors in `register_buffer` and its layers in `nn.ModuleList`; with
      `device_map="auto"`, try a single GPU.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 同一个运算中的张量位于不同设备
    cause: 通常是某个输入、子模块或在 `forward` 中新建的张量没有随其余部分一起移动。问题可能在调用方，也可能在库内部。
    fix:
      - 打印最后一帧中各操作数的 `.device`，用 `x = x.to(device)` 移动不一致的那个。
      - 模块中的张量用 `register_buffer` 注册，层放入 `nn.ModuleList`；使用 `device_map="auto"` 时可先试单卡。
  examples:
    match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
      - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'
    no_match:
      - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.cuda.HalfTensor) should be the same'

- id: torch-dtype-mismatch
  title: The input and the weights have different data types
  keywords:
    - input type
    - same dtype
    - scalar type half
    - scalar type float
    - scalar type double
    - scalar type bfloat16
    - but expected float
    - but expected half
    - expected double
    - expected query
  when:
    message:
      - 'Input type \([\w.: ]+\) and (?:weight|bias) type \([\w.: ]+\) should be the same'
      - 'mat1 and mat2 (?:must have|to have) the same dtype'
      - '[Ee]xpected (?:object of )?scalar type (?:Half|Float|Double|BFloat16) but (?:found|got scalar type) (?:Half|Float|Double|BFloat16|Byte)'
      - 'Found dtype \w+ but expected (?:Float|Half|Double)|Expected query, key, and value to have the same dtype'
  unless:
    message: '\(torch\.\w+Tensor\) and weight type \(torch\.cuda|\(torch\.cuda\.\w+\) and weight type \(torch\.\w+Tensor'
  cause: >-
    Usually a half-precision model gets float32 input, or the data came from NumPy as float64 or
    uint8.
  fix:
    - >-
      Cast the input to the model's dtype (`x.float()`, `x.to(model.dtype)`), and load all parts of
      the model in one dtype.
    - For mixed precision, run the forward pass under `torch.autocast`.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 输入与权重的数据类型不一致
    cause: 通常是半精度模型收到了 float32 的输入，或来自 NumPy 的数据是 float64 或 uint8。
    fix:
      - 把输入转为模型的类型（`x.float()`、`x.to(model.dtype)`），并用同一种类型加载模型的各个部分。
      - 使用混合精度时，在 `torch.autocast` 下执行前向计算。
  examples:
    match:
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'
      - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.cuda.HalfTensor) should be the same'
    no_match:
      - 'RuntimeError: expected scalar type Long but found Float'

- id: torch-needs-long
  title: Labels or indices are not 64-bit integers
  keywords: [scalar type long, expected tensor, implemented]
  when:
    message: '[Ee]xpected (?:object of )?scalar type Long but (?:found|got)|Expected tensor for argument #1 .indices. to have|"nll_loss\w+" not implemented for .(?:Int|Float|Double)'
  cause: >-
    Class labels and embedding indices must be `torch.long`. Usually they were made as floats, or as
    int32 by NumPy on Windows.
  fix:
    - Convert them with `.long()`, and leave them out when casting a batch to float.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 标签或索引不是 64 位整数
    cause: 类别标签和 embedding 索引必须是 `torch.long`。通常是它们被创建成了浮点数，或在 Windows 上被 NumPy 创建成了 int32。
    fix:
      - 用 `.long()` 转换；把 batch 转为浮点数时不要包含它们。
  examples:
    match:
      - 'RuntimeError: expected scalar type Long but found Int'
    no_match:
      - 'RuntimeError: expected scalar type Half but found Float'

- id: torch-half-on-cpu
  title: A half-precision model is running on the CPU
  keywords: [implemented]
  when:
    message: '(?:cpu.?|CPU|LayerNormKernelImpl|lastdim.kernel.impl|slow.conv\w+|unfolded2d\w+|compute.indices.weights\w*)\W{1,2} not implemented for .Half'
  cause: >-
    This PyTorch version has no float16 kernel for the operation on the CPU, so the model, or an
    offloaded part of it, is not on a GPU.
  fix:
    - On the CPU, load the model in float32 (`model.float()`) or bfloat16.
    - If you meant to use a GPU, check `torch.cuda.is_available()` and move the model there.
  labels: [shape-or-dtype, pytorch]
  confidence: high
  zh:
    title: 半精度模型运行在了 CPU 上
    cause: 当前 PyTorch 版本在 CPU 上没有该运算的 float16 实现，说明模型（或被 offload 的部分）不在 GPU 上。
    fix:
      - 在 CPU 上请用 float32（`model.float()`）或 bfloat16 加载模型。
      - 如果本想使用 GPU，请检查 `torch.cuda.is_available()` 并把模型移过去。
  examples:
    match:
      - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''
    no_match:
      - 'RuntimeError: "addmm_cuda" not implemented for ''Long'''

- id: torch-bfloat16-kernel
  title: This PyTorch has no bfloat16 kernel for the operation
  keywords: [implemented]
  when:
    message: '"(?<operation>\w+)" not implemented for .BFloat16'
  cause: >-
    Support for bfloat16 grew with each release, so usually PyTorch is too old to run {operation} in
    it.
  fix:
    - Upgrade PyTorch, or run this step in float32 or float16.
  labels: [version-mismatch, pytorch]
  confidence: medium
  zh:
    title: 当前 PyTorch 没有该运算的 bfloat16 实现
    cause: bfloat16 的支持是逐版本完善的，所以通常是 PyTorch 太旧，{operation} 还不支持该类型。
    fix:
      - 升级 PyTorch，或用 float32、float16 执行这一步。
  examples:
    match:
      - 'RuntimeError: "triu_tril_cuda_template" not implemented for ''BFloat16'''
    no_match:
      - 'RuntimeError: "triu_tril_cuda_template" not implemented for ''Bool'''

- id: torch-to-numpy
  title: The tensor cannot be turned into a NumPy array as it is
  keywords: [tensor to numpy, call numpy() on, got unsupported scalartype bfloat16]
  when:
    message: 'can.t convert (?:cuda|CUDA|mps|npu)(?:: ?\d+)? (?:device type )?tensor to numpy|Can.t call numpy\(\) on (?:Tensor|Variable) that requires grad|Got unsupported ScalarType BFloat16'
  cause: >-
    NumPy needs CPU memory, no gradient and a type that it knows. The conversion is often implicit,
    in `np.array`, Matplotlib or scikit-learn.
  fix:
    - Pass `x.detach().cpu().float().numpy()` at that place, also for tensors inside lists.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 该张量不能直接转为 NumPy 数组
    cause: NumPy 要求数据在 CPU 上、不带梯度，且是它支持的类型。转换常常是隐式发生的，比如在 `np.array`、Matplotlib 或 scikit-learn 中。
    fix:
      - 在该处传入 `x.detach().cpu().float().numpy()`，列表中的张量也要这样处理。
  examples:
    match:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'
    no_match:
      - 'TypeError: can''t convert np.ndarray of type numpy.object_'

- id: torch-linear-shape
  title: The input does not fit a linear layer
  keywords: [multiplied, size mismatch]
  when:
    message:
      - 'mat1 and mat2 shapes cannot be multiplied \((?<left>\d+x\d+) and (?<right>\d+x\d+)\)'
      - 'size mismatch, m1: \[(?<left>\d+ x \d+)\], m2: \[(?<right>\d+ x \d+)\]'
  cause: >-
    The input is {left} and the weights are {right}. Usually the layer's `in_features` was set for
    another input size, or parts of different models are combined.
  fix:
    - >-
      Make `in_features` equal to the input's last dimension, or resize and flatten the input as the
      model expects.
    - Check that the encoder, adapter and checkpoint belong to the same base model.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 输入与全连接层的维度不匹配
    cause: 输入是 {left}，权重是 {right}。通常是该层的 `in_features` 是按另一种输入尺寸设置的，或混用了不同模型的部件。
    fix:
      - 让 `in_features` 等于输入的最后一维，或按模型的要求缩放并展平输入。
      - 确认编码器、适配器和 checkpoint 属于同一个基础模型。
  examples:
    match:
      - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x3136 and 1024x10)'
    no_match:
      - 'RuntimeError: mat1 must be a matrix'

- id: torch-broadcast-shape
  title: Two tensors have shapes that do not broadcast
  keywords: [size of tensor]
  when:
    message: 'size of tensor a \((?<a>\d+)\) must match the size of tensor b \((?<b>\d+)\)'
  cause: >-
    One operand has {a} entries where the other has {b}. Usually the input size, sequence length or
    number of classes differs from what the model was set up for.
  fix:
    - Print both shapes in the last frame, and find which setting each number comes from.
    - Truncate text to the model's maximum length, and resize images to a multiple of its stride.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 两个张量的形状无法广播
    cause: 同一维度上一个操作数是 {a}，另一个是 {b}。通常是输入尺寸、序列长度或类别数与模型的设定不一致。
    fix:
      - 打印最后一帧中两者的形状，找出这两个数字各自来自哪项设置。
      - 把文本截断到模型的最大长度，把图像缩放到模型步长的倍数。
  examples:
    match:
      - 'RuntimeError: The size of tensor a (600) must match the size of tensor b (512) at non-singleton dimension 1'
    no_match:
      - 'RuntimeError: The size of tensor is zero'

- id: torch-concat-shape
  title: Tensors to be concatenated differ in size
  keywords: [except in dimension]
  when:
    message: 'Sizes of tensors must match except in dimension'
  unless:
    frame: 'collate'
  cause: >-
    In networks with skip connections, this usually means that the input's height or width is not a
    multiple of the total stride.
  fix:
    - >-
      Resize or pad the input to a multiple of 32 (64 for some models); otherwise print the shapes
      given to `torch.cat`.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 要拼接的张量尺寸不一致
    cause: 在带跳跃连接的网络中，这通常说明输入的高或宽不是总步长的倍数。
    fix:
      - 把输入缩放或填充到 32 的倍数（部分模型为 64）；否则请打印传给 `torch.cat` 的各个形状。
  examples:
    match:
      - 'RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 38 but got size 37 for tensor number 1 in the list.'
    no_match:
      - 'RuntimeError: Tensors must have same number of dimensions'

- id: torch-view-shape
  title: A reshape does not fit the tensor's size
  keywords: [invalid for input]
  when:
    message: 'shape .?(?<shape>\[[-\d, ]+\]).? is invalid for input of size'
  cause: >-
    The target shape {shape} usually comes from a setting (classes, heads, input size) that does not
    match the actual layer, weights or input.
  fix:
    - Divide the size in the message by the known dimensions to see which one is off.
    - >-
      Check that the configuration belongs to these weights, and that every setting that depends on
      the class count was changed.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: reshape 的目标形状与张量大小不符
    cause: 目标形状 {shape} 通常来自某项设置（类别数、注意力头数、输入尺寸），而它与实际的层、权重或输入不符。
    fix:
      - 用报错中的大小除以已知的各个维度，找出不一致的那一维。
      - 确认配置与权重配套，且所有依赖类别数的设置都已修改。
  examples:
    match:
      - 'RuntimeError: shape ''[16, 3, 85, 13, 13]'' is invalid for input of size 48672'
    no_match:
      - 'RuntimeError: shape is unknown'

- id: torch-conv-channels
  title: The input's channels do not match the convolution
  keywords: [channels]
  when:
    message: 'to have (?<expected>\d+) channels, but got (?<actual>\d+) channels'
  cause: >-
    The layer takes {expected} channels and got {actual}. Usually the image is grayscale or RGBA, or
    is laid out as height, width, channels.
  fix:
    - >-
      Convert images with `.convert("RGB")` and permute them to (N, C, H, W), or set `in_channels`
      to match.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 输入通道数与卷积层不匹配
    cause: 该层需要 {expected} 个通道，实际是 {actual} 个。通常是图像为灰度图或 RGBA，或按高、宽、通道的顺序排布。
    fix:
      - 用 `.convert("RGB")` 转换图像并调整为 (N, C, H, W)，或修改 `in_channels`。
  examples:
    match:
      - 'RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[1, 4, 224, 224] to have 3 channels, but got 4 channels instead'
    no_match:
      - 'RuntimeError: too many channels'

- id: torch-input-too-small
  title: The input is too small for the network
  keywords: [greater than actual, output size]
  when:
    message: 'Kernel size can.t be greater than actual input size|Output size is too small'
  cause: >-
    Downsampling has shrunk it below the kernel's size, usually because one image or audio clip is
    very small or empty.
  fix:
    - Pad or resize inputs to the model's minimum size, and filter out the shortest samples.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 输入尺寸对该网络来说太小
    cause: 经过下采样后输入已小于卷积核，通常是某张图片或某段音频过小或为空。
    fix:
      - 把输入填充或缩放到模型要求的最小尺寸，并过滤掉过短的样本。
  examples:
    match:
      - 'RuntimeError: Calculated padded input size per channel: (2). Kernel size: (3). Kernel size can''t be greater than actual input size'
    no_match:
      - 'RuntimeError: Kernel size must be odd'

- id: torch-batchnorm-single
  title: BatchNorm got a batch of one sample
  keywords: [channel when training]
  when:
    message: 'Expected more than 1 value per channel when training'
  cause: >-
    In training mode BatchNorm cannot take statistics from one value, as when the last batch of an
    epoch has a single sample.
  fix:
    - >-
      Set `drop_last=True` and use at least two samples on each GPU; for inference, call
      `model.eval()`.
  labels: [shape-or-dtype, pytorch]
  confidence: high
  zh:
    title: BatchNorm 收到了只有一个样本的 batch
    cause: 训练模式下 BatchNorm 无法从单个值计算统计量，比如每轮最后一个 batch 只剩一个样本时。
    fix:
      - 设置 `drop_last=True`，并保证每张卡至少两个样本；推理时请调用 `model.eval()`。
  examples:
    match:
      - 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 256, 1, 1])'
    no_match:
      - 'ValueError: Expected more than 1 value to unpack'

- id: torch-loss-target-shape
  title: The targets do not have the shape that the loss expects
  keywords: [expected input batch, target not supported, input size, targets supported]
  when:
    message: 'Expected input batch.size \(\d+\) to match target batch.size|multi-target not supported|[Tt]arget size \(torch\.Size.{0,60}(?:must be the same as|different to the) input size|only batches of spatial targets supported'
  cause: >-
    Usually the labels are one-hot or have an extra dimension, or a reshape in the model has changed
    the batch dimension.
  fix:
    - >-
      Print both shapes. Cross-entropy takes logits (N, C) and class indices (N); the binary losses
      take equal shapes.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 标签的形状不符合损失函数的要求
    cause: 通常是标签为 one-hot 或多了一维，或模型中的 reshape 改变了 batch 维。
    fix:
      - 打印两者的形状。交叉熵需要 (N, C) 的 logits 和 (N) 的类别索引；二分类损失要求两者形状相同。
  examples:
    match:
      - 'ValueError: Expected input batch_size (128) to match target batch_size (32).'
    no_match:
      - 'ValueError: batch_size must be positive'

- id: torch-label-range
  title: A class label is out of range
  keywords: [t >= 0, is out of bounds, target >= 0]
  when:
    message: 'device.side assert|Target -?\d+ is out of bounds|cur.target|< n.classes|CUBLAS|CUDNN'
    log: 't >= 0 && t < n.classes|Target -?\d+ is out of bounds|cur.target >= 0 && cur.target < n.classes'
  supersedes:
    - cuda-device-assert
    - cublas-not-initialized
    - cublas-call-failed
    - cudnn-not-initialized
  cause: >-
    A target label is negative or not smaller than the number of classes that the model outputs.
  fix:
    - Print the smallest and largest label; they must lie in 0 to `num_classes - 1`.
    - >-
      Resize the last layer or renumber the labels, and pass a void value such as 255 as
      `ignore_index`.
  labels: [data, pytorch]
  confidence: high
  zh:
    title: 类别标签超出范围
    cause: 某个标签为负数，或不小于模型输出的类别数。
    fix:
      - 打印标签的最小值和最大值，它们必须在 0 到 `num_classes - 1` 之间。
      - 调整最后一层的大小或重新给标签编号；255 之类的无效值通过 `ignore_index` 指定。
  examples:
    match:
      - |
        Loss.cu:250: nll_loss_forward: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
        RuntimeError: CUDA error: device-side assert triggered
      - 'IndexError: Target 10 is out of bounds.'
    no_match:
      - 'RuntimeError: CUDA error: device-side assert triggered'

- id: torch-embedding-range
  title: An id lies outside the embedding table
  keywords: [side assert, range in self, srcindex, cublas]
  when:
    message: 'device.side assert|index out of range in self|srcIndex|CUBLAS'
    log: 'srcIndex < srcSelectDimSize|index out of range in self'
  supersedes: [cuda-device-assert, cublas-not-initialized, cublas-call-failed]
  cause: >-
    Usually a token id is not smaller than the vocabulary size, or the sequence is longer than the
    model's position embeddings.
  fix:
    - >-
      After adding tokens, call `model.resize_token_embeddings(len(tokenizer))`; use the tokenizer
      that belongs to the model.
    - Truncate inputs to the model's maximum length.
  labels: [data, pytorch]
  confidence: medium
  zh:
    title: id 超出了 embedding 表的范围
    cause: 通常是某个 token id 不小于词表大小，或序列长度超过了模型位置编码的范围。
    fix:
      - 添加 token 之后调用 `model.resize_token_embeddings(len(tokenizer))`，并使用与模型配套的 tokenizer。
      - 把输入截断到模型的最大长度。
  examples:
    match:
      - |
        Indexing.cu:1289: indexSelectLargeIndex: block: [6,0,0], thread: [0,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
        RuntimeError: CUDA error: device-side assert triggered
      - 'IndexError: index out of range in self'
    no_match:
      - 'IndexError: list index out of range'

- id: torch-bce-range
  title: Binary cross-entropy got values outside 0 to 1
  keywords: [side assert, should be between]
  when:
    message: 'device.side assert|all elements of (?:input|target) should be between'
    log: '(?:input|target).val >= zero && (?:input|target).val <= one|all elements of (?:input|target) should be between 0 and 1'
  supersedes: [cuda-device-assert]
  cause: Usually the model's output has become NaN or has no sigmoid, or the masks hold 0 and 255.
  fix:
    - >-
      Use `BCEWithLogitsLoss` on raw outputs, scale the targets to 0 to 1, and lower the learning
      rate if NaN appears.
  labels: [numerics, pytorch]
  confidence: medium
  zh:
    title: 二元交叉熵的输入不在 0 到 1 之间
    cause: 通常是模型输出变成了 NaN 或缺少 sigmoid，或掩码的取值是 0 和 255。
    fix:
      - 对原始输出使用 `BCEWithLogitsLoss`，把标签缩放到 0 到 1；出现 NaN 时请降低学习率。
  examples:
    match:
      - 'RuntimeError: all elements of input should be between 0 and 1'
    no_match:
      - 'RuntimeError: all elements must be finite'

- id: torch-inplace-autograd
  title: A tensor needed for the backward pass was overwritten
  keywords: [place operation, modified inplace]
  when:
    message: 'modified by an inplace operation|is being (?:used in an in-place operation|modified inplace)'
  cause: >-
    Usually the cause is `+=`, slice assignment or `inplace=True`, or an `optimizer.step()` between
    a forward pass and its `backward()`.
  fix:
    - >-
      Find the operation with `torch.autograd.set_detect_anomaly(True)`, and make it out of place or
      `.clone()` first.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 反向传播需要的张量被原地修改了
    cause: 通常是 `+=`、切片赋值或 `inplace=True` 造成的，或是在前向计算与对应的 `backward()` 之间调用了 `optimizer.step()`。
    fix:
      - 用 `torch.autograd.set_detect_anomaly(True)` 找到该操作，改为非原地写法，或先 `.clone()`。
  examples:
    match:
      - 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation'
    no_match:
      - 'RuntimeError: inplace must be a bool'

- id: torch-no-grad
  title: The loss is not connected to any trainable parameter
  keywords: [require grad]
  when:
    message: 'does not require grad and does not have a grad.fn'
  cause: >-
    Usually every parameter is frozen, or the graph was cut by `no_grad`, `.detach()`, `.item()` or
    `argmax`.
  fix:
    - Check `requires_grad` on the parameters, and follow `grad_fn` from the output to the loss.
    - >-
      With LoRA and gradient checkpointing, call `model.enable_input_require_grads()` or set
      `use_reentrant=False`.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: loss 与任何可训练参数都没有关联
    cause: 通常是所有参数都被冻结了，或计算图被 `no_grad`、`.detach()`、`.item()`、`argmax` 截断了。
    fix:
      - 检查参数的 `requires_grad`，并从输出到 loss 逐步查看 `grad_fn`。
      - 同时使用 LoRA 和梯度检查点时，调用 `model.enable_input_require_grads()` 或设置 `use_reentrant=False`。
  examples:
    match:
      - 'RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn'
    no_match:
      - 'RuntimeError: grad can be implicitly created only for scalar outputs'

- id: torch-backward-twice
  title: The same graph was used in two backward passes
  keywords: [backward through]
  when:
    message: 'Trying to backward through the graph a second time'
  cause: >-
    Usually a tensor from the previous step, such as a hidden state or a running loss, is carried
    into this one with its graph attached.
  fix:
    - >-
      `.detach()` what is carried between steps, or add the losses and call `backward()` once;
      `retain_graph=True` mostly hides the fault.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 同一个计算图被反向传播了两次
    cause: 通常是上一步的某个张量（如隐藏状态或累计的 loss）连同计算图一起带到了这一步。
    fix:
      - 对跨步传递的张量调用 `.detach()`，或把各项 loss 相加后只调用一次 `backward()`；`retain_graph=True` 多半只是掩盖问题。
  examples:
    match:
      - 'RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed).'
    no_match:
      - 'RuntimeError: Trying to resize storage'

- id: torch-unscale-fp16
  title: Mixed precision needs float32 trainable weights
  keywords: [unscale fp16 gradients, implemented]
  when:
    message: 'Attempting to unscale FP16 gradients|non.finite.check.and.unscale.cuda. not implemented for .BFloat16'
  supersedes: [torch-bfloat16-kernel]
  cause: >-
    The trainable parameters were loaded in half precision, and the fp16 gradient scaler works only
    on float32 ones.
  fix:
    - >-
      Load the model, or at least its trainable (LoRA) parameters, in float32; or train with bf16
      and no scaler.
  labels: [configuration, pytorch]
  confidence: high
  zh:
    title: 混合精度训练要求可训练权重为 float32
    cause: 可训练参数是以半精度加载的，而 fp16 的梯度缩放器只能处理 float32 参数。
    fix:
      - 用 float32 加载模型，至少可训练的（LoRA）参数要如此；或改用 bf16 训练，不使用缩放器。
  examples:
    match:
      - 'ValueError: Attempting to unscale FP16 gradients.'
    no_match:
      - 'ValueError: Attempting to unscale twice'

- id: torch-meta-tensor
  title: Some weights were never loaded
  keywords: [meta tensor, meta device]
  when:
    message: 'Cannot copy out of meta tensor|cannot be called on meta tensors|is on the meta device, we need a .?value'
  cause: >-
    They are placeholders on the `meta` device, usually because the model was offloaded for lack of
    memory or the checkpoint lacks them.
  fix:
    - >-
      Do not call `.to()` on a model loaded with `device_map`; load it onto one device that has
      room.
    - Read the warnings about missing weights, and do not load models in several threads at once.
  labels: [model-file, pytorch]
  confidence: medium
  zh:
    title: 部分权重从未被加载
    cause: 它们只是 `meta` 设备上的占位符，通常是因为内存不足导致模型被 offload，或 checkpoint 中缺少这些权重。
    fix:
      - 不要对用 `device_map` 加载的模型调用 `.to()`；请把它加载到一块放得下的设备上。
      - 查看有关缺失权重的警告，并避免在多个线程中同时加载模型。
  examples:
    match:
      - 'NotImplementedError: Cannot copy out of meta tensor; no data!'
    no_match:
      - 'RuntimeError: Cannot copy out of range'

- id: torch-view-not-contiguous
  title: '`view` was called on a tensor that is not contiguous'
  keywords: [compatible with input]
  when:
    message: 'view size is not compatible with input tensor.s size and stride'
  cause: >-
    A transpose, slice or channels-last layout came before it, so the tensor cannot be reshaped
    without a copy.
  fix:
    - Use `.reshape()` there, or call `.contiguous()` first.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 对不连续的张量调用了 `view`
    cause: 之前做过转置、切片或使用了 channels-last 布局，因此不复制就无法改变形状。
    fix:
      - 在该处改用 `.reshape()`，或先调用 `.contiguous()`。
  examples:
    match:
      - 'RuntimeError: view size is not compatible with input tensor''s size and stride. Use .reshape(...) instead.'
    no_match:
      - 'RuntimeError: view size is negative'

- id: torch-parallel-wrapper-attribute
  title: The attribute belongs to the wrapped model
  keywords: [dataparallel]
  when:
    message: '(?:Distributed)?DataParallel. object has no attribute .(?<name>(?!module\b)[a-z]\w*)'
  cause: >-
    The data-parallel wrapper does not pass on {name}, which is why the same code works on one GPU.
  fix:
    - Reach it through `model.module`, or run on a single GPU.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 该属性属于被包装的模型
    cause: 数据并行的包装类不会转发 {name}，所以同样的代码在单卡上可以运行。
    fix:
      - 通过 `model.module` 访问它，或改用单卡运行。
  examples:
    match:
      - 'AttributeError: ''DistributedDataParallel'' object has no attribute ''generate'''
    no_match:
      - 'AttributeError: ''Net'' object has no attribute ''generate'''

- id: torch-empty-parameters
  title: The optimizer was given no parameters
  keywords: [empty parameter]
  when:
    message: 'optimizer got an empty parameter list'
  cause: >-
    Usually the layers are kept in a plain Python list, every parameter is frozen, or the
    `parameters()` generator was already used up.
  fix:
    - >-
      Keep layers in `nn.ModuleList`, and check that `list(model.parameters())` holds something that
      requires a gradient.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 优化器没有收到任何参数
    cause: 通常是各层放在了普通的 Python 列表里、所有参数都被冻结，或 `parameters()` 生成器已经被遍历过。
    fix:
      - 把各层放入 `nn.ModuleList`，并确认 `list(model.parameters())` 中有需要梯度的参数。
  examples:
    match:
      - 'ValueError: optimizer got an empty parameter list'
    no_match:
      - 'ValueError: optimizer is unknown'

- id: torch-deterministic
  title: Deterministic mode rejects this operation
  keywords: [implementation, deterministic because]
  when:
    message: 'does not have a deterministic implementation|not deterministic because it uses CuBLAS'
  cause: >-
    Something turned on `torch.use_deterministic_algorithms(True)`, often a trainer's
    `deterministic` option.
  fix:
    - >-
      Pass `warn_only=True` or turn the option off; for cuBLAS, set
      `CUBLAS_WORKSPACE_CONFIG=:4096:8`.
  labels: [configuration, pytorch]
  confidence: high
  zh:
    title: 确定性模式不允许该运算
    cause: 某处开启了 `torch.use_deterministic_algorithms(True)`，常见来源是训练器的 `deterministic` 选项。
    fix:
      - 传入 `warn_only=True` 或关闭该选项；cuBLAS 的报错请设置 `CUBLAS_WORKSPACE_CONFIG=:4096:8`。
  examples:
    match:
      - 'RuntimeError: upsample_bilinear2d_backward_out_cuda does not have a deterministic implementation, but you set ''torch.use_deterministic_algorithms(True)''.'
    no_match:
      - 'RuntimeError: deterministic must be a bool'

- id: torch-old-float-cast
  title: The code relies on a cast that newer PyTorch refuses
  keywords: [desired output type]
  when:
    message: 'result type Float can.t be cast to the desired output type (?:long|Long|__int64|int64)'
  cause: >-
    An in-place operation writes floats into an integer tensor. Usually this is older YOLO loss code
    on PyTorch 1.12 or newer.
  fix:
    - Update the code, or give `clamp_` integer bounds (in YOLO, make `gain` a `.long()` tensor).
  labels: [version-mismatch, pytorch]
  confidence: medium
  zh:
    title: 代码依赖新版 PyTorch 不再允许的类型转换
    cause: 原地运算把浮点数写入了整型张量。通常是旧版 YOLO 的损失代码运行在 PyTorch 1.12 及以上。
    fix:
      - 更新代码，或给 `clamp_` 传入整数边界（YOLO 中把 `gain` 改为 `.long()`）。
  examples:
    match:
      - 'RuntimeError: result type Float can''t be cast to the desired output type long int'
    no_match:
      - 'RuntimeError: result type is unknown'
