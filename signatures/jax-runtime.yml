# JAX and its XLA runtime.

- id: xla-dnn-initialization
  title: XLA could not start cuDNN
  keywords: [dnn library initialization failed]
  when:
    message: 'DNN library initialization failed'
  cause: >-
    Usually the cuDNN version that was loaded is older than the one this build needs. Otherwise no
    GPU memory was free for it.
  fix:
    - >-
      Install the build with its own CUDA libraries (`pip install -U "jax[cuda12]"`), and take other
      cuDNN copies off `LD_LIBRARY_PATH`.
    - Close other GPU processes, or set `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
  labels: [gpu-setup, jax]
  confidence: medium
  zh:
    title: XLA 未能启动 cuDNN
    cause: 通常是加载到的 cuDNN 比当前构建所需的版本旧；也可能是没有空闲显存。
    fix:
      - 安装自带 CUDA 库的版本（`pip install -U "jax[cuda12]"`），并把其他 cuDNN 从 `LD_LIBRARY_PATH` 中去掉。
      - 关闭其他占用 GPU 的进程，或设置 `XLA_PYTHON_CLIENT_PREALLOCATE=false`。
  examples:
    match:
      - 'jaxlib.xla_extension.XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.'
    no_match:
      - 'RuntimeError: Library initialization failed'

- id: jax-traced-value
  title: Python needs the value of a traced array
  keywords:
    - attempted boolean conversion
    - encountered where concrete
    - method was called
    - sequences of concrete
  when:
    message: 'Attempted boolean conversion of traced array|Abstract tracer value encountered where concrete value is expected|method was called on (?:traced array|the JAX Tracer)|Shapes must be 1D sequences of concrete values'
  cause: >-
    Under `jit`, `vmap` or `scan`, arrays have a shape but no value, so Python control flow, shapes
    and NumPy calls cannot depend on them.
  fix:
    - Use `jnp.where` or `lax.cond` for branches, and `jax.numpy` in place of NumPy.
    - If the value is a setting, mark it with `static_argnums`.
  labels: [api-usage, jax]
  confidence: high
  zh:
    title: Python 代码需要一个正在被追踪的数组的值
    cause: 在 `jit`、`vmap` 或 `scan` 中，数组只有形状而没有值，因此 Python 控制流、形状和 NumPy 调用都不能依赖它。
    fix:
      - 分支请用 `jnp.where` 或 `lax.cond`，并用 `jax.numpy` 代替 NumPy。
      - 如果该值只是配置项，请用 `static_argnums` 标记。
  examples:
    match:
      - 'jax.errors.TracerBoolConversionError: Attempted boolean conversion of traced array with shape bool[].'
    no_match:
      - 'TypeError: Attempted conversion of a string'

- id: jax-dynamic-shape
  title: The shape of a result depends on traced values
  keywords: [array boolean indices, have static start/stop/step]
  when:
    message: 'Array boolean indices must be concrete|Array slice indices must have static start/stop/step'
  cause: >-
    XLA compiles for fixed shapes, and a boolean mask or a traced slice bound would make the size
    vary.
  fix:
    - Mask with `jnp.where(mask, x, 0)`, or slice a fixed length with `lax.dynamic_slice`.
  labels: [api-usage, jax]
  confidence: high
  zh:
    title: 结果的形状依赖于被追踪的值
    cause: XLA 按固定形状编译，而布尔掩码或被追踪的切片边界会让结果大小不固定。
    fix:
      - 用 `jnp.where(mask, x, 0)` 做掩码，或用 `lax.dynamic_slice` 取固定长度的切片。
  examples:
    match:
      - 'jax.errors.NonConcreteBooleanIndexError: Array boolean indices must be concrete; got bool[8]'
    no_match:
      - 'IndexError: Array indices must be integers'

- id: jax-leaked-tracer
  title: A traced value escaped from a transformed function
  keywords: [encountered an unexpected tracer]
  when:
    message: 'Encountered an unexpected tracer'
  cause: >-
    Usually a function under `jit` or `grad` stores an array in a global, an attribute or a cache,
    and it is used after the trace has ended.
  fix:
    - Return the value instead. `JAX_CHECK_TRACER_LEAKS=1` shows where it escapes.
  labels: [api-usage, jax]
  confidence: medium
  zh:
    title: 被追踪的值泄漏到了变换函数之外
    cause: 通常是 `jit` 或 `grad` 中的函数把数组存进了全局变量、属性或缓存，并在追踪结束后又使用了它。
    fix:
      - 改为通过返回值传出。设置 `JAX_CHECK_TRACER_LEAKS=1` 可定位泄漏的位置。
  examples:
    match:
      - 'jax.errors.UnexpectedTracerError: Encountered an unexpected tracer. A function transformed by JAX had a side effect'
    no_match:
      - 'ValueError: Encountered an unexpected token'

- id: xla-out-of-memory
  title: XLA ran out of device memory
  keywords:
    - memory while trying
    - memory in memory
    - error allocating device buffer
    - failed to allocate request
  when:
    message: 'Out of memory while trying to allocate|Ran out of memory in memory space|RESOURCE.EXHAUSTED: (?:Error allocating device buffer|Failed to allocate request)'
  unless:
    message: 'It should not be possible to run out of'
  cause: >-
    The computation needs more GPU memory or TPU memory than XLA has. By default JAX reserves 75% of
    a GPU, so a second process or framework finds little left.
  fix:
    - Lower the batch size or the sequence length, or recompute activations with `jax.checkpoint`.
    - >-
      Raise `XLA_PYTHON_CLIENT_MEM_FRACTION`, or set `XLA_PYTHON_CLIENT_PREALLOCATE=false` when the
      card is shared.
  labels: [out-of-memory]
  confidence: high
  zh:
    title: XLA 的设备内存不足
    cause: 计算所需的显存或 TPU 内存超过了 XLA 可用的量。JAX 默认预占 75% 的显存，其他进程或框架能用的所剩无几。
    fix:
      - 减小 batch size 或序列长度，或用 `jax.checkpoint` 重算激活值。
      - 调高 `XLA_PYTHON_CLIENT_MEM_FRACTION`；与其他进程共用显卡时设置 `XLA_PYTHON_CLIENT_PREALLOCATE=false`。
  examples:
    match:
      - 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.'
    no_match:
      - 'RuntimeError: RESOURCE_EXHAUSTED: quota'

- id: jax-backend-missing
  title: JAX cannot use the accelerator
  keywords: [unable to initialize backend, unknown backend]
  when:
    message: 'Unable to initialize backend .(?:cuda|gpu|rocm|tpu)|Unknown backend:? .?(?:cuda|gpu)'
  cause: >-
    Usually the CPU-only `jaxlib` is installed, its plugin is of another version, or another process
    holds the TPU.
  fix:
    - >-
      Reinstall with the extra for your hardware (`pip install -U "jax[cuda12]"`), and check
      `jax.devices()`. `JAX_PLATFORMS=cpu` runs without it.
  labels: [gpu-setup, jax]
  confidence: medium
  zh:
    title: JAX 无法使用加速设备
    cause: 通常是装的是仅支持 CPU 的 `jaxlib`、插件版本不一致，或 TPU 被其他进程占用。
    fix:
      - 带上对应硬件的 extra 重新安装（`pip install -U "jax[cuda12]"`），再检查 `jax.devices()`。设置 `JAX_PLATFORMS=cpu` 可只用 CPU 运行。
  examples:
    match:
      - 'RuntimeError: Unable to initialize backend ''cuda'': FAILED_PRECONDITION: No visible GPU devices.'
    no_match:
      - 'RuntimeError: Unable to initialize the window'

- id: jax-jaxlib-mismatch
  title: '`jax` and `jaxlib` do not match'
  keywords: [jaxlib is version, jaxlib version]
  when:
    message: 'jaxlib is version \S+ but this version of jax requires|jaxlib version \S+ is newer than and incompatible with jax'
  cause: They are released as a pair, and only one of them was upgraded or pinned.
  fix:
    - Install the same version of both, and of any `jax-cuda` plugin, in one `pip install` command.
  labels: [version-mismatch, jax]
  confidence: high
  zh:
    title: '`jax` 与 `jaxlib` 版本不匹配'
    cause: 两者是成对发布的，而其中只有一个被升级或固定了版本。
    fix:
      - 在同一条 `pip install` 命令中安装相同版本的两者，以及 `jax-cuda` 插件。
  examples:
    match:
      - 'RuntimeError: jaxlib is version 0.4.7, but this version of jax requires version >= 0.4.14.'
    no_match:
      - 'RuntimeError: jaxlib is missing'
