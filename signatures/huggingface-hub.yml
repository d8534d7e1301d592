# Finding and downloading models and datasets on the Hugging Face Hub.

- id: hub-unreachable
  title: The Hugging Face Hub cannot be reached
  keywords: [huggingface, hf-mirror, hf.co, on the hub, the requested files]
  when:
    message:
      - '[Cc]ouldn.t connect to .https?://(?:huggingface\.co|hf-mirror)|Couldn.t reach .{0,200}(?:on the Hub|huggingface)|host=.(?:[\w-]+\.)*(?:huggingface|hf)\.co\b'
      - 'cannot find the requested files in the (?:local|disk) cache|error happened while trying to locate the files? on the Hub'
  unless:
    message: 'CERTIFICATE.VERIFY'
  supersedes: [network-download-unreachable, network-name-lookup, network-closed-by-server]
  cause: >-
    The files are not in the cache and the download failed. Usually the machine has no internet
    access, or a firewall or proxy blocks huggingface.co.
  fix:
    - Set `HTTPS_PROXY`, or point `HF_ENDPOINT` at a mirror that you trust.
    - Or download the files elsewhere, pass their folder, and set `HF_HUB_OFFLINE=1`.
  labels: [network, huggingface]
  confidence: medium
  zh:
    title: 无法连接 Hugging Face Hub
    cause: 缓存中没有这些文件，下载也失败了。通常是机器无法访问外网，或 huggingface.co 被防火墙、代理拦截。
    fix:
      - 设置 `HTTPS_PROXY`，或把 `HF_ENDPOINT` 指向可信的镜像。
      - 也可以在别处下载好文件，传入本地目录并设置 `HF_HUB_OFFLINE=1`。
  examples:
    match:
      - 'OSError: We couldn''t connect to ''https://huggingface.co'' to load this file, couldn''t find it in the cached files'
    no_match:
      - 'OSError: We couldn''t connect to the database'

- id: hub-gated
  title: The repository is gated
  keywords: [cannot access gated repo, trying to access, is a gated dataset, is restricted]
  when:
    message: 'Cannot access gated repo|trying to access a gated repo|is a gated dataset|Access to (?:model|dataset) \S+ is restricted'
  supersedes: [hub-repository-not-found, hub-forbidden]
  cause: >-
    It can be downloaded only with the token of an account that has accepted its licence and been
    granted access.
  fix:
    - >-
      Request access on its Hub page, then log in with `hf auth login` or set `HF_TOKEN`, also
      inside any container.
    - A fine-grained token needs the permission to read gated repositories.
  labels: [network, huggingface]
  confidence: high
  zh:
    title: 该仓库需要申请访问权限
    cause: 只有已接受许可协议并获得授权的账号，才能用自己的 token 下载它。
    fix:
      - 在其 Hub 页面申请访问，然后用 `hf auth login` 登录或设置 `HF_TOKEN`（容器内同样需要）。
      - 细粒度 token 需要勾选读取受限仓库的权限。
  examples:
    match:
      - 'OSError: You are trying to access a gated repo.'
      - 'requests.exceptions.HTTPError: 403 Client Error: Forbidden for url: https://huggingface.co/api/models/acme/tagger. Cannot access gated repo'
    no_match:
      - 'OSError: You are trying to access a closed file'

- id: hub-repository-not-found
  title: No such repository is visible on the Hub
  keywords:
    - repository not found
    - valid model identifier
    - cannot be accessed
    - 'for url: https://huggingface.co/api'
  when:
    message: 'Repository Not Found for url|is not a local folder and is not a valid model identifier|doesn.t exist on the Hub or cannot be accessed|40[14] Client Error.{0,80}for url: https://huggingface\.co/api/'
  cause: >-
    Usually the name is misspelt, the repository is private and no valid token was sent, or a local
    folder that does not exist was taken for a Hub name.
  fix:
    - Check the `owner/name` in a browser, or give a local folder by its absolute path.
    - >-
      For a private repository, log in with `hf auth login`. An expired token fails on public ones
      too.
  labels: [model-file, huggingface]
  confidence: medium
  zh:
    title: 在 Hub 上找不到该仓库
    cause: 通常是名称拼写有误、仓库为私有而没有提供有效的 token，或不存在的本地目录被当成了 Hub 上的名称。
    fix:
      - 在浏览器中核对 `owner/name`；本地目录请使用绝对路径。
      - 私有仓库请先用 `hf auth login` 登录。token 过期时连公开仓库也会失败。
  examples:
    match:
      - 'OSError: acme/tiny is not a local folder and is not a valid model identifier listed on ''https://huggingface.co/models'''
    no_match:
      - 'OSError: acme is not a local user'

