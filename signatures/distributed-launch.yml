# NCCL, Gloo, rendezvous and DistributedDataParallel.

- id: nccl-crash-at-start
  title: NCCL crashed while starting up
  keywords: [ncclcomminit, ncclgetuniqueid]
  when:
    type: 'SIGSEGV|SIGABRT'
    frame: 'nccl(?:CommInit|GetUniqueId)'
  cause: >-
    Usually the installed NCCL was built for another CUDA version than the framework, or does not
    suit the driver.
  fix:
    - >-
      Install the NCCL build for your CUDA version, and make sure that no other copy comes first in
      `LD_LIBRARY_PATH`.
    - Run with `NCCL_DEBUG=INFO` to see which version loads; a single GPU avoids NCCL.
  labels: [distributed]
  confidence: medium
  zh:
    title: NCCL 在初始化时崩溃
    cause: 通常是已安装的 NCCL 与框架所用的 CUDA 版本不一致，或与驱动不匹配。
    fix:
      - 安装与 CUDA 版本对应的 NCCL，并确认 `LD_LIBRARY_PATH` 中没有其他副本排在前面。
      - 设置 `NCCL_DEBUG=INFO` 查看实际加载的版本；使用单卡可以绕开 NCCL。
  examples:
    match:
      - |
        *** SIGSEGV (@0x0) received by PID 911 (TID 0x7f0000000700) from PID 0; stack trace: ***
            @     0x7f11aa02290d ncclCommInitRank
            @     0x7f11bb3ccba8 Trainer::Start()
    no_match:
      - |
        *** SIGSEGV (@0x0) received by PID 911 (TID 0x7f0000000700) from PID 0; stack trace: ***
            @     0x7f11bb3ccba8 Trainer::Start()

- id: nccl-timeout
  title: One rank did not reach a collective operation in time
  keywords: [collective operation, timed out waiting]
  when:
    message: 'Watchdog caught collective operation timeout|Timed out waiting \d+ms for (?:recv|send) operation'
  cause: >-
    The rank that reports this was only waiting. Usually another rank crashed, was busy (saving,
    evaluating, loading data) or ran a different number of steps.
  fix:
    - >-
      Find the first error in every rank's log, and check that all ranks run the same collectives on
      the same number of batches.
    - >-
      If one rank is just slow, raise `timeout` in `init_process_group`. If the first operation
      hangs, try `NCCL_P2P_DISABLE=1`.
  labels: [distributed]
  confidence: medium
  zh:
    title: 某个 rank 没有按时到达集合通信操作
    cause: 报错的 rank 只是在等待。通常是另一个 rank 已崩溃、正忙于其他事（保存、评估、加载数据），或执行的步数不同。
    fix:
      - 在各 rank 的日志中找最早的报错，并确认所有 rank 执行相同的集合通信、处理相同数量的 batch。
      - 如果只是某个 rank 较慢，请调大 `init_process_group` 的 `timeout`。如果第一次通信就卡住，可尝试 `NCCL_P2P_DISABLE=1`。
  examples:
    match:
      - 'torch.distributed.DistBackendError: [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=5, OpType=ALLREDUCE, Timeout(ms)=600000)'
    no_match:
      - 'TimeoutError: operation timeout'

- id: nccl-system-error
  title: NCCL could not use shared memory or the network
  keywords: [ncclsystemerror, unhandled system]
  when:
    message: 'ncclSystemError|unhandled system error'
  cause: Usually `/dev/shm` is too small in a container, or NCCL picked the wrong network interface.
  fix:
    - Run with `NCCL_DEBUG=INFO` and read the first `WARN` line.
    - >-
      Give the container `--shm-size=8g`; across nodes, set `NCCL_SOCKET_IFNAME` and try
      `NCCL_IB_DISABLE=1`.
  labels: [distributed]
  confidence: medium
  zh:
    title: NCCL 无法使用共享内存或网络
    cause: 通常是容器中的 `/dev/shm` 太小，或 NCCL 选错了网卡。
    fix:
      - 设置 `NCCL_DEBUG=INFO` 运行，查看第一条 `WARN`。
      - 给容器加上 `--shm-size=8g`；多机时设置 `NCCL_SOCKET_IFNAME`，并尝试 `NCCL_IB_DISABLE=1`。
  examples:
    match:
      - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:1275, unhandled system error, NCCL version 2.17.1'
    no_match:
      - 'RuntimeError: NCCL error: invalid argument'

