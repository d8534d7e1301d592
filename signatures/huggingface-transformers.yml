# Transformers, PEFT, Accelerate, bitsandbytes and FlashAttention.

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
  supersedes: [python-module-missing]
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
      - '(?:Trainer. with .PyTorch.|device_map.{0,80}?|quantization) requires .?(?<package>[Aa]ccelerate|bitsandbytes|the latest version of bitsandbytes)'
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

- id: accelerate-model-offloaded
  title: The model does not fit in GPU memory
  keywords:
    - modules are dispatched
    - trying to offload
    - some modules offloaded
    - had weights offloaded
  when:
    message: 'Some modules are dispatched on the CPU or the disk|trying to offload the whole model to the disk|You can.t move a model that has some modules offloaded|device_map. had weights offloaded to the disk'
  cause: >-
    `device_map="auto"` found too little free GPU memory and put some layers on the CPU or the disk.
  fix:
    - >-
      Free the GPU, including any copy loaded earlier in the notebook, or use a smaller model, 4-bit
      weights or more GPUs.
  labels: [out-of-memory, huggingface]
  confidence: high
  zh:
    title: 显存放不下该模型
    cause: '`device_map="auto"` 发现空闲显存不足，把部分层放到了 CPU 或磁盘上。'
    fix:
      - 释放显存（包括 notebook 中之前加载的模型），或改用更小的模型、4-bit 量化或更多 GPU。
  examples:
    match:
      - 'ValueError: Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the quantized model.'
    no_match:
      - 'ValueError: Some modules are frozen'

- id: accelerate-device-map-training
  title: '`device_map` conflicts with distributed training'
  keywords: [has been loaded, not compatible with]
  when:
    message: 'can.t train a model that has been loaded (?:with .device_map|in 8-bit (?:or 4-bit )?precision on (?:a different|multiple) device)|Zero-3 is not compatible with .(?:low_cpu_mem_usage|device_map)'
  cause: >-
    `device_map="auto"` spreads one model over all GPUs, while the launcher expects each process to
    place its own copy.
  fix:
    - >-
      Remove `device_map`. For a quantised model, map it to the process's own GPU with
      `device_map={"": local_rank}`.
  labels: [configuration, huggingface]
  confidence: high
  zh:
    title: '`device_map` 与分布式训练冲突'
    cause: '`device_map="auto"` 会把一个模型分布到所有 GPU 上，而启动器要求每个进程自行放置一份模型。'
    fix:
      - '去掉 `device_map`。量化模型请用 `device_map={"": local_rank}` 放到本进程的 GPU 上。'
  examples:
    match:
      - 'ValueError: You can''t train a model that has been loaded with `device_map=''auto''` in any distributed mode.'
    no_match:
      - 'ValueError: You can''t train a frozen model'

- id: peft-target-modules
  title: LoRA's target modules are not in this model
  keywords: [target modules, please specify]
  when:
    message: 'Target modules .{1,300}not found in the base model|Please specify .target_modules. (?:or .target_parameters. ?)?in .peft_config'
  cause: >-
    Layer names differ between architectures, so usually the configuration or adapter was made for
    another base model.
  fix:
    - Take the names from `print(model)`, or set `target_modules="all-linear"`.
  labels: [configuration, huggingface]
  confidence: medium
  zh:
    title: 模型中没有 LoRA 指定的目标模块
    cause: 不同架构的层名不同，所以通常是该配置或适配器是为另一个基座模型准备的。
    fix:
      - 从 `print(model)` 的输出中选取层名，或设置 `target_modules="all-linear"`。
  examples:
    match:
      - 'ValueError: Target modules {''q_proj'', ''v_proj''} not found in the base model.'
    no_match:
      - 'ValueError: Target file not found'

- id: peft-config-newer
  title: The adapter was saved by a newer PEFT
  keywords: [unexpected keyword argument]
  when:
    message: 'LoraConfig\.[_*]*init[_*]*\(\) got an unexpected keyword argument .(?<option>layer_replication|use_dora|use_rslora|loftq_config|megatron_config|eva_config|corda_config|exclude_modules|lora_bias|trainable_token_indices)'
  cause: Its `adapter_config.json` has the option {option}, which the installed PEFT predates.
  fix:
    - Upgrade `peft`.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: 适配器是由更新版本的 PEFT 保存的
    cause: 它的 `adapter_config.json` 中有 {option} 选项，而已安装的 PEFT 还不支持。
    fix:
      - 升级 `peft`。
  examples:
    match:
      - 'TypeError: LoraConfig.__init__() got an unexpected keyword argument ''eva_config'''
    no_match:
      - 'TypeError: LoraConfig.__init__() got an unexpected keyword argument ''rank'''