- id: hub-local-path
  title: A local model path does not exist
  keywords: [be in the form, use alphanumeric chars, incorrect path_or_model_id]
  when:
    message: 'Repo id must (?:be in the form|use alphanumeric chars)|Incorrect path_or_model_id'
  cause: >-
    A path that is not an existing folder is treated as a Hub name, so usually the folder does not
    exist where this process runs.
  fix:
    - >-
      Check the path from the working directory, or use an absolute one. In a container, mount the
      folder and use the path inside it.
  labels: [model-file, huggingface]
  confidence: medium
  zh:
    title: 本地模型路径不存在
    cause: 路径不是已存在的目录时会被当作 Hub 上的名称，所以通常是该目录在进程运行的位置并不存在。
    fix:
      - 以当前工作目录为起点核对路径，或改用绝对路径。在容器中请挂载该目录并使用容器内的路径。
  examples:
    match:
      - 'huggingface_hub.errors.HFValidationError: Repo id must be in the form ''repo_name'' or ''namespace/repo_name'': ''/models/qwen/7b''.'
    no_match:
      - 'ValueError: Repo is dirty'

- id: hub-file-missing
  title: The model's folder lacks a needed file
  keywords:
    - does not appear to have
    - error no file named
    - t load
    - unrecognized model in
    - supported config format
    - model weights with
  when:
    message:
      - 'does not appear to have a file named|Error no file named \S+.{0,200}found in directory|Can.t load (?:the )?(?:tokenizer|config\w*|model|image processor|feature extractor|weights) (?:for|of) .'
      - 'Unrecognized model in .{1,300}Should have a .model_type. key|No supported config format found|Cannot find any model weights with'
  cause: >-
    Usually the download is incomplete, the path is one level off, or it holds only a LoRA adapter,
    a GGUF file or a training checkpoint rather than a full model.
  fix:
    - >-
      Check that `config.json`, the weights and the tokenizer files lie directly in it, and download
      what is missing.
    - For an adapter, load the base model first or merge the two.
  labels: [model-file, huggingface]
  confidence: medium
  zh:
    title: 模型目录中缺少必要的文件
    cause: 通常是下载不完整、路径差了一级，或其中只有 LoRA 适配器、GGUF 文件或训练检查点，而不是完整的模型。
    fix:
      - 确认 `config.json`、权重和分词器文件都直接位于该目录下，并补齐缺少的文件。
      - 如果是适配器，请先加载基座模型，或把两者合并。
  examples:
    match:
      - 'OSError: out/run1 does not appear to have a file named config.json.'
    no_match:
      - 'OSError: out does not appear to be a git repository'

- id: hub-rate-limit
  title: The Hub is limiting this client's requests
  keywords: [huggingface.co]
  when:
    message: '429 (?:Client Error|Too Many Requests).{0,120}huggingface\.co'
  cause: >-
    Too many requests came from this address or account. Anonymous clients get the lowest limit, and
    each worker of a job counts.
  fix:
    - Log in or set `HF_TOKEN`. Download once, then run the workers with `HF_HUB_OFFLINE=1`.
  labels: [network, huggingface]
  confidence: high
  zh:
    title: 请求被 Hub 限流
    cause: 来自该地址或账号的请求过多。匿名访问的限额最低，而且作业中的每个进程都会计入。
    fix:
      - 登录或设置 `HF_TOKEN`。先下载一次，再让各进程在 `HF_HUB_OFFLINE=1` 下运行。
  examples:
    match:
      - 'huggingface_hub.errors.HfHubHTTPError: 429 Client Error: Too Many Requests for url: https://huggingface.co/api/models/a/b'
    no_match:
      - 'HTTPError: 429 Client Error: Too Many Requests for url: https://example.org/a'

- id: hub-server-error
  title: The Hub answered with a server error
  keywords: [server error]
  when:
    message: '50[0234] Server Error.{0,80}for url:? .?https://(?:[\w-]+\.)*(?:huggingface|hf)\.co'
  cause: The fault is on the Hub's side, and usually passes.
  fix:
    - >-
      Try again later; finished files are kept. If it lasts, check the Hub's status page and quote
      the request id.
  labels: [network, huggingface]
  confidence: medium
  zh:
    title: Hub 返回了服务端错误
    cause: 问题出在 Hub 一侧，通常是暂时的。
    fix:
      - 稍后重试，已完成的文件会保留。如果持续出现，请查看 Hub 的状态页并附上 request id。
  examples:
    match:
      - 'HfHubHTTPError: 504 Server Error: Gateway Time-out for url: https://huggingface.co/api/datasets/a/b'
    no_match:
      - 'HTTPError: 502 Server Error: Bad Gateway for url: https://example.org/a'