- id: nccl-shared-memory
  title: NCCL ran out of shared memory
  keywords: [nccl]
  when:
    message: 'NCCL|nccl'
    log: 'Error while creating shared memory segment|failed to extend /dev/shm/nccl|posix.fallocate failed : No space left'
  supersedes: [nccl-system-error, python-disk-full]
  cause: >-
    NCCL connects the GPUs of one host through `/dev/shm`, which is only 64 MB by default in Docker.
  fix:
    - >-
      Start the container with `--shm-size=8g`; in Kubernetes, mount a memory-backed `emptyDir` at
      `/dev/shm`.
  labels: [distributed]
  confidence: high
  zh:
    title: NCCL 的共享内存不足
    cause: NCCL 通过 `/dev/shm` 连接同一主机上的各块 GPU，而它在 Docker 中默认只有 64 MB。
    fix:
      - 用 `--shm-size=8g` 启动容器；在 Kubernetes 中，把内存型的 `emptyDir` 挂载到 `/dev/shm`。
  examples:
    match:
      - 'RuntimeError: NCCL error: unhandled system error. Last error: Error while creating shared memory segment /dev/shm/nccl-Ab3 (size 9637888)'
    no_match:
      - 'RuntimeError: NCCL error: unhandled system error'

- id: nccl-cuda-error
  title: A CUDA call failed inside NCCL
  keywords: [ncclunhandledcudaerror, unhandled cuda]
  when:
    message: 'ncclUnhandledCudaError|unhandled cuda error'
  unless:
    message: 'out of memory|driver version is insufficient'
  cause: >-
    Usually a GPU is out of memory, the driver is too old for this NCCL, or peer-to-peer access
    between the cards does not work.
  fix:
    - Run with `NCCL_DEBUG=INFO` and read the `Cuda failure` line.
    - Check free memory and the driver in `nvidia-smi`, and try `NCCL_P2P_DISABLE=1`.
  labels: [distributed]
  confidence: medium
  zh:
    title: NCCL 内部的 CUDA 调用失败
    cause: 通常是某块 GPU 显存不足、驱动对该 NCCL 来说太旧，或显卡之间的 P2P 访问不可用。
    fix:
      - 设置 `NCCL_DEBUG=INFO` 运行，查看 `Cuda failure` 那一行。
      - 在 `nvidia-smi` 中检查空闲显存和驱动版本，并尝试 `NCCL_P2P_DISABLE=1`。
  examples:
    match:
      - 'RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
    no_match:
      - 'RuntimeError: NCCL error: unhandled system error'

- id: nccl-network-interface
  title: The ranks cannot reach each other over this network interface
  keywords: [socket interface, connectfullmesh, find address, socketstartconnect, unsupported gloo]
  when:
    message: 'no socket interface found|Gloo connectFullMesh failed|Unable to find address for: \w|socketStartConnect: Connect to|makeDeviceFor(?:Hostname|Interface)\(\): unsupported gloo device'
  supersedes: [nccl-system-error]
  cause: >-
    Usually the host name resolves to a loopback or Docker address, or the named interface does not
    exist on every node.
  fix:
    - >-
      Set `NCCL_SOCKET_IFNAME` and `GLOO_SOCKET_IFNAME` on each node to the interface that joins the
      nodes (see `ip addr`), and check the firewall.
  labels: [distributed]
  confidence: medium
  zh:
    title: 各 rank 无法通过所选网卡互相连接
    cause: 通常是主机名解析到了回环地址或 Docker 网卡地址，或指定的网卡并非每个节点都有。
    fix:
      - 在每个节点上把 `NCCL_SOCKET_IFNAME` 和 `GLOO_SOCKET_IFNAME` 设为连通各节点的网卡（见 `ip addr`），并检查防火墙。
  examples:
    match:
      - 'RuntimeError: Gloo connectFullMesh failed with [pair.cc:144] no error'
    no_match:
      - 'RuntimeError: Gloo is not available'

