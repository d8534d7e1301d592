# Keras, and its move to version 3.

- id: keras-input-shape
  title: The input does not have the shape that the model was built for
  keywords: [is incompatible with, error when checking, invalid input shape]
  when:
    message:
      - 'Input \d+ (?:of layer \S+ )?is incompatible with (?:the )?layer|Error when checking (?:model )?input ?: expected \S+ to have'
      - 'Invalid input shape for input'
  unless:
    frame:
      - 'saved_model/|saving/'
      - 'layers/wrappers\.py|time_distributed'
      - '\.[jt]s:'
    message: 'its rank is undefined'
  cause: >-
    Usually the batch dimension is missing (a single sample, or a dataset without `.batch()`), or
    the data's size or channels differ from the model's input shape.
  fix:
    - >-
      Compare `model.input_shape` with the data. Add the batch axis with `x[None]`, resize as in
      training, and leave the batch size out of `Input(shape=...)`.
  labels: [shape-or-dtype, keras]
  confidence: medium
  zh:
    title: 输入形状与模型构建时的不一致
    cause: 通常是缺少 batch 维（单个样本，或数据集没有调用 `.batch()`），或数据的尺寸、通道数与模型的输入形状不同。
    fix:
      - 对比 `model.input_shape` 与数据：用 `x[None]` 补上 batch 维，按训练时的尺寸缩放，`Input(shape=...)` 中不要包含 batch 维。
  examples:
    match:
      - 'ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 224, 224, 3), found shape=(224, 224, 3)'
    no_match:
      - 'ValueError: Option a is incompatible with option b'
      - 'ValueError: Input 0 of layer dense is incompatible with the layer: its rank is undefined, but the layer requires a defined rank.'

- id: keras-custom-object
  title: The saved model names a class or function that Keras does not know
  keywords: [unknown, could not locate]
  when:
    message:
      - '^Unknown (?:layer|loss function|metric function|activation(?: function)?|optimizer|initializer|regularizer) ?: ?\W?(?<name>[\w>]+)'
      - 'Could not locate (?:class|function) .(?<name>\w+)'
  unless:
    message: 'serialization\.registerClass|ported to TensorFlow\.js'
    frame: '\.[jt]s:'
  cause: >-
    A model file stores only the name {name}, not its code. Usually it is a custom object, or the
    file was saved by another Keras version.
  fix:
    - >-
      Pass it in `custom_objects`, or register it with `register_keras_serializable`. For a loss or
      metric, `load_model(path, compile=False)` is enough to predict.
    - If it is built in, load with the Keras version that saved the file.
  labels: [model-file, keras]
  confidence: medium
  zh:
    title: 保存的模型中有 Keras 不认识的类或函数
    cause: 模型文件只保存了 {name} 这个名字，而没有它的代码。通常它是自定义对象，或文件是由另一个版本的 Keras 保存的。
    fix:
      - 通过 `custom_objects` 传入，或用 `register_keras_serializable` 注册。如果是损失或指标，只做预测时用 `load_model(path, compile=False)` 即可。
      - 如果它是内置对象，请用保存时的 Keras 版本加载。
  examples:
    match:
      - 'ValueError: Unknown layer: ''PatchEncoder''. Please ensure you are using a `keras.utils.custom_object_scope`'
    no_match:
      - 'ValueError: Unknown format: xyz'

- id: tfjs-unknown-layer
  title: TensorFlow.js has no class for a part of this Keras model
  keywords: [following reasons]
  when:
    message: 'Unknown (?:layer|initializer|regularizer|activation|constraint): (?<name>\w+)\. This may be due to one of the following reasons'
  supersedes: [keras-custom-object]
  cause: >-
    A layers model is rebuilt from JavaScript classes. Usually {name} is a custom layer, a raw
    TensorFlow operation such as slicing, or newer than this TensorFlow.js.
  fix:
    - >-
      Export a SavedModel, convert it with `--output_format=tfjs_graph_model`, and load it with
      `tf.loadGraphModel`, which needs no layer classes.
    - To keep a layers model, upgrade TensorFlow.js and the converter, or use only built-in layers.
  labels: [model-file, tensorflow]
  confidence: medium
  zh:
    title: TensorFlow.js 没有该 Keras 模型所需的类
    cause: layers 模型要用 JavaScript 类重建。通常 {name} 是自定义层、切片之类的原生 TensorFlow 操作，或比当前的 TensorFlow.js 更新。
    fix:
      - 导出 SavedModel，用 `--output_format=tfjs_graph_model` 转换，再用 `tf.loadGraphModel` 加载，这样不需要层的类。
      - 如需保留 layers 模型，请升级 TensorFlow.js 和转换器，或只使用内置层。
  examples:
    match:
      - |
        Error: Unknown layer: PatchEncoder. This may be due to one of the following reasons:
            at deserializeKerasObject (generic_utils.js:243:13)
    no_match:
      - 'ValueError: Unknown layer: PatchEncoder'

