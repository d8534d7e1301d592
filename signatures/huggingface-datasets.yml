# The datasets library.

- id: datasets-scripts-removed
  title: '`datasets` 4 no longer runs loading scripts'
  keywords: [dataset scripts are]
  when:
    message: 'Dataset scripts are no longer supported'
  cause: This dataset is defined by a Python script, and `datasets` 4.0 loads only data files.
  fix:
    - Use a Parquet copy (try `revision="refs/convert/parquet"`), or install `datasets<4`.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: '`datasets` 4 不再运行加载脚本'
    cause: 该数据集由 Python 脚本定义，而 `datasets` 4.0 起只加载数据文件。
    fix:
      - 改用 Parquet 版本（可试试 `revision="refs/convert/parquet"`），或安装 `datasets<4`。
  examples:
    match:
      - 'RuntimeError: Dataset scripts are no longer supported, but found corpus.py'
    no_match:
      - 'RuntimeError: Old configs are no longer supported'

- id: datasets-fsspec-newer
  title: '`datasets` is too old for the installed fsspec'
  keywords: [invalid pattern, localfilesystem is not, for keyword argument, name (bz2) already]
  when:
    message: 'Invalid pattern: .{0,6} can only be an entire path component|Loading a (?:streaming )?dataset cached in a LocalFileSystem is not supported|find\(\) got multiple values for keyword argument .maxdepth|Name \(bz2\) already in the registry'
  cause: >-
    Newer fsspec releases changed globbing and protocol names, which breaks older `datasets` and
    `huggingface_hub`.
  fix:
    - Run `pip install -U datasets huggingface_hub fsspec`, and restart Python.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: '`datasets` 太旧，与已安装的 fsspec 不兼容'
    cause: 新版 fsspec 修改了通配符和协议名的处理方式，导致旧版的 `datasets` 和 `huggingface_hub` 出错。
    fix:
      - 执行 `pip install -U datasets huggingface_hub fsspec`，并重启 Python。
  examples:
    match:
      - 'ValueError: Invalid pattern: ''**'' can only be an entire path component'
    no_match:
      - 'ValueError: Invalid pattern: unbalanced bracket'

- id: datasets-feature-newer
  title: The dataset was written by a newer `datasets`
  keywords: [feature type]
  when:
    message: 'Feature type .(?<feature>\w+). not found'
  cause: >-
    Its metadata or its cached copy uses the feature type {feature}, which the installed version
    predates (`List` came in 4.0).
  fix:
    - Upgrade `datasets`. If you have just downgraded it, delete this dataset's cache folder.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: 数据集是由更新版本的 `datasets` 写出的
    cause: 它的元数据或缓存中用到了 {feature} 特征类型，而已安装的版本还不支持（`List` 是 4.0 引入的）。
    fix:
      - 升级 `datasets`。如果刚做过降级，请删除该数据集的缓存目录。
  examples:
    match:
      - 'ValueError: Feature type ''List'' not found. Available feature types: [''Value'', ''ClassLabel'']'
    no_match:
      - 'ValueError: Feature ''age'' not found'

- id: datasets-verification
  title: The downloaded data differs from what the dataset records
  keywords: [nonmatching, expectedmoresplits, unexpectedsplits]
  when:
    type: 'NonMatching(?:Checksum|SplitsSizes)Error|ExpectedMoreSplits(?:Error)?|UnexpectedSplits(?:Error)?'
  cause: >-
    Usually the source files have changed or the host sent an error page (Google Drive does past its
    quota), or the cache holds an older copy.
  fix:
    - Upgrade `datasets`, and load again with `download_mode="force_redownload"`.
    - >-
      If it persists, the dataset's metadata needs updating. After checking the data,
      `verification_mode="no_checks"` gets past it.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: 下载到的数据与数据集记录的不一致
    cause: 通常是源文件已经变更、服务器返回了错误页面（Google Drive 超出配额时就会这样），或缓存里是旧的副本。
    fix:
      - 升级 `datasets`，并加上 `download_mode="force_redownload"` 重新加载。
      - 如果仍然报错，则需要更新数据集的元数据。确认数据无误后，可用 `verification_mode="no_checks"` 跳过校验。
  examples:
    match:
      - 'datasets.utils.info_utils.NonMatchingChecksumError: Checksums didn''t match for dataset source files:'
    no_match:
      - 'ValueError: Checksums didn''t match'