- id: nccl-duplicate-gpu
  title: Two ranks are using the same GPU
  keywords: [duplicate gpu detected]
  when:
    message: 'Duplicate GPU detected'
  cause: >-
    NCCL needs one GPU for each rank. There are more processes than GPUs, or the ranks did not
    select their own device.
  fix:
    - >-
      Keep `--nproc_per_node` at or below the number of visible GPUs, and call
      `torch.cuda.set_device(local_rank)` first.
  labels: [distributed]
  confidence: high
  zh:
    title: 两个 rank 使用了同一块 GPU
    cause: NCCL 要求每个 rank 独占一块 GPU。要么进程数多于 GPU 数，要么各 rank 没有选择自己的设备。
    fix:
      - 让 `--nproc_per_node` 不超过可见的 GPU 数，并先调用 `torch.cuda.set_device(local_rank)`。
  examples:
    match:
      - 'RuntimeError: ncclInvalidUsage: Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 1000'
    no_match:
      - 'RuntimeError: Duplicate key detected'

- id: nccl-not-built
  title: This PyTorch build has no NCCL
  keywords: [have nccl built]
  when:
    message: 'package doesn.t have NCCL built.in'
  cause: NCCL exists only in Linux CUDA builds, not on Windows, macOS or CPU builds.
  fix:
    - Pass `backend="gloo"` to `init_process_group`, run a single process, or use Linux or WSL 2.
  labels: [distributed, pytorch]
  confidence: high
  zh:
    title: 当前 PyTorch 不包含 NCCL
    cause: 只有 Linux 的 CUDA 版才带 NCCL，Windows、macOS 和 CPU 版都没有。
    fix:
      - 给 `init_process_group` 传入 `backend="gloo"`、改用单进程，或换到 Linux、WSL 2。
  examples:
    match:
      - 'RuntimeError: Distributed package doesn''t have NCCL built in'
    no_match:
      - 'RuntimeError: Distributed package doesn''t have MPI built in'

- id: distributed-port-in-use
  title: The rendezvous port is taken
  keywords: [server socket]
  when:
    message: 'server socket has failed to (?:listen|bind)'
  supersedes: [network-port-in-use]
  cause: >-
    Another job on this host, or what is left of an earlier run, holds the port (29500 by default).
  fix:
    - >-
      Choose a different port with `--master_port` or `MASTER_PORT` (accelerate:
      `--main_process_port`), or stop the old run.
  labels: [distributed]
  confidence: high
  zh:
    title: 分布式通信的端口已被占用
    cause: 本机上的另一个任务，或上一次运行的残留进程，占用了该端口（默认 29500）。
    fix:
      - 用 `--master_port` 或 `MASTER_PORT`（accelerate 为 `--main_process_port`）换一个端口，或结束旧的任务。
  examples:
    match:
      - 'RuntimeError: The server socket has failed to listen on any local network address. port: 29500, name: EADDRINUSE, message: address already in use'
    no_match:
      - 'RuntimeError: The client socket has failed to connect'

- id: distributed-rendezvous-timeout
  title: The ranks did not all join
  keywords: [client socket, seconds waiting, initializing process, connection]
  when:
    message: 'client socket has (?:timed out|failed to connect)|Timed out after \d+ seconds waiting for clients|Timed out initializing process group|connection to the C10d store has failed'
  cause: >-
    Usually the master's address or port cannot be reached from some node, or fewer processes were
    started than the world size says.
  fix:
    - >-
      Use the same `MASTER_ADDR`, port and `--nnodes` everywhere, with a different `--node_rank` on
      each node.
    - Test the port from each node, and check the firewall and rank 0's log.
  labels: [distributed]
  confidence: medium
  zh:
    title: 并非所有 rank 都成功加入
    cause: 通常是某些节点连不上主节点的地址或端口，或实际启动的进程数少于 world size。
    fix:
      - 各节点使用相同的 `MASTER_ADDR`、端口和 `--nnodes`，并使用不同的 `--node_rank`。
      - 在每个节点上测试该端口，并检查防火墙和 rank 0 的日志。
  examples:
    match:
      - 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 1/2 clients joined.'
    no_match:
      - 'TimeoutError: Timed out after 5 seconds'

