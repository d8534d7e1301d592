# DeepSpeed, Lightning and Ray.

- id: deepspeed-op-not-built
  title: DeepSpeed's CPU optimizer failed to build
  keywords: [deepspeedcpuadam, unable to jit]
  when:
    message: 'DeepSpeedCPUAdam. object has no attribute .ds_opt_adam|Unable to JIT load the \w+ op due to'
  cause: >-
    DeepSpeed compiles its operators on first use, and this one failed earlier. Usually the CUDA
    toolkit differs from PyTorch's version, or `ninja` or a library is missing.
  fix:
    - Run `ds_report`, and post the first build error above this one.
  labels: [build, deepspeed]
  confidence: medium
  zh:
    title: DeepSpeed 的 CPU 优化器编译失败
    cause: DeepSpeed 会在首次使用时编译算子，而这个算子之前编译失败了。通常是 CUDA Toolkit 与 PyTorch 的版本不一致，或缺少 `ninja`、某个依赖库。
    fix:
      - 运行 `ds_report`，并贴出在此之前的第一条编译错误。
  examples:
    match:
      - 'AttributeError: ''DeepSpeedCPUAdam'' object has no attribute ''ds_opt_adam'''
    no_match:
      - 'AttributeError: ''Adam'' object has no attribute ''steps'''

- id: training-loss-scale-minimum
  title: Gradients overflow at every loss scale
  keywords: [current loss scale, minimum loss scale reached]
  when:
    message: 'Current loss scale already at minimum|Minimum loss scale reached'
  cause: >-
    The gradients stay infinite or NaN in float16. Usually the model was trained in bfloat16, or the
    training has diverged.
  fix:
    - >-
      Train in bf16 if the GPU supports it, or in float32. Otherwise lower the learning rate and
      check the data for NaN or empty labels.
  labels: [numerics]
  confidence: medium
  zh:
    title: 无论怎样缩放损失，梯度都会溢出
    cause: 梯度在 float16 下始终是无穷大或 NaN。通常是模型原本以 bfloat16 训练，或训练已经发散。
    fix:
      - 显卡支持时改用 bf16，否则用 float32。也可以降低学习率，并检查数据中是否有 NaN 或空标签。
  examples:
    match:
      - 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'
    no_match:
      - 'ValueError: The scale is at its maximum'

- id: deepspeed-batch-size
  title: DeepSpeed's batch settings do not agree
  keywords: [equal to micro_batch_per_gpu, that mismatch trainingarguments]
  when:
    message: 'train_batch_size is not equal to micro_batch_per_gpu|DeepSpeed config values that mismatch TrainingArguments'
  cause: >-
    The configuration fixes values that also follow from the arguments and the number of GPUs.
    Usually it was written for another setup, or the script ran without its launcher.
  fix:
    - >-
      Leave `train_batch_size` out, or with Transformers set the shared values to `"auto"`, and
      start with `deepspeed` or `torchrun`.
  labels: [configuration, deepspeed]
  confidence: medium
  zh:
    title: DeepSpeed 的各项批次设置不一致
    cause: 配置文件写死了一些同时由参数和 GPU 数量决定的值。通常是该配置是为别的环境编写的，或脚本没有通过启动器运行。
    fix:
      - 去掉 `train_batch_size`；配合 Transformers 时把共用的值设为 `"auto"`，并用 `deepspeed` 或 `torchrun` 启动。
  examples:
    match:
      - 'AssertionError: Check batch related parameters. train_batch_size is not equal to micro_batch_per_gpu * gradient_acc_step * world_size 64 != 4 * 1 * 1'
    no_match:
      - 'AssertionError: batch_size is not positive'

- id: deepspeed-partitioned-weights
  title: A weight was used while it was sharded
  keywords: [must be 2-d, size mismatch for]
  when:
    message: '.weight. must be 2-D|size mismatch for .{1,200}(?:from checkpoint, the shape in current model is|copying a param with shape) torch\.Size\(\[0\]\)'
  supersedes: [torch-checkpoint-shape]
  cause: >-
    ZeRO-3 and FSDP keep only a flat or empty piece of each parameter in a process. Usually the
    model was called, saved or loaded outside its wrapper.
  fix:
    - >-
      Call the wrapped model, or gather the parameters first (`deepspeed.zero.GatheredParameters`,
      `FSDP.summon_full_params`).
    - >-
      Save with `stage3_gather_16bit_weights_on_model_save`, or convert the checkpoint with
      `zero_to_fp32.py`.
  labels: [api-usage, deepspeed]
  confidence: medium
  zh:
    title: 权重在分片状态下被使用
    cause: ZeRO-3 和 FSDP 在每个进程中只保留参数的一段或空占位。通常是在包装器之外调用、保存或加载了模型。
    fix:
      - 请调用包装后的模型，或先聚合参数（`deepspeed.zero.GatheredParameters`、`FSDP.summon_full_params`）。
      - 保存时启用 `stage3_gather_16bit_weights_on_model_save`，或用 `zero_to_fp32.py` 转换检查点。
  examples:
    match:
      - 'RuntimeError: ''weight'' must be 2-D'
    no_match:
      - 'RuntimeError: ''weight'' must be positive'

