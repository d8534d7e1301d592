# PyTorch: checkpoints and DataLoader.

- id: torch-checkpoint-shape
  title: The checkpoint does not fit the model
  keywords: [size mismatch]
  when:
    message: 'size mismatch for (?<parameter>[\w.]+): copying a param'
  supersedes: [torch-checkpoint-keys]
  cause: >-
    {parameter} has another shape in the checkpoint. Usually the number of classes, the vocabulary
    or the configuration differs. With a published checkpoint and no changes of yours, the code has
    changed since it was saved.
  fix:
    - >-
      Use the configuration that it was trained with. For a published checkpoint, try the latest
      code or the release that it came with.
    - To fine-tune with new sizes, delete the mismatched keys and load with `strict=False`.
  labels: [model-file, pytorch]
  confidence: medium
  zh:
    title: checkpoint 与模型结构不匹配
    cause: checkpoint 中 {parameter} 的形状与模型不同。通常是类别数、词表或配置不一致。如果是公开发布的 checkpoint 且你没有改动，则是代码在它保存之后发生了变化。
    fix:
      - 使用训练时的配置。对于公开发布的 checkpoint，请尝试最新代码或与它同时发布的版本。
      - 如果要以新的尺寸微调，请删除不匹配的键，再用 `strict=False` 加载。
  examples:
    match:
      - |
        RuntimeError: Error(s) in loading state_dict for Net:
        	size mismatch for fc.weight: copying a param with shape torch.Size([1000, 512]) from checkpoint, the shape in current model is torch.Size([10, 512]).
    no_match:
      - 'RuntimeError: size mismatch, got 3'

- id: torch-checkpoint-keys
  title: The checkpoint's names differ from the model's
  keywords: [missing, unexpected]
  when:
    message: '(?:Missing|Unexpected) key\(s\) in state.dict'
  cause: >-
    Usually it was saved by another version of the code or with other model options, the model
    gained or lost layers after it was built, or the weights are nested under a key such as
    `state_dict`.
  fix:
    - >-
      See which layers the keys name, and build the model with the options and code version that
      saved the file. If the same code saved it, post both commands.
    - >-
      `strict=False` leaves missing weights random, so use it only for keys that you know are
      harmless.
  labels: [model-file, pytorch]
  confidence: medium
  zh:
    title: checkpoint 中的参数名与模型不一致
    cause: 通常是它由另一版本的代码或不同的模型选项保存，模型在构建后增减了层，或权重嵌套在 `state_dict` 等键之下。
    fix:
      - 查看这些键对应哪些层，并用保存该文件时的选项和代码版本构建模型。如果正是同一份代码保存的，请附上保存和加载的命令。
      - '`strict=False` 会让缺失的权重保持随机值，只应在确认这些键无关紧要时使用。'
  examples:
    match:
      - 'RuntimeError: Error(s) in loading state_dict for Net: Missing key(s) in state_dict: "fc.weight".'
    no_match:
      - 'KeyError: ''state_dict'''

- id: torch-checkpoint-profiler-keys
  title: A profiler left its counters in the model
  keywords: [total_ops, total_params]
  when:
    message: '(?:Missing|Unexpected) key\(s\) in state.dict: \W?[\w.]*total_(?:ops|params)\b'
  supersedes: [torch-checkpoint-keys]
  cause: >-
    `total_ops` and `total_params` are buffers that `thop` adds when it counts operations. Only one
    of the model and the checkpoint has them, and they are not weights.
  fix:
    - >-
      If no other keys are listed, load with `strict=False`. To keep them out, profile a `deepcopy`
      of the model or uninstall `thop`.
  labels: [model-file, pytorch]
  confidence: high
  zh:
    title: 性能分析工具在模型中留下了计数器
    cause: '`total_ops` 和 `total_params` 是 `thop` 统计运算量时添加的 buffer，并非权重；模型和 checkpoint 中只有一方带有它们。'
    fix:
      - 如果没有列出其他键，可用 `strict=False` 加载。为避免再次出现，请对模型的 `deepcopy` 做统计，或卸载 `thop`。
  examples:
    match:
      - 'RuntimeError: Error(s) in loading state_dict for Net: Unexpected key(s) in state_dict: "stem.total_ops", "stem.total_params".'
    no_match:
      - 'RuntimeError: Error(s) in loading state_dict for Net: Unexpected key(s) in state_dict: "stem.weight".'