- id: distributed-not-initialized
  title: Distributed code is running without a launcher
  keywords: [process group, 'expected, but not set', rank, world_size]
  when:
    message:
      - 'Default process group (?:has not been|is not) initialized|environment variable (?:RANK|WORLD.SIZE|MASTER.ADDR|MASTER.PORT) expected, but not set'
      - '^.(?:LOCAL_RANK|RANK|WORLD_SIZE).$'
  unless:
    frame: '(?:pytorch_)?lightning/'
  cause: >-
    Usually a script meant for `torchrun` was started with plain `python`, or a single-GPU run uses
    SyncBatchNorm or a distributed sampler.
  fix:
    - >-
      Start it with `torchrun --nproc_per_node=N` (1 works too), and call `init_process_group`
      before any collective.
    - For one GPU, use plain BatchNorm and guard such calls with `dist.is_initialized()`.
  labels: [distributed, pytorch]
  confidence: medium
  zh:
    title: 没有通过启动器运行分布式代码
    cause: 通常是本应由 `torchrun` 启动的脚本被直接用 `python` 运行了，或单卡运行时用到了 SyncBatchNorm、分布式采样器。
    fix:
      - 用 `torchrun --nproc_per_node=N` 启动（N 可以是 1），并在任何集合通信之前调用 `init_process_group`。
      - 单卡时改用普通的 BatchNorm，并用 `dist.is_initialized()` 保护这类调用。
  examples:
    match:
      - 'ValueError: Default process group has not been initialized, please make sure to call init_process_group.'
      - |
        Traceback (most recent call last):
          File "main.py", line 12, in main
        KeyError: 'LOCAL_RANK'
    no_match:
      - 'KeyError: ''RANKING'''

- id: distributed-local-rank-argument
  title: The launcher and the script spell `local_rank` differently
  keywords: [unrecognized arguments]
  when:
    message: 'local.rank|exitcode|FAILED|^2$'
    log: 'unrecognized arguments: --local.rank'
  supersedes: [torchrun-child-failed]
  cause: >-
    Since PyTorch 2.0, `torch.distributed.launch` passes `--local-rank` with a hyphen, and the
    script does not accept what it is given.
  fix:
    - >-
      Accept both with `add_argument("--local-rank", "--local_rank", type=int)`, or use `torchrun`
      and read `LOCAL_RANK` from the environment.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 启动器与脚本对 `local_rank` 的写法不同
    cause: 从 PyTorch 2.0 起，`torch.distributed.launch` 传入的是带连字符的 `--local-rank`，而脚本不接受传入的参数。
    fix:
      - 用 `add_argument("--local-rank", "--local_rank", type=int)` 同时接受两种写法，或改用 `torchrun` 并从环境变量读取 `LOCAL_RANK`。
  examples:
    match:
      - |
        train.py: error: unrecognized arguments: --local-rank=0
        Traceback (most recent call last):
          File "main.py", line 12, in main
        torch.distributed.elastic.multiprocessing.errors.ChildFailedError: train.py FAILED
    no_match:
      - |
        Traceback (most recent call last):
          File "main.py", line 12, in main
        torch.distributed.elastic.multiprocessing.errors.ChildFailedError: train.py FAILED

- id: distributed-libuv
  title: This PyTorch build has no libuv
  keywords: [requested but pytorch]
  when:
    message: 'use.libuv was requested but PyTorch was buil[dt] without libuv'
  cause: PyTorch 2.4 made libuv the default for its TCP store, and the Windows wheels lack it.
  fix:
    - >-
      Set `USE_LIBUV=0`, or pass `init_method="env://?use_libuv=False"`. With one GPU, run without
      `torchrun`.
  labels: [version-mismatch, pytorch]
  confidence: high
  zh:
    title: 当前 PyTorch 不包含 libuv
    cause: PyTorch 2.4 起 TCP store 默认使用 libuv，而 Windows 安装包里没有它。
    fix:
      - 设置 `USE_LIBUV=0`，或传入 `init_method="env://?use_libuv=False"`。单卡时可以不用 `torchrun`。
  examples:
    match:
      - 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
    no_match:
      - 'RuntimeError: libuv failed'

