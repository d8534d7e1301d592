# Transformers.

- id: transformers-unknown-architecture
  title: This Transformers does not know the model
  keywords: [recognize this architecture, tokenizer class, a dictionary with]
  when:
    message: 'Transformers does not recognize this architecture|Tokenizer class \w+ does not exist or is not currently imported|.rope_scaling. must be a dictionary with (?:with )?two fields'
  cause: >-
    Usually the installed Transformers is too old: it predates this model or its configuration.
  fix:
    - >-
      Upgrade transformers to at least the `transformers_version` in the model's `config.json`. A
      very new model may need the development version.
  labels: [version-mismatch, huggingface]
  confidence: medium
  zh:
    title: 当前 Transformers 不认识该模型
    cause: 通常是已安装的 Transformers 太旧，早于该模型或其配置格式的发布。
    fix:
      - 把 transformers 升级到不低于模型 `config.json` 中 `transformers_version` 的版本。刚发布的模型可能需要开发版。
  examples:
    match:
      - 'ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.'
    no_match:
      - 'ValueError: The compiler does not recognize this flag'

- id: transformers-unknown-model-key
  title: This Transformers has no such model type
  keywords: [configuration_auto.py]
  when:
    type: 'KeyError'
    frame: 'configuration_auto\.py:_*getitem'
  cause: Usually the installed Transformers is too old and predates the model type in `config.json`.
  fix:
    - Upgrade transformers to at least the `transformers_version` in that file.
  labels: [version-mismatch, huggingface]
  confidence: medium
  zh:
    title: 当前 Transformers 中没有该模型类型
    cause: 通常是已安装的 Transformers 太旧，还不支持 `config.json` 中的模型类型。
    fix:
      - 把 transformers 升级到不低于该文件中 `transformers_version` 的版本。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/transformers/models/auto/configuration_auto.py", line 12, in __getitem__
            raise KeyError(key)
        KeyError: 'mistral'
    no_match:
      - 'KeyError: ''mistral'''

- id: transformers-wrong-auto-class
  title: The model does not fit this Auto class
  keywords: [unrecognized configuration class]
  when:
    message: 'Unrecognized configuration class .{1,300}for this kind of AutoModel: (?<auto>\w+)'
  cause: >-
    Usually the model is of another kind than {auto} loads, such as a vision-language or
    encoder-decoder model loaded as a causal language model.
  fix:
    - >-
      Use the class on the model's card, or the one under `architectures` or `auto_map` in its
      `config.json`.
  labels: [api-usage, huggingface]
  confidence: medium
  zh:
    title: 该模型不适用于这个 Auto 类
    cause: 通常是模型类型与 {auto} 不符，例如把视觉语言模型或编码器-解码器模型当作因果语言模型加载。
    fix:
      - 改用模型卡片上的类，或 `config.json` 中 `architectures`、`auto_map` 指定的类。
  examples:
    match:
      - 'ValueError: Unrecognized configuration class <class ''transformers.T5Config''> for this kind of AutoModel: AutoModelForCausalLM.'
    no_match:
      - 'ValueError: Unrecognized configuration key'

- id: transformers-remote-code
  title: The repository needs its own code to be run
  keywords: [contains custom code, requires you to]
  when:
    message: 'contains custom code which must be executed|requires you to execute the (?:configuration|modeling|tokenizer|dataset script) file'
  cause: >-
    It ships Python files that are not part of the library, and those run only with your consent.
  fix:
    - Upgrade the library, which may support it without that code by now.
    - >-
      Otherwise read the code, and if you trust it pass `trust_remote_code=True` with a pinned
      `revision`.
  labels: [configuration, huggingface]
  confidence: high
  zh:
    title: 该仓库需要运行其自带的代码
    cause: 它附带了不属于库本身的 Python 文件，只有经你同意才会执行。
    fix:
      - 先尝试升级，新版可能已内置支持，不再需要这些代码。
      - 否则请审阅代码，确认可信后传入 `trust_remote_code=True` 并固定 `revision`。
  examples:
    match:
      - 'ValueError: The repository for acme/net contains custom code which must be executed to correctly load the model.'
    no_match:
      - 'ValueError: The file contains custom tags'