- id: torch-checkpoint-prefix
  title: The checkpoint was saved from a wrapped model
  keywords: [unexpected key]
  when:
    message: 'Unexpected key\(s\) in state.dict: .(?<prefix>module\.|_orig_mod\.)'
  supersedes: [torch-checkpoint-keys]
  cause: Its keys start with {prefix}, which DataParallel, DDP or `torch.compile` adds.
  fix:
    - Strip that prefix from every key before loading, and save the unwrapped model in future.
  labels: [model-file, pytorch]
  confidence: high
  zh:
    title: checkpoint 是从被包装的模型保存的
    cause: 它的键名以 {prefix} 开头，这是 DataParallel、DDP 或 `torch.compile` 加上的前缀。
    fix:
      - 加载前去掉所有键名的这个前缀，以后请保存未包装的模型。
  examples:
    match:
      - 'RuntimeError: Error(s) in loading state_dict for Net: Unexpected key(s) in state_dict: "module.fc.weight".'
    no_match:
      - 'RuntimeError: Error(s) in loading state_dict for Net: Unexpected key(s) in state_dict: "module_list.0.weight".'

- id: torch-weights-only
  title: '`torch.load` now refuses arbitrary objects'
  keywords: [weights only load, weightsunpickler, unsupported global]
  when:
    message: 'Weights only load failed|WeightsUnpickler error|Unsupported global: GLOBAL'
  unless:
    message: 'Unsupported operand'
  cause: >-
    Since PyTorch 2.6, `torch.load` defaults to `weights_only=True`, and this checkpoint holds
    Python objects besides tensors.
  fix:
    - >-
      Upgrade the library that loads it, or allow the named class with
      `torch.serialization.add_safe_globals`.
    - Pass `weights_only=False` only for a file that you trust, since it can run code.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: '`torch.load` 现在默认拒绝任意对象'
    cause: 从 PyTorch 2.6 起，`torch.load` 默认 `weights_only=True`，而该 checkpoint 除张量外还包含其他 Python 对象。
    fix:
      - 升级负责加载的库，或用 `torch.serialization.add_safe_globals` 允许报错中提到的类。
      - 只对可信的文件传入 `weights_only=False`，因为它可能执行任意代码。
  examples:
    match:
      - '_pickle.UnpicklingError: Weights only load failed. WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace was not an allowed global by default.'
    no_match:
      - '_pickle.UnpicklingError: Weights only load failed. WeightsUnpickler error: Unsupported operand 118'

- id: torch-checkpoint-damaged
  title: The file is not a complete checkpoint
  keywords:
    - central directory
    - invalid load key
    - data was truncated
    - unexpected eof
    - unsupported operand
    - pytorchstreamreader
    - invalid magic number
  when:
    message: 'failed finding central directory|invalid load key|pickle data was truncated|unexpected EOF, expected \d+ more bytes|Unsupported operand \d+|PytorchStreamReader failed reading (?:zip|file)|Invalid magic number; corrupt'
  cause: >-
    Usually the download or save was cut short, so that the file is corrupt, or it is a Git LFS
    pointer, an HTML page or another format such as safetensors.
  fix:
    - >-
      Compare its size or checksum with the source, delete it (also from caches) and download it
      again; in a clone, run `git lfs pull`.
  labels: [model-file, pytorch]
  confidence: medium
  zh:
    title: 文件不是完整的 checkpoint
    cause: 通常是下载或保存中途中断导致文件损坏，或它其实是 Git LFS 指针、HTML 页面或 safetensors 等其他格式。
    fix:
      - 对比文件与源文件的大小或校验值，删除（包括缓存）后重新下载；如果是克隆的仓库，请执行 `git lfs pull`。
  examples:
    match:
      - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
      - '_pickle.UnpicklingError: invalid load key, ''v''.'
    no_match:
      - 'RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found'

- id: torch-checkpoint-empty
  title: The checkpoint file is empty
  keywords: [out of input]
  when:
    message: 'Ran out of input'
    frame: 'torch/serialization\.py'
  cause: Usually a download or save was interrupted, or another process was still writing the file.
  fix:
    - >-
      Check its size, delete it and fetch it again; with several ranks, save on rank 0 and wait at a
      barrier.
  labels: [model-file, pytorch]
  confidence: medium
  zh:
    title: checkpoint 文件是空的
    cause: 通常是下载或保存被中断，或另一个进程还在写这个文件。
    fix:
      - 检查文件大小，删除后重新获取；多卡时只在 rank 0 保存，并用 barrier 等待。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/torch/serialization.py", line 12, in _legacy_load
        EOFError: Ran out of input
    no_match:
      - 'EOFError: Ran out of input'

