# Node.js, Go and Rust.

- id: node-openssl-3
  title: An old build tool uses a hash that OpenSSL 3 has retired
  keywords: [digital envelope routines]
  when:
    message: 'digital envelope routines::(?:unsupported|initialization error)'
  cause: Node 17 and later ship OpenSSL 3, which has no MD4 by default, and webpack 4 uses it.
  fix:
    - Upgrade to webpack 5, or build with `NODE_OPTIONS=--openssl-legacy-provider`.
  labels: [version-mismatch]
  confidence: high
  zh:
    title: 旧版构建工具使用了 OpenSSL 3 已停用的哈希算法
    cause: Node 17 起内置 OpenSSL 3，默认不再提供 MD4，而 webpack 4 仍在使用它。
    fix:
      - 升级到 webpack 5，或在构建时设置 `NODE_OPTIONS=--openssl-legacy-provider`。
  examples:
    match:
      - |
        Error: error:0308010C:digital envelope routines::unsupported
            at new Hash (node:internal/crypto/hash:71:19)
    no_match:
      - |
        Error: unsupported
            at run (/app/index.js:7:19)

- id: node-heap
  title: Node reached its heap limit
  keywords: [javascript heap out]
  when:
    message: 'JavaScript heap out of memory'
  cause: >-
    V8 has its own limit of a few gigabytes, whatever the machine has. Usually a large build or
    input needs more; steady growth points to a leak.
  fix:
    - >-
      Raise it with `NODE_OPTIONS=--max-old-space-size=8192`. If it fills again, take a heap
      snapshot.
  labels: [out-of-memory]
  confidence: medium
  zh:
    title: Node 的堆内存达到上限
    cause: 无论机器有多少内存，V8 都有自己几 GB 的上限。通常是构建或输入太大；如果持续增长则可能是泄漏。
    fix:
      - 用 `NODE_OPTIONS=--max-old-space-size=8192` 调大上限。如果再次占满，请获取堆快照。
  examples:
    match:
      - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'
    no_match:
      - |
        RangeError: Maximum call stack size exceeded
            at run (/app/index.js:7:19)

- id: node-addon-version
  title: A native add-on does not fit this Node
  keywords:
    - different node.js version
    - module did not self-register
    - locate the bindings
    - cannot find module
    - could not be found
  when:
    message: 'compiled against a different Node\.js version|Module did not self-register|Could not locate the bindings file|Cannot find module .[^''"]{0,200}\.node[''"’]|could not be found\. \S{0,300}\.node\b'
  cause: >-
    Usually it was built for another Node or Electron version or another platform, or its install
    script did not run.
  fix:
    - >-
      Delete `node_modules` and install again on this machine, or run `npm rebuild`
      (`electron-rebuild` for Electron).
  labels: [installation]
  confidence: medium
  zh:
    title: 原生模块与当前 Node 不匹配
    cause: 通常是它针对另一个 Node、Electron 版本或其他平台编译，或其安装脚本没有执行。
    fix:
      - 删除 `node_modules` 后在本机重新安装，或执行 `npm rebuild`（Electron 用 `electron-rebuild`）。
  examples:
    match:
      - |
        Error: The module '/app/addon.node' was compiled against a different Node.js version using NODE_MODULE_VERSION 108.
            at Module._extensions..node (node:internal/modules/cjs/loader:1340:18)
    no_match:
      - |
        Error: The module is closed
            at run (/app/index.js:7:19)

- id: node-package-missing
  title: Node cannot resolve a package
  keywords: [cannot find]
  when:
    message: 'Cannot find (?:module|package) [''"‘](?<package>@?[a-z][\w.-]*(?:/[\w.-]+)?)[''"’]'
  cause: >-
    Usually {package} is not installed in this project. If it is, the file that `main` in its
    `package.json` names is missing, which is a fault of that release or of a skipped build step.
  fix:
    - Look for it in `node_modules`. If it is absent, install it and list it under `dependencies`.
    - If it is there without its main file, install the previous or the latest version.
  labels: [installation]
  confidence: medium
  zh:
    title: Node 无法解析某个包
    cause: 通常是本项目没有安装 {package}。如果已经安装，则是其 `package.json` 中 `main` 指向的文件不存在，原因在于该版本发布有误或跳过了构建步骤。
    fix:
      - 在 `node_modules` 中查找它。如果没有，请安装并写入 `dependencies`。
      - 如果有但缺少入口文件，请安装上一个或最新的版本。
  examples:
    match:
      - |
        Error: Cannot find module 'express'
            at Module._load (node:internal/modules/cjs/loader:1051:27)
    no_match:
      - |
        Error: Cannot find module './routes'
            at Module._load (node:internal/modules/cjs/loader:1051:27)

- id: node-module-system
  title: ES modules and CommonJS are mixed
  keywords: [require() of es, must use import, import statement outside, es module scope]
  when:
    message: 'require\(\) of ES [Mm]odule|Must use import to load ES Module|Cannot use import statement outside a module|is not defined in ES module scope'
  cause: >-
    Usually a dependency became ESM-only, or `"type"` in `package.json` does not suit this file's
    syntax. If the file is under `node_modules`, that package was published so.
  fix:
    - >-
      Load it with `import`, or use Node 22.12 or later, which can `require` it. Name your own files
      `.mjs` or `.cjs` to state their kind.
    - For a package's file, try its latest or its previous release.
  labels: [configuration]
  confidence: medium
  zh:
    title: 混用了 ES 模块和 CommonJS
    cause: 通常是某个依赖改成了纯 ESM，或 `package.json` 的 `"type"` 与该文件的语法不符。如果文件在 `node_modules` 下，则是该包发布时就如此。
    fix:
      - 用 `import` 加载，或使用可以 `require` 它的 Node 22.12 及以上版本。自己的文件可用 `.mjs` 或 `.cjs` 后缀标明类型。
      - 如果是依赖包的文件，请尝试它的最新版本或上一个版本。
  examples:
    match:
      - |
        Error [ERR_REQUIRE_ESM]: require() of ES Module /app/node_modules/chalk/index.js from /app/cli.js not supported.
            at Object.run (/app/cli.js:1:15)
    no_match:
      - |
        Error: require is slow
            at run (/app/index.js:7:19)