- id: keras-2-file-in-3
  title: The model was saved by another major version of Keras
  keywords: [only supports v3, unrecognized keyword arguments]
  when:
    message: 'Keras 3 only supports V3 .\.keras. files|Unrecognized keyword arguments(?: passed to \w+)?: \W+(?:batch_shape|batch_input_shape|groups|time_major)\b'
  cause: >-
    TensorFlow 2.16 switched to Keras 3, and usually a model saved on one side of that change does
    not load on the other.
  fix:
    - >-
      Load it with the version that saved it. For a Keras 2 model, install `tf-keras` and set
      `TF_USE_LEGACY_KERAS=1` before importing TensorFlow.
  labels: [version-mismatch, keras]
  confidence: medium
  zh:
    title: 模型是由另一个大版本的 Keras 保存的
    cause: TensorFlow 2.16 起改用 Keras 3，在这一变更前后保存的模型通常不能互相加载。
    fix:
      - 用保存时的版本加载。Keras 2 的模型可安装 `tf-keras`，并在导入 TensorFlow 之前设置 `TF_USE_LEGACY_KERAS=1`。
  examples:
    match:
      - 'ValueError: File format not supported: filepath=export. Keras 3 only supports V3 `.keras` files and legacy H5 format files'
      - 'ValueError: Unrecognized keyword arguments: [''batch_shape'']'
    no_match:
      - 'ValueError: Unrecognized keyword arguments: [''colour'']'

- id: keras-2-code-on-3
  title: The code was written for an older Keras
  keywords: [keras, argument(s) not recognized, predict_classes, _generator, must end in]
  when:
    message:
      - 'No module named .(?:tensorflow\.)?keras\.(?:src\.engine|engine|utils\.(?:np_utils|generic_utils|vis_utils|layer_utils|data_utils)|layers\.(?:convolutional|core|normalization|advanced_activations|recurrent|merge|embeddings|experimental)|preprocessing\.text|wrappers)\b'
      - '.keras\.optimizers\.legacy. is not supported in Keras 3|Argument\(s\) not recognized: ..(?:lr|decay)\b'
      - 'object has no attribute .(?:predict_classes|fit_generator|predict_generator)[''"’]'
      - 'filepath provided must end in .\.(?:keras|weights\.h5)|filename must end in .\.weights\.h5'
  supersedes: [python-submodule-missing]
  cause: >-
    Usually this comes from code that predates the installed Keras. Keras 3, the default since
    TensorFlow 2.16, removed many old modules, arguments and file formats.
  fix:
    - >-
      Update the code: import from `keras.layers` and `keras.utils`, and use `fit`, `predict`,
      `learning_rate=` and `.keras` or `.weights.h5` files.
    - >-
      Or install the version that it was written for; `tf-keras` with `TF_USE_LEGACY_KERAS=1` gives
      Keras 2.
  labels: [version-mismatch, keras]
  confidence: medium
  zh:
    title: 代码是针对旧版 Keras 编写的
    cause: 通常是代码比已安装的 Keras 更旧。TensorFlow 2.16 起默认使用的 Keras 3 移除了许多旧的模块、参数和文件格式。
    fix:
      - 更新代码：从 `keras.layers`、`keras.utils` 导入，改用 `fit`、`predict`、`learning_rate=` 以及 `.keras` 或 `.weights.h5` 文件。
      - 或安装代码所对应的版本；`tf-keras` 配合 `TF_USE_LEGACY_KERAS=1` 可继续使用 Keras 2。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''keras.engine'''
    no_match:
      - 'ModuleNotFoundError: No module named ''keras'''

