# Arrow and Parquet.

- id: arrow-offset-overflow
  title: One Arrow array grew past 2 GB
  keywords: [overflow while concatenating, array cannot contain, overflow with type <class]
  when:
    message: 'offset overflow while concatenating arrays|array cannot contain more than 214748364\d|overflow with type <class .list.>\. Try to reduce writer_batch_size'
  cause: >-
    Arrow's lists and strings have 32-bit offsets, so usually one batch of large rows, such as
    images or long texts, is too big.
  fix:
    - Lower `writer_batch_size` and `batch_size`, or use the `large_string` or `LargeList` type.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: 单个 Arrow 数组超过了 2 GB
    cause: Arrow 的列表和字符串使用 32 位偏移，所以通常是一批较大的样本（如图像、长文本）超出了上限。
    fix:
      - 调小 `writer_batch_size` 和 `batch_size`，或改用 `large_string`、`LargeList` 类型。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "prepare.py", line 12, in <module>
        pyarrow.lib.ArrowInvalid: offset overflow while concatenating arrays
    no_match:
      - 'OverflowError: integer overflow'

- id: arrow-parquet-damaged
  title: The file is not complete Parquet
  keywords: [parquet magic bytes, parquet file size]
  when:
    message: 'Parquet magic bytes not found in footer|Parquet file size is 0 bytes'
  cause: >-
    Usually it is a partial download or a Git LFS pointer, or a file of another format matched the
    pattern.
  fix:
    - Compare each file's size with the source, and download the odd one again.
  labels: [data]
  confidence: medium
  zh:
    title: 该文件不是完整的 Parquet 文件
    cause: 通常是下载不完整、只是 Git LFS 指针，或通配符匹配到了其他格式的文件。
    fix:
      - 逐个对比文件与源文件的大小，重新下载有问题的那个。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "prepare.py", line 12, in <module>
        pyarrow.lib.ArrowInvalid: Parquet magic bytes not found in footer. Either the file is corrupted or this is not a parquet file.
    no_match:
      - 'ValueError: magic bytes not found'

- id: arrow-nested-chunked
  title: A nested Parquet column is too large to read at once
  keywords: [nested data conversions]
  when:
    message: 'Nested data conversions not implemented for chunked array outputs'
  cause: >-
    Usually one batch or row group holds over 2 GB of strings or bytes in a list or struct column,
    such as images or audio. Arrow cannot split such a column.
  fix:
    - >-
      Read fewer rows at a time: pass a small `batch_size` to `ParquetFile.iter_batches`, or to
      `load_dataset` for Parquet files.
    - If you write the files, use smaller row groups.
  labels: [data]
  confidence: medium
  zh:
    title: Parquet 的嵌套列过大，无法一次读取
    cause: 通常是一个 batch 或 row group 中，某个列表或结构体列（如图像、音频）的字符串或字节超过了 2 GB，而 Arrow 无法拆分这样的列。
    fix:
      - 每次少读一些行：给 `ParquetFile.iter_batches`，或读取 Parquet 文件的 `load_dataset` 传入较小的 `batch_size`。
      - 如果文件由你生成，请使用更小的 row group。
  examples:
    match:
      - 'pyarrow.lib.ArrowNotImplementedError: Nested data conversions not implemented for chunked array outputs'
    no_match:
      - 'pyarrow.lib.ArrowNotImplementedError: Nested keys are not supported'

- id: arrow-mixed-column
  title: A column mixes types
  keywords: [tried to convert to, 'expected bytes, got']
  when:
    type: 'Arrow(?:Invalid|TypeError)'
    message: 'Could not convert .{1,200} with type (?:str|int|float|bool): tried to convert to|Expected bytes, got a .(?:int|float|bool). object'
  cause: >-
    An Arrow column has one type, which is inferred from its first values. Usually numbers and
    strings are mixed, or a missing string is stored as NaN.
  fix:
    - Convert the column to one type before loading it, and use `None` for missing values.
  labels: [data]
  confidence: medium
  zh:
    title: 某一列混有多种类型
    cause: Arrow 的每一列只能有一种类型，由最前面的值推断。通常是数字和字符串混在一起，或缺失的字符串被存成了 NaN。
    fix:
      - 加载前把该列转换为同一种类型，缺失值请用 `None`。
  examples:
    match:
      - 'pyarrow.lib.ArrowInvalid: Could not convert ''n/a'' with type str: tried to convert to int64'
    no_match:
      - 'ValueError: Could not convert ''n/a'' with type str: tried to convert to int64'

- id: arrow-extension-type-disabled
  title: The code uses an extension type that pyarrow dropped
  keywords: [unknownextensiontype, pyextensiontype, disallowed deserialization]
  when:
    message: 'arrow\.py.extension.type<pyarrow\.lib\.UnknownExtensionType>|module .pyarrow. has no attribute .PyExtensionType|Disallowed deserialization of .arrow\.py.extension.type'
  cause: >-
    `PyExtensionType` was disabled for security in pyarrow 14.0.1 and removed in 21. Usually an old
    `datasets`, or data that it wrote, still uses it.
  fix:
    - Upgrade `datasets` (or the other caller), and build the cached dataset again.
  labels: [version-mismatch]
  confidence: medium
  supersedes: [python-module-attribute-mismatch]
  zh:
    title: 代码使用了 pyarrow 已弃用的扩展类型
    cause: 出于安全原因，`PyExtensionType` 在 pyarrow 14.0.1 中被禁用，并在 21 中移除。通常是旧版 `datasets` 或它写出的数据仍在使用该类型。
    fix:
      - 升级 `datasets`（或其他调用方），并重新生成缓存的数据集。
  examples:
    match:
      - 'AttributeError: module ''pyarrow'' has no attribute ''PyExtensionType'''
    no_match:
      - 'AttributeError: module ''pyarrow'' has no attribute ''Widget'''