- id: transformers-model-code-outdated
  title: The model's own code was written for another Transformers
  keywords:
    - dynamiccache
    - staticcache
    - all_tied_weights_keys
    - _extract_past
    - _supports_sdpa
    - sp_tokenizer
    - padding_side
  when:
    message:
      - '(?:DynamicCache|StaticCache). (?:object )?(?:has no attribute|is not subscriptable)'
      - 'object has no attribute .(?:all_tied_weights_keys|_extract_past_from_model_output|_supports_sdpa|sp_tokenizer)[''"’]|_pad\(\) got an unexpected keyword argument .padding_side'
  cause: Usually the model's code relies on internals of Transformers that a later release changed.
  fix:
    - >-
      Install the `transformers` version from the model's `config.json` or requirements, or update
      the model's Python files.
    - If Transformers now supports the model itself, load it without `trust_remote_code`.
  labels: [version-mismatch, huggingface]
  confidence: medium
  zh:
    title: 模型自带的代码是针对另一个版本的 Transformers 编写的
    cause: 通常是模型代码依赖了 Transformers 的内部实现，而后续版本已将其改动。
    fix:
      - 安装模型 `config.json` 或依赖列表中写明的 `transformers` 版本，或更新模型的 Python 文件。
      - 如果 Transformers 已内置该模型，加载时请去掉 `trust_remote_code`。
  examples:
    match:
      - 'AttributeError: ''DynamicCache'' object has no attribute ''get_max_length'''
    no_match:
      - 'AttributeError: ''Cache'' object has no attribute ''hits'''

- id: transformers-argument-renamed
  title: The trainer's arguments differ in this version
  keywords: [unexpected keyword argument]
  when:
    message: '(?:TrainingArguments|Trainer|SFTConfig|Accelerator)\.[_*]*init[_*]*\(\) got an unexpected keyword argument .(?<argument>evaluation_strategy|eval_strategy|tokenizer|processing_class|dispatch_batches|use_seedable_sampler|dataset_text_field|max_seq_length|overwrite_output_dir)\b'
  cause: >-
    The installed version does not take {argument}; the code was written for an older or newer
    Transformers, TRL or Accelerate.
  fix:
    - >-
      Install the versions that the code requires, or rename it: `evaluation_strategy` became
      `eval_strategy`, `tokenizer` became `processing_class`, and TRL's options moved to
      `SFTConfig`.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: 训练器的参数在这个版本中有变化
    cause: 已安装的版本不接受 {argument}；这段代码是针对更旧或更新的 Transformers、TRL 或 Accelerate 编写的。
    fix:
      - 安装代码所要求的版本，或修改参数名：`evaluation_strategy` 已改为 `eval_strategy`，`tokenizer` 已改为 `processing_class`，TRL 的选项已移到 `SFTConfig`。
  examples:
    match:
      - 'TypeError: TrainingArguments.__init__() got an unexpected keyword argument ''evaluation_strategy'''
    no_match:
      - 'TypeError: TrainingArguments.__init__() got an unexpected keyword argument ''epochs'''

- id: transformers-config-registered
  title: Transformers is newer than the library that extends it
  keywords: [by a transformers]
  when:
    message: '.(?<model>\w+). is already used by a Transformers (?:config|model)'
  cause: >-
    The calling library registers its own {model}, and the installed Transformers now has one of
    that name.
  fix:
    - Upgrade the calling library, or downgrade `transformers` (below 4.54 for `aimv2` in vLLM 0.9).
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: Transformers 比扩展它的库更新
    cause: 调用方的库注册了自己的 {model}，而已安装的 Transformers 已经内置了同名模型。
    fix:
      - 升级调用方的库，或降级 `transformers`（vLLM 0.9 的 `aimv2` 需低于 4.54）。
  examples:
    match:
      - 'ValueError: ''aimv2'' is already used by a Transformers config, pick another name.'
    no_match:
      - 'ValueError: ''a'' is already used by a column'