- id: torch-save-failed
  title: The checkpoint could not be written
  keywords: [pytorchstreamwriter, unexpected pos]
  when:
    message: 'PytorchStreamWriter failed writing file|unexpected pos \d+ vs \d+'
  cause: Usually the disk or the quota is full.
  fix:
    - >-
      Check `df -h` for the output folder and `TMPDIR`, keep fewer checkpoints, and delete the
      partial file.
  labels: [configuration, pytorch]
  confidence: medium
  zh:
    title: checkpoint 写入失败
    cause: 通常是磁盘空间或配额已满。
    fix:
      - 用 `df -h` 检查输出目录和 `TMPDIR`，少保留一些 checkpoint，并删除写了一半的文件。
  examples:
    match:
      - 'RuntimeError: [enforce fail at inline_container.cc:764] . PytorchStreamWriter failed writing file data/12: file write failed'
    no_match:
      - 'RuntimeError: unexpected position'

- id: torch-not-torchscript
  title: The file is not a TorchScript model
  keywords: [locating file constants, locating file bytecode]
  when:
    message: 'failed locating file (?:constants|bytecode)\.pkl'
  cause: >-
    `torch.jit.load` and LibTorch need a TorchScript export, and this is an ordinary `torch.save`
    checkpoint.
  fix:
    - >-
      Load it in Python, export it with `torch.jit.trace` or `torch.jit.script` (for mobile,
      `_save_for_lite_interpreter`), and use that file.
  labels: [model-file, pytorch]
  confidence: high
  zh:
    title: 该文件不是 TorchScript 模型
    cause: '`torch.jit.load` 和 LibTorch 需要 TorchScript 导出的模型，而这是普通的 `torch.save` checkpoint。'
    fix:
      - 先在 Python 中加载，用 `torch.jit.trace` 或 `torch.jit.script` 导出（移动端用 `_save_for_lite_interpreter`），再使用导出的文件。
  examples:
    match:
      - 'RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found'
    no_match:
      - 'RuntimeError: failed locating file config.json'

- id: torch-load-on-cpu
  title: The file holds GPU tensors, and that GPU is not available here
  keywords: [attempting to deserialize]
  when:
    message: 'Attempting to deserialize object on (?:a )?CUDA device'
  cause: >-
    They were saved without being moved to the CPU. Where a library does the loading, or the tensors
    are inside an ordinary pickle, `map_location` cannot be passed from outside, so the saving or
    loading code has to change.
  fix:
    - >-
      On a machine with a GPU, move the model and any optimiser state to the CPU and save again. The
      lasting fix is for the code to save CPU tensors, or to map them when it loads.
    - >-
      If this machine has that GPU, check the driver, `CUDA_VISIBLE_DEVICES` and that torch is a
      CUDA build.
  labels: [model-file, pytorch]
  confidence: high
  zh:
    title: 文件中是 GPU 张量，而这里没有该 GPU
    cause: 这些张量保存前没有移到 CPU。如果由库负责加载，或张量位于普通的 pickle 中，就无法从外部传入 `map_location`，需要修改保存或加载的代码。
    fix:
      - 在有 GPU 的机器上，把模型和优化器状态移到 CPU 后重新保存。根本的解决办法是让代码保存 CPU 张量，或在加载时做设备映射。
      - 如果本机有该 GPU，请检查驱动、`CUDA_VISIBLE_DEVICES`，并确认 torch 是 CUDA 版本。
  examples:
    match:
      - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
    no_match:
      - 'RuntimeError: Attempting to deserialize twice'