- id: datasets-schema-differs
  title: The rows or files do not share one schema
  keywords:
    - because column names don
    - cast array of type
    - the same columns
    - 'json parse error: column'
    - list and non-list
    - struct and non-struct
    - the features can
    - unsupported cast from
  when:
    message:
      - 'Couldn.t cast.{0,3000}because column names don.t match|Couldn.t cast array of type|All the data files must have the same columns|JSON parse error: Column\(.{0,100}\) changed from|cannot mix (?:list and non-list|struct and non-struct)'
      - 'The features can.t be aligned because the key|Unsupported cast from \w+.{0,200} to \w+ using function cast_'
  cause: >-
    Arrow takes the columns and their types from the first rows. Usually a later row or file has
    other fields or types, or a column starts out all null.
  fix:
    - Pass explicit `features=`, and use `data_files=` to load only files of the same layout.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: 各行或各文件的结构不一致
    cause: Arrow 根据最前面的几行确定列及其类型。通常是后面的行或文件字段、类型不同，或某一列开头全是空值。
    fix:
      - 显式传入 `features=`，并用 `data_files=` 只加载结构相同的文件。
  examples:
    match:
      - 'TypeError: Couldn''t cast array of type string to null'
    no_match:
      - 'TypeError: Couldn''t cast ''a'' to int'

- id: datasets-map-lengths
  title: A batched `map` returned columns of different lengths
  keywords: [expected length]
  when:
    message: 'Column \d+ named \S+ expected length \d+ but got length'
  cause: >-
    Usually the function changes the number of rows, while the original columns are kept at their
    old length.
  fix:
    - Pass `remove_columns=dataset.column_names`, and return lists of equal length.
  labels: [api-usage, huggingface]
  confidence: medium
  zh:
    title: 批量 `map` 返回的各列长度不同
    cause: 通常是函数改变了行数，而原有的列仍保持原来的长度。
    fix:
      - 传入 `remove_columns=dataset.column_names`，并让返回的各列表长度相同。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "prepare.py", line 12, in <module>
        pyarrow.lib.ArrowInvalid: Column 1 named input_ids expected length 1000 but got length 1243
    no_match:
      - 'ValueError: expected length 3 but got 4'

- id: datasets-columns-removed
  title: The trainer removed every column of the dataset
  keywords: [bounds for size, the dataset match]
  when:
    message: 'Invalid key: \d+ is out of bounds for size 0|No columns in the dataset match the model.s forward method'
  cause: >-
    `Trainer` drops the columns that the model's `forward` does not name. Usually the data is not
    tokenised yet, or a wrapper such as PEFT hides the argument names.
  fix:
    - Pass the tokenised dataset, or set `remove_unused_columns=False`.
  labels: [configuration, huggingface]
  confidence: medium
  zh:
    title: Trainer 移除了数据集的所有列
    cause: '`Trainer` 会丢弃模型 `forward` 中没有出现的列。通常是数据还没有分词，或 PEFT 等包装层隐藏了参数名。'
    fix:
      - 传入分词后的数据集，或设置 `remove_unused_columns=False`。
  examples:
    match:
      - 'IndexError: Invalid key: 412 is out of bounds for size 0'
    no_match:
      - 'IndexError: Invalid key: 412 is out of bounds for size 100'