- id: hub-api-removed
  title: '`huggingface_hub` is newer than the library that uses it'
  keywords: [cannot import name, unexpected keyword argument]
  when:
    message:
      - 'cannot import name .(?<name>cached_download|HfFolder|url_to_filename|DatasetFilter|ModelFilter|Repository). from .huggingface.hub'
      - '(?:hf_hub|snapshot)_download\(\) got an unexpected keyword argument .(?<name>use_auth_token)'
  supersedes: [python-import-name-mismatch]
  cause: >-
    {name} was removed from `huggingface_hub`, and the caller (often an old diffusers or
    sentence-transformers) still uses it.
  fix:
    - >-
      Upgrade the caller, or downgrade `huggingface_hub`: below 0.26 for `cached_download`, below
      1.0 for `HfFolder` and `use_auth_token`.
  labels: [version-mismatch, huggingface]
  confidence: high
  zh:
    title: '`huggingface_hub` 比调用它的库更新'
    cause: '`huggingface_hub` 已移除 {name}，而调用方（多为旧版 diffusers 或 sentence-transformers）仍在使用它。'
    fix:
      - 升级调用方，或降级 `huggingface_hub`：`cached_download` 需低于 0.26，`HfFolder` 和 `use_auth_token` 需低于 1.0。
  examples:
    match:
      - 'ImportError: cannot import name ''cached_download'' from ''huggingface_hub'' (/venv/lib/python3.10/site-packages/huggingface_hub/__init__.py)'
    no_match:
      - 'ImportError: cannot import name ''cached_download'' from ''helpers'''

- id: safetensors-damaged
  title: The safetensors file is incomplete or is not a model
  keywords: [error while deserializing header, headertoolarge, metadataincompletebuffer]
  when:
    message: '(?i)Error while deserializing header|HeaderTooLarge|MetadataIncompleteBuffer'
  cause: >-
    Its header cannot be read: the file is a Git LFS pointer, an error page, or a truncated or
    corrupt download.
  fix:
    - >-
      Compare its size with the source, then delete it and download it again (`git lfs pull` in a
      clone).
  labels: [model-file, huggingface]
  confidence: high
  zh:
    title: safetensors 文件不完整或并非模型文件
    cause: 文件头无法解析：它可能是 Git LFS 指针、错误页面，或是被截断、损坏的下载文件。
    fix:
      - 与源文件对比大小，删除后重新下载（git 克隆的仓库请执行 `git lfs pull`）。
  examples:
    match:
      - 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
    no_match:
      - 'ValueError: Error while serializing'

- id: tokenizers-file-newer
  title: '`tokenizer.json` is newer than the tokenizers library'
  keywords: [variant of untagged]
  when:
    message: 'did not match any variant of untagged enum (?:Model|\w*PreTokenizer\w*?|Normalizer|Decoder|PostProcessor)Wrapper'
  cause: >-
    Usually a newer `tokenizers` wrote the file in a form that this older version cannot parse
    (merges changed in 0.20).
  fix:
    - Upgrade `tokenizers` and `transformers`, or the crate that the program is built with.
  labels: [version-mismatch, huggingface]
  confidence: medium
  zh:
    title: '`tokenizer.json` 比 tokenizers 库更新'
    cause: 通常是该文件由较新的 `tokenizers` 写出，当前的旧版本无法解析（0.20 修改了 merges 的格式）。
    fix:
      - 升级 `tokenizers` 和 `transformers`，或升级程序所依赖的 crate。
  examples:
    match:
      - 'Exception: data did not match any variant of untagged enum ModelWrapper at line 757443 column 3'
    no_match:
      - 'Exception: data did not match any variant of untagged enum Reply'

- id: sentencepiece-model-damaged
  title: The tokenizer's model file cannot be read
  keywords: [sentencepiece_processor.cc, parse modelproto from]
  when:
    message: 'sentencepiece_processor\.cc.{0,60}ParseFromArray|could not parse ModelProto from'
  cause: >-
    Usually `tokenizer.model` is a Git LFS pointer or a partial download, or the model (Llama 3,
    say) does not use SentencePiece.
  fix:
    - Check the file's size and download it again, and load it with `AutoTokenizer`.
  labels: [model-file, huggingface]
  confidence: medium
  zh:
    title: 分词器的模型文件无法读取
    cause: 通常是 `tokenizer.model` 只是 Git LFS 指针或下载不完整，或该模型（如 Llama 3）并不使用 SentencePiece。
    fix:
      - 检查文件大小并重新下载，并用 `AutoTokenizer` 加载。
  examples:
    match:
      - 'RuntimeError: Internal: could not parse ModelProto from llama/tokenizer.model'
    no_match:
      - 'RuntimeError: could not parse the date'