- id: node-dependency-untranspiled
  title: A package's ES module was loaded as CommonJS
  keywords: [outside a module]
  when:
    message: 'Cannot use import statement outside a module'
    log: 'node.modules[/\\](?<package>(?:@[\w.-]+[/\\])?[\w.-]+)[/\\](?:(?!node.modules)\S){1,200}\.js:\d+(?![:\d)])'
  supersedes: [node-module-system]
  cause: >-
    The `import` line is inside {package}, not in your code. Usually that release points `main` at a
    build that is meant for bundlers.
  fix:
    - >-
      Install the latest or the previous release of {package}, or require its CommonJS build
      directly if it ships one.
    - Under Jest, let it be transformed by leaving it out of `transformIgnorePatterns`.
  labels: [installation]
  confidence: medium
  zh:
    title: 依赖包的 ES 模块被当作 CommonJS 加载
    cause: 出错的 `import` 在 {package} 内部，不在你的代码中。通常是该版本的 `main` 指向了供打包工具使用的构建产物。
    fix:
      - 安装 {package} 的最新版本或上一个版本；如果它带有 CommonJS 构建，也可以直接引用。
      - 使用 Jest 时，把它排除在 `transformIgnorePatterns` 之外，使其得到转换。
  examples:
    match:
      - |
        /srv/shop/node_modules/@acme/charts/dist/index.js:1
        import { scale } from './scale';
        ^^^^^^

        SyntaxError: Cannot use import statement outside a module
            at wrapSafe (node:internal/modules/cjs/loader:1281:20)
    no_match:
      - |
        /srv/shop/server.js:1
        import { scale } from './scale';
        ^^^^^^

        SyntaxError: Cannot use import statement outside a module
            at wrapSafe (node:internal/modules/cjs/loader:1281:20)

- id: go-concurrent-map
  title: Two goroutines used one map at once
  keywords: [concurrent map]
  when:
    message: 'concurrent map (?:writes|read and map write|iteration and map write)'
  cause: >-
    This is a data race in the program, not a problem with its input, and `recover` cannot catch it.
    The stack shows only one side.
  fix:
    - >-
      Build with `-race` to find the other, and guard the map with a mutex or copy it before
      sharing.
  labels: [api-usage]
  confidence: high
  zh:
    title: 两个 goroutine 同时访问了同一个 map
    cause: 这是程序中的数据竞争，与输入无关，`recover` 也无法捕获。调用栈只显示了其中一方。
    fix:
      - 用 `-race` 构建以找到另一方，并用互斥锁保护该 map，或在共享前复制一份。
  examples:
    match:
      - |
        fatal error: concurrent map writes

        goroutine 18 [running]:
        main.add(0x1)
        	/src/main.go:12 +0x24
    no_match:
      - |
        panic: assignment to entry in nil map

        goroutine 1 [running]:
        main.add(0x1)
        	/src/main.go:12 +0x24

- id: rust-tokio-runtime
  title: Async code ran in the wrong Tokio context
  keywords: [no reactor running, runtime from within, context where blocking]
  when:
    message: 'there is no reactor running|Cannot start a runtime from within a runtime|Cannot drop a runtime in a context where blocking is not allowed'
  cause: >-
    Usually a blocking wrapper such as `block_on` or `reqwest::blocking` is called from async code,
    or a Tokio type is used on a thread with no runtime.
  fix:
    - >-
      Use the async API with `.await`, or move the blocking call into `spawn_blocking`. On other
      threads, enter the runtime through its `Handle`.
  labels: [api-usage]
  confidence: medium
  zh:
    title: 异步代码运行在了错误的 Tokio 上下文中
    cause: 通常是在异步代码中调用了 `block_on`、`reqwest::blocking` 等阻塞封装，或在没有运行时的线程上使用了 Tokio 的类型。
    fix:
      - 改用异步 API 并 `.await`，或把阻塞调用放进 `spawn_blocking`。在其他线程上请通过 `Handle` 进入运行时。
  examples:
    match:
      - |
        thread 'main' panicked at src/main.rs:9:5:
        Cannot start a runtime from within a runtime.
    no_match:
      - |
        thread 'main' panicked at src/main.rs:9:5:
        explicit panic

- id: rust-char-boundary
  title: A string was cut in the middle of a character
  keywords: [a char boundary]
  when:
    message: 'byte index \d+ is not a char boundary'
  cause: >-
    The code slices by byte offset, which fails on non-ASCII text such as Chinese or emoji. The text
    is valid; the slicing needs a fix.
  fix:
    - Take offsets from `char_indices`, or step back until `is_char_boundary` holds.
  labels: [api-usage]
  confidence: high
  zh:
    title: 字符串在一个字符的中间被截断
    cause: 代码按字节偏移切片，遇到中文、emoji 等非 ASCII 文本就会失败。文本本身没有问题，需要修改的是切片逻辑。
    fix:
      - 用 `char_indices` 获取偏移，或向前回退到 `is_char_boundary` 成立的位置。
  examples:
    match:
      - |
        thread 'main' panicked at src/main.rs:9:5:
        byte index 10 is not a char boundary; it is inside 'é' (bytes 9..11)
    no_match:
      - |
        thread 'main' panicked at src/main.rs:9:5:
        byte index 10 is out of bounds
