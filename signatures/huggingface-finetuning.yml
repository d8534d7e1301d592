# Accelerate, PEFT and bitsandbytes.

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

- id: peft-adapter-config-missing
  title: No adapter was found at that path
  keywords: [adapter]
  when:
    message: 'Can.t find .adapter.config\.json. at'
  cause: >-
    Usually the path is wrong, or holds a full or merged model, or is the parent of the
    `checkpoint-*` folder with the adapter. A Hub repository that cannot be reached gives the same
    message.
  fix:
    - >-
      Pass the absolute path of the folder that contains `adapter_config.json`. Load a merged model
      without PEFT.
  labels: [model-file, huggingface]
  confidence: medium
  supersedes: [hub-local-path, hub-repository-not-found, hub-file-missing]
  zh:
    title: 该路径下没有找到 adapter
    cause: 通常是路径有误、其中是完整或已合并的模型，或指向了 adapter 所在 `checkpoint-*` 目录的上一级。Hub 仓库无法访问时也会报同样的错。
    fix:
      - 传入包含 `adapter_config.json` 的目录的绝对路径。已合并的模型不需要通过 PEFT 加载。
  examples:
    match:
      - 'ValueError: Can''t find ''adapter_config.json'' at ''runs/latest'''
    no_match:
      - 'ValueError: Can''t find the adapter named default'

- id: bitsandbytes-model-moved
  title: A quantised model was moved after loading
  keywords: [bitsandbytes models, 'bit` models', bit models]
  when:
    message: '\.to.{0,4} is not supported for .4-bit. or .8-bit. (?:bitsandbytes )?models'
  cause: >-
    It is placed on its device while it loads. Usually the code calls `.to()` on it anyway, or
    Accelerate does so because its version does not fit this Transformers.
  fix:
    - >-
      Remove the call and choose the device with `device_map`. If it comes from `dispatch_model`,
      upgrade `transformers`, `accelerate` and `bitsandbytes` together.
  labels: [version-mismatch, huggingface]
  confidence: medium
  zh:
    title: 量化模型在加载后又被移动
    cause: 量化模型在加载时就已放到设备上。通常是代码又对它调用了 `.to()`，或 Accelerate 因与当前 Transformers 版本不匹配而做了这个调用。
    fix:
      - 去掉该调用，改用 `device_map` 指定设备。如果调用来自 `dispatch_model`，请同时升级 `transformers`、`accelerate` 和 `bitsandbytes`。
  examples:
    match:
      - 'ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models.'
    no_match:
      - 'ValueError: merging is not supported for 8-bit models'
