# Processes, threads and what is pickled to reach them.

- id: python-thread-limit
  title: No more threads could be started
  keywords: [start new thread, pthread, thread creation, native thread, temporarily unavailable]
  when:
    message:
      - 'can.t start new thread|pthread.create(?:\(\))? failed|Thread creation failed|unable to create (?:new )?native thread'
      - '^Resource temporarily unavailable$'
  cause: >-
    Usually the process or container has hit its limit on threads, since every worker starts a pool
    with one thread for each core.
  fix:
    - Set `OMP_NUM_THREADS=1` and `OPENBLAS_NUM_THREADS=1`, or use fewer workers.
    - >-
      Raise `ulimit -u` or the container's `--pids-limit`. Docker older than 20.10.10 also blocks
      threads in new images.
  labels: [configuration]
  confidence: medium
  zh:
    title: 无法再创建线程
    cause: 通常是进程或容器的线程数达到了上限，因为每个 worker 都会按 CPU 核数创建线程池。
    fix:
      - 设置 `OMP_NUM_THREADS=1` 和 `OPENBLAS_NUM_THREADS=1`，或减少 worker 数量。
      - 调大 `ulimit -u` 或容器的 `--pids-limit`。低于 20.10.10 的 Docker 也会导致新镜像无法创建线程。
  examples:
    match:
      - 'RuntimeError: can''t start new thread'
      - |
        terminate called after throwing an instance of 'std::system_error'
          what():  Resource temporarily unavailable
    no_match:
      - 'RuntimeError: threads can only be started once'
      - 'BlockingIOError: [Errno 11] Resource temporarily unavailable'

- id: python-main-guard
  title: The script starts processes without a main guard
  keywords: [new process before]
  when:
    message: 'attempt has been made to start a new process before'
  cause: >-
    With the spawn start method, the default on Windows and macOS, each worker imports the script
    again and so runs its top-level code.
  fix:
    - Move the code that starts the work under `if __name__ == "__main__":`.
    - For a DataLoader, `num_workers=0` also avoids it.
  labels: [api-usage]
  confidence: high
  zh:
    title: 脚本在没有 main 保护的情况下启动了子进程
    cause: 在 spawn 启动方式下（Windows 和 macOS 的默认方式），每个 worker 都会重新导入脚本，从而再次执行顶层代码。
    fix:
      - 把启动任务的代码放到 `if __name__ == "__main__":` 之下。
      - 如果是 DataLoader，也可以设置 `num_workers=0`。
  examples:
    match:
      - 'RuntimeError: An attempt has been made to start a new process before the current process has finished its bootstrapping phase.'
    no_match:
      - 'RuntimeError: cannot start a process twice'

- id: python-unpicklable-for-worker
  title: An object cannot be sent to a worker process
  keywords: [local object, t pickle, cannot serialize]
  when:
    message:
      - '[Cc]an.?t (?:pickle|get) local object|Can.t pickle <function <lambda>|(?:cannot|can.t) pickle .?(?:_?thread\.\w+|generator|module|_io\.\w+|weakref|SwigPyObject)'
      - 'cannot serialize ._io\.\w+. object'
    frame: 'multiprocess(?:ing)?/'
  cause: >-
    Workers get their arguments by pickling. Usually the dataset, model or callback holds a lambda,
    nested function, lock or open file, which cannot be pickled.
  fix:
    - Define such functions at module level, and open files and connections inside the worker.
    - To confirm, run without workers (`num_workers=0`) or with a launcher that does not spawn.
  labels: [api-usage]
  confidence: medium
  zh:
    title: 对象无法传给子进程
    cause: 子进程通过 pickle 接收参数。通常是数据集、模型或回调中含有 lambda、嵌套函数、锁或已打开的文件，它们无法被序列化。
    fix:
      - 把这类函数定义在模块顶层，并在子进程内部再打开文件和连接。
      - 可以先不用子进程（`num_workers=0`）或换用不依赖 spawn 的启动方式来确认。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/multiprocessing/reduction.py", line 12, in dump
        AttributeError: Can't pickle local object 'build.<locals>.<lambda>'
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.7/multiprocessing/reduction.py", line 42, in dump
        TypeError: cannot serialize '_io.BufferedReader' object
    no_match:
      - 'TypeError: cannot pickle ''generator'' object'

