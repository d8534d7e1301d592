# PyTorch: memory, devices, shapes and data types.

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
    - 'input type (torch'
    - expected device c
    - must be on the same
    - not at the same device
    - different gpus
    - not on the expected device
    - 'expected type torch.'
  when:
    message:
      - 'Expected all tensors to be on the same device|indices should be either on cpu or on the same device|Expected object of (?:backend|device type) (?:CUDA|CPU|cuda|cpu) but got|arguments are located on different GPUs|Placeholder storage has not been allocated on MPS'
      - 'Input type \((?:torch\.\w+Tensor\) and weight type \(torch\.cuda|torch\.cuda\.\w+\) and weight type \(torch\.\w+Tensor)'
      - 'expected device (?:cuda:\d|cpu) but got device'
      - 'All input tensors must be on the same device|Input and (?:hidden|parameter) tensors are not at the same device|Some of weight/gradient/input tensors are located on different GPUs|Tensor on device (?:cpu|cuda:\d) is not on the expected device (?:cpu|cuda)'
      - 'expected type torch\.(?:cuda\.(\w+Tensor) but got torch\.\1|(\w+Tensor) but got torch\.cuda\.\2)'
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
      - 'RuntimeError: Input and hidden tensors are not at the same device, found input tensor at cuda:1 and hidden tensor at cpu'
      - 'RuntimeError: expected type torch.FloatTensor but got torch.cuda.FloatTensor'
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
    - destination dtypes match
  when:
    message:
      - 'Input type \([\w.: ]+\) and (?:weight|bias) type \([\w.: ]+\) should be the same'
      - 'mat1 and mat2 (?:must have|to have) the same dtype'
      - '[Ee]xpected (?:object of )?scalar type (?:Half|Float|Double|BFloat16) but (?:found|got scalar type) (?:Half|Float|Double|BFloat16|Byte)'
      - 'Found dtype \w+ but expected (?:Float|Half|Double)|Expected query, key, and value to have the same dtype'
      - '(?:self and mat2|m1 and m2) (?:must have|to have) the same dtype|Index put requires the source and destination dtypes match, got (?:Float|Half|BFloat16|Double) for the destination and (?:Float|Half|BFloat16|Double)'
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
      - 'RuntimeError: self and mat2 must have the same dtype, but got Half and Float'
    no_match:
      - 'RuntimeError: expected scalar type Long but found Float'

- id: torch-needs-long
  title: Labels or indices are not 64-bit integers
  keywords: [scalar type long, expected tensor, implemented]
  when:
    message: '[Ee]xpected (?:object of )?scalar type Long but (?:found|got)|Expected tensor for argument #1 .indices. to have|"nll_loss\w+" not implemented for .(?:Int|Float|Double)'
  cause: >-
    Class labels and embedding indices must be `torch.long`. Usually they were made as floats, which
    is also what an empty list gives, or features were passed to a layer that takes ids.
  fix:
    - >-
      If you create them, use `dtype=torch.long`. If a library does, check whether the input is
      empty or very short, and post it, since that case then needs a fix there.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 标签或索引不是 64 位整数
    cause: 类别标签和 embedding 索引必须是 `torch.long`。通常是被创建成了浮点数（空列表也会得到浮点张量），或把特征传给了需要 id 的层。
    fix:
      - 如果由你创建，请指定 `dtype=torch.long`。如果由库创建，请检查输入是否为空或过短并附上该输入，这种情况需要在库中修复。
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