- id: transformers-keras-3
  title: Transformers needs Keras 2
  keywords: [supported in transformers]
  when:
    message: 'Keras is Keras 3, but this is not yet supported in Transformers'
  supersedes: [python-module-missing, python-dependency-missing]
  cause: >-
    Transformers found TensorFlow and loaded its TensorFlow support, which does not work with Keras
    3.
  fix:
    - Run `pip install tf-keras`. If you use only PyTorch, set `USE_TF=0` instead.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: Transformers 需要 Keras 2
    cause: Transformers 检测到 TensorFlow 后加载了相应的支持代码，而这部分代码不兼容 Keras 3。
    fix:
      - 执行 `pip install tf-keras`。如果只用 PyTorch，设置 `USE_TF=0` 即可。
  examples:
    match:
      - 'ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers.'
    no_match:
      - 'ValueError: Keras 3 needs a backend'

- id: transformers-backend-missing
  title: Transformers does not see a package that it needs
  keywords: [in your environment, requires]
  when:
    message:
      - 'requires the (?<package>\w+) library but it was not found in your environment'
      - '(?:Trainer. with .PyTorch.|device_map.{0,80}?|quantization) requires \W?(?<package>[Aa]ccelerate|bitsandbytes|the latest version of bitsandbytes)'
  cause: >-
    Transformers looks for {package} once, on import. If it is installed, usually it is too old, is
    in another environment, or was installed after Python started.
  fix:
    - Install or upgrade it with this interpreter, then restart Python or the notebook's kernel.
  labels: [installation, huggingface]
  confidence: medium
  zh:
    title: Transformers 没有检测到所需的包
    cause: Transformers 只在导入时检测一次 {package}。如果已经安装，通常是版本太旧、装在了别的环境，或是在 Python 启动之后才安装的。
    fix:
      - 用当前解释器安装或升级它，然后重启 Python 或 notebook 内核。
  examples:
    match:
      - 'ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`: Please run `pip install transformers[torch]`'
    no_match:
      - 'ImportError: This script requires a terminal'

- id: transformers-torch-load-blocked
  title: Transformers will not read `.bin` weights with this PyTorch
  keywords: [now require users]
  when:
    message: 'we now require users to upgrade torch to at least v2\.6'
  cause: >-
    The checkpoint is a pickle, which PyTorch before 2.6 cannot load safely even with
    `weights_only=True`.
  fix:
    - Upgrade to torch 2.6 or later, or load a safetensors copy with `use_safetensors=True`.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: 当前 PyTorch 版本下 Transformers 拒绝读取 `.bin` 权重
    cause: 该检查点是 pickle 格式，而 2.6 之前的 PyTorch 即使设置 `weights_only=True` 也无法安全加载。
    fix:
      - 升级到 torch 2.6 及以上，或通过 `use_safetensors=True` 加载 safetensors 格式的权重。
  examples:
    match:
      - 'ValueError: Due to a serious vulnerability issue in `torch.load`, even with `weights_only=True`, we now require users to upgrade torch to at least v2.6 in order to use the function.'
    no_match:
      - 'ValueError: Please upgrade torch'

- id: transformers-no-pad-token
  title: The tokenizer has no padding token
  keywords: [tokenizer does not, cannot handle batch]
  when:
    message: 'tokenizer does not have a padding token|Cannot handle batch sizes > 1 if no padding token is defined'
  cause: Models such as GPT-2 and Llama were trained without one, and a batch needs it.
  fix:
    - >-
      Set `tokenizer.pad_token = tokenizer.eos_token` and `model.config.pad_token_id =
      tokenizer.pad_token_id`.
  labels: [configuration, huggingface]
  confidence: high
  zh:
    title: 分词器没有 padding token
    cause: GPT-2、Llama 等模型训练时没有 padding token，而组成批次时需要它。
    fix:
      - 设置 `tokenizer.pad_token = tokenizer.eos_token` 和 `model.config.pad_token_id = tokenizer.pad_token_id`。
  examples:
    match:
      - 'ValueError: Asking to pad but the tokenizer does not have a padding token.'
    no_match:
      - 'ValueError: The tokenizer does not have a mask token'

