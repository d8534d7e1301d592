# TensorFlow's graphs, tensors and checkpoints.

- id: tensorflow-out-of-memory
  title: TensorFlow ran out of device memory
  keywords: [oom when allocating tensor, is not initialized, failed to allocate memory]
  when:
    message: 'OOM when allocating tensor|Dst tensor is not initialized|failed to allocate memory.{0,40}\[(?:Op:|\[)'
  cause: >-
    The batch and the model need more GPU memory than is free (host memory, if the message names a
    CPU). TensorFlow also copies a whole NumPy dataset to the GPU at once.
  fix:
    - >-
      Lower the batch size or the input size, and feed large arrays in batches through a generator
      or `tf.data`.
    - >-
      Check with `nvidia-smi` that no other process holds the card. If it fails only after many
      steps, something is leaking: post a small example.
  labels: [out-of-memory, tensorflow]
  confidence: high
  zh:
    title: TensorFlow 的设备内存不足
    cause: 批次和模型所需的显存超过了空闲量（如果报错中是 CPU 设备，则是内存不足）。TensorFlow 还会把整个 NumPy 数据集一次性拷到 GPU。
    fix:
      - 减小 batch size 或输入尺寸，大数组请通过生成器或 `tf.data` 分批送入。
      - 用 `nvidia-smi` 确认显卡没有被其他进程占用。如果运行很多步之后才失败，则存在泄漏，请提供最小示例。
  examples:
    match:
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,512,56,56] and type float'
    no_match:
      - 'ResourceExhaustedError: Quota exceeded'

- id: tensorflow-label-format
  title: The labels do not have the form that the loss expects
  keywords: [logits, are incompatible, must have the same, a target array]
  when:
    message:
      - 'logits and labels must (?:have the same first dimension|be broadcastable)|.?logits.? and .?labels.? must have the same shape'
      - 'Shapes \((None|\d+),(?: \d+)?\) and \(\1, \d+\) are incompatible'
      - 'Arguments .target. and .output. must have the same (?:rank|shape)|You are passing a target array of shape'
  unless:
    frame:
      - 'load_weights|hdf5_format'
      - 'keras/metrics|metrics_utils'
    message: 'logits.size=\[\d+,(\d+)\] labels.size=\[\d+,\1\]'
  cause: >-
    Usually one-hot labels are used with a sparse loss or integer labels with a categorical one, or
    the last layer's size differs from the number of classes.
  fix:
    - >-
      Use `sparse_categorical_crossentropy` for class indices and `categorical_crossentropy` for
      one-hot labels.
    - >-
      Compare the output in `model.summary()` with the label shape; a missing `Flatten` or pooling
      layer leaves extra dimensions.
  labels: [shape-or-dtype, tensorflow]
  confidence: medium
  zh:
    title: 标签的格式与损失函数的要求不符
    cause: 通常是 one-hot 标签配了 sparse 损失、整数标签配了 categorical 损失，或最后一层的大小与类别数不一致。
    fix:
      - 类别序号用 `sparse_categorical_crossentropy`，one-hot 标签用 `categorical_crossentropy`。
      - 对比 `model.summary()` 的输出形状与标签形状；缺少 `Flatten` 或池化层会留下多余的维度。
  examples:
    match:
      - 'InvalidArgumentError: logits and labels must have the same first dimension, got logits shape [32,5] and labels shape [160]'
      - 'ValueError: Shapes (None, 1) and (None, 10) are incompatible'
    no_match:
      - 'ValueError: Shapes (3, 3, 64, 8) and (3, 3, 32, 8) are incompatible'
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: logits and labels must be broadcastable: logits_size=[40,6] labels_size=[64,6]'

- id: tensorflow-label-range
  title: A label is outside the range of classes
  keywords: [received a label]
  when:
    message: 'Received a label value of (?<label>-?\d+) which is outside the valid range'
  cause: >-
    Class labels must run from 0 to one less than the size of the last layer, and the data holds
    {label}.
  fix:
    - >-
      Make the last layer as wide as the number of classes, and number the labels from 0. Map
      "ignore" values such as 255 away.
  labels: [data, tensorflow]
  confidence: high
  zh:
    title: 标签超出了类别范围
    cause: 类别标签必须从 0 开始且小于最后一层的大小，而数据中出现了 {label}。
    fix:
      - 让最后一层的大小等于类别数，并让标签从 0 开始编号；255 之类的“忽略”值需要另行处理。
  examples:
    match:
      - 'InvalidArgumentError: Received a label value of 10 which is outside the valid range of [0, 10).'
    no_match:
      - 'InvalidArgumentError: Received a label tensor of rank 3'