- id: torch-half-value-on-cpu
  title: A half-precision value was moved to the CPU
  keywords: [not implemented for]
  when:
    message: '\b(?:add|sub|mul|div|sum|mean|max|min|abs|round|sqrt|log|exp)_(?:vml_)?cpu\W{1,2} not implemented for .Half'
  supersedes: [torch-half-on-cpu]
  cause: >-
    This PyTorch cannot do float16 arithmetic on the CPU. Usually the model is on the GPU, and the
    code in the last frame took a loss or statistic off it without converting it.
  fix:
    - >-
      That value needs `.float()` before it is used. If the whole model is on the CPU, run it in
      float32.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 半精度的值被移到了 CPU 上
    cause: 该版本的 PyTorch 无法在 CPU 上做 float16 运算。通常是模型在 GPU 上，而最后一帧的代码把 loss 或统计量取到 CPU 时没有转换类型。
    fix:
      - 使用该值之前需要先调用 `.float()`。如果整个模型都在 CPU 上，请用 float32 运行。
  examples:
    match:
      - 'RuntimeError: "sum_cpu" not implemented for ''Half'''
    no_match:
      - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''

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
    - >-
      Pass `x.detach().cpu().float().numpy()` at that place, also for tensors inside lists. If the
      line is in a library, the fix belongs there.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 该张量不能直接转为 NumPy 数组
    cause: NumPy 要求数据在 CPU 上、不带梯度，且是它支持的类型。转换常常是隐式发生的，比如在 `np.array`、Matplotlib 或 scikit-learn 中。
    fix:
      - 在该处改用 `x.detach().cpu().float().numpy()`，列表中的张量也一样。如果这一行在库中，则需要由该库修复。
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
  unless:
    frame: 'torch/optim/(?:sgd|adamw?|rmsprop|_?functional)\.py'
  cause: >-
    One operand has {a} entries where the other has {b}. Usually the input size, sequence length or
    number of classes differs from what the model was set up for.
  fix:
    - Print both shapes in the last frame, and find which setting each number comes from.
    - >-
      If the model, its configuration and the input are unchanged from an example, post the command,
      since the fault is then in the code.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 两个张量的形状无法广播
    cause: 同一维度上一个操作数是 {a}，另一个是 {b}。通常是输入尺寸、序列长度或类别数与模型的设定不一致。
    fix:
      - 在最后一帧打印两个形状，找出每个数字来自哪项设置。
      - 如果模型、配置和输入都与示例一致，请附上运行命令，此时问题出在代码中。
  examples:
    match:
      - 'RuntimeError: The size of tensor a (600) must match the size of tensor b (512) at non-singleton dimension 1'
    no_match:
      - 'RuntimeError: The size of tensor is zero'

- id: torch-concat-shape
  title: Tensors to be concatenated differ in size
  keywords: [except in dimension]
  when:
    message: 'Sizes of tensors must match except in dimension [1-9]'
  unless:
    frame: 'collate'
  cause: >-
    The branches that meet here should agree. Sizes that are far apart usually mean that a setting,
    such as the number of classes, was changed for only some of them. A difference of one or two
    comes from rounding in downsampling.
  fix:
    - Print the shapes given to `torch.cat`, and trace the odd one back to its setting.
    - >-
      If they are nearly equal, pad the input's height and width to a multiple of the model's
      stride.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 要拼接的张量尺寸不一致
    cause: 在此汇合的各分支尺寸应当一致。如果相差很大，通常是类别数等设置只改了其中一部分；如果只差一两个，则来自下采样时的取整。
    fix:
      - 打印传给 `torch.cat` 的各个形状，找出不一致的那个来自哪项设置。
      - 如果相差很小，请把输入的高和宽填充到模型步长的整数倍。
  examples:
    match:
      - 'RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 38 but got size 37 for tensor number 1 in the list.'
    no_match:
      - 'RuntimeError: Tensors must have same number of dimensions'
      - 'RuntimeError: Sizes of tensors must match except in dimension 0. Expected size 40 but got size 96 for tensor number 1 in the list.'

- id: torch-view-shape
  title: A reshape does not fit the tensor's size
  keywords: [invalid for input]
  when:
    message: 'shape \W?(?<shape>\[[-\d, ]+\]).? is invalid for input of size'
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
      Use the vocabulary that belongs to the model. If tokens were added, enlarge the embedding (in
      Transformers, `resize_token_embeddings`).
    - Truncate inputs to the model's maximum length.
  labels: [data, pytorch]
  confidence: medium
  zh:
    title: id 超出了 embedding 表的范围
    cause: 通常是某个 token id 不小于词表大小，或序列长度超过了模型位置编码的范围。
    fix:
      - 使用与模型配套的词表。如果添加了 token，请扩大 embedding（Transformers 中用 `resize_token_embeddings`）。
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

