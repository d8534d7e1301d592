# DeepSpeed, FSDP and Ray.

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
      `num_cpus` for each task, shrink buffers and caches, or give the node more RAM.
    - If one process keeps growing, something in it is leaking; post a script that shows it.
  labels: [out-of-memory, ray]
  confidence: high
  zh:
    title: 主机内存不足，Ray 终止了 worker
    cause: 节点的系统内存（不是显存）超过了 Ray 的阈值，内存监控因此终止了一个任务。
    fix:
      - 查看消息中哪些进程占用最多。可为每个任务申请更多 `num_cpus` 以降低并行度、缩小缓冲区和缓存，或给节点增加内存。
      - 如果某个进程持续增长，说明其中有泄漏，请附上能复现的脚本。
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

- id: ray-cannot-serialize
  title: Ray cannot send this object to a worker
  keywords: [could not serialize the]
  when:
    message: 'Could not serialize the (?:function|argument|put value|actor class)'
    frame: '(?:^|/)ray/'
  cause: >-
    Ray pickles a task with everything that it refers to, globals included. Usually that takes in a
    lock, connection, open file or loaded model.
  fix:
    - >-
      Find it with `ray.util.inspect_serializability`, and create it inside the task or the actor's
      constructor.
  labels: [api-usage, ray]
  confidence: medium
  supersedes: [python-unpicklable-handle]
  zh:
    title: Ray 无法把该对象发送给 worker
    cause: Ray 会序列化任务及其引用的全部对象，包括全局变量。通常是其中带上了锁、连接、已打开的文件或已加载的模型。
    fix:
      - 用 `ray.util.inspect_serializability` 找到它，改为在任务内部或 actor 的构造函数中创建。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/ray/_private/serialization.py", line 42, in pickle_dumps
        TypeError: Could not serialize the function jobs.score:
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/jobs.py", line 42, in save
        TypeError: Could not serialize the function

- id: deepspeed-no-sync
  title: Gradient accumulation uses `no_sync`, which ZeRO 2 and 3 forbid
  keywords: [context manager is incompatible]
  when:
    message: 'no.sync context manager is incompatible with gradient partitioning'
  cause: >-
    DeepSpeed 0.16 began to reject it, and older Transformers and Accelerate releases still enter it
    between accumulation steps.
  fix:
    - >-
      Upgrade `transformers` and `accelerate`, or install `deepspeed==0.15.4`. In your own loop,
      leave accumulation to DeepSpeed.
  labels: [version-mismatch, deepspeed]
  confidence: high
  zh:
    title: 梯度累积使用了 ZeRO 2、3 不允许的 `no_sync`
    cause: DeepSpeed 从 0.16 起禁止这种用法，而旧版 Transformers 和 Accelerate 在梯度累积时仍会进入该上下文。
    fix:
      - 升级 `transformers` 和 `accelerate`，或安装 `deepspeed==0.15.4`。自己编写训练循环时，请把梯度累积交给 DeepSpeed。
  examples:
    match:
      - 'AssertionError: no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage 2'
    no_match:
      - 'AssertionError: this context manager is incompatible with threads'

- id: deepspeed-recompute-partitioned
  title: ZeRO-3 released weights that gradient checkpointing needs
  keywords: [recomputed values for]
  when:
    message: 'Recomputed values for the following tensors have different metadata.{0,400}recomputed metadata: ..shape.: torch\.Size\(\[0\]\)'
  cause: >-
    The recomputed tensors are empty. Usually they are frozen weights, as with LoRA, that ZeRO-3 had
    partitioned again before the backward pass.
  fix:
    - >-
      Set `use_reentrant` to true in `gradient_checkpointing_kwargs`, or use ZeRO stage 2. A newer
      DeepSpeed may handle it.
  labels: [configuration, deepspeed]
  confidence: medium
  supersedes: [torch-recompute-differs]
  zh:
    title: ZeRO-3 释放了梯度检查点还需要的权重
    cause: 重算得到的张量是空的。它们通常是冻结的权重（如 LoRA 训练时），在反向传播之前已被 ZeRO-3 重新切分。
    fix:
      - 在 `gradient_checkpointing_kwargs` 中把 `use_reentrant` 设为 true，或改用 ZeRO stage 2。更新的 DeepSpeed 可能已解决该问题。
  examples:
    match:
      - 'torch.utils.checkpoint.CheckpointError: Recomputed values for the following tensors have different metadata than during the forward pass. recomputed metadata: {''shape'': torch.Size([0])}'
    no_match:
      - 'torch.utils.checkpoint.CheckpointError: Recomputed values for the following tensors have different metadata than during the forward pass. recomputed metadata: {''shape'': torch.Size([8])}'