- id: transformers-no-chat-template
  title: The tokenizer has no chat template
  keywords: [chat_template is not set, default chat template]
  when:
    message: 'chat_template is not set|default chat template is no longer allowed'
  cause: >-
    Usually this is a base model rather than an instruction-tuned one, or its template file was not
    copied. Transformers 4.44 dropped the default template.
  fix:
    - >-
      Use the model's instruct or chat variant, or supply a template (`tokenizer.chat_template`, or
      `--chat-template` for a server).
  labels: [configuration, huggingface]
  confidence: medium
  zh:
    title: 分词器没有对话模板
    cause: 通常这是基座模型而不是指令微调模型，或模板文件没有一并拷贝。Transformers 4.44 起不再提供默认模板。
    fix:
      - 改用该模型的 instruct 或 chat 版本，或自行提供模板（`tokenizer.chat_template`，服务端用 `--chat-template`）。
  examples:
    match:
      - 'ValueError: Cannot use chat template functions because tokenizer.chat_template is not set and no template argument was passed!'
    no_match:
      - 'ValueError: template is not valid'

- id: transformers-ragged-batch
  title: The batch cannot be made into one tensor
  keywords: [should probably activate]
  when:
    message: 'Unable to create tensor, you should probably activate (?:truncation and/or )?padding'
  cause: >-
    Usually the sequences or labels differ in length, or a text column is still in the dataset when
    it reaches the collator.
  fix:
    - >-
      Remove raw columns with `remove_columns`, and use a collator that pads the labels too, such as
      `DataCollatorForSeq2Seq`.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: 这个批次无法组成一个张量
    cause: 通常是序列或标签长度不一，或数据进入 collator 时仍带有文本列。
    fix:
      - 用 `remove_columns` 去掉原始列，并使用同时填充标签的 collator，如 `DataCollatorForSeq2Seq`。
  examples:
    match:
      - 'ValueError: Unable to create tensor, you should probably activate truncation and/or padding with ''padding=True'''
    no_match:
      - 'ValueError: Unable to create tensor from None'

- id: transformers-no-loss
  title: The model was given no labels
  keywords: [from the inputs]
  when:
    message: 'The model did not return a loss from the inputs'
  cause: >-
    Usually the dataset has no column called `labels`, so the trainer dropped it, or the model was
    loaded with `AutoModel`, which has no head.
  fix:
    - >-
      Rename the target column to `labels` (for a language model, use
      `DataCollatorForLanguageModeling`), and load an `AutoModelFor...` class.
  labels: [api-usage, huggingface]
  confidence: medium
  zh:
    title: 模型没有拿到标签
    cause: 通常是数据集中没有名为 `labels` 的列，标签被 Trainer 丢弃了；或模型是用不带任务头的 `AutoModel` 加载的。
    fix:
      - 把目标列改名为 `labels`（语言模型可用 `DataCollatorForLanguageModeling`），并使用 `AutoModelFor...` 类加载。
  examples:
    match:
      - 'ValueError: The model did not return a loss from the inputs, only the following keys: logits.'
    no_match:
      - 'ValueError: The model did not return anything'

- id: transformers-tokenizer-input
  title: The tokenizer was given something other than text
  keywords: [textencodeinput must be union, text input must, textinputsequence must be str]
  when:
    message: 'TextEncodeInput must be Union|text input must (?:be )?of type .str|TextInputSequence must be str'
  cause: >-
    Usually a row holds `None` or NaN, or a pandas or dataset column was passed in place of a list
    of strings.
  fix:
    - Drop the empty rows, and pass `list(column)`.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: 传给分词器的不是文本
    cause: 通常是某一行为 `None` 或 NaN，或传入的是 pandas、dataset 的列对象而不是字符串列表。
    fix:
      - 去掉空行，并传入 `list(column)`。
  examples:
    match:
      - 'TypeError: TextEncodeInput must be Union[TextInputSequence, Tuple[InputSequence, InputSequence]]'
    no_match:
      - 'TypeError: Input must be a tuple'

