# yaml-language-server: $schema=schema.json
# Data loaders, pools and compilers, which pass on an error from elsewhere.

- id: torch-dataloader-caught
  title: The worker's own traceback is missing
  role: wrapper
  keywords: [Caught]
  when:
    message: ^.?Caught \w+ in (?:DataLoader worker process|replica \d+ on device|pin memory thread)
  cause: PyTorch passes on an error from a worker here. The error itself is printed below, after `Original
    Traceback`, and is not in this report.
  fix:
    - Paste the output down to its last line.
    - Or run with `num_workers=0` on one GPU, which raises the error directly.
  confidence: high
  zh:
    title: 缺少工作进程自己的 traceback
    cause: 这里 PyTorch 只是转述了工作进程的错误。错误本身打印在下方的 `Original Traceback` 之后，但不在这份报告里。
    fix:
      - 请把输出贴到最后一行。
      - 或者在单卡上用 `num_workers=0` 运行，错误会直接抛出。
  examples:
    match:
      - 'KeyError: Caught KeyError in DataLoader worker process 0.'
      - 'RuntimeError: Caught RuntimeError in replica 1 on device 1.'
    no_match:
      - 'RuntimeError: Caught an unknown exception!'

- id: torch-dataloader-worker-exited
  title: A DataLoader worker died, and the reason is missing
  role: wrapper
  keywords: [exited unexpectedly, Pin memory thread exited]
  when:
    message:
      - DataLoader worker \(pid[^)]*\)[^a-z]*exited unexpectedly
      - Pin memory thread exited unexpectedly
  cause: The main process only noticed that a worker was gone. The worker may have raised an error,
    or been killed for lack of memory or shared memory.
  fix:
    - Paste everything that is printed above this traceback.
    - Run with `num_workers=0`. If the error goes away, check free memory and the size of `/dev/shm`.
  confidence: high
  zh:
    title: DataLoader 的工作进程退出了，但缺少原因
    cause: 主进程只是发现某个工作进程不在了。它可能抛出了异常，也可能因内存或共享内存不足被杀掉。
    fix:
      - 请贴出这段 traceback 之前的全部输出。
      - 用 `num_workers=0` 运行。如果不再报错，请检查空闲内存和 `/dev/shm` 的大小。
  examples:
    match:
      - 'RuntimeError: DataLoader worker (pid(s) 241, 242) exited unexpectedly'
    no_match:
      - 'RuntimeError: DataLoader worker (pid 241) is killed by signal: Bus error.'

- id: paddle-reader-killed
  title: The data reader's own error is missing
  role: wrapper
  keywords: [Blocking queue is killed, workers exit unexpectedly]
  when:
    message:
      - Blocking queue is killed because the data reader raises an exception
      - DataLoader \d+ workers exit unexpectedly
  cause: Paddle stops here because the thread that reads data failed. That error, often a wrong path
    or a bad sample, is printed above and is not in this report.
  fix:
    - Paste the output from the line `Exception in thread` on.
    - Or index the dataset directly (`dataset[0]`, and so on) to raise the error in the main thread.
  confidence: high
  zh:
    title: 缺少数据读取线程自己的报错
    cause: Paddle 在这里停止，是因为读取数据的线程出错了。那个错误（常见的是路径不对或样本有问题）打印在上方，但不在这份报告里。
    fix:
      - 请从 `Exception in thread` 这一行开始贴出输出。
      - 或者直接按下标访问数据集（如 `dataset[0]`），让错误在主线程里抛出。
  examples:
    match:
      - 'SystemError: (Fatal) Blocking queue is killed because the data reader raises an exception.'
    no_match:
      - 'SystemError: (Fatal) Operator elementwise_add raises an exception.'

- id: python-pool-broken
  title: A worker process died, and the reason is missing
  role: wrapper
  keywords: [BrokenProcessPool, TerminatedWorkerError, abruptly died, WorkerLostError]
  when:
    message:
      - process in the process pool was terminated abruptly
      - child process terminated abruptly
      - worker process managed by the executor was unexpectedly terminated
      - One of the subprocesses has abruptly died
      - Worker exited prematurely
  cause: The pool only noticed that one of its processes was gone, as happens after a native crash or
    an out-of-memory kill.
  fix:
    - Run the same work in one process with `python -X faulthandler`, and paste what it prints.
    - Look in `dmesg -T` for an out-of-memory kill.
  confidence: high
  zh:
    title: 工作进程退出了，但缺少原因
    cause: 进程池只是发现某个进程不在了，原生代码崩溃或因内存不足被杀时就会这样。
    fix:
      - 请用 `python -X faulthandler` 在单个进程里运行同样的任务，并贴出输出。
      - 用 `dmesg -T` 查看是否有进程因内存不足被杀。
  examples:
    match:
      - 'concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated
        abruptly while the future was running or pending.'
      - 'RuntimeError: One of the subprocesses has abruptly died during map operation.To debug the error,
        disable multiprocessing.'
    no_match:
      - 'ValueError: Pool not running'

