# Processes that died of a signal or with a bare exit code.

- id: signal-killed
  title: The operating system killed the process
  keywords: [sigkill]
  when:
    type: 'SIGKILL'
  cause: >-
    A process that dies of SIGKILL (exit code -9 or 137) with no traceback was usually ended by the
    OOM killer: host memory ran out, not GPU memory.
  fix:
    - Confirm with `dmesg -T | grep -i oom`, and check the container's or job's memory limit.
    - Use fewer workers or ranks (each loads its own copy), less CPU offload, or more system memory.
  labels: [out-of-memory]
  confidence: medium
  zh:
    title: 进程被操作系统终止
    cause: 进程因 SIGKILL（退出码 -9 或 137）退出且没有调用栈，通常是被 OOM killer 终止的：耗尽的是主机内存，而不是显存。
    fix:
      - 用 `dmesg -T | grep -i oom` 确认，并检查容器或作业的内存上限。
      - 减少 worker 或 rank 数量（每个都会各自加载一份数据）、少用 CPU offload，或增加内存。
  examples:
    match:
      - '[2024-03-01 10:00:00,118] [ERROR] [launch.py:321:sigkill_handler] [''python'', ''train.py''] exits with return code = -9'
    no_match:
      - 'Segmentation fault (core dumped)'

- id: signal-illegal-instruction
  title: The binary uses an instruction that this CPU lacks
  keywords: [sigill]
  when:
    type: 'SIGILL'
  unless:
    log: 'rustc|cargo|libstd-|\.rs:\d'
  cause: >-
    Usually the package was built for an instruction set such as AVX, AVX2 or AVX-512, and this CPU,
    virtual machine or emulator does not offer it.
  fix:
    - >-
      Check the flags with `lscpu`; in a virtual machine, pass the host's CPU through, and on Apple
      silicon use an arm64 build.
    - Otherwise install a build without those instructions, or build from source on this machine.
  labels: [native-crash]
  confidence: medium
  zh:
    title: 二进制文件使用了该 CPU 不支持的指令
    cause: 通常是该包按 AVX、AVX2 或 AVX-512 等指令集编译，而当前的 CPU、虚拟机或模拟器不支持。
    fix:
      - 用 `lscpu` 查看支持的指令集；虚拟机请直通宿主机 CPU，Apple 芯片请使用 arm64 版本。
      - 否则请安装不含这些指令的版本，或在本机从源码编译。
  examples:
    match:
      - 'Illegal instruction (core dumped)'
    no_match:
      - 'Aborted (core dumped)'

- id: signal-bus-error
  title: The process died of a bus error
  keywords: [sigbus, bus error, exitcode, return code]
  when:
    type: 'SIGBUS'
    log: '(?i)torch|nccl|docker|paddle|container|vllm|kubernetes'
  unless:
    log: '(?i)mac ?os|darwin|armv7|raspberry|android|sparc'
  cause: >-
    On Linux this usually means that shared memory (`/dev/shm`, 64 MB by default in Docker) is full,
    or that a memory-mapped file is truncated.
  fix:
    - Check `df -h /dev/shm`, and start the container with `--shm-size=8g` or more.
  labels: [out-of-memory]
  confidence: medium
  zh:
    title: 进程因总线错误退出
    cause: 在 Linux 上，这通常说明共享内存（`/dev/shm`，Docker 默认只有 64 MB）已满，或被映射的文件不完整。
    fix:
      - 查看 `df -h /dev/shm`，并用 `--shm-size=8g` 或更大的值启动容器。
  examples:
    match:
      - 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -7) local_rank: 0 (pid: 71) of binary: /usr/bin/python'
    no_match:
      - Segmentation fault (core dumped)

- id: signal-hangup
  title: The job lost its terminal
  keywords: [got signal]
  when:
    message: 'Process \d+ got signal: 1\b'
  cause: >-
    Signal 1 is SIGHUP, which usually arrives when the SSH session closes. torchrun handles it
    itself, so `nohup` does not protect it.
  fix:
    - Start the job in `tmux` or `screen`, or with `setsid`.
  labels: [configuration]
  confidence: medium
  zh:
    title: 任务所在的终端断开了
    cause: 信号 1 是 SIGHUP，通常在 SSH 会话断开时产生。torchrun 会自行处理该信号，所以 `nohup` 不起作用。
    fix:
      - 在 `tmux` 或 `screen` 中启动任务，或使用 `setsid`。
  examples:
    match:
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4121 got signal: 1'
    no_match:
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4121 got signal: 15'

- id: signal-segfault-guess
  title: Native code crashed
  keywords: [sigsegv]
  when:
    type: 'SIGSEGV'
    frame: 'importlib|dl-init|_dl_init'
  cause: >-
    A crash while a module is being loaded usually means that two packages bring incompatible copies
    of one native library.
  fix:
    - Try the import alone in a fresh environment, then change the order of the imports.
  labels: [native-crash]
  confidence: low
  zh:
    title: 原生代码崩溃
    cause: 在加载模块时崩溃，通常是两个包带有同一原生库的不兼容副本。
    fix:
      - 先在全新的环境中单独导入，再尝试调整导入顺序。
  examples:
    match:
      - |
        Fatal Python error: Segmentation fault

        Current thread 0x00007f0000000740 (most recent call first):
          File "/usr/lib/python3.11/importlib/__init__.py", line 126 in import_module
    no_match:
      - 'Segmentation fault (core dumped)'
