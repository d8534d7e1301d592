# PaddleOCR, PaddleX and PaddlePaddle's other kits.

- id: paddledet-annotations-empty
  title: No usable annotations were found
  keywords: [found any coco, found any voc, train dataset]
  when:
    message:
      - 'not found any (?:coco|voc) record'
      - 'No Images in train dataset'
  cause: >-
    Every sample was skipped or none was listed. Usually the image paths do not resolve from the
    dataset folder, or the label names differ from the label list.
  fix:
    - >-
      Check `dataset_dir`, `image_dir` and `anno_path` (in PaddleOCR, `data_dir` and
      `label_file_list`), and read the warnings above the error.
    - Make sure that the dataset holds at least one full batch.
  labels: [data, paddle]
  confidence: medium
  zh:
    title: 没有找到可用的标注
    cause: 样本全部被跳过，或列表本身为空。通常是图片路径相对数据集目录不正确，或标签名与标签列表不一致。
    fix:
      - 检查 `dataset_dir`、`image_dir` 和 `anno_path`（PaddleOCR 中为 `data_dir` 和 `label_file_list`），并查看报错前的警告。
      - 确认样本数不少于一个 batch。
  examples:
    match:
      - 'AssertionError: not found any coco record in dataset/annotations/train.json'
    no_match:
      - 'AssertionError: record is too long'

- id: paddleocr-samples-unreadable
  title: PaddleOCR could not read any sample
  keywords: [ppocr]
  when:
    type: 'RecursionError'
    frame: 'ppocr/data/\w+\.py'
  cause: >-
    The dataset retries with another sample whenever one fails, so endless recursion usually means
    that every sample fails.
  fix:
    - >-
      Check that `data_dir` plus each path in the label file exists, and that a tab separates path
      and label.
    - Check that labels are no longer than `max_text_length` and use characters from the dictionary.
  labels: [data, paddle]
  confidence: medium
  zh:
    title: PaddleOCR 读不到任何有效样本
    cause: 数据集在某个样本读取失败时会换一个重试，所以无限递归通常说明所有样本都读取失败。
    fix:
      - 确认 `data_dir` 加上标注文件中的路径确实存在，且路径与标签之间用制表符分隔。
      - 确认标签长度不超过 `max_text_length`，且字符都在字典中。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "ppocr/data/simple_dataset.py", line 12, in __getitem__
        RecursionError: maximum recursion depth exceeded while calling a Python object
    no_match:
      - 'RecursionError: maximum recursion depth exceeded'

- id: paddleocr-3-arguments
  title: PaddleOCR 2 arguments were passed to PaddleOCR 3
  keywords: [unknown argument, unexpected keyword]
  when:
    message:
      - 'Unknown argument: (?<argument>use.gpu|show.log|use.tensorrt|max.text.length|det|rec|cls|gpu.mem|drop.score|use.space.char)\b'
      - 'predict\(\) got an unexpected keyword argument .(?<argument>cls|det|rec)\b'
  supersedes: [python-keyword-mismatch]
  cause: PaddleOCR 3 changed its interface and removed {argument}.
  fix:
    - >-
      Drop the argument and call `predict()`; `device="gpu"` replaces `use_gpu`, and
      `use_textline_orientation` replaces `cls`.
    - To keep the old code, install `paddleocr<3`.
  labels: [version-mismatch, paddle]
  confidence: high
  zh:
    title: 向 PaddleOCR 3 传入了 2.x 的参数
    cause: PaddleOCR 3 调整了接口，移除了 {argument}。
    fix:
      - 去掉该参数并改用 `predict()`；`use_gpu` 改为 `device="gpu"`，`cls` 改为 `use_textline_orientation`。
      - 如果要沿用旧代码，请安装 `paddleocr<3`。
  examples:
    match:
      - 'ValueError: Unknown argument: use_gpu'
    no_match:
      - 'ValueError: Unknown argument: colour'