- id: bitsandbytes-cuda-setup
  title: bitsandbytes cannot load its CUDA library
  keywords:
    - cuda setup failed despite
    - 'libbitsandbytes_cpu.so: undefined symbol'
    - available for bitsandbytes
    - bitsandbytes was compiled
  when:
    message: 'CUDA Setup failed despite (?:GPU|CUDA) being available|libbitsandbytes_cpu\.so: undefined symbol|CUDA is required but not available for bitsandbytes|bitsandbytes was compiled without GPU support'
  supersedes: [python-undefined-symbol]
  cause: >-
    Usually this bitsandbytes has no binary for the CUDA version of PyTorch, or cannot find the CUDA
    libraries. Releases before 0.43 do not support Windows.
  fix:
    - Upgrade `bitsandbytes`, and check that PyTorch is a CUDA build.
    - >-
      Run `python -m bitsandbytes`, and add the folder of any library that it misses to
      `LD_LIBRARY_PATH`.
  labels: [gpu-setup, huggingface]
  confidence: medium
  zh:
    title: bitsandbytes 无法加载其 CUDA 库
    cause: 通常是当前 bitsandbytes 没有与 PyTorch 的 CUDA 版本对应的二进制文件，或找不到 CUDA 库。0.43 之前的版本不支持 Windows。
    fix:
      - 升级 `bitsandbytes`，并确认 PyTorch 是 CUDA 版。
      - 运行 `python -m bitsandbytes`，把缺少的库所在目录加入 `LD_LIBRARY_PATH`。
  examples:
    match:
      - 'RuntimeError: CUDA Setup failed despite GPU being available. Please run the following command to get more information:'
    no_match:
      - 'RuntimeError: Setup failed'

- id: flash-attention-old-gpu
  title: FlashAttention does not support this GPU
  keywords: [flashattention only supports]
  when:
    message: 'FlashAttention only supports Ampere GPUs or newer'
  cause: >-
    It needs compute capability 8.0, which older GPUs such as the V100, T4 and RTX 20 series lack.
  fix:
    - Use another attention backend, such as `attn_implementation="sdpa"`.
  labels: [gpu-setup]
  confidence: high
  zh:
    title: FlashAttention 不支持这块 GPU
    cause: 它要求算力 8.0 及以上，V100、T4、RTX 20 系列等较旧的显卡达不到。
    fix:
      - 改用其他注意力实现，如 `attn_implementation="sdpa"`。
  examples:
    match:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
    no_match:
      - 'RuntimeError: FlashAttention only supports head dimensions up to 256'

- id: flash-attention-dtype
  title: FlashAttention was given float32 tensors
  keywords: [flashattention only support]
  when:
    message: 'FlashAttention only supports? fp16(?: and|,) bf16'
  cause: >-
    The model was loaded in float32, or some layers were cast up to it, and no autocast is active.
  fix:
    - >-
      Load the model with `torch_dtype=torch.bfloat16` or run under `torch.autocast`; otherwise use
      `attn_implementation="sdpa"`.
  labels: [shape-or-dtype]
  confidence: high
  zh:
    title: 传给 FlashAttention 的是 float32 张量
    cause: 模型是以 float32 加载的，或部分层被转成了 float32，而且没有启用 autocast。
    fix:
      - 用 `torch_dtype=torch.bfloat16` 加载模型或在 `torch.autocast` 下运行；否则改用 `attn_implementation="sdpa"`。
  examples:
    match:
      - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
    no_match:
      - 'RuntimeError: This kernel only supports fp16'

- id: flash-attention-missing
  title: FlashAttention is asked for but not installed
  keywords: [no module named, package flash_attn seems, 'your environment: flash_attn']
  when:
    message: 'No module named .flash_attn[''"’]|the package flash_attn seems to be not installed|not found in your environment: flash_attn'
  supersedes: [python-module-missing]
  cause: >-
    It is a separate CUDA extension, which must match the installed PyTorch and needs an Ampere GPU
    or newer.
  fix:
    - >-
      Do without it by passing `attn_implementation="sdpa"`, or run `pip install flash-attn
      --no-build-isolation`.
  labels: [installation]
  confidence: high
  zh:
    title: 需要 FlashAttention，但没有安装
    cause: 它是独立的 CUDA 扩展，必须与已安装的 PyTorch 匹配，并且需要 Ampere 及更新的 GPU。
    fix:
      - 传入 `attn_implementation="sdpa"` 即可不使用它；或执行 `pip install flash-attn --no-build-isolation`。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''flash_attn'''
    no_match:
      - 'ModuleNotFoundError: No module named ''flask'''

- id: xformers-no-operator
  title: xFormers has no attention kernel for this call
  keywords: [no operator found for]
  when:
    message: 'No operator found for .memory_efficient_attention'
  cause: >-
    Usually xFormers was built for another PyTorch or CUDA version, so its kernels did not load.
    Otherwise the GPU or the data type is unsupported; the message gives the reason for each kernel.
  fix:
    - >-
      Run `python -m xformers.info`, and reinstall xFormers together with PyTorch from the same
      index.
  labels: [version-mismatch]
  confidence: medium
  zh:
    title: xFormers 没有适用于这次调用的注意力内核
    cause: 通常是 xFormers 针对另一个 PyTorch 或 CUDA 版本编译，内核没能加载；也可能是显卡或数据类型不受支持，报错中列出了每个内核的原因。
    fix:
      - 运行 `python -m xformers.info`，并从同一个源一起重装 xFormers 和 PyTorch。
  examples:
    match:
      - 'NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:'
    no_match:
      - 'NotImplementedError: No operator found for `add`'