- id: lightning-2-removed
  title: The code was written for an older Lightning
  keywords: [_epoch_end, trainer, pytorch_lightning.]
  when:
    message:
      - 'Support for .(?<name>\w+_epoch_end). has been removed in v2'
      - 'Trainer\.[_*]*init[_*]*\(\) got an unexpected keyword argument .(?<name>gpus|tpu_cores|resume_from_checkpoint|progress_bar_refresh_rate|checkpoint_callback|weights_summary|auto_lr_find|distributed_backend)\b'
      - '.Trainer. has no attribute .(?<name>add_argparse_args|from_argparse_args)|No module named .(?<name>pytorch_lightning\.(?:utilities\.(?:distributed|cloud_io)|metrics|core\.lightning))'
  supersedes: [python-submodule-missing]
  cause: >-
    The installed Lightning no longer has {name}; the 1.x releases and 2.0 removed many old
    interfaces.
  fix:
    - >-
      Install the `pytorch-lightning` version that the project names, or port it: `accelerator` and
      `devices` replace `gpus`, `on_*_epoch_end` the old hooks, and `utilities.rank_zero` the old
      helpers.
  labels: [version-mismatch, lightning]
  confidence: high
  zh:
    title: 代码是针对旧版 Lightning 编写的
    cause: 已安装的 Lightning 中已经没有 {name}；1.x 各版本和 2.0 陆续移除了许多旧接口。
    fix:
      - 安装项目指定的 `pytorch-lightning` 版本，或迁移代码：`gpus` 改为 `accelerator` 和 `devices`，旧的钩子改为 `on_*_epoch_end`，旧的工具函数改从 `utilities.rank_zero` 导入。
  examples:
    match:
      - 'TypeError: Trainer.__init__() got an unexpected keyword argument ''gpus'''
    no_match:
      - 'TypeError: Trainer.__init__() got an unexpected keyword argument ''colour'''

- id: lightning-two-packages
  title: '`lightning` and `pytorch_lightning` are mixed'
  keywords: [lightningmodule]
  when:
    message: '.model. must be a .LightningModule. or .torch\._dynamo\.OptimizedModule'
  cause: >-
    The two packages have separate classes. Usually the model inherits from one and the `Trainer`
    comes from the other.
  fix:
    - Import both, and the callbacks, from the same package.
  labels: [version-mismatch, lightning]
  confidence: medium
  zh:
    title: 混用了 `lightning` 和 `pytorch_lightning`
    cause: 这两个包的类互不相通。通常是模型继承自其中一个，而 `Trainer` 来自另一个。
    fix:
      - 模型、`Trainer` 和回调请从同一个包导入。
  examples:
    match:
      - 'TypeError: `model` must be a `LightningModule` or `torch._dynamo.OptimizedModule`, got `Net`'
    no_match:
      - 'TypeError: `model` must be a string'

- id: lightning-monitor-missing
  title: The monitored metric has not been logged
  keywords: [conditioned on metric, the returned metrics]
  when:
    message: 'conditioned on metric .{1,60}which is not available|could not find the monitored key in the returned metrics'
  cause: >-
    Usually its name differs from the one passed to `self.log`, or validation has not run yet when
    the callback or scheduler looks for it.
  fix:
    - >-
      Log it under exactly that name, pass a validation loader, and do not check it more often than
      validation runs.
  labels: [configuration, lightning]
  confidence: medium
  zh:
    title: 被监控的指标没有被记录
    cause: 通常是名称与传给 `self.log` 的不一致，或回调、调度器读取它时验证还没有运行。
    fix:
      - 用完全相同的名称记录该指标，提供验证集的 DataLoader，并且检查频率不要高于验证频率。
  examples:
    match:
      - 'RuntimeError: Early stopping conditioned on metric `val_loss` which is not available.'
    no_match:
      - 'RuntimeError: The metric is not available'