- id: ddp-unused-parameters
  title: Some parameters got no gradient
  keywords: [finished reduction, parameters that]
  when:
    message: 'Expected to have finished reduction in the prior iteration|has parameters that were not used in producing the loss'
  cause: >-
    DDP waits for a gradient for every trainable parameter. Usually some are unused in the loss,
    such as a skipped branch or a batch with no targets.
  fix:
    - >-
      Pass `find_unused_parameters=True` (Lightning: `strategy="ddp_find_unused_parameters_true"`).
    - Better, name them with `TORCH_DISTRIBUTED_DEBUG=DETAIL`, then freeze or remove them.
  labels: [distributed, pytorch]
  confidence: medium
  zh:
    title: 部分参数没有得到梯度
    cause: DDP 会等待每个可训练参数的梯度。通常是有些参数没有参与 loss 的计算，比如被跳过的分支，或没有目标的 batch。
    fix:
      - 传入 `find_unused_parameters=True`（Lightning 用 `strategy="ddp_find_unused_parameters_true"`）。
      - 更好的办法是用 `TORCH_DISTRIBUTED_DEBUG=DETAIL` 找出这些参数，再冻结或删除它们。
  examples:
    match:
      - 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.'
    no_match:
      - 'RuntimeError: Expected reduction to be mean'

- id: ddp-marked-ready-twice
  title: DDP got two gradients for one parameter
  keywords: [variable ready only, marked as ready]
  when:
    message: 'Expected to mark a variable ready only once|has been marked as ready twice'
  unless:
    frame: '(?:pytorch_)?lightning/.*:manual_backward'
  cause: >-
    DDP expects one backward pass for each forward pass. Usually `backward` runs twice, as with
    several losses or optimisers, or reentrant gradient checkpointing runs a part of it again.
  fix:
    - >-
      Add the losses and call `backward` once, or run a new forward pass through the DDP model
      before each call. If a trainer makes these calls, try its latest release.
    - With checkpointing, pass `use_reentrant=False` and `find_unused_parameters=False`.
  labels: [distributed, pytorch]
  confidence: medium
  zh:
    title: DDP 收到了同一参数的两次梯度
    cause: DDP 要求每次前向只对应一次反向。通常是 `backward` 执行了两次（如有多个 loss 或优化器），或可重入的梯度检查点重复执行了其中一部分。
    fix:
      - 把各个 loss 相加后只调用一次 `backward`，或每次调用前都通过 DDP 模型重新前向。如果这些调用由训练框架发起，请尝试其最新版本。
      - 使用梯度检查点时，请设置 `use_reentrant=False` 和 `find_unused_parameters=False`。
  examples:
    match:
      - 'RuntimeError: Expected to mark a variable ready only once.'
    no_match:
      - 'RuntimeError: variable is not ready'

- id: ddp-models-differ
  title: The ranks built different models
  keywords: [expects same model, param in process]
  when:
    message: 'DDP expects same model across all ranks|appears not to match (?:sizes|strides) of the same param in process 0'
  cause: >-
    Usually the model depends on something that varies by rank. If a rank reports 0 parameters,
    communication itself is failing.
  fix:
    - >-
      Build the same model on every rank, and call `torch.cuda.set_device(local_rank)` first; check
      the links with `NCCL_DEBUG=INFO`.
  labels: [distributed, pytorch]
  confidence: medium
  zh:
    title: 各 rank 构建的模型不一致
    cause: 通常是模型依赖了随 rank 变化的内容。如果某个 rank 报告参数数为 0，则是通信本身出了问题。
    fix:
      - 在每个 rank 上构建相同的模型，并先调用 `torch.cuda.set_device(local_rank)`；用 `NCCL_DEBUG=INFO` 检查通信。
  examples:
    match:
      - 'RuntimeError: DDP expects same model across all ranks, but Rank 1 has 161 params, while rank 0 has inconsistent 0 params.'
    no_match:
      - 'RuntimeError: DDP expects a module'

- id: distributed-mpi-missing
  title: MPI is not installed
  keywords: [module named, open shared, load mpi library]
  when:
    message: 'No module named \W?mpi4py|libmpi\w*\.so[\d.]*: cannot open shared|cannot load MPI library'
  supersedes:
    - python-module-missing
    - python-shared-library-missing
    - python-dependency-missing
    - python-2-submodule-missing
  cause: >-
    Usually the system has no MPI library. DeepSpeed asks for one only when it was started without a
    launcher.
  fix:
    - >-
      Start the job with `deepspeed` or `torchrun`, or install MPI: `conda install -c conda-forge
      mpi4py openmpi`.
  labels: [installation]
  confidence: medium
  zh:
    title: 没有安装 MPI
    cause: 通常是系统中没有 MPI 库。DeepSpeed 只有在未通过启动器运行时才需要它。
    fix:
      - 用 `deepspeed` 或 `torchrun` 启动任务，或安装 MPI：`conda install -c conda-forge mpi4py openmpi`。
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''mpi4py'''
      - 'ImportError: No module named mpi4py'
    no_match:
      - 'ModuleNotFoundError: No module named ''mpmath'''

