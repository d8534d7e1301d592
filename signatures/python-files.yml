# Files, encodings and the limits of the host.

- id: python-asserted-path-missing
  title: A file or folder that the code checks for does not exist
  keywords: [exists, isdir, isfile, is_dir, is_file]
  when:
    type: 'AssertionError'
    source:
      - '^\s*assert\s*\(?\s*(?:os\.path|osp|op|path)\. ?(?:exists|isdir|isfile)\((?<path>[^()]{1,80}(?:\([^()]{0,80}\))?)\)\s*\)?\s*(?:,|$)'
      - '^\s*assert (?<path>[\w.]{1,60}(?:\([^()]{0,80}\))?)\.(?:exists|is_dir|is_file)\(\)\s*(?:,|$)'
  unless:
    source: '(?i)(?:exists|isdir|isfile)\([\w.]{0,40}(?:output|executable|binary|tmp|temp_)'
  cause: The assertion checks the path in {path}, and it does not exist where this process runs.
  fix:
    - >-
      Print that value, and set the option or configuration entry behind it to where the files
      really are.
    - >-
      A relative path starts at the working directory; in a container or cluster, the folder must be
      mounted on every node.
  labels: [data]
  confidence: high
  zh:
    title: 代码检查的文件或目录不存在
    cause: 该断言检查的是 {path} 对应的路径，而它在进程运行的环境中不存在。
    fix:
      - 打印这个值，并把对应的参数或配置项改为文件的实际位置。
      - 相对路径以当前工作目录为起点；在容器或集群中，每个节点都要挂载该目录。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "eval.py", line 12, in load
            assert os.path.isdir(args.images), "no images"
        AssertionError: no images
      - |
        Traceback (most recent call last):
          File "eval.py", line 12, in load
            assert root.exists()
        AssertionError
    no_match:
      - |
        Traceback (most recent call last):
          File "eval.py", line 12, in load
            assert not os.path.exists(out)
        AssertionError
      - |
        Traceback (most recent call last):
          File "convert.py", line 40, in run
            assert os.path.exists(output_path)
        AssertionError

- id: python-default-encoding-read
  title: A file was read with the system's default encoding
  keywords: [codec can]
  when:
    message: '(?<codec>gbk|cp9\d\d|charmap|cp125\d|big5|gb2312).? codec can.?t decode'
  cause: >-
    Usually the file is UTF-8, and `open()` without `encoding=` used the Windows default encoding
    ({codec}).
  fix:
    - Set the environment variable `PYTHONUTF8=1`, or run `python -X utf8`.
    - The lasting fix is `encoding="utf-8"` in the `open()` call.
  labels: [data]
  confidence: medium
  zh:
    title: 文件按系统默认编码读取失败
    cause: 通常是文件为 UTF-8 编码，而未指定 `encoding=` 的 `open()` 使用了 Windows 的默认编码（{codec}）。
    fix:
      - 设置环境变量 `PYTHONUTF8=1`，或用 `python -X utf8` 运行。
      - 根本的解决办法是在 `open()` 中加上 `encoding="utf-8"`。
  examples:
    match:
      - 'UnicodeDecodeError: ''gbk'' codec can''t decode byte 0x80 in position 34: illegal multibyte sequence'
    no_match:
      - 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xe9 in position 3: invalid continuation byte'

- id: python-default-encoding-write
  title: Text was written in an encoding that cannot hold it
  keywords: [codec can]
  when:
    message: '(?<codec>gbk|cp9\d\d|charmap|cp125\d).? codec can.?t encode'
  cause: >-
    Usually the console or a file opened without `encoding=` uses the Windows default encoding
    ({codec}), not UTF-8.
  fix:
    - Set `PYTHONUTF8=1`, or pass `encoding="utf-8"` to `open()`.
  labels: [configuration]
  confidence: medium
  zh:
    title: 输出使用的编码无法表示这些字符
    cause: 通常是控制台或未指定 `encoding=` 的文件使用了 Windows 的默认编码（{codec}），而不是 UTF-8。
    fix:
      - 设置 `PYTHONUTF8=1`，或给 `open()` 传入 `encoding="utf-8"`。
  examples:
    match:
      - 'UnicodeEncodeError: ''charmap'' codec can''t encode character ''\u2588'' in position 6: character maps to <undefined>'
    no_match:
      - 'UnicodeEncodeError: ''utf-8'' codec can''t encode character ''\udc80'' in position 0: surrogates not allowed'