- id: datasets-files-not-found
  title: '`datasets` found no data files there'
  keywords:
    - dataset script
    - ny data file
    - unable to resolve
    - no (supported) data files
    - directory nor a
  when:
    message: 'Couldn.t find (?:a dataset script|any data file) at|Unable to resolve any data file that matches|doesn.t contain any data files|No \(supported\) data files|is neither a .Dataset. directory nor a .DatasetDict'
  cause: >-
    Usually the name or path is wrong or private, or the files do not match what it looks for: it
    goes by extension, and skips hidden folders.
  fix:
    - >-
      For local files, name the format: `load_dataset("json", data_files=...)`. Use `load_from_disk`
      only for what `save_to_disk` wrote.
    - For the Hub, check the name, log in, and upgrade `datasets`.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: '`datasets` 在该位置没有找到数据文件'
    cause: 通常是名称或路径有误、数据集为私有，或文件不符合它的查找规则：按扩展名识别，并跳过隐藏目录。
    fix:
      - 本地文件请指明格式：`load_dataset("json", data_files=...)`。`load_from_disk` 只能读取 `save_to_disk` 保存的目录。
      - Hub 上的数据集请核对名称、登录，并升级 `datasets`。
  examples:
    match:
      - 'FileNotFoundError: Couldn''t find a dataset script at /data/qa/qa.py or any data file in the same directory.'
    no_match:
      - 'FileNotFoundError: Couldn''t find a font'

- id: datasets-source-gone
  title: The dataset's own host does not serve this file
  keywords: [couldn]
  when:
    message: 'Couldn.t (?:reach|find file at) https?://(?!huggingface\.co|raw\.githubusercontent\.com/huggingface)'
  cause: >-
    Its loading script downloads from a site outside the Hub. Usually the file has moved or been
    removed, or that site is down or blocked from here.
  fix:
    - >-
      Open the address in a browser. If it is gone, use a copy whose files are on the Hub, and tell
      the dataset's owners on its Community tab.
  labels: [network, huggingface]
  confidence: medium
  zh:
    title: 数据集的源站没有提供该文件
    cause: 它的加载脚本从 Hub 以外的站点下载数据。通常是文件已被移动或删除，或该站点宕机、在当前网络下无法访问。
    fix:
      - 在浏览器中打开该地址。如果已失效，请改用文件托管在 Hub 上的副本，并在数据集的 Community 页告知维护者。
  examples:
    match:
      - 'ConnectionError: Couldn''t reach http://example.org/corpus.zip (error 403)'
    no_match:
      - 'ConnectionError: Couldn''t reach the printer'

- id: datasets-no-examples
  title: The dataset's builder produced no rows
  keywords: [example when writing]
  when:
    message: 'Please pass .features. or at least one example when writing data'
  cause: >-
    With no rows there is nothing to infer the columns from. Usually a file or split is empty, the
    generator yields nothing, or no file has the expected extension.
  fix:
    - Check each of the `data_files`, and run the generator on its own.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: 数据集构建过程没有产生任何样本
    cause: 没有样本就无法推断各列。通常是某个文件或 split 为空、生成器没有产出，或没有扩展名符合要求的文件。
    fix:
      - 逐个检查 `data_files`，并单独运行一遍生成器。
  examples:
    match:
      - 'datasets.arrow_writer.SchemaInferenceError: Please pass `features` or at least one example when writing data'
    no_match:
      - 'ValueError: Please pass a name'

- id: datasets-hash-pickle
  title: '`datasets` cannot pickle the function or its arguments'
  keywords: [cannot pickle, explicitly not supported]
  when:
    message: 'cannot pickle|Pickling client objects is explicitly not supported'
    frame: 'datasets/fingerprint\.py:'
  cause: >-
    It pickles them to name the cache, so usually a captured client, generator object or compiled
    model is in the way.
  fix:
    - >-
      Create that object inside the function, and give `from_generator` a function rather than a
      running generator.
  labels: [api-usage, huggingface]
  confidence: medium
  zh:
    title: '`datasets` 无法序列化该函数或其参数'
    cause: 它通过序列化来生成缓存标识，所以通常是函数捕获的客户端、生成器对象或编译后的模型无法序列化。
    fix:
      - 在函数内部创建该对象；给 `from_generator` 传入函数，而不是已经在运行的生成器。
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/datasets/fingerprint.py", line 12, in hash
        TypeError: cannot pickle 'generator' object
    no_match:
      - 'TypeError: cannot pickle ''generator'' object'