- id: nccl-invalid-usage
  title: NCCL rejected how the ranks were set up
  keywords: [invalid usage, ncclinvalidusage]
  when:
    message: 'NCCL error.{0,250}invalid usage|ncclInvalidUsage'
  unless:
    message: 'Duplicate GPU detected|no socket interface found'
  cause: >-
    Usually two ranks ended up on the same GPU, because there are more processes than cards or a
    rank did not select its own. NCCL gives the exact reason only in its log.
  fix:
    - Run again with `NCCL_DEBUG=WARN` and read the first `NCCL WARN` line.
    - >-
      If it reports a duplicate GPU, start one process for each card and call
      `torch.cuda.set_device(local_rank)` before any collective.
  labels: [distributed]
  confidence: medium
  zh:
    title: NCCL 拒绝了各进程的当前配置
    cause: 通常是两个进程用到了同一张 GPU：进程数多于显卡数，或某个进程没有选择自己的设备。具体原因只会写在 NCCL 的日志中。
    fix:
      - 设置 `NCCL_DEBUG=WARN` 重新运行，查看第一条 `NCCL WARN`。
      - 如果提示 GPU 重复，请每张卡只启动一个进程，并在任何集合通信之前调用 `torch.cuda.set_device(local_rank)`。
  examples:
    match:
      - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:825, invalid usage, NCCL version 2.7.8'
    no_match:
      - 'RuntimeError: invalid usage of the tokenizer'

- id: nccl-internal-error
  title: NCCL failed an internal check
  keywords: [internal error, ncclinternalerror]
  when:
    message: 'NCCL error.{0,250}internal error|ncclInternalError'
  unless:
    message: 'Duplicate GPU detected|no socket interface found|out of memory'
  cause: >-
    Despite the wording, this usually comes from the setup: NCCL chose a network interface that the
    other ranks cannot reach, or the ranks load different NCCL versions.
  fix:
    - >-
      Run again with `NCCL_DEBUG=INFO`, and post the first `NCCL WARN` line and the version that
      each node prints.
    - Set `NCCL_SOCKET_IFNAME` to an interface that exists on that node and reaches the others.
  labels: [distributed]
  confidence: medium
  zh:
    title: NCCL 内部检查失败
    cause: 虽然提示为内部错误，但通常是环境问题：NCCL 选用了其他进程无法访问的网卡，或各进程加载的 NCCL 版本不同。
    fix:
      - 设置 `NCCL_DEBUG=INFO` 重新运行，贴出第一条 `NCCL WARN` 以及各节点打印的版本号。
      - 把 `NCCL_SOCKET_IFNAME` 设为该节点上确实存在、且能连通其他节点的网卡。
  examples:
    match:
      - 'RuntimeError: NCCL error: internal error - please report this issue to the NCCL developers'
    no_match:
      - 'RuntimeError: internal error in the parser'

- id: distributed-initialized-twice
  title: The process group was set up twice in one process
  keywords: [process group twice, group is already initialized]
  when:
    message: 'trying to initialize the default process group twice|(?:model|data) parallel group is already initialized'
  cause: >-
    The group is global to the process and outlives a run. A second training run or engine, or a
    library that sets it up as well, finds the first one still there.
  fix:
    - >-
      Start each run or engine in a new process, or destroy the groups in between
      (`torch.distributed.destroy_process_group()`).
    - Guard your own `init_process_group` call with `torch.distributed.is_initialized()`.
  labels: [distributed, pytorch]
  confidence: high
  zh:
    title: 同一进程重复初始化了进程组
    cause: 进程组在进程内是全局的，一次运行结束后仍然存在。再次训练、再创建一个引擎，或另一个库也去初始化时，就会与已有的进程组冲突。
    fix:
      - 每次训练或每个引擎使用新的进程，或在两次之间销毁进程组（`torch.distributed.destroy_process_group()`）。
      - 自己调用 `init_process_group` 之前，先用 `torch.distributed.is_initialized()` 判断。
  examples:
    match:
      - 'ValueError: trying to initialize the default process group twice!'
      - 'AssertionError: tensor model parallel group is already initialized'
    no_match:
      - 'RuntimeError: The logger is already initialized'