- id: python-ascii-locale
  title: Python fell back to ASCII
  keywords: [codec can]
  when:
    message: 'ascii.? codec can.?t (?:de|en)code'
  unless:
    message: '\[\[Node'
    frame:
      - 'pickle|serialization\.py'
      - 'datasets/|pyarrow|numpy/'
  cause: >-
    Usually no UTF-8 locale is set, as in a bare container, or this is Python 2 meeting a non-ASCII
    path or text.
  fix:
    - Set `LC_ALL=C.UTF-8`, or pass `encoding="utf-8"` where the file is opened.
  labels: [configuration]
  confidence: medium
  zh:
    title: Python 退回到了 ASCII 编码
    cause: 通常是没有设置 UTF-8 locale（精简容器中很常见），或 Python 2 遇到了非 ASCII 的路径或文本。
    fix:
      - 设置 `LC_ALL=C.UTF-8`，或在打开文件时传入 `encoding="utf-8"`。
  examples:
    match:
      - 'UnicodeDecodeError: ''ascii'' codec can''t decode byte 0xe2 in position 81: ordinal not in range(128)'
    no_match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/torch/serialization.py", line 12, in _load
        UnicodeDecodeError: 'ascii' codec can't decode byte 0xc3 in position 8: ordinal not in range(128)

- id: python-binary-read-as-text
  title: The file is not UTF-8 text
  keywords: [t decode byte]
  when:
    message: 'utf.?8.? codec can.?t decode byte (?<byte>0x(?:ff|89|80|8b|93)) in position [01]:'
  cause: >-
    A file that starts with {byte} is usually binary (an image, pickle or gzip archive) or UTF-16,
    and it was opened as UTF-8 text.
  fix:
    - >-
      Check that the path names the intended file. Open binary files with mode `"rb"`, and save text
      again as UTF-8.
  labels: [data]
  confidence: medium
  zh:
    title: 文件不是 UTF-8 文本
    cause: 以 {byte} 开头的文件通常是二进制文件（图片、pickle、gzip）或 UTF-16 文本，却被当作 UTF-8 文本打开了。
    fix:
      - 确认路径指向的是预期的文件。二进制文件用 `"rb"` 模式打开，文本文件请另存为 UTF-8。
  examples:
    match:
      - 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xff in position 0: invalid start byte'
    no_match:
      - 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xff in position 1024: invalid start byte'

- id: python-disk-full
  title: A disk or temporary folder is full
  keywords: [left on device, disk quota exceeded, enough disk space, ot enough space, disk is full]
  when:
    message:
      - 'No space left on device|Disk quota exceeded|[Nn]ot enough (?:disk space|space on the disk)'
      - 'database or disk is full'
  cause: >-
    Usually caches or temporary files filled it, and they may be on another volume than your data,
    such as the system drive or a container's own disk.
  fix:
    - >-
      Check the free space where the failing file is written (on Linux, `df -h` and `df -i`), then
      clear it or move the cache and temporary folders to a larger disk.
    - If that is `/dev/shm`, start the container with a larger `--shm-size`.
  labels: [configuration]
  confidence: medium
  zh:
    title: 磁盘或临时目录已满
    cause: 通常是缓存或临时文件占满了空间，而它们不一定与数据在同一个卷上，可能在系统盘或容器自己的磁盘上。
    fix:
      - 检查出错文件所在位置的剩余空间（Linux 上用 `df -h` 和 `df -i`），然后清理，或把缓存和临时目录移到更大的磁盘。
      - 如果是 `/dev/shm`，请用更大的 `--shm-size` 启动容器。
  examples:
    match:
      - 'OSError: [Errno 28] No space left on device'
      - 'sqlite3.OperationalError: database or disk is full'
    no_match:
      - 'OSError: [Errno 19] No such device'