- id: transformers-sampling-nan
  title: The model's logits became NaN or infinite
  keywords: [probability tensor contains either]
  when:
    message: 'probability tensor contains either .?inf'
  supersedes: [cuda-device-assert]
  cause: >-
    Usually float16 overflowed in a model trained in bfloat16. A temperature near zero, damaged
    weights or faulty transfers between GPUs do the same.
  fix:
    - >-
      Load the model in bfloat16 or float32, and use `do_sample=False` in place of a tiny
      temperature.
    - If it is split over several GPUs, try one.
  labels: [numerics, huggingface]
  confidence: medium
  zh:
    title: 模型的 logits 出现了 NaN 或无穷大
    cause: 通常是用 bfloat16 训练的模型在 float16 下溢出。温度接近 0、权重损坏或 GPU 之间传输异常也会如此。
    fix:
      - 用 bfloat16 或 float32 加载模型；不要用极小的温度，改用 `do_sample=False`。
      - 如果模型分布在多张 GPU 上，请先用单卡试试。
  examples:
    match:
      - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
    no_match:
      - 'RuntimeError: probability must be positive'

- id: transformers-image-tokens
  title: The prompt's image tokens do not match the images
  keywords: [image features and, attempted to assign]
  when:
    message: 'Image features and image tokens do not match|Attempted to assign [\d +x=]+ (?:multimodal|image) tokens to \d+ placeholders'
  cause: >-
    Usually truncation cut off some of the image tokens, the prompt has a different number of image
    placeholders, or the processor does not belong to this model.
  fix:
    - >-
      Raise the maximum length or lower the image resolution, and build the prompt with the model's
      own processor and chat template.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: 提示词中的图像 token 与图像不对应
    cause: 通常是截断去掉了部分图像 token、提示词中的图像占位符数量不对，或 processor 与模型不配套。
    fix:
      - 增大最大长度或降低图像分辨率，并用模型自带的 processor 和对话模板构造提示词。
  examples:
    match:
      - 'ValueError: Image features and image tokens do not match: tokens: 1020, features 1369'
    no_match:
      - 'ValueError: Image sizes do not match'

- id: transformers-5-removed
  title: The code was written for Transformers 4
  keywords: [has no attribute, import name]
  when:
    message: '(?:Tokenizer\w*|TokenizersBackend).? (?:object )?has no attribute \W?(?<name>all_special_tokens_extended)|cannot import name .(?<name>TRANSFORMERS_CACHE|AutoModelForVision2Seq|AutoModelWithLMHead). from .transformers'
  cause: Transformers 5 removed {name}, and the caller still uses it.
  fix:
    - Upgrade the caller, or install `transformers<5`.
  labels: [version-mismatch, huggingface]
  confidence: high
  supersedes: [python-import-name-mismatch]
  zh:
    title: 代码是为 Transformers 4 编写的
    cause: Transformers 5 移除了 {name}，而调用方仍在使用它。
    fix:
      - 升级调用方，或安装 `transformers<5`。
  examples:
    match:
      - 'AttributeError: LlamaTokenizer has no attribute all_special_tokens_extended'
    no_match:
      - 'AttributeError: LlamaTokenizer has no attribute widgets'

- id: transformers-tied-weights-list
  title: The model's code was written for Transformers 4
  keywords: [has no attribute]
  when:
    message: 'list. object has no attribute .(?:keys|items)'
    frame: 'transformers/modeling_utils\.py:_?get_(?:expanded_)?tied_weights?_keys'
  cause: >-
    Its `_tied_weights_keys` is a list. Transformers 5 expects a dict from each tied weight to its
    source.
  fix:
    - Use a newer revision of the model's code, or install `transformers<5`.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: 模型代码是为 Transformers 4 编写的
    cause: 它的 `_tied_weights_keys` 是列表，而 Transformers 5 要求使用从共享权重映射到其来源的字典。
    fix:
      - 使用更新版本的模型代码，或安装 `transformers<5`。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/transformers/modeling_utils.py", line 42, in get_expanded_tied_weights_keys
        AttributeError: 'list' object has no attribute 'keys'
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in main
        AttributeError: 'list' object has no attribute 'keys'