- id: distributed-tensor-on-cpu
  title: A CPU tensor was passed to NCCL
  keywords: [cuda and dense, no backend type associated]
  when:
    message: 'Tensors must be CUDA and dense|No backend type associated with device type cpu'
  cause: >-
    NCCL exchanges only dense GPU tensors. Usually a metric, a logged value or a buffer was left on
    the CPU when the ranks synchronised it.
  fix:
    - >-
      Move it to this rank's GPU first. Make metric objects attributes of the module, so that they
      move with it.
    - To exchange CPU tensors too, initialise with `backend="cpu:gloo,cuda:nccl"`.
  labels: [distributed, pytorch]
  confidence: medium
  zh:
    title: 向 NCCL 传入了 CPU 张量
    cause: NCCL 只能传输 GPU 上的稠密张量。通常是某个指标、日志数值或 buffer 在跨进程同步时仍留在 CPU 上。
    fix:
      - 先把它移到当前进程的 GPU 上。把指标对象设为模块的属性，使其随模块一起移动。
      - 如果也需要传输 CPU 张量，请用 `backend="cpu:gloo,cuda:nccl"` 初始化。
  examples:
    match:
      - 'RuntimeError: Tensors must be CUDA and dense'
      - 'RuntimeError: No backend type associated with device type cpu'
    no_match:
      - 'RuntimeError: Tensors must be of equal length'

- id: distributed-tensor-not-contiguous
  title: A collective was given a non-contiguous tensor
  keywords: [overlapping and dense, tensors must be contiguous]
  when:
    message: 'Tensors must be (?:non-overlapping and dense|contiguous)'
  cause: >-
    Collectives send one block of memory. A slice, a transpose or an `expand` is a view with gaps or
    repeats.
  fix:
    - Call `.contiguous()` on the tensor before it is gathered, reduced or broadcast.
  labels: [api-usage, pytorch]
  confidence: high
  zh:
    title: 集合通信收到了不连续的张量
    cause: 集合通信发送的是一整块内存，而切片、转置或 `expand` 得到的视图在内存中有间隔或重复。
    fix:
      - 在 gather、reduce 或 broadcast 之前对张量调用 `.contiguous()`。
  examples:
    match:
      - 'ValueError: Tensors must be contiguous'
    no_match:
      - 'ValueError: Tensors must be on one device'

- id: distributed-not-built
  title: This PyTorch build has no distributed support
  keywords: [torch.distributed, c10d]
  when:
    message: 'module .torch\.distributed. has no attribute .(?:init_process_group|is_initialized|get_rank|get_world_size|ReduceOp|ProcessGroup|barrier|group)\b|No module named .torch\._C\._distributed_c10d'
  cause: >-
    Usually PyTorch was built without `torch.distributed`, as were Windows wheels before 1.7 and
    some for Jetson and macOS. The module then imports but is nearly empty.
  fix:
    - >-
      Check `torch.distributed.is_available()`. If it is false, run on one device or install a build
      that has it.
  labels: [installation, pytorch]
  confidence: medium
  supersedes: [python-module-attribute-mismatch, python-shadowed-package, python-submodule-missing]
  zh:
    title: 当前 PyTorch 构建不支持分布式
    cause: 通常是 PyTorch 编译时没有启用 `torch.distributed`，例如 1.7 之前的 Windows 版本，以及部分 Jetson、macOS 版本。此时该模块可以导入，但几乎是空的。
    fix:
      - 检查 `torch.distributed.is_available()`。若为 False，请改用单卡运行，或安装支持分布式的版本。
  examples:
    match:
      - 'AttributeError: module ''torch.distributed'' has no attribute ''init_process_group'''
      - 'ModuleNotFoundError: No module named ''torch._C._distributed_c10d''; ''torch._C'' is not a package'
    no_match:
      - 'AttributeError: module ''torch.distributed'' has no attribute ''device_mesh'''