- id: transformers-lazy-import-failed
  title: The failed import is missing
  role: wrapper
  keywords: [because of the following error, Could not import module]
  when:
    message:
      - Failed to import \S+ because of the following error \(look up to see its traceback\):?\s*$
      - Could not import module '\w+'\. Are this object's requirements defined correctly
  cause: The library imports its modules on first use, and only reports here that one of those imports
    failed.
  fix:
    - Paste the whole output. The real error is in the first of its tracebacks.
  confidence: high
  zh:
    title: 缺少导入失败的真正原因
    cause: 这个库在首次使用时才导入模块，这里只是报告其中一次导入失败了。
    fix:
      - 请贴出完整输出，真正的错误在第一段 traceback 里。
  examples:
    match:
      - 'ModuleNotFoundError: Could not import module ''Trainer''. Are this object''s requirements defined
        correctly?'
      - 'RuntimeError: Failed to import transformers.trainer because of the following error (look up
        to see its traceback):'
    no_match:
      - |-
        RuntimeError: Failed to import transformers.trainer because of the following error (look up to see its traceback):
        No module named 'torch._six'

- id: tflite-converter-see-console
  title: The converter's own error is missing
  role: wrapper
  keywords: [console for info]
  when:
    message: ^(?:TOCO failed\.? )?[Ss]ee console for info\.\s*(?:b['\x22]{1,2}\s*)?$
  cause: The converter runs in its own process, and this only says that it failed.
  fix:
    - Paste everything that is printed after `See console for info`.
  confidence: high
  zh:
    title: 缺少转换器自己的报错
    cause: 转换器运行在独立的进程里，这里只表示它失败了。
    fix:
      - 请贴出 `See console for info` 之后打印的全部内容。
  examples:
    match:
      - 'tensorflow.lite.python.convert.ConverterError: See console for info.'
      - "RuntimeError: TOCO failed see console for info. b''"
    no_match:
      - 'tensorflow.lite.python.convert.ConverterError: Some ops are not supported'

- id: datasets-generation-failed
  title: The error that stopped the dataset's generation is missing
  role: wrapper
  keywords: [while generating the dataset]
  when:
    message: ^An error occurred while generating the dataset
  cause: '`DatasetGenerationError` is raised from another error, which is printed above it and is not
    in this report.'
  fix:
    - Paste the whole output. The real error ends the first of its tracebacks.
  confidence: high
  zh:
    title: 缺少导致数据集生成失败的报错
    cause: '`DatasetGenerationError` 是由另一个错误引发的，那个错误打印在它上方，但不在这份报告里。'
    fix:
      - 请贴出完整输出，真正的错误在第一段 traceback 的末尾。
  examples:
    match:
      - 'datasets.exceptions.DatasetGenerationError: An error occurred while generating the dataset'
    no_match:
      - 'datasets.exceptions.DatasetNotFoundError: Dataset ''tides'' doesn''t exist on the Hub'

- id: vllm-inspection-failed
  title: The model's module could not be imported
  role: wrapper
  keywords: [model architectures]
  when:
    message: 'Model architectures .{1,120}failed to be inspected'
  cause: >-
    vLLM knows this model but failed to import it in a subprocess. Usually a dependency such as
    `flash-attn`, NumPy or Transformers is broken or of the wrong version.
  fix:
    - >-
      Find the import error in the lines above, marked `registry.py`, and post it. Installing vLLM
      into a fresh environment cures most of them.
  labels: [installation, vllm]
  confidence: medium
  zh:
    title: 模型对应的模块无法导入
    cause: vLLM 支持该模型，但在子进程中导入失败。通常是 `flash-attn`、NumPy 或 Transformers 等依赖损坏或版本不对。
    fix:
      - 请在上方带有 `registry.py` 的日志中找到导入错误并贴出来。在全新环境中安装 vLLM 大多可以解决。
  examples:
    match:
      - 'ValueError: Model architectures [''LlamaForCausalLM''] failed to be inspected. Please check the logs for more details.'
      - 'ValueError: Model architectures [''Qwen2ForCausalLM''] failed to be inspected. Please check the logs for more details.'
    no_match:
      - 'ValueError: Model architectures [''TideForCausalLM''] are not supported for now.'
      - 'ValueError: The file failed to be opened'

- id: ascend-inner-error
  role: wrapper
  title: This is only the NPU task queue's summary
  keywords: [inner error is reported]
  when:
    message: '^The Inner error is reported as above.{0,120}operator name is \w+\.?(?: Since the operator is called asynchronously.{0,450})?$'
  unless:
    message: '\bE[A-Z\d]\d{4}\b|error code|out of memory'
  cause: >-
    An operator failed in the background, so this stack shows a later call. CANN's own error is
    printed earlier or in its log, and is not in this report.
  fix:
    - >-
      Run again with `ASCEND_LAUNCH_BLOCKING=1`, and paste the first error along with the `ERROR`
      lines from `~/ascend/log`.
  confidence: high
  zh:
    title: 这只是 NPU 任务队列的汇总信息
    cause: 某个算子在后台执行失败，因此这里的堆栈指向的是之后的调用。CANN 自身的报错在更早的输出或它的日志中，没有出现在这份报告里。
    fix:
      - 设置 `ASCEND_LAUNCH_BLOCKING=1` 重新运行，贴出第一条报错以及 `~/ascend/log` 中的 `ERROR` 行。
  examples:
    match:
      - 'RuntimeError: The Inner error is reported as above. The process exits for this inner error, and the current working operator name is aclnnAdd.'
    no_match:
      - 'RuntimeError: The Inner error is reported as above. The process exits for this inner error, and the current working operator name is aclnnAdd. EZ1001: bad dtype'
