# yaml-language-server: $schema=schema.json
# Launchers and surviving ranks, which only report that another process failed.

- id: torchrun-child-failed
  title: This is only the launcher's summary
  role: wrapper
  keywords: [ChildFailedError]
  when:
    type: ChildFailedError
  cause: '`ChildFailedError` says that one of the worker processes failed. That worker''s own error
    is printed above it, and is not in this report.'
  fix:
    - Paste the first `Traceback` in the log, from above the line with `failed (exitcode`.
    - If there is none, run with `--nproc_per_node=1`, or keep each rank's output with `--log-dir logs
      --tee 3`.
  confidence: high
  zh:
    title: 这只是启动器的汇总信息
    cause: '`ChildFailedError` 只表示某个工作进程失败了。该进程自己的报错打印在它上方，但没有出现在这份报告里。'
    fix:
      - 请贴出日志中第一个 `Traceback`，它位于含有 `failed (exitcode` 的那一行之前。
      - 如果没有，请用 `--nproc_per_node=1` 运行，或加上 `--log-dir logs --tee 3` 保留每个 rank 的输出。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/torch/distributed/launcher/api.py", line 42, in launch_agent
            raise ChildFailedError(
        torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
        ====================
        train.py FAILED
    no_match:
      - 'ChildProcessError: [Errno 10] No child processes'

- id: torch-spawn-process-failed
  title: A spawned process failed, and its error is missing
  role: wrapper
  keywords: [ProcessRaisedException, ProcessExitedException, terminated with]
  when:
    type:
      - ProcessRaisedException
      - ProcessExitedException
      - Exception
    message:
      - Process \d+ terminated with the following error
      - process \d+ terminated with (?:exit code|signal)
  cause: '`torch.multiprocessing.spawn` only reports that one of its processes failed.'
  fix:
    - Paste the whole output, including everything after `terminated with the following error` and above
      this traceback.
    - Call the worker function directly, in one process, to see its own error.
  confidence: high
  zh:
    title: 子进程失败了，但缺少它的报错
    cause: '`torch.multiprocessing.spawn` 只是在报告它的某个进程失败了。'
    fix:
      - 请贴出完整输出，包括 `terminated with the following error` 之后以及这段 traceback 之前的全部内容。
      - 在单个进程里直接调用工作函数，即可看到它自己的报错。
  examples:
    match:
      - 'torch.multiprocessing.spawn.ProcessExitedException: process 0 terminated with exit code 1'
    no_match:
      - 'Exception: the session terminated with no reply'

- id: distributed-peer-died
  title: Another rank failed first
  role: wrapper
  keywords: [closed by peer, reset by peer, broken pipe, failed to recv, remote process exited, ncclRemoteError,
    communicator was aborted]
  when:
    type:
      - RuntimeError
      - Dist\w*Error
    message:
      - gloo.{0,200}Connection (?:closed|reset) by peer
      - ^Connection (?:closed|reset) by peer
      - ^Broken pipe
      - ^failed to recv, got 0 bytes
      - Failed to recv, got 0 bytes
      - remote process exited or there was a network error
      - retrieving ncclUniqueId.{0,300}(?:Connection reset by peer|Broken pipe|failed to recv)
      - NCCL communicator was aborted on rank \d+\.?\s*$
  cause: This rank lost its connection to another one, which usually means that the other had already
    crashed or been killed. That first error is not in this report.
  fix:
    - Paste the earliest error from the logs of all ranks, on every node.
    - If a rank left no error, look in `dmesg -T` on its node for an out-of-memory kill.
  confidence: medium
  zh:
    title: 另一个 rank 先失败了
    cause: 这个 rank 与另一个 rank 的连接断开了，通常是对方已经崩溃或被杀掉。最先出现的那个报错不在这份报告里。
    fix:
      - 请查看所有节点上全部 rank 的日志，贴出最早的报错。
      - 如果某个 rank 没有留下报错，请在它所在的节点上用 `dmesg -T` 查看是否因内存不足被杀。
  examples:
    match:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer
        [10.0.0.8]:4187'
      - 'torch.distributed.DistNetworkError: Connection reset by peer'
    no_match:
      - 'ConnectionResetError: [Errno 104] Connection reset by peer'

- id: ray-task-error
  title: The remote task's own error is missing
  role: wrapper
  keywords: [RayTaskError, ActorDiedError, RayActorError, TuneError, WorkerCrashedError]
  when:
    type:
      - RayTaskError
      - ActorDiedError
      - RayActorError
      - TuneError
      - WorkerCrashedError
  unless:
    message:
      - killed by
      - running low on memory
      - out of memory
  cause: Ray reports that a task, actor or trial failed in another process. What went wrong there is
    not in this report.
  fix:
    - Paste the whole output, down to the last line of the remote traceback.
    - If there is none, attach the worker's `.err` file from `/tmp/ray/session_latest/logs`, or the
      trial's `error.txt`.
  confidence: high
  zh:
    title: 缺少远程任务自己的报错
    cause: Ray 报告某个任务、actor 或 trial 在另一个进程里失败了，但那边的具体错误不在这份报告里。
    fix:
      - 请贴出完整输出，直到远程 traceback 的最后一行。
      - 如果没有，请附上 `/tmp/ray/session_latest/logs` 中该 worker 的 `.err` 文件，或 trial 的 `error.txt`。
  examples:
    match:
      - 'ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.'
      - 'ray.tune.error.TuneError: (''Trials did not complete'', [train_0])'
    no_match:
      - 'ray.exceptions.GetTimeoutError: Get timed out: some object(s) not ready.'

- id: vllm-engine-failed
  title: This only says that vLLM's engine process failed
  role: wrapper
  keywords: [Engine core initialization failed, EngineDeadError, WorkerProc initialization failed, Engine
      process failed to start, Background loop, Engine loop, EngineCore encountered, Task finished unexpectedly,
    Worker failed with error]
  when:
    message:
      - Engine core initialization failed
      - WorkerProc initialization failed
      - Engine process failed to start
      - EngineCore encountered an issue
      - Background loop (?:has errored already|is stopped)
      - Engine loop (?:is not running|has died)
      - Task finished unexpectedly. This should never happen
  cause: The engine runs in its own process, and printed the real error earlier in the log. That part
    is not in this report.
  fix:
    - Paste the log from its first `ERROR` or `Traceback` line; those lines start with `(EngineCore`
      or `(Worker`.
    - If there is none, run again with `VLLM_LOGGING_LEVEL=DEBUG` and attach the whole log.
  confidence: high
  zh:
    title: 这只表示 vLLM 的引擎进程失败了
    cause: 引擎运行在独立的进程里，真正的报错打印在日志更靠前的位置，但不在这份报告里。
    fix:
      - 请从日志中第一行 `ERROR` 或 `Traceback` 开始贴出，这些行以 `(EngineCore` 或 `(Worker` 开头。
      - 如果没有，请设置 `VLLM_LOGGING_LEVEL=DEBUG` 重新运行，并附上完整日志。
  examples:
    match:
      - 'RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s):
        {}'
      - 'vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue. See stack trace
        (above) for the root cause.'
    no_match:
      - 'ValueError: Engine arguments are inconsistent'

- id: py4j-java-error
  title: The JVM's own error is missing
  role: wrapper
  keywords: [Py4JJavaError]
  when:
    type: Py4JJavaError
  cause: '`Py4JJavaError` only carries an exception out of the JVM.'
  fix:
    - Paste the Java stack trace that follows it, including every `Caused by:` line.
  confidence: high
  zh:
    title: 缺少 JVM 自己的报错
    cause: '`Py4JJavaError` 只是把 JVM 里的异常带了出来。'
    fix:
      - 请贴出紧随其后的 Java 堆栈，包括每一行 `Caused by:`。
  examples:
    match:
      - 'py4j.protocol.Py4JJavaError: An error occurred while calling o57.showString.'
    no_match:
      - 'py4j.protocol.Py4JNetworkError: Answer from Java side is empty'