- id: python-too-many-open-files
  title: The process ran out of file descriptors
  keywords: [too many open, emfile]
  when:
    message: 'Too many open files|EMFILE'
  cause: >-
    Usually something opens files or sockets in a loop without closing them, or many workers and
    shards together pass the limit, which is often only 1024.
  fix:
    - >-
      Watch the count with `lsof -p PID`. If it keeps growing, the code that opens those files has
      to close them.
    - If it levels off, raise the limit with `ulimit -n 65535` or use fewer workers.
  labels: [configuration]
  confidence: medium
  zh:
    title: 进程的文件描述符用完了
    cause: 通常是某处在循环中打开文件或套接字却没有关闭，或大量 worker 和分片加起来超过了上限（往往只有 1024）。
    fix:
      - 用 `lsof -p PID` 观察数量。如果持续增长，需要由打开这些文件的代码负责关闭。
      - 如果数量趋于稳定，请用 `ulimit -n 65535` 提高上限，或减少 worker。
  examples:
    match:
      - 'OSError: [Errno 24] Too many open files'
    no_match:
      - 'OSError: [Errno 31] Too many links'

- id: python-host-out-of-memory
  title: The host ran out of memory
  keywords: [alloc]
  when:
    message:
      - 'Cannot allocate memory(?! in static)'
      - 'Unable to allocate [\d.]+ ?[KMGTP]iB for an array'
      - 'DefaultCPUAllocator: (?:can.t allocate|not enough) memory'
      - 'Fail to alloc memory of \d+ size'
  cause: >-
    An allocation in host memory (RAM, not the GPU) failed. Usually too much is loaded at once. If
    it fails on a small input, a size was computed wrongly instead.
  fix:
    - Run fewer workers or processes at once, or handle the data in smaller batches.
    - >-
      Watch system memory while it runs, check the container's or job's limit, and add swap or RAM
      if it is full.
  labels: [out-of-memory]
  confidence: medium
  zh:
    title: 主机内存不足
    cause: 主机内存（不是显存）分配失败。通常是一次加载的数据太多；如果很小的输入也失败，则是某个大小算错了。
    fix:
      - 减少同时运行的 worker 或进程，或用更小的批次处理数据。
      - 运行时观察系统内存，检查容器或作业的内存上限；如果已满，请增加 swap 或内存。
  examples:
    match:
      - 'OSError: [Errno 12] Cannot allocate memory'
      - 'RuntimeError: [enforce fail at alloc_cpu.cpp:114] DefaultCPUAllocator: not enough memory: you tried to allocate 9437184 bytes.'
    no_match:
      - 'ImportError: libgomp.so.1: cannot allocate memory in static TLS block'

- id: python-memory-error
  title: The host ran out of memory
  keywords: [memoryerror]
  when:
    type: 'MemoryError'
  unless:
    message: '\w{3,} \w+ \w+'
  cause: >-
    Python could not get more host memory (RAM, not the GPU). Usually a whole dataset or model is
    loaded at once, or Python is a 32-bit build.
  fix:
    - Load the data in batches, use fewer workers, or run with more system memory.
    - >-
      If use grows from one epoch or request to the next, something is keeping old data; post those
      figures.
  labels: [out-of-memory]
  confidence: medium
  zh:
    title: 主机内存不足
    cause: Python 申请不到更多主机内存（不是显存）。通常是一次性加载了整个数据集或模型，或使用了 32 位的 Python。
    fix:
      - 分批加载数据、减少 worker，或使用更大的内存。
      - 如果占用随 epoch 或请求逐次增长，说明有旧数据未被释放，请附上这些数据。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "main.py", line 12, in main
        MemoryError
    no_match:
      - 'MemoryError: Out of memory error on GPU 0. Cannot allocate 2GB'

- id: native-allocation-refused
  title: Native code asked for more memory than it could get
  keywords: [bad_alloc, bad alloc, badalloc]
  when:
    message: 'std::bad.?alloc|bad allocation'
  supersedes: [python-memory-error]
  cause: >-
    Usually memory ran out, perhaps at a container's or a virtual machine's limit, or a size was
    computed wrongly, from a negative dimension or a file in a form that the reader does not expect.
  fix:
    - >-
      Watch memory while it runs. If it fails with plenty free, post the smallest input or file that
      does it.
    - If memory fills up, use a smaller input or batch.
  labels: [native-crash]
  confidence: medium
  zh:
    title: 原生代码申请的内存无法满足
    cause: 通常是内存耗尽（可能是达到了容器或虚拟机的上限），或是大小算错了，例如维度为负、文件格式与读取器的预期不符。
    fix:
      - 运行时观察内存。如果失败时仍有大量空闲，请附上能复现的最小输入或文件。
      - 如果内存被占满，请减小输入或 batch。
  examples:
    match:
      - 'MemoryError: std::bad_alloc'
      - |
        terminate called after throwing an instance of 'std::bad_alloc'
          what():  std::bad_alloc
    no_match:
      - 'OSError: [Errno 12] Cannot allocate memory'

