# Ascend NPUs: CANN, HCCL and torch_npu.

- id: ascend-kernels-package-missing
  title: CANN's operator kernels package is missing or mismatched
  keywords:
    - nnopbasecollecterwork
    - any binary
    - read config failed
    - kernel config
    - config.json
    - libopapi
  when:
    message:
      - 'Get path and read config failed'
      - 'NnopbaseCollecterWork'
      - '[Pp]arse dynamic kernel config fail'
      - '(?:does not ha(?:s|ve) any binary|[Bb]inary.info.config\.json)'
      - 'aclnn\w+ or aclnn\w+ not in libopapi'
  cause: >-
    CANN could not load its precompiled operators. Usually the kernels package for this chip is not
    installed, or its version differs from the toolkit's.
  fix:
    - >-
      Install the `Ascend-cann-kernels` package for your chip (see `npu-smi info`), in the same
      version as the toolkit and as torch_npu requires.
    - >-
      Source the toolkit's `set_env.sh` again, and check that `ASCEND_OPP_PATH` points into that
      installation.
  labels: [installation, ascend]
  confidence: medium
  zh:
    title: CANN 算子包（kernels）缺失或不配套
    cause: CANN 无法加载预编译的算子。通常是没有安装对应芯片的 kernels 算子包，或其版本与 toolkit 不一致。
    fix:
      - 安装对应芯片（见 `npu-smi info`）的 `Ascend-cann-kernels` 包，版本须与 toolkit 一致并与 torch_npu 配套。
      - 重新 source toolkit 的 `set_env.sh`，并确认 `ASCEND_OPP_PATH` 指向该安装目录。
  examples:
    match:
      - 'RuntimeError: call aclnnAdd failed, detail:EZ1001: Get path and read config failed.'
    no_match:
      - 'RuntimeError: call aclnnAdd failed, detail:EZ1001: the size of tensor self must match'