- id: tensorflow-index-range
  title: An index is outside the table that it looks up
  keywords: ['is not in [0']
  when:
    message: 'indices\[[\d, ]*\] = (?<index>-?\d+) is not in \[0, (?<size>\d+)\)'
  unless:
    message: '= -\d is not in \[0, [1-6]\)'
  cause: >-
    The index {index} reached a table of {size} rows. Usually an embedding is smaller than the
    vocabulary. A GPU returns zeros here, so the error shows only on a CPU.
  fix:
    - >-
      Make the embedding's `input_dim` the largest id plus one, and use the vocabulary that the
      model was built with.
  labels: [data, tensorflow]
  confidence: medium
  zh:
    title: 索引超出了所查表的范围
    cause: 索引 {index} 被用来查一张只有 {size} 行的表。通常是 embedding 比词表小。GPU 遇到这种情况会返回 0，所以只在 CPU 上报错。
    fix:
      - 把 embedding 的 `input_dim` 设为最大 id 加一，并使用构建模型时的同一份词表。
  examples:
    match:
      - 'InvalidArgumentError: indices[3,17] = 10000 is not in [0, 10000)'
    no_match:
      - 'InvalidArgumentError: indices must be a vector'
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: indices[0] = -1 is not in [0, 4) [Op:GatherV2]'

- id: tensorflow-tensor-as-python
  title: Python needs the value of a tensor that has none yet
  keywords: [is not allowed, tensor objects are]
  when:
    message: '(?i)(?:using|iterating over) (?:a )?(?:symbolic )?.?tf\.Tensor.? (?:as a Python .?bool.? )?is not allowed|Tensor objects are (?:only|not) iterable when eager'
  cause: >-
    While a graph is traced, tensors are placeholders. Usually an `if`, `for`, `and` or unpacking
    depends on one in code that AutoGraph does not convert.
  fix:
    - >-
      Use `tf.cond`, `tf.where`, `tf.unstack` or `tf.map_fn`, and `is not None` to test for
      presence.
    - >-
      If the line is in a library, that function does not take a tensor there: pass a Python value,
      or try the latest release.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: Python 代码需要一个尚无具体值的张量的值
    cause: 构图期间张量只是占位符。通常是某个 `if`、`for`、`and` 或解包操作依赖了张量的值，而这段代码没有被 AutoGraph 转换。
    fix:
      - 改用 `tf.cond`、`tf.where`、`tf.unstack` 或 `tf.map_fn`；判断是否存在请用 `is not None`。
      - 如果出错的行在某个库里，说明该函数在此处不接受张量：请传入 Python 值，或试试最新版本。
  examples:
    match:
      - 'OperatorNotAllowedInGraphError: Using a symbolic `tf.Tensor` as a Python `bool` is not allowed'
      - 'OperatorNotAllowedInGraphError: iterating over `tf.Tensor` is not allowed'
    no_match:
      - 'TypeError: Using a list is not allowed'

- id: tensorflow-numpy-in-graph
  title: '`.numpy()` was called on a graph tensor'
  keywords: [object has no attribute, available when eager]
  when:
    message: '.(?:Symbolic|Keras)?Tensor. object has no attribute .numpy[''"’]|numpy\(\) is only available when eager execution'
  cause: >-
    Only eager tensors have values. Usually this line runs inside `tf.function`, `Dataset.map` or
    `fit`, which trace a graph.
  fix:
    - >-
      Use TensorFlow operations there, or wrap the code in `tf.py_function`;
      `compile(run_eagerly=True)` helps while debugging.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: 对计算图中的张量调用了 `.numpy()`
    cause: 只有 eager 张量才有具体值。通常是这一行运行在 `tf.function`、`Dataset.map` 或 `fit` 中，而它们都会构图。
    fix:
      - 在这里改用 TensorFlow 算子，或用 `tf.py_function` 包装；调试时可用 `compile(run_eagerly=True)`。
  examples:
    match:
      - 'AttributeError: ''SymbolicTensor'' object has no attribute ''numpy'''
    no_match:
      - 'AttributeError: ''list'' object has no attribute ''numpy'''