- id: deepspeed-parameter-in-flight
  title: ZeRO-3 prefetched weights that were not used
  keywords: [still have inflight, cannot partition a param]
  when:
    message: 'still have inflight params|Cannot partition a param in flight'
  cause: >-
    It fetches weights in the order that it recorded on an earlier step. Usually this step ran other
    modules, as with generation, mixtures of experts or optional image inputs.
  fix:
    - >-
      Set `stage3_prefetch_bucket_size` to 0, or use ZeRO stage 2. Mark expert blocks with
      `deepspeed.utils.set_z3_leaf_modules`.
  labels: [distributed, deepspeed]
  confidence: medium
  zh:
    title: ZeRO-3 预取的权重没有被用到
    cause: 它按之前记录的顺序预取权重。通常是这一步执行了不同的模块，例如文本生成、混合专家模型或可有可无的图像输入。
    fix:
      - 把 `stage3_prefetch_bucket_size` 设为 0，或改用 ZeRO stage 2。专家模块请用 `deepspeed.utils.set_z3_leaf_modules` 标记。
  examples:
    match:
      - 'RuntimeError: still have inflight params [{''id'': 7, ''status'': ''AVAILABLE''}]'
    no_match:
      - 'RuntimeError: still have inflight requests'

- id: fsdp-mixed-dtypes
  title: One FSDP unit holds parameters of different types
  keywords: [with uniform dtype, uniform original parameter]
  when:
    message: 'Must flatten tensors with uniform dtype|FSDP expects uniform original parameter dtype'
  cause: >-
    Usually LoRA adapters or norm layers are float32 in a half-precision model, or quantised weights
    are stored as integers.
  fix:
    - >-
      Cast the whole model to one dtype before wrapping it. For QLoRA, set `bnb_4bit_quant_storage`
      to that dtype.
  labels: [shape-or-dtype, pytorch]
  confidence: medium
  zh:
    title: 同一个 FSDP 单元中的参数类型不一致
    cause: 通常是半精度模型中的 LoRA adapter 或归一化层是 float32，或量化权重以整数类型存储。
    fix:
      - 在包装之前把整个模型转换为同一种类型。使用 QLoRA 时，把 `bnb_4bit_quant_storage` 也设为该类型。
  examples:
    match:
      - 'ValueError: Must flatten tensors with uniform dtype but got torch.float16 and torch.float32'
    no_match:
      - 'ValueError: Must flatten tensors first'

- id: fsdp-mixed-dtensor
  title: A sharded tensor met an ordinary one
  keywords: [and dtensor]
  when:
    message: 'got mixed torch\.Tensor and DTensor'
  cause: >-
    Usually a sharded weight was used outside its module's `forward`, where FSDP2 does not gather
    it, or `device_map="auto"` under a launcher turned on tensor parallelism.
  fix:
    - >-
      Call the module rather than its weight, or read the weight with `.full_tensor()` on every
      rank. Leave out `device_map` in distributed training.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 分片张量与普通张量混用了
    cause: 通常是在模块的 `forward` 之外使用了分片权重（此时 FSDP2 不会聚合它），或在分布式启动器下使用 `device_map="auto"` 触发了张量并行。
    fix:
      - 调用模块本身而不是直接使用其权重，或在每个进程上用 `.full_tensor()` 读取权重。分布式训练时不要传 `device_map`。
  examples:
    match:
      - 'RuntimeError: aten.mul.Tensor: got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!'
    no_match:
      - 'TypeError: expected a Tensor and DTensor spec'