- id: python-daemon-children
  title: A worker process tried to start workers of its own
  keywords: [daemonic processes]
  when:
    message: 'daemonic processes are not allowed to have children'
  cause: >-
    The code already runs inside a pool, Celery or DataLoader worker, and those may not start
    processes.
  fix:
    - >-
      Turn off the inner parallelism (`num_workers=0`), or use
      `concurrent.futures.ProcessPoolExecutor` or threads for the outer level.
  labels: [api-usage]
  confidence: high
  zh:
    title: worker 进程试图再创建子进程
    cause: 这段代码已经运行在进程池、Celery 或 DataLoader 的 worker 中，而这些进程不能再创建子进程。
    fix:
      - 关闭内层的并行（`num_workers=0`），或外层改用 `concurrent.futures.ProcessPoolExecutor` 或线程。
  examples:
    match:
      - 'AssertionError: daemonic processes are not allowed to have children'
    no_match:
      - 'AssertionError: can only join a child process'

- id: python-event-loop-running
  title: An event loop is already running
  keywords: [running event loop, already running]
  when:
    message: 'asyncio\.run\(\) cannot be called from a running event loop|This event loop is already running'
  cause: Usually the code runs in a notebook or an async server, which already has a loop.
  fix:
    - '`await` the coroutine directly, or run the blocking call in another thread.'
  labels: [api-usage]
  confidence: medium
  zh:
    title: 事件循环已经在运行
    cause: 通常是代码运行在 notebook 或异步服务中，那里已经有一个事件循环。
    fix:
      - 直接 `await` 该协程，或把阻塞调用放到另一个线程中。
  examples:
    match:
      - 'RuntimeError: asyncio.run() cannot be called from a running event loop'
    no_match:
      - 'RuntimeError: Event loop is closed'

- id: python-signal-main-thread
  title: A signal handler was set outside the main thread
  keywords: [signal only works]
  when:
    message: 'signal only works in main thread'
  cause: >-
    The library installs a signal handler, and it is usually being called from a thread of a web
    server, Streamlit or a tuner.
  fix:
    - Import and start it in the main thread, or run it in a separate process.
  labels: [api-usage]
  confidence: medium
  zh:
    title: 在非主线程中注册了信号处理函数
    cause: 该库会注册信号处理函数，而它通常是在 Web 服务、Streamlit 或调参框架的线程中被调用的。
    fix:
      - 在主线程中导入并启动它，或放到单独的进程中运行。
  examples:
    match:
      - 'ValueError: signal only works in main thread of the main interpreter'
    no_match:
      - 'ValueError: invalid signal value'

- id: python-unpicklable-handle
  title: A live object is inside something being saved or copied
  keywords: [t pickle]
  when:
    message: '(?:cannot|can.t) pickle \W?(?<kind>_?thread\.(?:R?[Ll]ock|_local)|generator|_io\.\w+|weakref|SwigPyObject|_contextvars\.Context)'
    frame: '(?:^|/)(?:copy\.py:deepcopy|torch/serialization\.py:|cloudpickle\w*\.py:|dill/_dill\.py:)'
  unless:
    frame: 'multiprocess(?:ing)?/|datasets/fingerprint\.py:'
  cause: >-
    Saving, `deepcopy` and remote calls pickle everything that an object refers to. Usually the
    {kind} belongs to a logger, client, open file or session that is held as an attribute or
    captured by a function.
  fix:
    - >-
      Pickle the attributes one at a time to find it, then create it where it is used or leave it
      out in `__getstate__`.
    - For a model, save its weights rather than the whole object.
  labels: [api-usage]
  confidence: medium
  zh:
    title: 被保存或复制的对象中含有无法序列化的成员
    cause: 保存、`deepcopy` 和远程调用都会序列化对象引用到的全部内容。其中的 {kind} 通常属于某个日志器、客户端、已打开的文件或会话，它被存为属性或被函数捕获了。
    fix:
      - 逐个序列化各属性以找到它，然后改为在使用处创建，或在 `__getstate__` 中将其排除。
      - 对于模型，请只保存权重，而不是整个对象。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/copy.py", line 42, in deepcopy
        TypeError: cannot pickle '_thread.RLock' object
    no_match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/copy.py", line 42, in deepcopy
        TypeError: cannot pickle 'Widget' object