- id: torch-meta-tensor
  title: Some weights were never loaded
  keywords: [meta tensor, meta device, on device meta]
  when:
    message:
      - 'Cannot copy out of meta tensor|cannot be called on meta tensors|is on the meta device, we need a .?value'
      - 'Tensor on device meta is not on the expected device'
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
      - 'RuntimeError: Tensor on device meta is not on the expected device cuda:0!'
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
  title: An in-place operation writes floats into an integer tensor
  keywords: [desired output type]
  when:
    message: 'result type Float can.t be cast to the desired output type (?:long|Long|__int64|int64)'
  cause: >-
    Newer PyTorch refuses a cast that older releases made silently, so usually the line in the last
    frame was written for one of those.
  fix:
    - >-
      Update the code, or make that operation out of place (`a = a + b`) or its operands the same
      type. For `clamp_`, give integer bounds.
  labels: [version-mismatch, pytorch]
  confidence: medium
  zh:
    title: 原地操作把浮点数写入了整数张量
    cause: 旧版 PyTorch 会静默转换，新版则会拒绝，所以通常是最后一帧的代码是为旧版本编写的。
    fix:
      - 更新代码，或把该操作改为非原地形式（`a = a + b`）、统一操作数的类型。对于 `clamp_`，请传入整数边界。
  examples:
    match:
      - 'RuntimeError: result type Float can''t be cast to the desired output type long int'
    no_match:
      - 'RuntimeError: result type is unknown'

- id: torch-loss-class-called
  title: Tensors were passed to a loss's constructor
  keywords: [value of tensor with]
  when:
    message: '(?:bool|Boolean) value of Tensor with more than one value is ambiguous'
    frame: '_reduction\.py:legacy_get_string'
  cause: >-
    A call such as `nn.CrossEntropyLoss(output, target)` creates the loss object, and takes the
    tensors for its options.
  fix:
    - >-
      Create it first and then call it, as in `nn.CrossEntropyLoss()(output, target)`, or use
      `torch.nn.functional`.
  labels: [api-usage, pytorch]
  confidence: high
  supersedes: [torch-tensor-as-bool]
  zh:
    title: 把张量传给了损失函数的构造函数
    cause: '`nn.CrossEntropyLoss(output, target)` 这样的写法是在创建损失对象，传入的张量被当成了配置参数。'
    fix:
      - 先创建再调用，如 `nn.CrossEntropyLoss()(output, target)`，或使用 `torch.nn.functional` 中的函数。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/torch/nn/_reduction.py", line 42, in legacy_get_string
        RuntimeError: Boolean value of Tensor with more than one value is ambiguous
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in step
        RuntimeError: Boolean value of Tensor with more than one value is ambiguous

- id: torch-tensor-as-bool
  title: A whole tensor was used as a condition
  keywords: [value of tensor with]
  when:
    message: '(?:bool|Boolean) value of Tensor with more than one value is ambiguous'
  cause: >-
    Usually `if x` or `x or y` was meant to test for `None`, or a tensor landed in the position of a
    flag. `in`, `max` and `sorted` also test tensors this way.
  fix:
    - >-
      Write `x is not None`, or reduce with `.any()` or `.all()`, and pass optional arguments by
      keyword.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 把整个张量当作条件使用了
    cause: 通常是本想用 `if x`、`x or y` 判断是否为 `None`，或张量被传到了布尔参数的位置上。`in`、`max` 和 `sorted` 也会隐式地这样判断。
    fix:
      - 改写为 `x is not None`，或用 `.any()`、`.all()` 归约；可选参数请用关键字传入。
  examples:
    match:
      - 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'
    no_match:
      - 'RuntimeError: bool value of Tensor with no values is ambiguous'

- id: torch-batch-dimension
  title: The convolution's input has the wrong number of dimensions
  keywords: [dimensional weight, '(unbatched)']
  when:
    message: 'Expected \d-dimensional input for \d-dimensional weight|Expected \dD \(unbatched\) or \dD \(batched\) input to conv'
  cause: >-
    A convolution takes batch, channels and then the spatial sizes. Usually the batch or channel
    dimension is missing, or was added twice.
  fix:
    - >-
      Print the input's shape, and add the missing dimension with `unsqueeze` or merge an extra one
      with `flatten(0, 1)`.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 卷积输入的维度数不对
    cause: 卷积的输入依次是 batch、通道和各空间维度。通常是缺少 batch 维或通道维，或者多加了一次。
    fix:
      - 打印输入的形状，用 `unsqueeze` 补上缺少的维度，或用 `flatten(0, 1)` 合并多余的维度。
  examples:
    match:
      - 'RuntimeError: Expected 3D (unbatched) or 4D (batched) input to conv2d, but got input of size: [32, 784]'
    no_match:
      - 'RuntimeError: Expected a 2-dimensional mask'