- id: keras-tensor-in-tf-function
  title: A TensorFlow function was applied to a Keras placeholder
  keywords:
    - kerastensor cannot be
    - 'keras symbolic inputs/outputs'
    - you are passing kerastensor
    - symbolic keras input
  when:
    message:
      - 'A KerasTensor cannot be used as input to a TensorFlow function|Keras symbolic inputs/outputs do not implement|You are passing KerasTensor'
      - 'Cannot convert a symbolic Keras input/output to a numpy array'
  cause: >-
    While a functional model is built, its tensors have only a shape. Usually a `tf.*` or NumPy
    call, or a loss that refers to a layer's output, receives one.
  fix:
    - Move the call into a layer's `call` method, or use `keras.ops`.
  labels: [api-usage, keras]
  confidence: medium
  zh:
    title: 对 Keras 的占位张量使用了 TensorFlow 函数
    cause: 构建函数式模型时，张量只有形状而没有值。通常是 `tf.*`、NumPy 调用或引用了某层输出的损失函数拿到了这样的张量。
    fix:
      - 把该调用放进自定义层的 `call` 方法，或改用 `keras.ops`。
  examples:
    match:
      - 'ValueError: A KerasTensor cannot be used as input to a TensorFlow function.'
      - 'TypeError: Cannot convert a symbolic Keras input/output to a numpy array.'
    no_match:
      - 'ValueError: A list cannot be used as input'

- id: keras-mixed-imports
  title: Objects from two Keras packages are mixed
  keywords: [interpret optimizer identifier, instance of class, only instances of]
  when:
    message: 'Could not interpret optimizer identifier: <|The added layer must be an instance of class Layer\. (?:Found|Received):? (?:layer=)?<(?:keras|tensorflow)|Only instances of .keras\.Layer. can be added to a Sequential'
  cause: >-
    Usually the model comes from one of `keras`, `tensorflow.keras`, `tensorflow.python.keras` and
    `tf_keras`, and this object from another.
  fix:
    - Import everything from one of them. TensorFlow Hub and Transformers layers need `tf_keras`.
  labels: [version-mismatch, keras]
  confidence: medium
  zh:
    title: 混用了两个 Keras 包的对象
    cause: 通常是模型来自 `keras`、`tensorflow.keras`、`tensorflow.python.keras`、`tf_keras` 中的一个，而这个对象来自另一个。
    fix:
      - 统一从同一个包导入。TensorFlow Hub 和 Transformers 的层需要使用 `tf_keras`。
  examples:
    match:
      - 'ValueError: Could not interpret optimizer identifier: <keras.src.optimizers.adam.Adam object at 0x7f2a>'
    no_match:
      - 'ValueError: Could not interpret optimizer identifier: adamm'

- id: keras-h5py-3
  title: This Keras does not work with h5py 3
  keywords: [object has no attribute]
  when:
    message: '.str. object has no attribute .decode'
    frame: 'keras/.*(?:hdf5_format|saving)\.py:'
  cause: >-
    h5py 3 returns strings where older versions returned bytes, and Keras before TensorFlow 2.5
    still decodes them.
  fix:
    - Upgrade TensorFlow, or run `pip install "h5py<3"`.
  labels: [version-mismatch, keras]
  confidence: high
  zh:
    title: 当前 Keras 不兼容 h5py 3
    cause: h5py 3 返回的是字符串而不再是字节串，而 TensorFlow 2.5 之前的 Keras 仍会对其解码。
    fix:
      - 升级 TensorFlow，或执行 `pip install "h5py<3"`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/tensorflow/python/keras/saving/hdf5_format.py", line 12, in load_model_from_hdf5
        AttributeError: 'str' object has no attribute 'decode'
    no_match:
      - 'AttributeError: ''str'' object has no attribute ''decode'''