- id: lightning-no-accelerator
  title: Lightning sees fewer GPUs than were requested
  keywords: [supported gpu backend, your machine only]
  when:
    message: 'No supported gpu backend found|You requested (?:gpu|GPU)s?: .{1,80}But your machine only has'
  cause: >-
    Usually PyTorch is a CPU-only build, or `CUDA_VISIBLE_DEVICES` hides the cards; the visible ones
    are renumbered from 0.
  fix:
    - >-
      Check `torch.cuda.device_count()`, and install a CUDA build or use `accelerator="auto"` and
      `devices="auto"`.
  labels: [gpu-setup, lightning]
  confidence: medium
  zh:
    title: Lightning 可见的 GPU 少于所请求的数量
    cause: 通常是 PyTorch 为仅 CPU 的版本，或显卡被 `CUDA_VISIBLE_DEVICES` 屏蔽；可见的显卡会从 0 重新编号。
    fix:
      - 检查 `torch.cuda.device_count()`，安装 CUDA 版，或使用 `accelerator="auto"` 和 `devices="auto"`。
  examples:
    match:
      - 'MisconfigurationException: No supported gpu backend found!'
    no_match:
      - 'MisconfigurationException: No supported logger found'

- id: ray-node-memory
  title: Ray killed a worker because host memory ran low
  keywords: [the node running, memory on node]
  when:
    message: 'killed due to the node running low on memory|More than \d+% of the memory on node \S+ is used'
  cause: >-
    The node's system memory (not GPU memory) passed Ray's threshold, so its memory monitor stopped
    a task.
  fix:
    - >-
      See which processes in the message use the most. Lower the parallelism by asking for more
      `num_cpus` for each task, or give the node more RAM.
  labels: [out-of-memory, ray]
  confidence: high
  zh:
    title: 主机内存不足，Ray 终止了 worker
    cause: 节点的系统内存（不是显存）超过了 Ray 的阈值，内存监控因此终止了一个任务。
    fix:
      - 查看报错中哪些进程占用最多。可调大每个任务的 `num_cpus` 来降低并行度，或给节点增加内存。
  examples:
    match:
      - 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
    no_match:
      - 'RuntimeError: Task was killed by the user'

- id: ray-object-store-full
  title: Ray's object store is full
  keywords: [objectstorefull, plasmastorefull]
  when:
    type: 'ObjectStoreFullError|PlasmaStoreFull'
  cause: >-
    Objects stay as long as anything refers to them, so usually results pile up faster than they are
    used.
  fix:
    - >-
      Find what holds them with `ray memory`, limit pending tasks with `ray.wait`, or raise
      `object_store_memory` (and `--shm-size` in Docker).
  labels: [out-of-memory, ray]
  confidence: medium
  zh:
    title: Ray 的对象存储已满
    cause: 对象只要仍被引用就不会释放，所以通常是结果产生的速度超过了消费的速度。
    fix:
      - 用 `ray memory` 查看是谁持有它们，用 `ray.wait` 限制未完成的任务数，或调大 `object_store_memory`（Docker 中还需调大 `--shm-size`）。
  examples:
    match:
      - 'ray.exceptions.ObjectStoreFullError: Failed to put object in object store because it is full.'
    no_match:
      - 'RuntimeError: The queue is full'

- id: ray-cluster-unreachable
  title: The Ray cluster cannot be reached
  keywords: [running ray instance, to connect to gcs, not started, failed to start]
  when:
    message: 'Could not find any running Ray instance|(?:Failed|Unable) to connect to GCS|GCS has (?:not started|failed to start)'
  cause: >-
    Usually no head node is running at that address, its port is blocked, or a stale address is left
    from an earlier session.
  fix:
    - >-
      Check `ray status` and `RAY_ADDRESS`, then run `ray stop` and `ray start --head`. If the head
      does not start, read `gcs_server.out` in Ray's log folder.
  labels: [distributed, ray]
  confidence: medium
  zh:
    title: 无法连接 Ray 集群
    cause: 通常是该地址上没有运行 head 节点、端口被拦截，或残留了之前会话的地址。
    fix:
      - 检查 `ray status` 和 `RAY_ADDRESS`，然后执行 `ray stop` 和 `ray start --head`。如果 head 无法启动，请查看 Ray 日志目录中的 `gcs_server.out`。
  examples:
    match:
      - 'ConnectionError: Could not find any running Ray instance. Please specify the one to connect to'
    no_match:
      - 'ConnectionError: Could not find any running server'