- id: transformers-parallel-styles
  title: This Transformers release needs PyTorch 2.5
  keywords: [is not iterable]
  when:
    message: 'argument of type .NoneType. is not iterable'
    source: 'ALL.PARALLEL.STYLES'
  cause: >-
    Transformers 4.52 checks a model's tensor-parallel plan against a table that it fills only with
    PyTorch 2.5 or later and distributed support.
  fix:
    - Upgrade PyTorch, or move to another Transformers release, such as 4.51.3.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: 该版本的 Transformers 需要 PyTorch 2.5
    cause: Transformers 4.52 会用一张表校验模型的张量并行方案，而这张表只在 PyTorch 不低于 2.5 且支持分布式时才会填充。
    fix:
      - 升级 PyTorch，或换用其他版本的 Transformers（如 4.51.3）。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/transformers/modeling_utils.py", line 42, in post_init
            if v not in ALL_PARALLEL_STYLES:
        TypeError: argument of type 'NoneType' is not iterable
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/train.py", line 42, in main
            if name not in styles:
        TypeError: argument of type 'NoneType' is not iterable

- id: transformers-trainer-override
  title: A Trainer subclass predates this Transformers
  keywords: [unexpected keyword argument, positional arguments but]
  when:
    message: '(?<method>compute_loss)\(\) got an unexpected keyword argument .num_items_in_batch|Trainer\.(?<method>training_step|log|_get_train_sampler)\(\) takes \d positional arguments? but \d were given'
    frame: 'transformers/trainer\.py:'
  cause: >-
    The Trainer now passes more arguments to {method} than the override accepts;
    `num_items_in_batch`, for one, came in 4.46.
  fix:
    - >-
      Upgrade the library that defines the subclass, or copy the current signature into your
      override.
  labels: [version-mismatch, huggingface]
  confidence: high
  supersedes: [python-keyword-mismatch]
  zh:
    title: Trainer 子类早于当前的 Transformers
    cause: Trainer 现在传给 {method} 的参数比重写的方法能接受的更多，例如 4.46 新增了 `num_items_in_batch`。
    fix:
      - 升级定义该子类的库，或按当前的函数签名修改你重写的方法。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/transformers/trainer.py", line 42, in training_step
        TypeError: WeightedTrainer.compute_loss() got an unexpected keyword argument 'num_items_in_batch'
    no_match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/transformers/trainer.py", line 42, in training_step
        TypeError: WeightedTrainer.compute_loss() got an unexpected keyword argument 'weights'

- id: transformers-slow-tokenizer
  title: The tokenizer could not be converted
  keywords: [the backend tokenizer, from a slow version, from tiktoken failed, and tiktoken failed]
  when:
    message: 'Couldn.t instantiate the backend tokenizer from one of|Cannot instantiate this tokenizer from a slow version|Converting from (?:SentencePiece and )?Tiktoken failed'
  cause: >-
    With no usable `tokenizer.json`, it is built from the original vocabulary. Usually SentencePiece
    or protobuf is not installed, or the vocabulary file is missing or a Git LFS pointer.
  fix:
    - >-
      Run `pip install sentencepiece protobuf tiktoken`, restart Python, and check the tokenizer's
      files in the model folder.
  labels: [installation, huggingface]
  confidence: medium
  zh:
    title: 无法转换分词器
    cause: 没有可用的 `tokenizer.json` 时，需要从原始词表构建分词器。通常是没有安装 SentencePiece 或 protobuf，或词表文件缺失、只是 Git LFS 指针。
    fix:
      - 运行 `pip install sentencepiece protobuf tiktoken` 后重启 Python，并检查模型目录中的分词器文件。
  examples:
    match:
      - 'ValueError: Couldn''t instantiate the backend tokenizer from one of:'
    no_match:
      - 'ValueError: Couldn''t instantiate the backend'

- id: transformers-chat-roles
  title: The model's chat template rejects these messages
  keywords: [roles must alternate, system role not supported]
  when:
    message: 'Conversation roles must alternate|System role not supported'
  cause: >-
    The rule comes from the template that ships with the model. Some allow no system message, and
    need user and assistant turns strictly in turn.
  fix:
    - >-
      Put the system text into the first user message, and join consecutive messages of the same
      role.
  labels: [api-usage, huggingface]
  confidence: high
  zh:
    title: 模型的对话模板不接受这组消息
    cause: 这条规则来自模型自带的对话模板。有些模板不允许 system 消息，并要求 user 与 assistant 严格交替。
    fix:
      - 把 system 内容并入第一条 user 消息，并合并相邻的同角色消息。
  examples:
    match:
      - 'jinja2.exceptions.TemplateError: System role not supported'
    no_match:
      - 'ValueError: the roles must alternate daily'