- id: keras-weights-mismatch
  title: The weights file does not fit this model
  keywords: [weight file containing, mismatch when loading, subclassed model which]
  when:
    message: 'trying to load a weight file containing \d+ layers into a model with|Layer count mismatch when loading weights|saved in HDF5 format into a subclassed Model which has not created its variables'
  unless:
    message:
      - 'into a model with 0 layers'
      - 'containing 0 layers'
    frame: ':load_model(?:_from_hdf5)?$'
  cause: >-
    Usually the model has a different architecture from the one that was saved, or has not been
    built yet and so has no weights to fill.
  fix:
    - >-
      Build the model with the saved configuration and call it once on a sample before
      `load_weights`.
  labels: [model-file, keras]
  confidence: medium
  zh:
    title: 权重文件与当前模型不匹配
    cause: 通常是模型结构与保存时不同，或模型尚未构建，还没有可供加载的权重。
    fix:
      - 用保存时的配置构建模型，并在 `load_weights` 之前先用一个样本调用一次。
  examples:
    match:
      - 'ValueError: You are trying to load a weight file containing 16 layers into a model with 19 layers.'
    no_match:
      - 'ValueError: You are trying to load a directory'

- id: keras-weights-only-file
  title: The file holds weights but no model
  keywords: [no model]
  when:
    message: 'No model (?:config )?found in (?:config file|the file)'
  cause: >-
    It was written by `save_weights`, or by a checkpoint callback with `save_weights_only=True`.
  fix:
    - Build the model in code and call `model.load_weights(path)`.
  labels: [model-file, keras]
  confidence: high
  zh:
    title: 文件中只有权重，没有模型结构
    cause: 该文件是由 `save_weights` 或设置了 `save_weights_only=True` 的回调写出的。
    fix:
      - 在代码中构建模型，再调用 `model.load_weights(path)`。
  examples:
    match:
      - 'ValueError: No model config found in the file at model.h5.'
    no_match:
      - 'ValueError: No model given'

- id: keras-graph-disconnected
  title: An output depends on an input that the model was not given
  keywords: ['disconnected: cannot obtain']
  when:
    message: 'Graph disconnected: cannot obtain value for tensor'
  cause: >-
    Usually an `Input` is missing from `Model(inputs=...)`, its variable was overwritten, or the
    output is taken from inside a nested model, which has its own input.
  fix:
    - >-
      List every original `Input`. For a nested model's layer, build the new model from that model's
      own `input`.
  labels: [api-usage, keras]
  confidence: medium
  zh:
    title: 某个输出依赖了未传给模型的输入
    cause: 通常是 `Model(inputs=...)` 漏掉了某个 `Input`、保存它的变量被覆盖，或输出取自嵌套模型内部，而嵌套模型有自己的输入。
    fix:
      - 列出所有最初的 `Input`。要取嵌套模型中某层的输出，请从该模型自己的 `input` 构建新模型。
  examples:
    match:
      - 'ValueError: Graph disconnected: cannot obtain value for tensor Tensor("input_1:0") at layer "input_1".'
    no_match:
      - 'ValueError: Client disconnected'

- id: keras-input-too-small
  title: The feature map has shrunk below the kernel's size
  keywords: [negative dimension size]
  when:
    message: 'Negative dimension size caused by subtracting'
  cause: >-
    Usually the input is too small for this many convolution and pooling layers, or it is
    channels-first while the layers expect channels-last.
  fix:
    - >-
      Use `padding="same"`, larger inputs or fewer pooling layers, and give shapes as `(height,
      width, channels)`.
  labels: [shape-or-dtype, keras]
  confidence: medium
  zh:
    title: 特征图已经小于卷积核
    cause: 通常是输入太小，经不起这么多层卷积和池化；或输入是通道在前，而各层按通道在后处理。
    fix:
      - 使用 `padding="same"`、更大的输入或更少的池化层，并按 `(height, width, channels)` 给出形状。
  examples:
    match:
      - 'ValueError: Negative dimension size caused by subtracting 3 from 1 for ''conv2d/Conv2D'''
    no_match:
      - 'ValueError: Negative dimensions are not allowed'

- id: keras-metric-needs-probabilities
  title: A metric received values that are not probabilities
  keywords: [predictions must be]
  when:
    message: 'predictions must be (?:<= 1|>= 0|in \[0, 1\])'
  cause: >-
    Precision, recall and AUC need predictions from 0 to 1. Usually the model outputs logits, or
    training diverged and the outputs are NaN.
  fix:
    - End the model with a sigmoid or softmax, or use `AUC(from_logits=True)`.
    - If the values shown are NaN, check the inputs and lower the learning rate.
  labels: [numerics, keras]
  confidence: medium
  zh:
    title: 指标收到的不是概率值
    cause: Precision、Recall 和 AUC 要求预测值在 0 到 1 之间。通常是模型输出的是 logits，或训练发散导致输出为 NaN。
    fix:
      - 在模型末尾加上 sigmoid 或 softmax，或使用 `AUC(from_logits=True)`。
      - 如果报错中的数值是 NaN，请检查输入并降低学习率。
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: assertion failed: [predictions must be <= 1] [Condition x <= y did not hold element-wise:]'
    no_match:
      - 'ValueError: predictions must be a list'