- id: hub-forbidden
  title: The token lacks permission for this request
  keywords: ['403 client error', '403 forbidden']
  when:
    message: '403 (?:Client Error|Forbidden).{0,400}https://huggingface\.co/api/'
  unless:
    message: 'gated|is restricted|storage'
  cause: >-
    Usually it is a read-only or fine-grained token, or the repository belongs to a user or
    organisation that this account cannot write to.
  fix:
    - >-
      Check the account with `hf auth whoami` and the namespace in the repository's id, and log in
      with a token that can write there. `HF_TOKEN` overrides a saved login.
  labels: [network, huggingface]
  confidence: medium
  zh:
    title: 令牌没有执行该请求的权限
    cause: 通常是使用了只读或细粒度令牌，或仓库属于当前账号无权写入的用户或组织。
    fix:
      - 用 `hf auth whoami` 确认账号，检查仓库 id 中的命名空间，并用有写权限的令牌登录。注意 `HF_TOKEN` 会覆盖已保存的登录信息。
  examples:
    match:
      - 'requests.exceptions.HTTPError: 403 Client Error: Forbidden for url: https://huggingface.co/api/repos/create'
    no_match:
      - 'requests.exceptions.HTTPError: 403 Client Error: Forbidden for url: https://example.org/api/items'

- id: hub-concurrent-commit
  title: Two commits to the Hub collided
  keywords: [precondition failed, commit has happened, another commit operation]
  when:
    message: '412 Client Error.{0,200}huggingface\.co/api/\S+/commit|A commit has happened since|Another commit operation is in progress'
  cause: >-
    The branch moved while this commit was being made, usually because several workers upload to one
    repository.
  fix:
    - 'Retry, and let one process commit: `upload_folder` sends many files in a single commit.'
  labels: [network, huggingface]
  confidence: medium
  zh:
    title: 向 Hub 的两次提交发生冲突
    cause: 本次提交期间分支已被更新，通常是多个进程同时向一个仓库上传。
    fix:
      - 重试，并只让一个进程提交：`upload_folder` 可以在一次提交中上传多个文件。
  examples:
    match:
      - 'huggingface_hub.errors.HfHubHTTPError: 412 Client Error: Precondition Failed for url: https://huggingface.co/api/models/acme/tagger/commit/main'
    no_match:
      - 'requests.exceptions.HTTPError: 412 Client Error: Precondition Failed for url: https://example.org/items'

- id: hub-partial-download
  title: An interrupted download cannot be resumed
  keywords: ['416 client error']
  when:
    message: '416 Client Error.{0,120}(?:huggingface|hf\.co|cdn-lfs)'
  cause: >-
    Usually the partial file in the cache is already as long as the real one, because two processes
    wrote to it or a run was killed.
  fix:
    - >-
      Delete that model's `.incomplete` files from the cache or pass `force_download=True`, and
      download once before starting several workers.
  labels: [network, huggingface]
  confidence: medium
  zh:
    title: 中断的下载无法续传
    cause: 通常是缓存中的未完成文件已经达到或超过实际大小，原因是两个进程同时写入，或之前的运行被强行终止。
    fix:
      - 删除缓存中该模型的 `.incomplete` 文件，或传入 `force_download=True`；启动多个进程之前先单独下载一次。
  examples:
    match:
      - 'huggingface_hub.errors.HfHubHTTPError: 416 Client Error: Requested Range Not Satisfiable for url: https://cdn-lfs.hf.co/repos/ab/cd'
    no_match:
      - 'requests.exceptions.HTTPError: 416 Client Error: Requested Range Not Satisfiable for url: https://example.org/a'

- id: hub-xet-failed
  title: The Hub's Xet download failed
  keywords: [cas service error, cas client error]
  when:
    message: 'CAS (?:service|Client) [Ee]rror'
  unless:
    message: 'No space left|Disk quota'
  cause: >-
    Large files come from separate storage hosts over many connections. Usually a proxy, mirror or
    slow link breaks those, even though the Hub itself answers.
  fix:
    - Set `HF_HUB_DISABLE_XET=1` to download over plain HTTPS, or upgrade `hf_xet` and try again.
  labels: [network, huggingface]
  confidence: medium
  zh:
    title: 通过 Hub 的 Xet 通道下载失败
    cause: 大文件通过多个连接从单独的存储域名下载。通常是代理、镜像或较慢的网络中断了这些连接，即使 Hub 本身可以访问。
    fix:
      - 设置 `HF_HUB_DISABLE_XET=1` 改用普通 HTTPS 下载，或升级 `hf_xet` 后重试。
  examples:
    match:
      - 'RuntimeError: Data processing error: CAS service error : Request failed after 5 retries'
    no_match:
      - 'RuntimeError: Data processing error: bad row'