- id: torch-checkpoint-newer
  title: The file was saved by a newer PyTorch
  keywords: [zip archive, attempted to read]
  when:
    message: 'is a zip archive \(did you mean to use torch\.jit\.load|Attempted to read a PyTorch file with version \d+, but the maximum'
  cause: The installed PyTorch is too old for this file format.
  fix:
    - >-
      Upgrade PyTorch, or save the file again in the newer one with
      `_use_new_zipfile_serialization=False`.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 文件由更新版本的 PyTorch 保存
    cause: 当前安装的 PyTorch 太旧，不支持这种文件格式。
    fix:
      - 升级 PyTorch，或在新版本中用 `_use_new_zipfile_serialization=False` 重新保存。
  examples:
    match:
      - 'RuntimeError: best.pt is a zip archive (did you mean to use torch.jit.load()?)'
    no_match:
      - 'RuntimeError: best.pt is not a zip archive'

- id: torch-optimizer-state-shape
  title: The optimizer's state does not fit its parameters
  keywords: [size of tensor]
  when:
    message: 'size of tensor a \(\d+\) must match the size of tensor b'
    frame: 'torch/optim/(?:sgd|adamw?|rmsprop|_?functional)\.py'
  cause: >-
    Usually training was resumed with an optimizer that was saved for another model, such as one with
    a different number of classes.
  fix:
    - Load only the weights, and start a new optimizer.
  labels: [model-file, pytorch]
  confidence: medium
  zh:
    title: 优化器的状态与参数形状不一致
    cause: 通常是恢复训练时加载了为另一个模型保存的优化器，例如类别数不同的模型。
    fix:
      - 只加载权重，并新建优化器。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/site-packages/torch/optim/sgd.py", line 100, in step
            buf.mul_(momentum).add_(d_p, alpha=1 - dampening)
        RuntimeError: The size of tensor a (40) must match the size of tensor b (12) at non-singleton dimension 0
    no_match:
      - 'RuntimeError: The size of tensor a (40) must match the size of tensor b (12) at non-singleton dimension 0'

- id: torch-optimizer-state
  title: The saved optimizer does not match this model
  keywords: [loaded state dict]
  when:
    message: 'loaded state dict (?:contains a parameter group that doesn.t match|has a different number of parameter groups)'
  cause: Usually the model, or the set of frozen layers, has changed since the checkpoint was saved.
  fix:
    - Resume with the original configuration, or load only the weights and start a new optimizer.
  labels: [model-file, pytorch]
  confidence: medium
  zh:
    title: 保存的优化器状态与当前模型不匹配
    cause: 通常是保存 checkpoint 之后，模型结构或冻结的层发生了变化。
    fix:
      - 用原来的配置恢复训练，或只加载权重并新建优化器。
  examples:
    match:
      - 'ValueError: loaded state dict contains a parameter group that doesn''t match the size of optimizer''s group'
    no_match:
      - 'ValueError: loaded state dict is empty'

- id: torch-collate-shapes
  title: The samples in a batch have different shapes
  keywords: [expects each tensor, resize storage that, each element, tensors must match]
  when:
    message: 'stack expects each tensor to be equal size|Trying to resize storage that is not resizable|each element in list of batch should be of equal size|Sizes of tensors must match'
    frame: 'collate'
  cause: >-
    The default collate function stacks samples, and usually some differ in size, length or number
    of channels (grayscale or RGBA images).
  fix:
    - Resize or pad every sample to the same size, and convert images with `.convert("RGB")`.
    - For data of varying length, pass a `collate_fn` that pads.
  labels: [data, pytorch]
  confidence: medium
  zh:
    title: 同一个 batch 中的样本形状不同
    cause: 默认的 collate 函数会把样本堆叠起来，而通常有些样本的尺寸、长度或通道数不同（灰度图或 RGBA 图像）。
    fix:
      - 把所有样本缩放或填充到相同尺寸，并用 `.convert("RGB")` 转换图像。
      - 对于变长数据，请传入带填充功能的 `collate_fn`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/torch/utils/data/_utils/collate.py", line 12, in collate_tensor_fn
        RuntimeError: stack expects each tensor to be equal size, but got [3, 64, 64] at entry 0 and [1, 64, 64] at entry 5
    no_match:
      - 'RuntimeError: stack expects a non-empty TensorList'