- id: python-spawn-descriptors
  title: A worker could not be given its shared memory
  keywords: ['bad value(s) in']
  when:
    message: 'bad value\(s\) in fds.?to.?keep'
  cause: >-
    A spawned process receives each shared tensor as a file descriptor, and one was repeated or
    invalid. Usually several tensors in the model or dataset are views of the same storage.
  fix:
    - >-
      Build the model and the dataset inside the worker, or `.clone()` such tensors before passing
      them.
    - Or start the ranks with `torchrun`, which passes no objects.
  labels: [api-usage]
  confidence: medium
  zh:
    title: 无法把共享内存传给子进程
    cause: 以 spawn 方式启动的进程通过文件描述符接收共享张量，而其中有重复或无效的描述符。通常是模型或数据集中有多个张量是同一块存储的视图。
    fix:
      - 在子进程内部构建模型和数据集，或在传入之前对这类张量调用 `.clone()`。
      - 或改用 `torchrun` 启动各进程，它不需要传递对象。
  examples:
    match:
      - 'ValueError: bad value(s) in fds_to_keep'
    no_match:
      - 'ValueError: bad value(s) in the list'

- id: python-start-method-set
  title: The multiprocessing start method was already chosen
  keywords: [context has already]
  when:
    message: '^context has already been set'
  cause: >-
    It can be set once in a process. An earlier call or an imported library has fixed it, or a
    spawned worker ran the call again while importing the script.
  fix:
    - >-
      Call `set_start_method` once, under the script's main guard, with `force=True` if a library
      got there first.
    - In a library, use `multiprocessing.get_context("spawn")`, which changes nothing globally.
  labels: [api-usage]
  confidence: high
  zh:
    title: 多进程启动方式已被设定
    cause: 每个进程只能设置一次启动方式。之前的调用或导入的某个库已经设定了它，或是 spawn 出的子进程在导入脚本时又执行了一次该调用。
    fix:
      - 只在脚本的主入口判断中调用一次 `set_start_method`；如果已被某个库抢先设置，请加上 `force=True`。
      - 在库代码中请使用 `multiprocessing.get_context("spawn")`，它不会修改全局设置。
  examples:
    match:
      - 'RuntimeError: context has already been set'
    no_match:
      - 'ValueError: A hook has already been set'

- id: python-no-semaphores
  title: Multiprocessing cannot create its locks here
  keywords: [lacks a functioning, function not implemented, permission denied, file or directory]
  when:
    message: 'lacks a functioning sem.open implementation|^\[Errno (?:2|13|38)\] (?:No such file or directory|Permission denied|Function not implemented)$'
    frame: 'multiprocess(?:ing)?/synchronize\.py:(?:__init__|<module>)'
  cause: >-
    They are POSIX semaphores in `/dev/shm`. Usually that is missing or not writable, as on AWS
    Lambda and Android, or it was when this Python was compiled.
  fix:
    - Mount a writable `/dev/shm`; for an error about `sem_open`, install another build of Python.
    - Where that is not possible, use threads or no workers.
  labels: [configuration]
  confidence: medium
  zh:
    title: 当前环境无法创建多进程所需的锁
    cause: 这些锁是位于 `/dev/shm` 的 POSIX 信号量。通常是该目录不存在或不可写（如 AWS Lambda、Android），或编译这个 Python 时它不可用。
    fix:
      - 挂载可写的 `/dev/shm`；如果报错提到 `sem_open`，请换一个 Python 构建。
      - 无法做到时，请改用线程或不使用子进程。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/multiprocessing/synchronize.py", line 42, in __init__
        OSError: [Errno 38] Function not implemented
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/files.py", line 42, in lock
        OSError: [Errno 38] Function not implemented

- id: python-tk-thread
  title: Tk was used from another thread
  keywords: [not in main loop, wrong thread]
  when:
    message: 'main thread is not in main loop|async handler deleted by the wrong thread'
  cause: >-
    Usually Matplotlib chose its Tk backend, and a figure was drawn or garbage-collected in a
    background thread.
  fix:
    - >-
      If plots are only saved to files, set `MPLBACKEND=Agg`. Otherwise make all window calls from
      the main thread.
  labels: [api-usage]
  confidence: medium
  zh:
    title: 在其他线程中使用了 Tk
    cause: 通常是 Matplotlib 选用了 Tk 后端，而图像在后台线程中被绘制或回收。
    fix:
      - 如果只需把图保存为文件，请设置 `MPLBACKEND=Agg`；否则请只在主线程中操作窗口。
  examples:
    match:
      - 'RuntimeError: main thread is not in main loop'
    no_match:
      - 'RuntimeError: main thread has exited'