- id: tensorflow-needs-graph-mode
  title: A graph-mode API was called in eager mode
  keywords:
    - compatible with eager execution
    - supported when eager
    - the session graph
    - when eager execution
  when:
    message: 'is not (?:compatible with eager execution|supported when eager execution is enabled)|The Session graph is empty|should be a function when eager execution is enabled'
  unless:
    frame:
      - '_test\.py:'
      - 'keras/engine/training'
  cause: >-
    This call comes from TensorFlow 1's graphs and sessions, and TensorFlow 2 executes eagerly by
    default.
  fix:
    - >-
      Port it to `tf.GradientTape` and `tf.function`, or call
      `tf.compat.v1.disable_eager_execution()` at the start.
  labels: [api-usage, tensorflow]
  confidence: high
  zh:
    title: 在 eager 模式下调用了图模式的 API
    cause: 这个调用属于 TensorFlow 1 的计算图和会话机制，而 TensorFlow 2 默认以 eager 模式执行。
    fix:
      - 改写为 `tf.GradientTape` 和 `tf.function`，或在程序开头调用 `tf.compat.v1.disable_eager_execution()`。
  examples:
    match:
      - 'RuntimeError: tf.placeholder() is not compatible with eager execution.'
    no_match:
      - 'RuntimeError: The driver is not compatible with this kernel'

- id: tensorflow-variable-in-function
  title: A `tf.function` created variables on a later call
  keywords: [variables on non-first, supports singleton tf.variables]
  when:
    message: 'tried to create variables on non-first call|only supports singleton tf\.Variables created on the first call'
  cause: >-
    Usually a layer or variable is built inside the function, or the same function is reused with a
    new model or optimizer, which creates its variables on first use.
  fix:
    - >-
      Create layers in `__init__` or `build`, and make a new `tf.function` for each model and
      optimizer.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: '`tf.function` 在非首次调用时创建了变量'
    cause: 通常是在函数内部创建了层或变量，或同一个函数被用于新的模型或优化器，而它们会在首次使用时创建变量。
    fix:
      - 在 `__init__` 或 `build` 中创建层，并为每个模型和优化器单独创建 `tf.function`。
  examples:
    match:
      - 'ValueError: tf.function-decorated function tried to create variables on non-first call.'
    no_match:
      - 'ValueError: Unable to create variables'