- id: python-paging-file
  title: Windows ran out of virtual memory
  keywords: [paging file, 页面文件太小, winerror 1455, os error 1455]
  when:
    message: 'paging file is too small|页面文件太小|WinError 1455|os error 1455'
  supersedes: [python-dll-load-failed, torch-windows-dll]
  cause: >-
    Each worker process loads its own copy of the GPU libraries or weights, and together they exceed
    RAM plus the page file.
  fix:
    - >-
      Lower the number of workers (`num_workers=0` to check), or enlarge the page file in the
      advanced system settings.
  labels: [out-of-memory]
  confidence: high
  zh:
    title: Windows 虚拟内存不足
    cause: 每个 worker 进程都会各自加载一份 GPU 库或权重，总量超过了内存加页面文件的大小。
    fix:
      - 减少 worker 数量（可先用 `num_workers=0` 验证），或在高级系统设置中调大虚拟内存。
  examples:
    match:
      - 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "cudnn_cnn_infer64_8.dll"'
    no_match:
      - 'OSError: [WinError 145] The directory is not empty'

- id: python-pickle-class-missing
  title: The saved file refers to code that is not here
  keywords: [t get attribute, module named]
  when:
    message:
      - 'Can.t get attribute .(?<name>\w+). on'
      - 'No module named \W?(?<name>[\w.]+)'
    frame: 'serialization\.py:(?:find.class|_?load|_legacy_load)$|pickle\.py:find_class'
  supersedes: [python-module-missing, python-submodule-missing, python-dependency-missing]
  cause: >-
    The file is a pickle that stores {name} by name. Usually it was saved from another code layout
    or library version.
  fix:
    - >-
      Load it with the project and library versions that saved it, with that project's folder on
      `sys.path`.
    - Then save only the `state_dict`, which does not depend on the code.
  labels: [model-file]
  confidence: medium
  zh:
    title: 保存的文件引用了当前不存在的代码
    cause: 该文件是 pickle，其中按名称引用了 {name}。通常是保存时的代码结构或库版本与现在不同。
    fix:
      - 使用保存时的项目代码和库版本加载，并把该项目目录加入 `sys.path`。
      - 之后只保存 `state_dict`，它不依赖代码结构。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/torch/serialization.py", line 12, in find_class
        ModuleNotFoundError: No module named 'models'
    no_match:
      - 'ModuleNotFoundError: No module named ''models'''

- id: python-pickle-protocol
  title: The file was pickled by a newer Python
  keywords: [unsupported pickle]
  when:
    message: 'unsupported pickle protocol: (?<protocol>[345])\b'
  cause: This interpreter is too old for pickle protocol {protocol}; protocol 5 needs Python 3.8.
  fix:
    - Load it with a newer Python, or save it again with a lower `protocol=`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 文件由更新版本的 Python 序列化
    cause: 当前解释器不支持 pickle 协议 {protocol}；协议 5 需要 Python 3.8。
    fix:
      - 用更新的 Python 加载，或指定更低的 `protocol=` 重新保存。
  examples:
    match:
      - 'ValueError: unsupported pickle protocol: 5'
    no_match:
      - 'ValueError: unsupported protocol: ftp'

- id: python-archive-damaged
  title: An archive is incomplete or is not an archive
  keywords:
    - zip file
    - gzipped file
    - compressed file
    - opened successfully
    - bad crc
    - crc check failed
  when:
    message:
      - 'File is not a zip file|Not a gzipped file|Compressed file ended before|not a gzip file|file could not be opened successfully|Bad CRC-32'
      - 'CRC check failed 0x'
  cause: >-
    Usually a download was cut short, or saved an error page or a Git LFS pointer, and the corrupt
    copy is now cached.
  fix:
    - Compare the file's size with the source, delete the cached copy and download it again.
  labels: [data]
  confidence: medium
  zh:
    title: 压缩包不完整或不是压缩包
    cause: 通常是下载中断，或下载到的是错误页面、Git LFS 指针文件，而损坏的副本已被缓存。
    fix:
      - 对比文件与源文件的大小，删除缓存的副本后重新下载。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "fetch.py", line 12, in <module>
        zipfile.BadZipFile: File is not a zip file
      - 'EOFError: Compressed file ended before the end-of-stream marker was reached'
      - 'OSError: CRC check failed 0x1a2b3c4d != 0x5e6f7a8b'
    no_match:
      - 'ValueError: File is not open'