- id: torch-stack-shapes
  title: Tensors to be stacked have different shapes
  keywords: [expects each tensor]
  when:
    message: 'stack expects each tensor to be equal size'
  unless:
    message: 'but got \[\] at entry'
    frame: 'collate'
  cause: >-
    Usually samples differ in size, length or number of channels, or the last batch is smaller than
    the others.
  fix:
    - >-
      Pad or resize them to the same size (in a DataLoader, with a `collate_fn`), or join batches
      with `torch.cat`.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 要堆叠的张量形状不同
    cause: 通常是各样本的尺寸、长度或通道数不同，或最后一个 batch 比其他的小。
    fix:
      - 把它们填充或缩放到相同尺寸（DataLoader 中可用 `collate_fn`），或改用 `torch.cat` 拼接各个 batch。
  examples:
    match:
      - 'RuntimeError: stack expects each tensor to be equal size, but got [32] at entry 0 and [8] at entry 5'
    no_match:
      - 'RuntimeError: stack expects a non-empty TensorList'

- id: torch-collate-type
  title: The dataset returns something that cannot be batched
  keywords: [contain tensors]
  when:
    message: 'batch must contain tensors, numpy arrays, numbers, dicts or lists'
  cause: >-
    Usually a sample holds `None` after a failed read, or a PIL image because a transform is
    missing.
  fix:
    - Inspect `dataset[i]`; add `ToTensor()`, drop empty fields, or pass your own `collate_fn`.
  labels: [data, pytorch]
  confidence: medium
  zh:
    title: 数据集返回了无法组成 batch 的对象
    cause: 通常是读取失败后样本里出现了 `None`，或缺少变换导致样本仍是 PIL 图像。
    fix:
      - 检查 `dataset[i]`；加上 `ToTensor()`、去掉空字段，或传入自定义的 `collate_fn`。
  examples:
    match:
      - 'TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class ''NoneType''>'
    no_match:
      - 'TypeError: batch must be a list'

- id: torch-dataloader-shm
  title: The DataLoader ran out of shared memory
  keywords: [killed by signal, insufficient shared, unable to write, allocate shared]
  when:
    message: 'is killed by signal: Bus error|insufficient shared memory|unable to (?:write to file|allocate shared memory\S*(?: for file)?) <?/torch.'
  supersedes: [python-disk-full, signal-bus-error]
  cause: Workers pass batches through `/dev/shm`, which is only 64 MB by default in Docker.
  fix:
    - >-
      Start the container with `--shm-size=8g`; in Kubernetes, mount a memory-backed `emptyDir` at
      `/dev/shm`.
    - Or lower `num_workers`; 0 needs no shared memory.
  labels: [out-of-memory, pytorch]
  confidence: high
  zh:
    title: DataLoader 的共享内存不足
    cause: worker 通过 `/dev/shm` 传递 batch，而它在 Docker 中默认只有 64 MB。
    fix:
      - 用 `--shm-size=8g` 启动容器；在 Kubernetes 中，把内存型的 `emptyDir` 挂载到 `/dev/shm`。
      - 也可以减小 `num_workers`；设为 0 则不需要共享内存。
  examples:
    match:
      - 'RuntimeError: DataLoader worker (pid 412) is killed by signal: Bus error. It is possible that dataloader''s workers are out of shared memory.'
    no_match:
      - 'RuntimeError: DataLoader worker (pid 412) is killed by signal: Killed.'

- id: torch-shared-tensor-descriptors
  title: Tensors from workers used up the file descriptors
  keywords: [items of ancdata, too many open]
  when:
    message: 'received 0 items of ancdata|Too many open files\. Communication with the workers'
  supersedes: [python-too-many-open-files]
  cause: >-
    Each tensor that a worker sends holds a descriptor for as long as it lives. Usually batches are
    kept in a list, or each holds many small tensors.
  fix:
    - >-
      `.clone()` what you keep from a batch, or call
      `torch.multiprocessing.set_sharing_strategy("file_system")`.
    - Or raise the limit with `ulimit -n 65535`.
  labels: [configuration, pytorch]
  confidence: medium
  zh:
    title: worker 传来的张量耗尽了文件描述符
    cause: worker 发送的每个张量在存活期间都占用一个描述符。通常是把 batch 存进了列表，或每个 batch 含有大量小张量。
    fix:
      - 对需要保留的数据调用 `.clone()`，或调用 `torch.multiprocessing.set_sharing_strategy("file_system")`。
      - 也可以用 `ulimit -n 65535` 提高上限。
  examples:
    match:
      - 'RuntimeError: received 0 items of ancdata'
    no_match:
      - 'OSError: [Errno 24] Too many open files'