- id: datasets-json-unreadable
  title: The file is not in the JSON layout that the loader reads
  keywords: [json parse error]
  when:
    message: 'JSON parse error: (?:Invalid value|Missing a|The document)'
  cause: >-
    It expects one object on each line, or a single list of objects. Usually the records are nested
    under a key, a line is malformed, or a file that is not JSON was picked up.
  fix:
    - >-
      For nested records pass `field="..."`. Otherwise name the files in `data_files=`, and check
      each line with `json.loads`.
  labels: [data, huggingface]
  confidence: medium
  zh:
    title: 文件不是加载器能读取的 JSON 结构
    cause: 加载器要求每行一个对象，或整个文件是一个对象列表。通常是记录嵌套在某个键之下、某一行格式有误，或读到了并非 JSON 的文件。
    fix:
      - 记录是嵌套的，请传入 `field="..."`；否则用 `data_files=` 明确指定文件，并用 `json.loads` 逐行检查。
  examples:
    match:
      - 'pyarrow.lib.ArrowInvalid: JSON parse error: Invalid value. in row 7'
    no_match:
      - 'pyarrow.lib.ArrowInvalid: JSON parse error: Column(/id) changed from number to string in row 3'

- id: datasets-overwrite-itself
  title: The dataset is being saved over its own files
  keywords: [overwrite itself]
  when:
    message: 'Tried to overwrite .{1,400} but a dataset can.t overwrite itself'
  cause: A loaded dataset is memory-mapped, so it still reads from that folder while it writes.
  fix:
    - Save to a new folder, and swap the folders once the dataset is closed.
  labels: [api-usage, huggingface]
  confidence: high
  zh:
    title: 数据集正被保存到它自己的文件上
    cause: 已加载的数据集使用内存映射，写入的同时仍在读取该目录。
    fix:
      - 保存到新目录，待数据集关闭后再替换原目录。
  examples:
    match:
      - 'PermissionError: Tried to overwrite /data/reviews but a dataset can''t overwrite itself.'
    no_match:
      - 'PermissionError: Tried to overwrite a read-only file'

- id: datasets-needs-torchcodec
  title: '`datasets` 4 decodes media with TorchCodec'
  keywords: [torchcodec]
  when:
    message: 'To support (?:de|en)coding (?:audio|video)s?(?: data)?, please install .torchcodec'
  cause: It replaced soundfile and librosa, and needs FFmpeg and a release that matches PyTorch.
  fix:
    - Install the `torchcodec` for your PyTorch along with FFmpeg, or install `datasets<4`.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: '`datasets` 4 改用 TorchCodec 解码音视频'
    cause: 它取代了 soundfile 和 librosa，需要 FFmpeg，且版本必须与 PyTorch 匹配。
    fix:
      - 安装与 PyTorch 匹配的 `torchcodec` 以及 FFmpeg，或安装 `datasets<4`。
  examples:
    match:
      - 'ImportError: To support decoding audio data, please install ''torchcodec''.'
    no_match:
      - 'ImportError: To support decoding images, please install ''Pillow''.'

- id: datasets-metrics-removed
  title: Metrics moved out of `datasets`
  keywords: [import name, has no attribute]
  when:
    message: 'cannot import name .(?:load|list)_metrics?. from .datasets|module .datasets. has no attribute .(?:load|list)_metric'
  cause: Version 3 removed them in favour of the `evaluate` library.
  fix:
    - Run `pip install evaluate` and call `evaluate.load`, or install `datasets<3`.
  labels: [version-mismatch, huggingface]
  confidence: high
  supersedes: [python-import-name-mismatch]
  zh:
    title: 指标功能已从 `datasets` 中移出
    cause: 3.0 版移除了这些功能，改由 `evaluate` 库提供。
    fix:
      - 运行 `pip install evaluate` 并改用 `evaluate.load`，或安装 `datasets<3`。
  examples:
    match:
      - 'ImportError: cannot import name ''load_metric'' from ''datasets'''
    no_match:
      - 'ImportError: cannot import name ''load_widget'' from ''datasets'''