- id: paddlex-extras-missing
  title: This PaddleX pipeline needs optional packages
  keywords: [additional dependencies, pipeline creation]
  when:
    message:
      - 'requires additional dependencies.{0,120}paddlex'
      - 'dependency error occurred during pipeline creation'
  cause: >-
    The base install of PaddleX leaves out the packages that single pipelines need. A frozen
    application also needs their metadata.
  fix:
    - >-
      Install the extra that the message names, such as `pip install "paddlex[ocr]"`, at the
      installed PaddleX version.
    - With PyInstaller, add `--collect-data paddlex` and `--copy-metadata` for each dependency.
  labels: [installation, paddle]
  confidence: high
  zh:
    title: 该 PaddleX 产线需要额外的依赖
    cause: PaddleX 的基础安装不包含各产线专用的依赖。打包成可执行文件时还需要带上这些依赖的元数据。
    fix:
      - 安装报错中提示的附加依赖，如 `pip install "paddlex[ocr]"`，版本与已安装的 PaddleX 保持一致。
      - 使用 PyInstaller 时，加上 `--collect-data paddlex`，并为各依赖加上 `--copy-metadata`。
  examples:
    match:
      - 'RuntimeError: A dependency error occurred during pipeline creation. Please refer to the installation documentation'
    no_match:
      - 'RuntimeError: pipeline creation timed out'

- id: paddle-too-old-for-paddlex
  title: PaddleOCR 3 and PaddleX 3 need Paddle 3
  keywords: [optimization, enable_new, enable new]
  when:
    message: '(?:AnalysisConfig|Config). object has no attribute .(?<method>set.optimization.level|enable.new.ir|enable.new.executor)'
  cause: The kit calls {method}, which the installed Paddle 2.x is too old to have.
  fix:
    - Upgrade `paddlepaddle` (or `paddlepaddle-gpu`) to 3.0 or newer.
    - To keep Paddle 2.x, install `paddleocr<3`.
  labels: [version-mismatch, paddle]
  confidence: high
  zh:
    title: PaddleOCR 3 和 PaddleX 3 需要 Paddle 3
    cause: 套件调用了 {method}，而当前安装的 Paddle 2.x 还没有这个接口。
    fix:
      - 把 `paddlepaddle`（或 `paddlepaddle-gpu`）升级到 3.0 及以上。
      - 如果要保留 Paddle 2.x，请安装 `paddleocr<3`。
  examples:
    match:
      - 'AttributeError: ''paddle.base.libpaddle.AnalysisConfig'' object has no attribute ''set_optimization_level'''
    no_match:
      - 'AttributeError: ''Config'' object has no attribute ''batch_size'''

- id: paddle-aistudio-sdk-download
  title: The installed aistudio-sdk is too new for PaddleNLP
  keywords: [import name]
  when:
    message: 'cannot import name .?download.? from .?aistudio.?sdk'
  supersedes: [python-import-name-mismatch]
  cause: aistudio-sdk 0.3 removed `hub.download`, which PaddleNLP still imports.
  fix:
    - Run `pip install aistudio-sdk==0.2.6`.
  labels: [version-mismatch, paddle]
  confidence: high
  zh:
    title: aistudio-sdk 版本过新，与 PaddleNLP 不兼容
    cause: aistudio-sdk 0.3 移除了 `hub.download`，而 PaddleNLP 仍在导入它。
    fix:
      - 执行 `pip install aistudio-sdk==0.2.6`。
  examples:
    match:
      - 'ImportError: cannot import name ''download'' from ''aistudio_sdk.hub'''
    no_match:
      - 'ImportError: cannot import name ''download'' from ''utils'''