- id: python-file-in-use
  title: Windows will not touch a file that is still open
  keywords: [winerror 32]
  when:
    message: 'WinError 32\]'
  cause: >-
    Windows cannot delete or rename an open file. Usually this same program still has it open or
    memory-mapped, or a second run does.
  fix:
    - >-
      Close the file and drop objects that map it before it is moved, and stop other runs that use
      the folder.
  labels: [configuration]
  confidence: medium
  zh:
    title: Windows 不允许操作仍被打开的文件
    cause: Windows 无法删除或重命名已打开的文件。通常是程序自己仍打开或映射着它，或另一个实例在使用。
    fix:
      - 移动前先关闭文件并释放映射它的对象，同时结束使用该目录的其他实例。
  examples:
    match:
      - 'PermissionError: [WinError 32] The process cannot access the file because it is being used by another process: ''a.tmp'''
    no_match:
      - 'PermissionError: [WinError 5] Access is denied'

- id: python-symlink-privilege
  title: Windows does not let this user create symbolic links
  keywords: [winerror 1314]
  when:
    message: 'WinError 1314'
  cause: >-
    The code creates a symbolic link, which Windows allows only in Developer Mode or to
    administrators.
  fix:
    - Turn on Developer Mode in the Windows settings, or copy the file instead of linking it.
  labels: [configuration]
  confidence: high
  zh:
    title: 当前用户无权在 Windows 上创建符号链接
    cause: 代码需要创建符号链接，而 Windows 只在开发者模式下或对管理员开放该权限。
    fix:
      - 在 Windows 设置中开启开发者模式，或改为复制文件。
  examples:
    match:
      - 'OSError: [WinError 1314] A required privilege is not held by the client'
    no_match:
      - 'OSError: [WinError 1312] A specified logon session does not exist'

- id: python-program-missing
  title: A program that the code runs is not installed
  keywords: [file or directory, ffmpeg, ffprobe, tesseract, espeak, execute]
  when:
    message:
      - 'No such file or directory: .(?<program>ffmpeg|ffprobe|git|nvcc|ninja|cmake|gcc|g\+\+|dot|java|sox|espeak|tesseract|pdftoppm|wget|curl|unzip|nvidia-smi|make|bazel|docker|mpirun).(?![\w/])'
      - '(?<program>ffmpeg|ffprobe|tesseract|espeak) (?:binary )?(?:was not found|not found|is not installed|not installed)'
      - 'failed to execute (?:\w+Path\(|\[)?.(?<program>dot)'
  cause: >-
    {program} is a separate program, which usually is not installed or is not on this process's
    `PATH`. Its Python wrapper does not include it.
  fix:
    - >-
      Install it with the system's package manager or conda, then open a new shell and check that it
      runs.
  labels: [installation]
  confidence: medium
  zh:
    title: 代码调用的外部程序未安装
    cause: '{program} 是独立的程序，通常是没有安装，或不在当前进程的 `PATH` 中。对应的 Python 包并不包含它。'
    fix:
      - 用系统包管理器或 conda 安装，再打开新的终端确认能够运行。
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''ffmpeg'''
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''git/config.yml'''

- id: python-program-missing-windows
  title: A program that the code runs was not found
  keywords: [winerror 2]
  when:
    message: 'WinError 2\]'
    frame: 'subprocess\.py:_?execute.child'
  cause: >-
    The missing file is the command being started, such as `ffmpeg` or `git`, not your data. Usually
    that program is not installed or not on `PATH`.
  fix:
    - >-
      Read the command in the last frame above `subprocess.py`, install it and check it with
      `where`.
  labels: [installation]
  confidence: medium
  zh:
    title: 找不到代码调用的外部程序
    cause: 找不到的是要启动的命令（如 `ffmpeg` 或 `git`），而不是你的数据。通常是该程序没有安装，或不在 `PATH` 中。
    fix:
      - 在 `subprocess.py` 之前的那一帧找到命令名，安装后用 `where` 确认。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "C:\Python311\Lib\subprocess.py", line 12, in _execute_child
        FileNotFoundError: [WinError 2] The system cannot find the file specified
    no_match:
      - 'FileNotFoundError: [WinError 2] The system cannot find the file specified: ''a.txt'''