- id: torch-dataloader-killed
  title: A DataLoader worker was killed
  keywords: [killed by signal]
  when:
    message: 'is killed by signal: Killed'
  cause: >-
    Usually host memory ran out and the OOM killer ended it. Each worker holds its own copy of the
    dataset and its prefetched batches.
  fix:
    - Lower `num_workers`, `prefetch_factor` or the batch size, and do not cache the data in RAM.
    - Confirm with `dmesg -T | grep -i oom`, and check the job's memory limit.
  labels: [out-of-memory, pytorch]
  confidence: medium
  zh:
    title: DataLoader 的 worker 被终止
    cause: 通常是主机内存耗尽，worker 被 OOM killer 终止。每个 worker 都持有一份数据集副本和预取的 batch。
    fix:
      - 减小 `num_workers`、`prefetch_factor` 或 batch size，并且不要把数据缓存在内存中。
      - 用 `dmesg -T | grep -i oom` 确认，并检查作业的内存上限。
  examples:
    match:
      - 'RuntimeError: DataLoader worker (pid 412) is killed by signal: Killed.'
    no_match:
      - 'RuntimeError: DataLoader worker (pid 412) is killed by signal: Terminated.'

- id: torch-dataset-empty
  title: The dataset is empty
  keywords: [positive integer, subfolders, any class folder, found no valid]
  when:
    message: 'num.samples should be a positive integer\w* value, but got num.samples=0|Found 0 (?:files|images) in subfolders|Couldn.t find any class folder|Found no valid file for the classes'
  cause: >-
    No samples were found. Usually the data path or folder layout is wrong, or a filter removed
    everything.
  fix:
    - >-
      Print `len(dataset)` and the absolute path that it reads, and check the file extensions and
      the split.
  labels: [data, pytorch]
  confidence: medium
  zh:
    title: 数据集为空
    cause: 没有找到任何样本。通常是数据路径或目录结构不对，或所有样本都被过滤掉了。
    fix:
      - 打印 `len(dataset)` 和实际读取的绝对路径，并检查文件扩展名和数据划分。
  examples:
    match:
      - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'
    no_match:
      - 'ValueError: num_samples should be an int'

- id: yolo-labels
  title: The labels do not fit the YOLO format or the class count
  keywords: [non-normalized, label class, target classes, label columns, classes labeled]
  when:
    message: 'non-normalized or out of bounds coordinate|Label class \d+ exceeds (?:nc|dataset class count)|Target classes exceed model classes|> 5 label columns|Model accepts \d+ classes labeled from'
  cause: >-
    Usually the classes are numbered from 1 or go beyond the count in the data and model
    configuration, or the coordinates are in pixels.
  fix:
    - >-
      Write one `class x_center y_center width height` line for each box, with classes from 0 to one
      less than the configured count, and coordinates from 0 to 1.
    - Delete the label cache after a change.
  labels: [data]
  confidence: medium
  zh:
    title: 标签不符合 YOLO 格式或类别数
    cause: 通常是类别从 1 开始编号，或超出了数据和模型配置中的类别数，也可能是坐标用了像素值。
    fix:
      - 每个框写一行 `class x_center y_center width height`，类别从 0 到配置的类别数减一，坐标在 0 到 1 之间。
      - 修改后请删除标签缓存。
  examples:
    match:
      - 'AssertionError: Label class 3 exceeds nc=3 in data/pets.yaml. Possible class labels are 0-2'
    no_match:
      - 'AssertionError: labels must be a list'
      - 'AssertionError: No labels found in data/pets/train.cache'

- id: yolo-labels-not-found
  title: The label files are not where the loader looks
  keywords: [no labels]
  when:
    message: 'No labels (?:found|in )'
  cause: >-
    YOLO finds a label by replacing `images` with `labels` in the image's path, and its extension
    with `.txt`. Usually the folders are named or placed otherwise, or the listed paths are relative
    to another folder.
  fix:
    - >-
      Make that replacement on one path from the image list, and check that the file exists from
      where you start training. Absolute paths avoid the doubt.
    - Delete the label cache after moving files.
  labels: [data]
  confidence: medium
  zh:
    title: 标签文件不在加载器查找的位置
    cause: YOLO 把图片路径中的 `images` 换成 `labels`、扩展名换成 `.txt` 来查找标签。通常是目录的名称或位置与此不符，或列表中的相对路径是以别的目录为起点的。
    fix:
      - 从图片列表中取一条路径做上述替换，在启动训练的目录下确认该文件存在；使用绝对路径更稳妥。
      - 移动文件后请删除标签缓存。
  examples:
    match:
      - 'AssertionError: No labels found in data/pets/train.cache'
    no_match:
      - 'AssertionError: Label class 3 exceeds nc=3 in data/pets.yaml. Possible class labels are 0-2'