- id: ascend-environment-not-sourced
  title: The CANN libraries are not on the library path
  keywords: [cannot open shared, no module named]
  when:
    message:
      - '(?<library>lib(?:hccl|ascendcl|acl_\w+|ge_runner|graph|opapi|nnopbase|msprofiler)\.so): cannot open shared'
      - 'No module named .(?<library>te|tbe|acl).(?!\w)'
  supersedes: [python-shared-library-missing, python-module-missing, python-dependency-missing]
  cause: >-
    {library} belongs to the CANN toolkit, which is not installed or whose environment was not
    loaded in this shell.
  fix:
    - >-
      Run `source /usr/local/Ascend/ascend-toolkit/set_env.sh` (or the one in your install folder)
      before starting Python.
    - >-
      Do the same in services, notebooks and container entry points, and do not overwrite
      `LD_LIBRARY_PATH` or `PYTHONPATH` afterwards.
  labels: [installation, ascend]
  confidence: high
  zh:
    title: 动态库搜索路径中没有 CANN 的库
    cause: '{library} 属于 CANN toolkit，它没有安装，或当前终端没有加载它的环境变量。'
    fix:
      - 启动 Python 之前执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`（或你的安装目录下的同名脚本）。
      - 服务、notebook 和容器入口脚本中也要这样做，之后不要再覆盖 `LD_LIBRARY_PATH` 或 `PYTHONPATH`。
  examples:
    match:
      - 'ImportError: libhccl.so: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libnccl.so.2: cannot open shared object file: No such file or directory'

- id: ascend-driver-not-mounted
  title: The Ascend driver's libraries are not visible
  keywords: [open shared]
  when:
    message: '(?<library>lib(?:ascend_hal|drvdsmi_host|dcmi|c_sec)\.so): cannot open shared'
  supersedes: [python-shared-library-missing]
  cause: >-
    {library} comes with the NPU driver, which is not installed, not mounted into the container, or
    not on the library path.
  fix:
    - Mount `/usr/local/Ascend/driver` and the `/dev/davinci*` devices into the container.
    - Add the driver's `lib64/driver` and `lib64/common` folders to `LD_LIBRARY_PATH`.
  labels: [gpu-setup, ascend]
  confidence: high
  zh:
    title: 找不到昇腾驱动的动态库
    cause: '{library} 随 NPU 驱动提供；驱动未安装、未挂载进容器，或不在动态库搜索路径中。'
    fix:
      - 把 `/usr/local/Ascend/driver` 和 `/dev/davinci*` 设备挂载进容器。
      - 把驱动目录下的 `lib64/driver` 和 `lib64/common` 加入 `LD_LIBRARY_PATH`。
  examples:
    match:
      - 'ImportError: libascend_hal.so: cannot open shared object file: No such file or directory'
    no_match:
      - 'ImportError: libascendcl.so: cannot open shared object file: No such file or directory'

- id: ascend-atb-missing
  title: The ATB library from NNAL is not on the library path
  keywords: [open shared]
  when:
    message: 'lib(?:atb|asdops|mki|lcal)\.so: cannot open shared'
  supersedes: [python-shared-library-missing]
  cause: >-
    ATB is part of the NNAL package, which is installed apart from the CANN toolkit and has its own
    environment script.
  fix:
    - >-
      Install `Ascend-cann-nnal` in the toolkit's version, then run `source
      /usr/local/Ascend/nnal/atb/set_env.sh`.
  labels: [installation, ascend]
  confidence: high
  zh:
    title: 找不到 NNAL 的 ATB 加速库
    cause: ATB 属于 NNAL 包，需要在 CANN toolkit 之外单独安装，并且有自己的环境变量脚本。
    fix:
      - 安装与 toolkit 同版本的 `Ascend-cann-nnal`，然后执行 `source /usr/local/Ascend/nnal/atb/set_env.sh`。
  examples:
    match:
      - 'OSError: libatb.so: cannot open shared object file: No such file or directory'
    no_match:
      - 'OSError: libatlas.so: cannot open shared object file: No such file or directory'

- id: ascend-out-of-memory
  title: The NPU ran out of memory
  keywords: [out of memory, el0004, '207001']
  when:
    message:
      - 'NPU out of memory'
      - '\bEL0004\b'
      - '(?:error code is|result ?=|error code:?) ?207001'
  cause: The model and batch do not fit in the free NPU memory.
  fix:
    - >-
      Lower the batch size or sequence length, or spread the model over more devices with tensor
      parallelism or ZeRO.
    - >-
      Check `npu-smi info` for other processes; against fragmentation, set
      `PYTORCH_NPU_ALLOC_CONF=expandable_segments:True`.
  labels: [out-of-memory, ascend]
  confidence: high
  zh:
    title: NPU 显存不足
    cause: 模型和 batch 需要的内存超过了 NPU 当前的空闲显存。
    fix:
      - 减小 batch size 或序列长度，或用张量并行、ZeRO 把模型分到更多卡上。
      - 用 `npu-smi info` 查看是否有其他进程占用；如有碎片问题，可设置 `PYTORCH_NPU_ALLOC_CONF=expandable_segments:True`。
  examples:
    match:
      - 'RuntimeError: NPU out of memory. Tried to allocate 224.00 MiB (NPU 0; 60.97 GiB total capacity)'
    no_match:
      - 'RuntimeError: NPU is busy'

- id: ascend-no-bfloat16
  title: This NPU operator does not support bfloat16
  keywords: [bfloat16, bf16]
  when:
    message:
      - 'not implemented for DT.?BFLOAT16'
      - '(?:DT.?BFLOAT16|DT.?BF16).{0,40}not support'
  supersedes: [ascend-dtype-unsupported]
  cause: Usually the chip is a 910A or 310P, which does not support bfloat16 at all.
  fix:
    - >-
      Use float16 (fp16) instead: `--dtype float16`, or `torch_dtype` in the model's `config.json`.
    - On a 910B or newer, upgrade CANN and its kernels package.
  labels: [shape-or-dtype, ascend]
  confidence: medium
  zh:
    title: 该 NPU 算子不支持 bfloat16
    cause: 通常是因为芯片为 910A 或 310P，它们完全不支持 bfloat16。
    fix:
      - 改用 float16（fp16）：加上 `--dtype float16`，或修改模型 `config.json` 中的 `torch_dtype`。
      - 如果是 910B 及更新的芯片，请升级 CANN 及其 kernels 包。
  examples:
    match:
      - 'RuntimeError: call aclnnCast failed, detail:EZ1001: self not implemented for DT_BFLOAT16, should be in dtype support list [DT_FLOAT16,DT_FLOAT].'
    no_match:
      - 'RuntimeError: call aclnnCast failed, detail:EZ1001: self is null'

- id: ascend-dtype-unsupported
  title: The NPU operator does not support this data type
  keywords: [dtype support]
  when:
    message: 'not implemented for (?<dtype>DT[_ ]?[A-Z0-9]+), should be in dtype support'
  cause: The NPU kernel has no {dtype} version, although the same call may work on a CPU or GPU.
  fix:
    - >-
      Cast the tensor to a type from the list in the message, such as float32, or run this one step
      on the CPU.
    - Newer CANN releases support more types.
  labels: [shape-or-dtype, ascend]
  confidence: high
  zh:
    title: NPU 算子不支持该数据类型
    cause: 该 NPU 算子没有 {dtype} 的实现，即使同样的调用在 CPU 或 GPU 上可以运行。
    fix:
      - 把张量转换为报错列表中的类型（如 float32），或把这一步放到 CPU 上执行。
      - 较新的 CANN 版本支持更多数据类型。
  examples:
    match:
      - 'RuntimeError: call aclnnIndex failed, detail:EZ1001: self not implemented for DT_COMPLEX64, should be in dtype support list [DT_FLOAT].'
    no_match:
      - 'RuntimeError: "addmm" not implemented for ''Long'''

- id: ascend-python-dependencies
  title: CANN's operator compiler did not start
  keywords: [init env, '500001', python module, ec0010]
  when:
    message:
      - '\[Init\]\[Env\]init env failed'
      - '(?:result ?=|error code is) ?500001'
      - 'Failed to (?:import|load) (?:the )?Python module.{0,200}(?:tbe|No module named)'
      - '\bEC0010\b'
  cause: >-
    Usually the Python packages that CANN's compiler imports are missing from this environment, or
    NumPy is too new for it.
  fix:
    - Run `pip install "numpy<2" decorator sympy scipy attrs psutil cffi pyyaml absl-py`.
    - Source the toolkit's `set_env.sh`; `python -c "import tbe"` then shows what is still missing.
  labels: [installation, ascend]
  confidence: medium
  zh:
    title: CANN 算子编译环境初始化失败
    cause: 通常是当前环境缺少 CANN 编译器依赖的 Python 包，或 NumPy 版本过新。
    fix:
      - 执行 `pip install "numpy<2" decorator sympy scipy attrs psutil cffi pyyaml absl-py`。
      - source toolkit 的 `set_env.sh`，再用 `python -c "import tbe"` 查看还缺什么。
  examples:
    match:
      - 'RuntimeError: SetPrecisionMode: NPU function error: AclSetCompileopt(ACL_PRECISION_MODE), error code is 500001'
    no_match:
      - 'RuntimeError: NPU function error, error code is 500002'

- id: ascend-hccp-busy
  title: An earlier job still holds the NPUs
  keywords: [hccl, hccp, ej0001]
  when:
    message: 'HCCL|HCCP|EJ0001|hccl'
    log: 'Failed to initialize the HCCP process|EJ0001'
  cause: >-
    HCCL could not start its helper process, usually because the processes of an earlier job have
    not yet released the devices.
  fix:
    - >-
      Find leftover processes with `npu-smi info`, stop those that are yours, wait ten seconds and
      start again.
    - Check that no other container uses the same devices.
  labels: [distributed, ascend]
  confidence: medium
  zh:
    title: 之前的任务仍占用着 NPU
    cause: HCCL 无法启动 HCCP 进程，通常是因为上一个任务的进程还没有释放设备。
    fix:
      - 用 `npu-smi info` 查找残留进程，结束属于你的那些，等待十秒后重试。
      - 确认没有其他容器在使用同一批卡。
  examples:
    match:
      - |
        RuntimeError: HCCL error in: ProcessGroupHCCL.cpp:64
        EJ0001: Failed to initialize the HCCP process. Reason: Maybe the last training process is running.
    no_match:
      - 'RuntimeError: HCCL error in: ProcessGroupHCCL.cpp:64'

- id: ascend-hccl-timeout
  title: HCCL timed out waiting for another rank
  keywords: [ei000, notify register, getting socket times]
  when:
    message:
      - '\bEI000[26]\b'
      - 'wait execution of the Notify register times out'
      - 'Getting socket times out'
  cause: >-
    Usually another rank died or is much slower, or the NPUs' network between the nodes is not set
    up.
  fix:
    - >-
      Find the first error in the other ranks' logs, and check the links and TLS settings of all
      devices with `hccn_tool`.
    - If a rank is only slow, raise `HCCL_CONNECT_TIMEOUT` and `HCCL_EXEC_TIMEOUT`.
  labels: [distributed, ascend]
  confidence: medium
  zh:
    title: HCCL 等待其他 rank 超时
    cause: 通常是另一个 rank 已退出或明显偏慢，或节点之间的 NPU 网络没有配置好。
    fix:
      - 在其他 rank 的日志中找最早的报错，并用 `hccn_tool` 检查各卡的链路和 TLS 配置是否一致。
      - 如果只是某个 rank 较慢，可调大 `HCCL_CONNECT_TIMEOUT` 和 `HCCL_EXEC_TIMEOUT`。
  examples:
    match:
      - 'RuntimeError: HCCL function error. EI0006: Getting socket times out. Reason: The remote end does not start.'
    no_match:
      - 'RuntimeError: socket closed'

- id: ascend-hccl-port
  title: HCCL could not bind its port
  keywords: [ej0003, ip port]
  when:
    message:
      - '\bEJ0003\b'
      - 'Failed to bind the IP port'
  cause: Usually another HCCL job on this host already uses the same ports.
  fix:
    - Stop the earlier job, or give this one other ports with `HCCL_IF_BASE_PORT`.
  labels: [distributed, ascend]
  confidence: medium
  zh:
    title: HCCL 无法绑定端口
    cause: 通常是本机上另一个 HCCL 任务已经占用了相同的端口。
    fix:
      - 结束之前的任务，或用 `HCCL_IF_BASE_PORT` 为本任务指定其他端口。
  examples:
    match:
      - 'RuntimeError: HCCL function error: EJ0003: Failed to bind the IP port. Reason: The IP address and port have been bound already.'
    no_match:
      - 'RuntimeError: Failed to bind the texture'

- id: ascend-rank-table
  title: HCCL rejected the rank table or its settings
  keywords: [ei000, ranktable or rank]
  when:
    message:
      - '\bEI000[14]\b'
      - 'ranktable or rank is invalid'
  cause: >-
    Usually the rank table or an `HCCL_*` variable does not describe the devices that were really
    started.
  fix:
    - >-
      Compare the device ids, device IPs and server count with `/etc/hccn.conf`, and give each rank
      a device of its own.
  labels: [distributed, ascend]
  confidence: medium
  zh:
    title: HCCL 的 rank table 或环境配置无效
    cause: 通常是 rank table 或某个 `HCCL_*` 环境变量与实际启动的设备不符。
    fix:
      - 对照 `/etc/hccn.conf` 核对设备 id、设备 IP 和服务器数量，并确保每个 rank 独占一张卡。
  examples:
    match:
      - 'RuntimeError: EI0004: The ranktable or rank is invalid,Reason:[The ranktable path is not a valid real path]'
    no_match:
      - 'RuntimeError: rank is invalid'

- id: ascend-kernel-out-of-range
  title: An NPU kernel read outside its memory
  keywords: [mte instruction, aicore, aivec, vector core, ai core, '507015', '507035']
  when:
    message:
      - 'DDR address of the MTE instruction is out of range'
      - '(?:aicore|aivec|vector core|AI Core) (?:error )?(?:exception|execution is abnormal)'
      - '(?:error code is|error code:|result ?=) ?5070(?:15|35)'
  cause: >-
    Usually an index is out of range, such as a token id or label; otherwise it is a fault in the
    kernel. NPU errors are reported late, so the stack may point elsewhere.
  fix:
    - >-
      Run again with `ASCEND_LAUNCH_BLOCKING=1` to find the operator, and check its indices and
      shapes.
    - If the inputs are valid, try a newer CANN and attach the logs from `~/ascend/log`.
  labels: [data, ascend]
  confidence: medium
  zh:
    title: NPU 算子发生了越界访问
    cause: 通常是索引越界，比如 token id 或标签；否则就是算子本身的问题。NPU 是异步报错的，调用栈可能并不指向真正出错的位置。
    fix:
      - 设置 `ASCEND_LAUNCH_BLOCKING=1` 重新运行以定位算子，并检查其索引和形状。
      - 如果输入没有问题，请尝试更新的 CANN，并附上 `~/ascend/log` 下的日志。
  examples:
    match:
      - 'RuntimeError: ACL stream synchronize failed, error code:507035'
    no_match:
      - 'RuntimeError: ACL stream synchronize failed, error code:107020'

- id: ascend-device-unavailable
  title: The NPU could not be opened
  keywords: ['107001', '507033', '507008', '507899', el0005, invalid device id]
  when:
    message:
      - '(?:error code is|error code:|retCode ?=|result ?=) ?(?:107001|507033|507008|507899)'
      - '\bEL0005\b'
      - 'Invalid device ID.{0,200}(?:ASCEND|NPU)'
  cause: >-
    Usually the device id is not visible to this process, another container holds the device, or the
    driver does not match CANN.
  fix:
    - >-
      Run `npu-smi info` as the same user in the same container; ids start at 0 within
      `ASCEND_RT_VISIBLE_DEVICES`.
    - >-
      Mount `/dev/davinci*`, `/dev/davinci_manager`, `/dev/devmm_svm` and `/dev/hisi_hdc`, and check
      the driver and firmware versions.
  labels: [gpu-setup, ascend]
  confidence: medium
  zh:
    title: 无法打开 NPU 设备
    cause: 通常是该设备号对当前进程不可见、设备被其他容器占用，或驱动与 CANN 不配套。
    fix:
      - 在同一容器中以同一用户执行 `npu-smi info`；设备号在 `ASCEND_RT_VISIBLE_DEVICES` 范围内从 0 开始。
      - 挂载 `/dev/davinci*`、`/dev/davinci_manager`、`/dev/devmm_svm` 和 `/dev/hisi_hdc`，并核对驱动和固件版本。
  examples:
    match:
      - 'RuntimeError: Initialize: NPU function error: c10_npu::SetDevice(device_id_), error code is 107001'
    no_match:
      - 'RuntimeError: NPU function error, error code is 161002'

- id: ascend-operator-unsupported
  title: CANN has no kernel for this operator
  keywords: [ez300, supported ops kernel, parser is registered]
  when:
    message:
      - '\bEZ300[23]\b'
      - 'No supported Ops kernel and engine are found'
      - 'No parser is registered for Op'
  cause: >-
    Usually this CANN release does not support the operator, or this data type for it, on this chip.
  fix:
    - Upgrade the CANN toolkit and its kernels package together.
    - Cast the operator's inputs to float16 or float32, or replace the operator.
  labels: [version-mismatch, ascend]
  confidence: medium
  zh:
    title: CANN 中没有该算子的实现
    cause: 通常是当前 CANN 版本在该芯片上不支持这个算子，或不支持它的这种数据类型。
    fix:
      - 同时升级 CANN toolkit 及其 kernels 算子包。
      - 把该算子的输入转为 float16 或 float32，或换用其他算子。
  examples:
    match:
      - 'RuntimeError: EZ3003: No supported Ops kernel and engine are found for [Einsum1], optype [Einsum].'
    no_match:
      - 'RuntimeError: No supported device'

- id: ascend-torch-npu-not-imported
  title: PyTorch does not know the NPU device
  keywords: ['''npu', device string]
  when:
    message:
      - 'module .torch. has no attribute .npu'
      - 'device type at start of device string: npu'
  supersedes: [python-module-attribute-mismatch]
  cause: >-
    The `npu` device is added by torch_npu, which usually is not installed or was not imported
    first.
  fix:
    - >-
      Install the `torch_npu` release that matches your torch and CANN versions, and add `import
      torch_npu` after `import torch`.
  labels: [installation, ascend]
  confidence: medium
  zh:
    title: PyTorch 不认识 NPU 设备
    cause: '`npu` 设备由 torch_npu 注册，通常是没有安装它，或没有先导入。'
    fix:
      - 安装与 torch 和 CANN 版本配套的 `torch_npu`，并在 `import torch` 之后加上 `import torch_npu`。
  examples:
    match:
      - 'AttributeError: module ''torch'' has no attribute ''npu'''
    no_match:
      - 'AttributeError: module ''torch'' has no attribute ''xpu'''

- id: ascend-streams-exhausted
  title: The NPU ran out of streams
  keywords: [stream resources are, '207008', alloc sq cq]
  when:
    message: '[Ss]tream resources are insufficient|(?:error code is|result ?=) ?207008|Alloc sq cq fail'
  cause: >-
    A device has about 2,000. Usually graph capture used them up, since it needs some for every
    layer at every captured batch size. It is not a shortage of memory or disk.
  fix:
    - >-
      In vLLM, list fewer `cudagraph_capture_sizes` in `--compilation-config`, or pass
      `--enforce-eager`.
    - Check with `npu-smi info` that no other process is on the device.
  labels: [configuration, ascend]
  confidence: medium
  supersedes: [ascend-out-of-memory]
  zh:
    title: NPU 的 stream 资源已用尽
    cause: 每个设备约有 2000 个 stream。通常是被图捕获耗尽了：每一层在每个捕获的 batch 大小下都要占用 stream。这与显存或磁盘不足无关。
    fix:
      - 在 vLLM 中，减少 `--compilation-config` 里 `cudagraph_capture_sizes` 的数量，或加上 `--enforce-eager`。
      - 用 `npu-smi info` 确认设备上没有其他进程。
  examples:
    match:
      - 'RuntimeError: NPU function error: AclmdlRICaptureBegin(stream, mode), error code is 207008'
    no_match:
      - 'RuntimeError: The stream is closed'

- id: ascend-hccl-buffer
  title: The HCCL buffer is too small for expert parallelism
  keywords: [is too small]
  when:
    message: 'HCCL.BUFFSIZE\w* is too SMALL'
  cause: >-
    The mixture-of-experts operators exchange tokens through it, and their need grows with the batch
    size and the number of experts.
  fix:
    - >-
      Set `HCCL_BUFFSIZE` on every node to at least the megabytes that the message says are needed,
      or lower the maximum batch size.
  labels: [configuration, ascend]
  confidence: high
  zh:
    title: HCCL 缓冲区不足以支撑专家并行
    cause: MoE 算子通过该缓冲区交换 token，所需大小随 batch 和专家数量增长。
    fix:
      - 在每个节点上把 `HCCL_BUFFSIZE` 设为不小于报错中所需的 MB 数，或调低最大 batch。
  examples:
    match:
      - 'RuntimeError: call aclnnMoeDistributeDispatchV2 failed, detail: HCCL_BUFFSIZE is too SMALL, maxBs = 256'
    no_match:
      - 'RuntimeError: The buffer is too small'

- id: ascend-chip-unsupported
  title: This build does not support the NPU model
  keywords: [soc version, soc_version]
  when:
    message: 'Unsupported (?:soc|SOC|SoC) version|Can ?not support soc.version'
  cause: Usually the package or image was made for another Ascend chip, or is older than this one.
  fix:
    - >-
      Read the chip's name from `npu-smi info`, check it against the project's supported hardware,
      and install the matching CANN kernels and framework build.
  labels: [version-mismatch, ascend]
  confidence: medium
  zh:
    title: 当前构建不支持该型号的 NPU
    cause: 通常是该软件包或镜像面向的是其他型号的昇腾芯片，或其发布早于这款芯片。
    fix:
      - 用 `npu-smi info` 查看芯片型号，对照项目的硬件支持列表，安装对应的 CANN kernels 包和框架版本。
  examples:
    match:
      - 'RuntimeError: Unsupported soc version: Ascend310B1'
    no_match:
      - 'RuntimeError: the soc version is 220'

- id: ascend-torch-npu-mismatch
  title: '`torch_npu` does not match the rest of the stack'
  keywords: [undefined symbol, has no attribute]
  when:
    message: 'torch.npu\S{0,80}\.so: undefined symbol|module .torch.npu. has no attribute .(?:_autoload|_?npu_\w+)'
  cause: >-
    Each release is built for one PyTorch version and one CANN and NNAL release. Usually installing
    another package replaced PyTorch, or `torch_npu` is older than its caller needs.
  fix:
    - >-
      Compare `pip list | grep torch` and the CANN version with Ascend's compatibility table, and
      install one matching set.
  labels: [version-mismatch, ascend]
  confidence: medium
  supersedes: [torch-extension-abi, python-undefined-symbol]
  zh:
    title: '`torch_npu` 与其他组件的版本不配套'
    cause: 每个版本的 `torch_npu` 只对应一个 PyTorch 版本和一套 CANN、NNAL。通常是安装其他包时替换了 PyTorch，或 `torch_npu` 低于调用方的要求。
    fix:
      - 对照昇腾的版本配套表检查 `pip list | grep torch` 的结果和 CANN 版本，安装一套相互配套的版本。
  examples:
    match:
      - 'ImportError: /venv/torch_npu/lib/libtorch_npu.so: undefined symbol: _ZN3c104impl3cow'
    no_match:
      - 'ImportError: /venv/widgets/ext.so: undefined symbol: widget_init'

- id: ascend-data-timeout
  title: The NPU waited too long for data
  keywords: [e30008, getnext]
  when:
    message: '(?:E30008|aicpu timeout).{0,1500}(?i:GetNext)|(?i:GetNext).{0,600}aicpu timeout'
  cause: >-
    In data-sink mode the device pulls batches from a queue. Usually the input pipeline failed, is
    very slow, or ran out before the configured number of steps.
  fix:
    - >-
      Iterate over the dataset alone to check and time it, or train with data sinking off to see its
      error.
  labels: [data, ascend]
  confidence: medium
  zh:
    title: NPU 等待数据超时
    cause: 数据下沉模式下，设备从队列中读取 batch。通常是数据处理流水线出错、速度过慢，或在达到设定的步数之前数据就已读完。
    fix:
      - 单独遍历数据集以检查其正确性和耗时，或关闭数据下沉后训练，查看它的报错。
  examples:
    match:
      - 'RuntimeError: E30008: AI CPU operator execution time out. fault op_name=GetNext'
    no_match:
      - 'RuntimeError: GetNext failed because the iterator is empty'
