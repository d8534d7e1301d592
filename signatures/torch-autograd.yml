# PyTorch's autograd, mixed precision and optimisers.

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

- id: torch-deepcopy-non-leaf
  title: A copied object holds a tensor from the autograd graph
  keywords: [graph leaves]
  when:
    message: '\(graph leaves\) support the deepcopy protocol'
  cause: >-
    Something in it is the result of a computation with gradients: a stored loss, metric or
    activation, or the weight that the old `weight_norm` computes.
  fix:
    - >-
      Store such values with `.detach()`. To copy a model, build a new one and load its
      `state_dict()`.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 被复制的对象中含有计算图中的张量
    cause: 其中某个张量是带梯度计算的结果，例如保存下来的 loss、指标、激活值，或旧版 `weight_norm` 算出的权重。
    fix:
      - 保存这类值时先调用 `.detach()`。要复制模型，请新建一个并加载原模型的 `state_dict()`。
  examples:
    match:
      - 'RuntimeError: Only Tensors created explicitly by the user (graph leaves) support the deepcopy protocol at the moment'
    no_match:
      - 'TypeError: the object does not support the deepcopy protocol'

- id: torch-backward-non-scalar
  title: The loss is not a single number
  keywords: [only for scalar outputs]
  when:
    message: 'grad can be implicitly created only for scalar outputs'
  cause: >-
    Usually the loss was made with `reduction="none"`, or `DataParallel` returned one value for each
    GPU.
  fix:
    - 'Reduce it first: `loss.mean().backward()`.'
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: loss 不是标量
    cause: 通常是计算 loss 时用了 `reduction="none"`，或 `DataParallel` 为每张 GPU 各返回了一个值。
    fix:
      - 先归约再反向传播：`loss.mean().backward()`。
  examples:
    match:
      - 'RuntimeError: grad can be implicitly created only for scalar outputs'
    no_match:
      - 'RuntimeError: grad is not defined'

- id: torch-inference-tensor
  title: A tensor made in inference mode was used outside it
  keywords: [inference tensor]
  when:
    message: 'Inference tensors (?:cannot be saved for backward|do not track version counter)|(?:Inplace update to|Setting requires.grad=True on) inference tensor outside InferenceMode'
  cause: >-
    Tensors created under `torch.inference_mode()` stay restricted for good. A cache, buffer or
    model that was first filled during evaluation carries that into later code.
  fix:
    - >-
      Use `torch.no_grad()` where it is created (in Lightning, `Trainer(inference_mode=False)`), or
      `.clone()` it outside that mode.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 在推理模式之外使用了推理模式下创建的张量
    cause: 在 `torch.inference_mode()` 下创建的张量会一直受到限制。首次在评估阶段生成的缓存、buffer 或模型，会把这种限制带到之后的代码中。
    fix:
      - 在创建它的地方改用 `torch.no_grad()`（Lightning 中为 `Trainer(inference_mode=False)`），或在推理模式之外对它调用 `.clone()`。
  examples:
    match:
      - 'RuntimeError: Inference tensors cannot be saved for backward. To work around you can make a clone to get a normal tensor and use it in autograd.'
    no_match:
      - 'RuntimeError: the inference tensor list is empty'

- id: torch-rnn-eval-backward
  title: The RNN ran its forward pass in evaluation mode
  keywords: [rnn backward]
  when:
    message: 'cudnn RNN backward can only be called in training mode'
  cause: After `model.eval()`, cuDNN does not keep what the backward pass needs.
  fix:
    - >-
      Call `model.train()` again after validation. For gradients in evaluation mode, run the forward
      pass under `torch.backends.cudnn.flags(enabled=False)`.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: RNN 在评估模式下执行了前向计算
    cause: 调用 `model.eval()` 之后，cuDNN 不会保留反向传播所需的中间结果。
    fix:
      - 验证结束后重新调用 `model.train()`。如需在评估模式下求梯度，请在 `torch.backends.cudnn.flags(enabled=False)` 中执行前向计算。
  examples:
    match:
      - 'RuntimeError: cudnn RNN backward can only be called in training mode'
    no_match:
      - 'RuntimeError: RNN backward is slow'

- id: torch-scaler-no-gradients
  title: No parameter of the optimiser received a gradient
  keywords: [no inf checks]
  when:
    message: 'No inf checks were recorded'
  cause: >-
    The gradient scaler found nothing to check. Usually the optimiser's parameters are all frozen or
    unused, such as an adapter loaded for inference, or `backward` did not run before the step.
  fix:
    - >-
      After `backward`, check that some parameter in `optimizer.param_groups` has a `.grad`. Create
      the optimiser after the model is wrapped, and load adapters with `is_trainable=True`.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 优化器中没有任何参数得到梯度
    cause: 梯度缩放器没有找到可检查的梯度。通常是优化器中的参数全部被冻结或未参与计算（例如以推理方式加载的 adapter），或在 step 之前没有执行 `backward`。
    fix:
      - 在 `backward` 之后确认 `optimizer.param_groups` 中有参数带 `.grad`。请在包装完模型后再创建优化器，加载 adapter 时传入 `is_trainable=True`。
  examples:
    match:
      - 'AssertionError: No inf checks were recorded for this optimizer.'
    no_match:
      - 'AssertionError: No checks were run'

- id: torch-scheduler-resume
  title: The scheduler resumes, but the optimiser is new
  keywords: [when resuming an optimizer]
  when:
    message: 'initial.lr. is not specified in param.groups'
  cause: >-
    A scheduler built with `last_epoch` other than -1 expects an optimiser whose state was saved
    from a scheduled run.
  fix:
    - >-
      Create both without `last_epoch`, then load both state dicts from the checkpoint. To fine-tune
      from weights alone, start at epoch 0.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 学习率调度器要恢复训练，但优化器是新建的
    cause: 创建调度器时若 `last_epoch` 不是 -1，它会要求优化器已加载过带调度器训练时保存的状态。
    fix:
      - 创建二者时不要传 `last_epoch`，再从 checkpoint 加载各自的 state dict。如果只是基于权重微调，请从第 0 个 epoch 开始。
  examples:
    match:
      - 'KeyError: "param ''initial_lr'' is not specified in param_groups[0] when resuming an optimizer"'
    no_match:
      - 'KeyError: ''initial_lr'''

- id: torch-recompute-differs
  title: Gradient checkpointing recomputed something different
  keywords: [recomputed values for, different number of tensors]
  when:
    message: 'Recomputed values for the following tensors have different metadata|A different number of tensors was saved during the original forward and recomputation'
  cause: >-
    The block runs again during the backward pass and must do the same work. Usually state changed
    in between: a KV cache grew, the autocast setting differs, or a branch went the other way.
  fix:
    - Train with `use_cache=False`, and keep the block free of side effects.
    - Pass `debug=True` to `checkpoint` to see which operation differs.
  labels: [api-usage, pytorch]
  confidence: medium
  zh:
    title: 梯度检查点重算的结果与前向不一致
    cause: 该模块会在反向传播时再运行一次，两次的计算必须相同。通常是其间状态变了：KV cache 变长、autocast 设置不同，或走了不同的分支。
    fix:
      - 训练时设置 `use_cache=False`，并确保该模块没有副作用。
      - 给 `checkpoint` 传入 `debug=True`，查看是哪个算子不一致。
  examples:
    match:
      - 'torch.utils.checkpoint.CheckpointError: torch.utils.checkpoint: A different number of tensors was saved during the original forward and recomputation.'
    no_match:
      - 'ValueError: A different number of tensors was returned'