- id: yolo-cfg-classes
  title: The class count differs between parts of the Darknet cfg
  keywords: [sizes of tensors, is invalid for input]
  when:
    message:
      - 'Sizes of tensors must match except in dimension 1\. Got (?:85 and \d+|\d+ and 85) in dimension 2'
      - 'shape \W?\[\d+, 3, \d+, \d+, \d+\].? is invalid for input of size'
    log: '(?i)\w\.cfg\b(?![.(])|darknet|\bcfg[/\\]|yolov[34]'
  supersedes: [torch-concat-shape, torch-view-shape]
  cause: >-
    Each detection head has its own `classes` and `filters`, and usually only some of them were
    changed from the 80 classes of COCO.
  fix:
    - >-
      Set `classes` in every `[yolo]` section, and `filters` to `(classes + 5) * 3` in the
      `[convolutional]` section just above each.
  labels: [configuration]
  confidence: medium
  zh:
    title: Darknet cfg 中各处的类别数不一致
    cause: 每个检测头都有各自的 `classes` 和 `filters`，通常是只改了其中一部分，其余仍是 COCO 的 80 类。
    fix:
      - 修改每个 `[yolo]` 段的 `classes`，并把紧邻其上的 `[convolutional]` 段的 `filters` 设为 `(classes + 5) * 3`。
  examples:
    match:
      - |
        python train.py --cfg cfg/yolov3-pets.cfg

        RuntimeError: shape '[8, 3, 7, 19, 19]' is invalid for input of size 736440
    no_match:
      - 'RuntimeError: shape ''[8, 3, 7, 19, 19]'' is invalid for input of size 736440'

- id: yolo-weights-short
  title: The Darknet weights file ends before the model is filled
  keywords: [is invalid for input]
  when:
    message: 'shape \W?\[\d+, \d+, (?:1, 1|3, 3)\].? is invalid for input of size'
    log: 'load.darknet.weights|weights\[ptr|\w\.weights(?![\w.(\[,)])|(?i:yolov[34]|darknet)'
  supersedes: [torch-view-shape]
  cause: >-
    The file is one flat run of numbers that is read layer by layer. Usually its download was cut
    short or saved an error page, it belongs to a smaller cfg, or it is no Darknet file at all.
  fix:
    - >-
      Compare its size with the source, delete it and download it again, and use the cfg that it was
      published with.
  labels: [model-file]
  confidence: medium
  zh:
    title: Darknet 权重文件不足以填满模型
    cause: 该文件是一串按层依次读取的数值。通常是下载不完整或保存成了错误页面，它对应的是更小的 cfg，或根本不是 Darknet 文件。
    fix:
      - 与来源核对文件大小，删除后重新下载，并使用与它配套发布的 cfg。
  examples:
    match:
      - |
        python detect.py --weights pets.weights

        RuntimeError: shape '[512, 256, 3, 3]' is invalid for input of size 70211
    no_match:
      - 'RuntimeError: shape ''[512, 256, 3, 3]'' is invalid for input of size 70211'

- id: torch-sampler-with-shuffle
  title: The DataLoader has both a sampler and `shuffle`
  keywords: [mutually exclusive with shuffle]
  when:
    message: 'sampler option is mutually exclusive with shuffle'
  cause: >-
    A sampler decides the order by itself. Distributed runs add one, so the same code can work on a
    single GPU.
  fix:
    - >-
      Pass `shuffle=(sampler is None)`. `DistributedSampler` shuffles already; call its `set_epoch`
      every epoch.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: DataLoader 同时设置了 sampler 和 `shuffle`
    cause: 样本顺序由 sampler 自行决定。分布式训练会加上 sampler，所以同样的代码在单卡上可能没有问题。
    fix:
      - 传入 `shuffle=(sampler is None)`。`DistributedSampler` 本身就会打乱，记得每个 epoch 调用它的 `set_epoch`。
  examples:
    match:
      - 'ValueError: sampler option is mutually exclusive with shuffle'
    no_match:
      - 'ValueError: the options are mutually exclusive'