- id: keras-last-dimension-unknown
  title: A layer cannot size its weights
  keywords: [should be defined]
  when:
    message: '(?:last|channel) dimension of the inputs (?:to (?:a )?\S+ (?:layer )?)?should be defined'
  unless:
    log: '(?i)sparse ?(?:=|tensor|input)'
  cause: >-
    It needs the number of input features when it is built. Usually that was lost in a reshape with
    run-time sizes, a `py_function` or a generator, or an input of unknown size was flattened.
  fix:
    - >-
      Restore it with `tf.ensure_shape` before this layer, or give `Input` a fixed size; for images
      of any size, use global pooling in place of `Flatten`.
  labels: [shape-or-dtype, keras]
  confidence: medium
  zh:
    title: 层无法确定权重的大小
    cause: 层在构建时需要知道输入的特征数。通常是经过按运行时尺寸的 reshape、`py_function` 或生成器后丢失了该信息，或对尺寸未知的输入做了展平。
    fix:
      - 在该层之前用 `tf.ensure_shape` 补上形状，或给 `Input` 指定固定尺寸；图像尺寸可变时，用全局池化代替 `Flatten`。
  examples:
    match:
      - 'ValueError: The last dimension of the inputs to a Dense layer should be defined. Found None.'
    no_match:
      - 'ValueError: The loss should be defined'

- id: keras-hdf5-duplicate-names
  title: Two weights have the same name
  keywords: [name already exists]
  when:
    message: 'Unable to (?:synchronously )?create (?:link|dataset) \(name already exists\)'
    frame: 'keras/'
  cause: >-
    HDF5 stores layers and weights by name. Usually a custom layer has unnamed weights, or nested
    models or optimiser slots repeat a name.
  fix:
    - >-
      Save in the `.keras` or SavedModel format, or look for repeats in `[w.name for w in
      model.weights]` and name those uniquely.
  labels: [model-file, keras]
  confidence: medium
  zh:
    title: 有两个权重同名
    cause: HDF5 按名称保存层和权重。通常是自定义层的权重没有命名，或嵌套模型、优化器状态中出现了重名。
    fix:
      - 改用 `.keras` 或 SavedModel 格式保存，或在 `[w.name for w in model.weights]` 中找出重名的权重并改为唯一名称。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/keras/saving/hdf5_format.py", line 42, in save_weights_to_hdf5_group
        ValueError: Unable to create dataset (name already exists)
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/store.py", line 42, in write
        ValueError: Unable to create dataset (name already exists)

- id: keras-data-adapter
  title: Keras does not recognise the type of the data
  keywords: [find data adapter]
  when:
    message: 'Failed to find data adapter that can handle input.{0,300}(?:<class .list.> containing|<class .(?:tensorflow\.python\.)?keras[\w.]*\.\w+.>)'
  cause: >-
    Usually a Python list is mixed with NumPy arrays, or a generator class comes from `keras` while
    the model comes from `tf.keras`, or the reverse.
  fix:
    - >-
      Convert both inputs and labels with `np.asarray`, and import everything from one Keras
      package.
  labels: [api-usage, keras]
  confidence: medium
  zh:
    title: Keras 无法识别传入数据的类型
    cause: 通常是 Python 列表与 NumPy 数组混用，或数据生成器来自 `keras` 而模型来自 `tf.keras`（或相反）。
    fix:
      - 用 `np.asarray` 同时转换输入和标签，并统一从同一个 Keras 包导入。
  examples:
    match:
      - 'ValueError: Failed to find data adapter that can handle input: <class ''numpy.ndarray''>, (<class ''list''> containing values of types {"<class ''int''>"})'
    no_match:
      - 'ValueError: Failed to find data adapter that can handle input: <class ''NoneType''>, <class ''NoneType''>'