- id: torch-scalar-indexed
  title: The code predates PyTorch's scalar tensors
  keywords: ['0-dim tensor']
  when:
    message: 'invalid index of a 0-dim tensor'
    source: '\.data\[0\]'
  cause: >-
    Before PyTorch 0.4 a loss had shape `[1]` and was read with `.data[0]`. It now has no
    dimensions.
  fix:
    - Replace each `.data[0]` on a scalar with `.item()`.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 代码写于 PyTorch 引入标量张量之前
    cause: 在 PyTorch 0.4 之前，loss 的形状是 `[1]`，用 `.data[0]` 取值；现在它没有维度。
    fix:
      - 把标量上的 `.data[0]` 全部改为 `.item()`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in step
            total += loss.data[0]
        IndexError: invalid index of a 0-dim tensor.
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in step
            first = labels[0]
        IndexError: invalid index of a 0-dim tensor.

- id: torch-lengths-on-gpu
  title: Sequence lengths must stay on the CPU
  keywords: ['1d cpu int64']
  when:
    message: 'lengths. argument should be a 1D CPU int64 tensor, but got 1D cuda'
  cause: Since PyTorch 1.7, `pack_padded_sequence` no longer copies them back from the GPU.
  fix:
    - Pass `lengths.cpu()`, or upgrade the library that makes the call.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 序列长度必须放在 CPU 上
    cause: 从 PyTorch 1.7 起，`pack_padded_sequence` 不再自动把它们从 GPU 拷回。
    fix:
      - 传入 `lengths.cpu()`，或升级发起该调用的库。
  examples:
    match:
      - 'RuntimeError: ''lengths'' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor'
    no_match:
      - 'RuntimeError: ''lengths'' argument is missing'

- id: torch-generator-device
  title: The random generator is on another device
  keywords: [type for generator]
  when:
    message: 'Expected a .\w+. device type for generator but found'
  cause: >-
    Usually the default device or tensor type was set to the GPU, while a shuffling `DataLoader` or
    a seeded call still uses a CPU generator.
  fix:
    - >-
      Remove `set_default_tensor_type` or `set_default_device`, or pass
      `generator=torch.Generator(device=...)` for the device that the message expects.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 随机数生成器在另一个设备上
    cause: 通常是把默认设备或默认张量类型设成了 GPU，而打乱数据的 `DataLoader` 或带种子的调用仍在使用 CPU 生成器。
    fix:
      - 去掉 `set_default_tensor_type` 或 `set_default_device`，或按报错期望的设备传入 `generator=torch.Generator(device=...)`。
  examples:
    match:
      - 'RuntimeError: Expected a ''cuda'' device type for generator but found ''cpu'''
    no_match:
      - 'RuntimeError: Expected a generator'

- id: torch-attention-no-kernel
  title: None of the permitted attention kernels fits
  keywords: [no available kernel]
  when:
    message: 'No available kernel\. Aborting execution'
  cause: >-
    Usually the code allows only the flash kernel, which needs half precision, an Ampere or newer
    GPU and a build that includes it. The warnings above say why each was refused.
  fix:
    - Remove the `sdpa_kernel` or `sdp_kernel` restriction, or allow the math backend in it as well.
  labels: [gpu-setup, pytorch]
  confidence: medium
  zh:
    title: 允许使用的注意力内核都不适用
    cause: 通常是代码只允许使用 flash 内核，而它要求半精度、Ampere 及更新的 GPU，且 PyTorch 构建中包含该内核。上方的警告说明了各内核被排除的原因。
    fix:
      - 去掉 `sdpa_kernel` 或 `sdp_kernel` 的限制，或在其中同时允许 math 后端。
  examples:
    match:
      - 'RuntimeError: No available kernel. Aborting execution.'
    no_match:
      - 'RuntimeError: No available kernel named python3'