- id: tensorflow-tensor-out-of-scope
  title: A tensor was used outside the graph that made it
  keywords:
    - function building code
    - scope and cannot
    - in another function
    - execution function cannot
  when:
    message: 'op outside of the function building code is being passed a .Graph. tensor|is out of scope and cannot be used here|cannot be accessed here: it is defined in another function|Inputs to eager execution function cannot be Keras symbolic tensors'
  unless:
    frame:
      - 'keras/layers/(?:rnn/|recurrent)|tensor_array_ops'
      - 'distribute/|normalization'
  cause: >-
    Usually a tensor from one trace was kept in an attribute, a list or a closure (a loss that
    refers to a layer's output, say) and used in another.
  fix:
    - >-
      Return it or pass it as an argument, keep state in a `tf.Variable`, and attach extra losses
      with `add_loss`.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: 张量在创建它的计算图之外被使用
    cause: 通常是某次构图产生的张量被保存在属性、列表或闭包中（例如损失函数引用了某层的输出），又在另一次构图中被使用。
    fix:
      - 通过返回值或参数传递它，用 `tf.Variable` 保存状态，额外的损失请用 `add_loss` 添加。
  examples:
    match:
      - 'TypeError: <tf.Tensor ''add:0'' shape=() dtype=int32> is out of scope and cannot be used here.'
    no_match:
      - 'TypeError: Name is out of scope'

- id: tensorflow-other-graph
  title: The model is used from another graph than the one that built it
  keywords: [element of this, the same graph]
  when:
    message: 'is not an element of this graph|must be from the same graph as'
  cause: >-
    Usually the model was built in one thread or session and used in another, as in a web server, or
    the graph was reset in between.
  fix:
    - Keep the graph and session that built it, and use the model inside `with graph.as_default():`.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: 模型在构建它的计算图之外被使用
    cause: 通常是模型在一个线程或会话中构建，却在另一个中使用（如 Web 服务），或中途重置过计算图。
    fix:
      - 保存构建时的 graph 和 session，并在 `with graph.as_default():` 中使用模型。
  examples:
    match:
      - 'ValueError: Tensor Tensor("dense/Softmax:0", shape=(?, 2), dtype=float32) is not an element of this graph.'
    no_match:
      - 'ValueError: 3 is not an element of this list'

- id: tensorflow-no-gradients
  title: The loss is not connected to the variables
  keywords: [gradients provided for]
  when:
    message: 'No gradients provided for any variable'
  cause: >-
    Usually `fit` got no labels, or the loss passes through something with no gradient, such as
    `argmax`, a cast to integer or NumPy.
  fix:
    - >-
      Have the dataset yield `(inputs, labels)`, and compute both the prediction and the loss inside
      the `GradientTape` with differentiable operations.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: 损失与变量之间没有梯度通路
    cause: 通常是 `fit` 没有拿到标签，或损失的计算经过了没有梯度的操作，如 `argmax`、转为整数或 NumPy。
    fix:
      - 让数据集产出 `(inputs, labels)`，并在 `GradientTape` 内用可导的算子计算预测值和损失。
  examples:
    match:
      - 'ValueError: No gradients provided for any variable: [''dense/kernel:0''].'
    no_match:
      - 'ValueError: No data provided for any input'

- id: tensorflow-uninitialized
  title: A variable or table was read before it was initialised
  keywords: [use uninitialized value, table not initialized]
  when:
    message: 'Attempting to use uninitialized value|Table not initialized'
  cause: >-
    Usually it was created after the initialiser ran, was left out of what was restored, or is read
    in another session. That is a fault of whichever code builds the graph, which may be a library.
  fix:
    - >-
      If you manage the session, run the global, local and table initialisers in it after the whole
      graph is built, and then restore.
    - If a library does, post the configuration that makes it create this variable.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: 变量或查找表尚未初始化就被读取
    cause: 通常是它在初始化之后才创建、不在恢复的变量之列，或在另一个 session 中被读取。问题出在构建图的代码，也可能是某个库。
    fix:
      - 如果由你管理 session，请在整个图构建完成后，在其中运行全局、局部变量和表的初始化，再恢复 checkpoint。
      - 如果由库管理，请附上会创建该变量的配置。
  examples:
    match:
      - 'FailedPreconditionError: Attempting to use uninitialized value conv1/weights'
    no_match:
      - 'FailedPreconditionError: Attempting to use a closed file'

- id: tensorflow-placeholder-not-fed
  title: The fetched value depends on a placeholder that was not fed
  keywords: [for placeholder tensor]
  when:
    message: 'You must feed a value for placeholder tensor .(?<name>[\w/]+)'
  cause: >-
    Something in this run needs {name}. If you did feed it, usually the graph was built twice, as
    when a notebook cell is rerun, and a merged summary still refers to the old copy.
  fix:
    - >-
      Add it to `feed_dict`, or reset the graph (`tf.keras.backend.clear_session()`) before building
      the model again.
  labels: [api-usage, tensorflow]
  confidence: low
  zh:
    title: 所求的值依赖一个没有喂入数据的占位符
    cause: 这次运行需要 {name}。如果已经喂入，通常是计算图被构建了两次（如重复运行 notebook 单元格），合并的 summary 仍引用旧的那一份。
    fix:
      - 把它加入 `feed_dict`，或在重新构建模型前重置计算图（`tf.keras.backend.clear_session()`）。
  examples:
    match:
      - 'InvalidArgumentError: You must feed a value for placeholder tensor ''input_1'' with dtype float'
    no_match:
      - 'InvalidArgumentError: You must feed the queue'

- id: tensorflow-checkpoint-mismatch
  title: The checkpoint does not fit this model
  keywords: [not found in checkpoint, assign requires shapes]
  when:
    message: 'Key \S+ not found in checkpoint|Tensor name \S+ not found in checkpoint|Assign requires shapes of both tensors to match'
  cause: >-
    Usually the model's configuration, such as the number of classes, or its variable names differ
    from those that were saved, or the folder holds a checkpoint of an earlier run.
  fix:
    - >-
      Compare `tf.train.list_variables(path)` with the model, and use the configuration and code
      that wrote the checkpoint, or an empty model folder.
    - >-
      If the names differ only in a number, the model was built twice in one graph. Build it once,
      or in a new graph each time.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: 检查点与当前模型不匹配
    cause: 通常是模型配置（如类别数）或变量名与保存时不同，或目录中留有之前训练的检查点。
    fix:
      - 对比 `tf.train.list_variables(path)` 与模型，使用保存该 checkpoint 时的配置和代码，或换一个空的模型目录。
      - 如果名称只是编号不同，说明模型在同一个图中构建了两次。请只构建一次，或每次使用新的图。
  examples:
    match:
      - 'NotFoundError: Key dense_1/bias not found in checkpoint'
    no_match:
      - 'NotFoundError: Key a not found in the map'

- id: tensorflow-checkpoint-no-optimizer
  title: The checkpoint has no state for this optimiser
  keywords: [not found in checkpoint]
  when:
    message: '(?:Key|Tensor name) \W?(?<key>\S+/(?:Adam|Momentum|RMSProp|Adagrad|Adadelta|Ftrl)(?:_\d+)?|(?:\S+/)?beta[12]_power(?:_\d+)?)\W? not found in checkpoint'
  supersedes: [tensorflow-checkpoint-mismatch]
  cause: >-
    {key} is optimiser state, not a weight of the model. The checkpoint was stripped for inference,
    as published ones often are, or was trained with another optimiser.
  fix:
    - >-
      Restore only the model's variables, and let the optimiser start afresh: give the `Saver` a
      `var_list`, or give an Estimator `warm_start_from` and an empty `model_dir`.
  labels: [model-file, tensorflow]
  confidence: high
  zh:
    title: checkpoint 中没有该优化器的状态
    cause: '{key} 是优化器状态，不是模型权重。该 checkpoint 为推理做过精简（公开发布的往往如此），或是用别的优化器训练的。'
    fix:
      - 只恢复模型变量，让优化器从头开始：给 `Saver` 传入 `var_list`，或给 Estimator 设置 `warm_start_from` 并使用空的 `model_dir`。
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Key conv1/kernel/Momentum not found in checkpoint'
    no_match:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Key conv1/kernel not found in checkpoint'

- id: tensorflow-checkpoint-path
  title: The path is not a checkpoint prefix
  keywords: [any matching files, sstable (bad magic, a valid checkpoint]
  when:
    message: 'Failed to find any matching files for \S*(?:\.index|\.meta|\.data-\d+-of-\d+|/(?!\S))|not an sstable \(bad magic number\)|is not a valid checkpoint'
  supersedes: [tensorflow-checkpoint-not-found]
  cause: >-
    A checkpoint is several files with a common prefix. Usually the path names one of them or their
    folder, or the `.index` file is missing.
  fix:
    - >-
      Pass the prefix, without `.index` or `.data-00000-of-00001`;
      `tf.train.latest_checkpoint(folder)` returns it.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: 该路径不是检查点的前缀
    cause: 检查点由多个前缀相同的文件组成。通常是路径写成了其中某个文件或所在目录，或缺少 `.index` 文件。
    fix:
      - 请传入前缀，不要带 `.index` 或 `.data-00000-of-00001`；可用 `tf.train.latest_checkpoint(folder)` 获取。
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for runs/model.ckpt-900.meta'
      - 'tensorflow.python.framework.errors_impl.DataLossError: Unable to open table file runs/model.ckpt.data-00000-of-00001: Data loss: not an sstable (bad magic number)'
    no_match:
      - 'NotFoundError: Failed to find any device'
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for runs/model.ckpt-900'

- id: tensorflow-checkpoint-not-found
  title: No checkpoint files have this prefix
  keywords: [any matching files]
  when:
    message: 'Failed to find any matching files for (?<path>[^\s\[]+)'
  cause: >-
    TensorFlow looks for {path} with `.index` added. Usually the prefix lacks its step number, or is
    relative to another folder. It is matched as a pattern, so special characters can also hide
    files that exist.
  fix:
    - List the folder, and pass the absolute name of the `.index` file without that ending.
    - >-
      If it is already right, move the files to a path of plain letters and digits, or upgrade
      TensorFlow.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: 没有以该前缀命名的 checkpoint 文件
    cause: TensorFlow 查找的是 {path} 加上 `.index`。通常是前缀少了步数，或相对路径的起点不对。路径会按通配模式匹配，所以含特殊字符时，即使文件存在也可能找不到。
    fix:
      - 列出该目录，传入 `.index` 文件去掉该后缀的绝对路径。
      - 如果路径无误，请把文件移到只含字母和数字的路径下，或升级 TensorFlow。
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for runs/model.ckpt-900'
    no_match:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Key dense/bias not found in checkpoint'

- id: tensorflow-saved-model-missing
  title: The folder holds no SavedModel
  keywords: [savedmodel file does, contains neither]
  when:
    message: 'SavedModel file does not exist at|contains neither .saved_model\.pb'
  cause: >-
    Usually the path is one level off or names a frozen graph or weights file. For a TensorFlow Hub
    model, its cache folder was left half empty.
  fix:
    - >-
      Pass the folder that directly holds `saved_model.pb`. If it is under `tfhub_modules`, delete
      it so that it downloads again.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: 该目录中没有 SavedModel
    cause: 通常是路径差了一级，或指向了冻结图、权重文件。如果是 TensorFlow Hub 模型，则是缓存目录不完整。
    fix:
      - 请传入直接包含 `saved_model.pb` 的目录。如果它位于 `tfhub_modules` 下，删除后会重新下载。
  examples:
    match:
      - 'OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}'
    no_match:
      - 'OSError: Config file does not exist at: a.yml'

- id: tensorflow-record-damaged
  title: The TFRecord file cannot be read
  keywords: [record at]
  when:
    message: '(?:corrupted|truncated) record at \d+'
  cause: >-
    At offset 0, usually the file is compressed or is not a TFRecord. Further in, it was cut short
    or its writer was never closed.
  fix:
    - >-
      Pass the `compression_type` that it was written with, and check that the file pattern matches
      only records. Otherwise write it again.
  labels: [data, tensorflow]
  confidence: medium
  zh:
    title: TFRecord 文件无法读取
    cause: 偏移为 0 时，通常是文件经过压缩或根本不是 TFRecord；偏移更靠后时，则是文件被截断或写入端没有关闭。
    fix:
      - 传入写入时所用的 `compression_type`，并确认通配符只匹配到记录文件；否则请重新生成。
  examples:
    match:
      - 'DataLossError: corrupted record at 0'
    no_match:
      - 'DataLossError: corrupted index'

- id: tensorflow-graph-too-large
  title: The graph is over protobuf's limit of 2 GB
  keywords: [graphdef cannot be, proto whose content]
  when:
    message: 'GraphDef cannot be larger than 2GB|tensor proto whose content is larger than 2GB'
  cause: >-
    Usually a large array was embedded as a constant, or operations are added to the graph on every
    step of a loop.
  fix:
    - Feed big arrays from files or a generator, and build all operations before the loop.
  labels: [api-usage, tensorflow]
  confidence: medium
  zh:
    title: 计算图超过了 protobuf 的 2 GB 上限
    cause: 通常是把很大的数组作为常量写进了图里，或在循环的每一步都往图中添加算子。
    fix:
      - 大数组请通过文件或生成器送入，并在循环之前构建好所有算子。
  examples:
    match:
      - 'ValueError: Cannot create a tensor proto whose content is larger than 2GB.'
    no_match:
      - 'ValueError: File is larger than 2GB'

- id: tensorflow-object-array
  title: The array holds Python objects, not numbers
  keywords: [tensor (unsupported object, non-rectangular python sequence]
  when:
    message: 'Failed to convert a NumPy array to a Tensor \(Unsupported object type|Can.t convert non-rectangular Python sequence to Tensor'
  cause: >-
    Usually rows differ in length, or a DataFrame mixes strings, booleans or missing values with
    numbers, which gives `dtype=object`.
  fix:
    - >-
      Pad the rows to one length and encode the other columns, then convert with
      `np.asarray(x).astype("float32")`.
  labels: [data, tensorflow]
  confidence: medium
  zh:
    title: 数组里是 Python 对象而不是数值
    cause: 通常是各行长度不一，或 DataFrame 中混有字符串、布尔值或缺失值，导致 `dtype=object`。
    fix:
      - 把各行填充到相同长度并对其他列编码，再用 `np.asarray(x).astype("float32")` 转换。
  examples:
    match:
      - 'ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type list).'
    no_match:
      - 'ValueError: Failed to convert a string'

- id: tensorflow-dtype-mismatch
  title: Two tensors have different data types
  keywords: [was expected to, does not match]
  when:
    message: 'was expected to be an? (?:float|double|half|int\d+) tensor but is an? (?:float|double|half|u?int\d+) tensor|Op has type (?:b?float|u?int)\d+ that does not match type (?:b?float|u?int)\d+ of argument'
  cause: >-
    TensorFlow does not promote types. Usually NumPy's float64 or int64 meets float32, or mixed
    precision made one side float16.
  fix:
    - >-
      Convert one operand with `tf.cast(x, y.dtype)`. If neither comes from your code, post a small
      example, since the cast is then missing in the library.
  labels: [shape-or-dtype, tensorflow]
  confidence: medium
  zh:
    title: 两个张量的数据类型不一致
    cause: TensorFlow 不会自动提升类型。通常是 NumPy 默认的 float64、int64 遇到了 float32，或混合精度把其中一方变成了 float16。
    fix:
      - 用 `tf.cast(x, y.dtype)` 转换其中一个。如果两者都不来自你的代码，则是库里漏了转换，请提供最小示例。
  examples:
    match:
      - 'InvalidArgumentError: cannot compute MatMul as input #1(zero-based) was expected to be a float tensor but is a double tensor [Op:MatMul]'
    no_match:
      - 'InvalidArgumentError: The input was expected to be a scalar'

- id: tensorflow-batch-shapes
  title: Elements of different shapes cannot be batched
  keywords: [tensors with different, number of elements]
  when:
    message: 'Cannot batch tensors with different shapes|Cannot add tensor to the batch: number of elements does not match'
  cause: >-
    `Dataset.batch` stacks its elements, so each must have the same size and number of channels.
  fix:
    - Resize or pad before `batch`, or use `padded_batch` or `ragged_batch`.
  labels: [data, tensorflow]
  confidence: high
  zh:
    title: 形状不同的元素无法组成批次
    cause: '`Dataset.batch` 会把元素堆叠起来，因此每个元素的尺寸和通道数都必须相同。'
    fix:
      - 在 `batch` 之前先缩放或填充，或改用 `padded_batch`、`ragged_batch`。
  examples:
    match:
      - 'InvalidArgumentError: Cannot batch tensors with different shapes in component 0.'
    no_match:
      - 'InvalidArgumentError: Cannot batch an empty list'

- id: tensorflow-unknown-shape
  title: A tensor has lost its static shape
  keywords: [unknown tensorshape, unknown rank, contains no shape]
  when:
    message: 'as_list\(\) is not defined on an unknown TensorShape|Cannot (?:take the length of|iterate over a) [Ss]hape with unknown rank|.images. contains no shape'
    log: 'py_func|numpy_function|from_generator|decode_image'
  cause: >-
    Usually it comes from `tf.py_function`, `tf.numpy_function`, `from_generator` or `decode_image`,
    whose output shape TensorFlow cannot infer.
  fix:
    - >-
      Declare it right afterwards with `tf.ensure_shape`, or give `from_generator` an
      `output_signature`.
  labels: [shape-or-dtype, tensorflow]
  confidence: medium
  zh:
    title: 张量丢失了静态形状
    cause: 它通常来自 `tf.py_function`、`tf.numpy_function`、`from_generator` 或 `decode_image`，TensorFlow 无法推断这些函数的输出形状。
    fix:
      - 紧接着用 `tf.ensure_shape` 声明形状，或给 `from_generator` 传入 `output_signature`。
  examples:
    match:
      - |
        The dataset maps with tf.py_function.

        ValueError: as_list() is not defined on an unknown TensorShape.
    no_match:
      - 'ValueError: Shape must be rank 2'
      - 'ValueError: as_list() is not defined on an unknown TensorShape.'

- id: tensorflow-channels-first-cpu
  title: The CPU kernel does not support channels-first data
  keywords: [only supports]
  when:
    message: 'only supports (?:the )?NHWC'
  cause: >-
    The model uses `channels_first` (NCHW), which this operation supports only on a GPU, and it ran
    on the CPU.
  fix:
    - Use `channels_last`, or check that TensorFlow sees the GPU.
  labels: [configuration, tensorflow]
  confidence: high
  zh:
    title: CPU 实现不支持通道在前的数据格式
    cause: 模型使用了 `channels_first`（NCHW），该算子只在 GPU 上支持这种格式，而这次是在 CPU 上运行的。
    fix:
      - 改用 `channels_last`，或确认 TensorFlow 能看到 GPU。
  examples:
    match:
      - 'InvalidArgumentError: Default MaxPoolingOp only supports NHWC on device type CPU'
    no_match:
      - 'InvalidArgumentError: This op only supports float'

- id: tensorflow-tensor-unhashable
  title: Code for TensorFlow 1 uses a tensor as a key
  keywords: [is unhashable]
  when:
    message: '(?:Tensor|Variable) is unhashable(?: if Tensor equality is enabled)?\. Instead, use'
    log: 'feed.dict|tensorflow.probability|(?:site|dist)-packages[/\\]keras[/\\]'
  cause: >-
    In TensorFlow 2, `==` compares values, so tensors cannot be keys. Usually a `feed_dict`, or an
    old Keras or TensorFlow Probability, still relies on that.
  fix:
    - >-
      If a library builds the set or dict, install its release for this TensorFlow. In your own code
      use `x.ref()`, or `tf.compat.v1.disable_v2_behavior()` for session code.
  labels: [version-mismatch, tensorflow]
  confidence: medium
  zh:
    title: 为 TensorFlow 1 编写的代码把张量用作了键
    cause: 在 TensorFlow 2 中 `==` 比较的是数值，因此张量不能再作为键。通常是 `feed_dict`，或旧版的 Keras、TensorFlow Probability 仍依赖这种用法。
    fix:
      - 如果集合或字典是某个库创建的，请安装与当前 TensorFlow 匹配的版本。自己的代码中请用 `x.ref()`；基于 Session 的代码可调用 `tf.compat.v1.disable_v2_behavior()`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in step
            session.run(loss, feed_dict={x: batch})
        TypeError: Tensor is unhashable. Instead, use tensor.ref() as the key.
    no_match:
      - 'TypeError: unhashable type: ''list'''

- id: tensorflow-no-checkpoint
  title: The model folder holds no checkpoint
  keywords: [find trained model, when it is none]
  when:
    message: '(?:Couldn.t|Could not) find trained model (?:at|in model.dir)|Can.t load save.path when it is None'
  cause: >-
    TensorFlow looks for a file named `checkpoint` there. Usually the path is relative to another
    folder, or an interrupted download left the folder empty, so that it is not fetched again.
  fix:
    - >-
      Check that the folder has `checkpoint`, `.index` and `.data` files. If it was downloaded,
      delete it and run again.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: 模型目录中没有 checkpoint
    cause: TensorFlow 会在该目录中查找名为 `checkpoint` 的文件。通常是相对路径的起点不对，或下载中断后留下了空目录，导致不再重新下载。
    fix:
      - 确认目录中有 `checkpoint`、`.index` 和 `.data` 文件。如果它是自动下载的，请删除该目录后重新运行。
  examples:
    match:
      - 'ValueError: Can''t load save_path when it is None.'
    no_match:
      - 'ValueError: Can''t load the vocabulary when it is None.'
