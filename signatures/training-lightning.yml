# PyTorch Lightning.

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
  keywords: [conditioned on metric, the returned metrics, not found in the returned]
  when:
    message:
      - 'conditioned on metric .{1,60}which is not available|could not find the monitored key in the returned metrics'
      - 'ModelCheckpoint\(monitor=.{1,60}\) not found in the returned'
  unless:
    message: 'Available metrics are: .{0,200}(?:early_stop_on|checkpoint_on)'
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
      - 'MisconfigurationException: ModelCheckpoint(monitor=''val_f1'') not found in the returned metrics: [''loss''].'
    no_match:
      - 'RuntimeError: The metric is not available'

- id: lightning-no-accelerator
  title: Lightning sees fewer GPUs than were requested
  keywords: [supported gpu backend, your machine only]
  when:
    message: 'No supported gpu backend found|You requested (?:gpu|GPU)s?: .{1,80}But your machine only has'
  cause: >-
    Usually PyTorch is a CPU-only build or needs a newer driver, or `CUDA_VISIBLE_DEVICES` hides the
    cards; the visible ones are renumbered from 0.
  fix:
    - >-
      Check `torch.cuda.device_count()`, and install a CUDA build or use `accelerator="auto"` and
      `devices="auto"`.
  labels: [gpu-setup, lightning]
  confidence: medium
  zh:
    title: Lightning 可见的 GPU 少于所请求的数量
    cause: 通常是 PyTorch 为仅 CPU 的版本或需要更新的驱动，或显卡被 `CUDA_VISIBLE_DEVICES` 屏蔽；可见的显卡会从 0 重新编号。
    fix:
      - 检查 `torch.cuda.device_count()`，安装 CUDA 版，或使用 `accelerator="auto"` 和 `devices="auto"`。
  examples:
    match:
      - 'MisconfigurationException: No supported gpu backend found!'
    no_match:
      - 'MisconfigurationException: No supported logger found'

- id: lightning-checkpoint-arguments
  title: The checkpoint lacks the model's constructor arguments
  keywords: [required positional argument]
  when:
    message: 'init[_*]*\(\) missing \d+ required positional argument'
    frame: 'lightning/.*:_?load_from_checkpoint$'
  cause: >-
    `load_from_checkpoint` builds the model from the hyperparameters in the file. Usually these
    arguments were not saved, because `save_hyperparameters` was not called or ignored them.
  fix:
    - 'Pass them by name: `Model.load_from_checkpoint(path, name=value)`.'
    - For future checkpoints, call `self.save_hyperparameters()` in the constructor.
  labels: [model-file, lightning]
  confidence: medium
  zh:
    title: checkpoint 中缺少模型的构造参数
    cause: '`load_from_checkpoint` 用文件中保存的超参数来构建模型。通常是这些参数没有被保存：没有调用 `save_hyperparameters`，或调用时忽略了它们。'
    fix:
      - 按名称传入这些参数：`Model.load_from_checkpoint(path, name=value)`。
      - 在构造函数中调用 `self.save_hyperparameters()`，之后的 checkpoint 就会包含它们。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/lightning/pytorch/core/saving.py", line 42, in _load_from_checkpoint
        TypeError: Tagger.__init__() missing 1 required positional argument: 'vocabulary'
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in main
        TypeError: Tagger.__init__() missing 1 required positional argument: 'vocabulary'

- id: lightning-hook-signature
  title: A hook's parameters differ from what Lightning passes
  keywords: [positional argument]
  when:
    message: '\b(?<hook>(?:training|validation|test|predict|optimizer)_step|on_(?:train|validation|test|predict)_(?:batch|epoch)_(?:start|end))\(\) (?:takes (?:from \d to )?\d+ positional arguments? but|missing \d+ required positional argument)'
    frame: 'lightning/'
  cause: >-
    Usually {hook} was written for another Lightning version or setup. Several dataloaders add
    `dataloader_idx`; before 2.0, several optimisers add `optimizer_idx` and truncated
    backpropagation adds `hiddens`.
  fix:
    - >-
      Copy the signature of {hook} from the installed version's base class, and give
      `dataloader_idx` a default of 0.
  labels: [api-usage, lightning]
  confidence: medium
  zh:
    title: 钩子的参数与 Lightning 传入的不一致
    cause: 通常是 {hook} 是按另一个 Lightning 版本或另一种配置编写的。使用多个 dataloader 时会多传 `dataloader_idx`；2.0 之前，多个优化器会多传 `optimizer_idx`，截断反向传播会多传 `hiddens`。
    fix:
      - 按已安装版本的基类来写 {hook} 的参数，并给 `dataloader_idx` 设置默认值 0。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/lightning/pytorch/trainer/call.py", line 42, in _call_strategy_hook
        TypeError: validation_step() takes 3 positional arguments but 4 were given
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in main
        TypeError: validation_step() takes 3 positional arguments but 4 were given

- id: lightning-callback-class
  title: A class was given to the Trainer in place of an instance
  keywords: [required positional argument]
  when:
    message: '\b(?:on_\w+|setup|state_dict)\(\) missing 1 required positional argument: .(?:pl_module|self)\b'
    frame: 'lightning/.*trainer/'
  cause: >-
    The hook is exactly one argument short, which usually means that a callback or data module was
    passed without being created.
  fix:
    - Add the parentheses, as in `callbacks=[MyCallback()]`.
  labels: [api-usage, lightning]
  confidence: medium
  zh:
    title: 传给 Trainer 的是类而不是实例
    cause: 钩子恰好少了一个参数，这通常说明传入的回调或数据模块没有实例化。
    fix:
      - 补上括号，例如 `callbacks=[MyCallback()]`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/lightning/pytorch/trainer/call.py", line 42, in _call_callback_hooks
        TypeError: on_fit_start() missing 1 required positional argument: 'pl_module'
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in main
        TypeError: on_fit_start() missing 1 required positional argument: 'pl_module'