- id: paddlex-no-model-host
  title: PaddleX could not reach a model host
  keywords: [model hosting platforms]
  when:
    message: 'No available model hosting platforms detected'
  cause: >-
    Usually the machine is offline and some model of the pipeline has no local folder set. Some
    releases need a host even for models that are already cached.
  fix:
    - Pass a local folder for every model that the log says it is creating, or switch that step off.
    - Otherwise check the proxy, and upgrade `paddlex`.
  labels: [network, paddle]
  confidence: medium
  zh:
    title: PaddleX 无法连接任何模型托管平台
    cause: 通常是机器无法联网，而产线中有模型没有指定本地目录。某些版本即使模型已缓存，也要求能连上托管平台。
    fix:
      - 为日志中正在创建的每个模型指定本地目录，或关闭对应的步骤。
      - 否则请检查代理设置，并升级 `paddlex`。
  examples:
    match:
      - 'Exception: No available model hosting platforms detected. Please check your network connection.'
    no_match:
      - 'Exception: No available model'

- id: paddlex-model-name
  title: The model's name and its folder disagree
  keywords: [model name mismatch]
  when:
    message: 'Model name mismatch.{1,3}please input the correct model dir'
  cause: >-
    PaddleX compares the name that it was given, or the pipeline's default, with the one in the
    folder's `inference.yml`. A folder alone does not change the name.
  fix:
    - >-
      Pass the `model_name` from that file too, as in `text_detection_model_name` beside
      `text_detection_model_dir`.
  labels: [configuration, paddle]
  confidence: high
  zh:
    title: 模型名称与模型目录不一致
    cause: PaddleX 会把传入的名称（或产线的默认名称）与目录中 `inference.yml` 记录的名称做比较。只指定目录并不会改变名称。
    fix:
      - 同时传入该文件中的 `model_name`，例如在指定 `text_detection_model_dir` 时也指定 `text_detection_model_name`。
  examples:
    match:
      - 'AssertionError: Model name mismatch, please input the correct model dir.'
    no_match:
      - 'AssertionError: Model name mismatch in the registry'

- id: paddlex-pipeline-missing
  title: PaddleX has no configuration for this pipeline
  keywords: [use a pipeline name]
  when:
    message: 'The pipeline \((?<pipeline>[^)]{1,100})\) does not exist. Please use a pipeline name'
  cause: >-
    Pipelines are YAML files inside the package. Usually PyInstaller left them out; otherwise
    {pipeline} is misspelt or newer than this PaddleX.
  fix:
    - >-
      When packaging, add `--collect-data paddlex`, and `--copy-metadata` for its dependencies.
      Otherwise check the name and upgrade `paddlex`.
  labels: [installation, paddle]
  confidence: medium
  zh:
    title: PaddleX 找不到该产线的配置
    cause: 产线配置是包内的 YAML 文件。通常是 PyInstaller 打包时遗漏了它们；否则就是 {pipeline} 拼写有误，或当前的 PaddleX 还没有该产线。
    fix:
      - 打包时请加上 `--collect-data paddlex`，并用 `--copy-metadata` 带上其依赖的元数据；否则请检查名称并升级 `paddlex`。
  examples:
    match:
      - 'Exception: The pipeline (OCR) does not exist! Please use a pipeline name or a config file path!'
    no_match:
      - 'Exception: The pipeline does not exist'

- id: paddle-safetensors-old
  title: This safetensors cannot load Paddle tensors
  keywords: [framework paddle is]
  when:
    message: 'framework paddle is invalid'
  cause: >-
    Models such as PaddleOCR-VL need its Paddle support, which the 0.6.2 release and earlier ones
    lack.
  fix:
    - Run `pip install -U safetensors` after installing the other packages, and restart Python.
  labels: [version-mismatch, paddle]
  confidence: high
  zh:
    title: 当前的 safetensors 无法加载 Paddle 张量
    cause: PaddleOCR-VL 等模型需要 safetensors 支持 Paddle，而 0.6.2 正式版及更早的版本并不支持。
    fix:
      - 装完其他包之后运行 `pip install -U safetensors`，然后重启 Python。
  examples:
    match:
      - 'safetensors_rust.SafetensorError: framework paddle is invalid'
    no_match:
      - 'ValueError: framework paddle is not installed'