- id: python-image-unreadable
  title: An image file is damaged or is not an image
  keywords: [identify image file, file is truncated, unknown image file, invalid jpeg data]
  when:
    message: 'cannot identify image file|image file is truncated|Unknown image file format|Invalid JPEG data'
  unless:
    message: 'cannot identify image file <?(?:_?io\.BytesIO|c?StringIO)'
  cause: >-
    Usually one file in the data is empty, corrupt or something else under an image's name, such as
    an error page or a hidden `._` file.
  fix:
    - >-
      Open every file once with `PIL.Image.open(path).load()`, and remove or download again those
      that fail.
  labels: [data]
  confidence: medium
  zh:
    title: 图片文件已损坏或不是图片
    cause: 通常是数据中某个文件为空、已损坏，或只是顶着图片名字的其他内容，比如错误页面或隐藏的 `._` 文件。
    fix:
      - 用 `PIL.Image.open(path).load()` 逐个检查文件，删除或重新下载失败的那些。
  examples:
    match:
      - 'PIL.UnidentifiedImageError: cannot identify image file ''data/0012.jpg'''
    no_match:
      - 'ValueError: cannot identify the format'
      - 'OSError: cannot identify image file <_io.BytesIO object at 0x7f3a5c1e2b80>'

- id: python-image-bytes-unreadable
  title: The bytes given to Pillow are not an encoded image
  keywords: [cannot identify image]
  when:
    message: 'cannot identify image file <?(?:_?io\.BytesIO|c?StringIO)'
  cause: >-
    They came from memory, so the fault lies with whatever produced them. Usually they are empty, or
    are an error response, base64 text or raw pixels.
  fix:
    - >-
      Print their length and first 16 bytes just before `Image.open`, and check the sender, download
      or dataset row that they come from.
  labels: [data]
  confidence: medium
  zh:
    title: 传给 Pillow 的字节不是编码后的图片
    cause: 这些字节来自内存，问题出在产生它们的一方。通常内容为空，或者是错误响应、base64 文本或原始像素。
    fix:
      - 在 `Image.open` 之前打印其长度和前 16 个字节，并检查对应的发送方、下载结果或数据集中的那一行。
  examples:
    match:
      - 'OSError: cannot identify image file <_io.BytesIO object at 0x7f3a5c1e2b80>'
    no_match:
      - 'OSError: cannot identify image file ''photos/17.jpg'''

- id: python-hdf5-damaged
  title: The file is not a complete HDF5 file
  keywords: [signature not found, runcated file]
  when:
    message: 'Unable to (?:synchronously )?open file \((?:[Ff]ile signature not found|[Tt]runcated file)'
  cause: >-
    Usually the download or save was interrupted, or the file is in another format, such as a
    `.keras` archive or a checkpoint.
  fix:
    - >-
      Delete the file (also from `~/.keras/models`) and download it again; load it with the Keras
      version that saved it.
  labels: [model-file]
  confidence: medium
  zh:
    title: 文件不是完整的 HDF5 文件
    cause: 通常是下载或保存中途中断，或文件其实是其他格式，比如 `.keras` 压缩包或 checkpoint。
    fix:
      - 删除该文件（包括 `~/.keras/models` 中的缓存）后重新下载，并用保存时的 Keras 版本加载。
  examples:
    match:
      - 'OSError: Unable to open file (file signature not found)'
    no_match:
      - 'OSError: Unable to open file (unable to lock file)'

- id: python-no-display
  title: There is no display to open a window on
  keywords: [display name, connect]
  when:
    message: 'no display name and no \$DISPLAY|cannot connect to X server|could not connect to display|couldn.t connect to display'
  cause: >-
    The code opens a window, and this session (SSH, a container or CI) has no graphical display.
  fix:
    - Save to a file instead (for Matplotlib, set `MPLBACKEND=Agg`), or run under `xvfb-run`.
  labels: [configuration]
  confidence: high
  zh:
    title: 没有可用于显示窗口的图形环境
    cause: 代码要打开窗口，而当前会话（SSH、容器或 CI）没有图形界面。
    fix:
      - 改为保存到文件（Matplotlib 可设置 `MPLBACKEND=Agg`），或用 `xvfb-run` 运行。
  examples:
    match:
      - '_tkinter.TclError: no display name and no $DISPLAY environment variable'
    no_match:
      - '_tkinter.TclError: invalid command name'

- id: python-permission-denied-install
  title: This user cannot write to a system or cache folder
  keywords: [permission denied, only file system]
  when:
    message: '(?:Permission denied|Read-only file system): .(?<path>/(?:usr/(?:local/)?lib|Library/Python|opt/conda|\.cache|\.local|\.config|\.triton|root/\.|nonexistent)[^''"\s]*)'
  cause: >-
    {path} is not writable. Usually a package is being installed into the system's Python, or a
    container runs as a user without a home folder.
  fix:
    - Install into a virtual environment, and point `HOME` or `XDG_CACHE_HOME` at a writable folder.
  labels: [configuration]
  confidence: medium
  zh:
    title: 当前用户无权写入系统或缓存目录
    cause: '{path} 不可写。通常是在往系统 Python 中安装包，或容器以没有主目录的用户运行。'
    fix:
      - 改用虚拟环境安装，并把 `HOME` 或 `XDG_CACHE_HOME` 指向可写的目录。
  examples:
    match:
      - 'PermissionError: [Errno 13] Permission denied: ''/.cache'''
    no_match:
      - 'PermissionError: [Errno 13] Permission denied: ''out.csv'''

- id: python-stale-file-handle
  title: A file on a network drive was replaced while open
  keywords: [stale file handle]
  when:
    message: 'Stale file handle'
  cause: >-
    Usually processes on several machines share a cache or output folder over NFS, and one deleted
    or rewrote a file that another was using.
  fix:
    - Put the cache on a local disk, or let one process fill it before the others start.
  labels: [configuration]
  confidence: medium
  zh:
    title: 网络存储上的文件在打开期间被替换
    cause: 通常是多台机器上的进程通过 NFS 共用缓存或输出目录，其中一个删除或重写了另一个正在使用的文件。
    fix:
      - 把缓存放到本地磁盘，或先由一个进程生成完缓存再启动其他进程。
  examples:
    match:
      - 'OSError: [Errno 116] Stale file handle'
    no_match:
      - 'OSError: [Errno 9] Bad file descriptor'

- id: python-path-other-system
  title: The file holds a path from another operating system
  keywords: [cannot instantiate]
  when:
    message: 'cannot instantiate .(?:pathlib\.)?(?:Posix|Windows)Path. on your system'
    frame: '(?i)pickle|serialization\.py:|:_?load$'
  cause: >-
    It was pickled with a `pathlib` path inside, often among the training options. Windows cannot
    rebuild such a path from Linux or macOS, nor the reverse.
  fix:
    - Save it again on the original system with paths as strings, or with the weights alone.
    - >-
      As a stopgap on Windows, set `pathlib.PosixPath = pathlib.WindowsPath` while loading (the
      reverse elsewhere).
  labels: [model-file]
  confidence: high
  zh:
    title: 文件中保存了另一种操作系统的路径对象
    cause: 序列化时带上了 `pathlib` 路径对象（常见于训练参数中）。Windows 无法还原 Linux、macOS 的路径对象，反之亦然。
    fix:
      - 在原来的系统上重新保存，把路径转为字符串，或只保存权重。
      - 临时办法：在 Windows 上加载期间设置 `pathlib.PosixPath = pathlib.WindowsPath`（其他系统上则反过来）。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/torch/serialization.py", line 42, in _load
        NotImplementedError: cannot instantiate 'PosixPath' on your system
    no_match:
      - |
        Traceback (most recent call last):
          File "/app/paths.py", line 42, in home
        NotImplementedError: cannot instantiate 'PosixPath' on your system

- id: python-path-other-drive
  title: Two paths are on different Windows drives
  keywords: [path is on mount]
  when:
    message: 'path is on mount .{1,100} start on mount'
  cause: The code makes one path relative to the other, which is impossible across drives.
  fix:
    - >-
      Keep the project, its data and the output or temporary folder on one drive. In code, use
      absolute paths.
  labels: [configuration]
  confidence: high
  zh:
    title: 两个路径位于不同的 Windows 盘符
    cause: 代码要计算两者之间的相对路径，而跨盘符时不存在相对路径。
    fix:
      - 把项目、数据以及输出或临时目录放在同一个盘中。代码中请使用绝对路径。
  examples:
    match:
      - 'ValueError: path is on mount ''E:'', start on mount ''C:'''
    no_match:
      - 'ValueError: path is on a read-only mount'
