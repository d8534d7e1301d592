# Java, Node, Go, Rust and .NET.

java with causes and a suppressed exception:
  type: java.io.FileNotFoundException
  message: vocab.txt (No such file or directory)
  function: java.io.FileInputStream.open0
  text: |
    12:00:01 WARN retrying after IOException
    Exception in thread "main" java.lang.IllegalStateException: tokenizer not ready
    	at demo.Server.start(Server.java:47)
    	at demo.Server.main(Server.java:12)
    	Suppressed: java.io.IOException: already closed
    		at demo.Pool.close(Pool.java:9)
    		... 1 more
    Caused by: java.io.FileNotFoundException: vocab.txt (No such file or directory)
    	at java.base/java.io.FileInputStream.open0(Native Method)
    	at demo.Vocab.load(Vocab.java:20)
    	... 2 more

java without a message:
  type: java.lang.NullPointerException
  message: ""
  function: demo.Vocab.<init>
  text: |
    java.lang.NullPointerException
    	at demo.Vocab.<init>(Vocab.java:20)
    	at demo.Server.main(Server.java:12)

java on android:
  type: java.lang.UnsatisfiedLinkError
  message: 'dlopen failed: library "libnet.so" not found'
  function: java.lang.Runtime.loadLibrary0
  text: |
    2024-03-01 10:00:00.123 4127-4127/demo.app E/AndroidRuntime: FATAL EXCEPTION: main
        Process: demo.app, PID: 4127
        java.lang.UnsatisfiedLinkError: dlopen failed: library "libnet.so" not found
            at java.lang.Runtime.loadLibrary0(Runtime.java:1077)
            at demo.app.MainActivity.onCreate(MainActivity.kt:21)

scala with an exception that is not named so:
  type: scala.MatchError
  message: None (of class scala.None$)
  function: demo.Job$.$anonfun$run$1
  text: |
    scala.MatchError: None (of class scala.None$)
    	at demo.Job$.$anonfun$run$1(Job.scala:31)
    	at scala.collection.Iterator.foreach(Iterator.scala:943)

node with a code:
  type: Error
  message: "[ERR_REQUIRE_ESM] require() of ES Module /ui/node_modules/pad/index.js not supported."
  function: Object.<anonymous>
  text: |
    /ui/run.js:3
    const pad = require("pad");
                ^

    Error [ERR_REQUIRE_ESM]: require() of ES Module /ui/node_modules/pad/index.js not supported.
        at new NodeError (node:internal/errors:405:5)
        at Object.<anonymous> (/ui/run.js:3:13) {
      code: 'ERR_REQUIRE_ESM'
    }

    Node.js v18.19.0

node with a cause:
  type: Error
  message: connect ECONNREFUSED 127.0.0.1:11434
  function: TCPConnectWrap.afterConnect
  text: |
    TypeError: fetch failed
        at node:internal/deps/undici/undici:12618:11
        at async ask (file:///ui/ask.mjs:4:15) {
      [cause]: Error: connect ECONNREFUSED 127.0.0.1:11434
          at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1555:16) {
        errno: -111
      }
    }

node 18 with a cause:
  type: Error
  message: getaddrinfo ENOTFOUND models
  function: GetAddrInfoReqWrap.onlookup
  text: |
    TypeError: fetch failed
        at Object.fetch (node:internal/deps/undici/undici:11576:11) {
      cause: Error: getaddrinfo ENOTFOUND models
          at GetAddrInfoReqWrap.onlookup [as oncomplete] (node:dns:107:26) {
        errno: -3008
      }
    }

browser:
  type: TypeError
  message: Cannot read properties of undefined (reading 'shape')
  function: predict
  text: |
    Uncaught (in promise) TypeError: Cannot read properties of undefined (reading 'shape')
        at predict (app.js?t=1700:31:18)
        at async HTMLButtonElement.onClick (app.js?t=1700:52:3)

node out of heap:
  type: FatalError
  message: JavaScript heap out of memory
  text: |
    <--- JS stacktrace --->

    FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
     1: 0xb7a940 node::Abort() [node]

go panic:
  type: panic
  message: "runtime error: index out of range [3] with length 3"
  function: example.org/pool.(*Planner).pick
  text: |
    level=info msg="recover from panic is on"
    panic: runtime error: index out of range [3] with length 3

    goroutine 1 [running]:
    example.org/pool.(*Planner).pick(...)
    	/src/pool/planner.go:88
    main.main()
    	/src/main.go:12 +0x1d
    exit status 2

go fatal error:
  type: panic
  message: concurrent map writes
  function: main.count
  not_under: [flatten]
  text: |
    fatal error: concurrent map writes

    goroutine 18 [running]:
    level=info msg="worker 3 is done"
    runtime.throw({0x4a1c2e?, 0x0?})
    	/usr/local/go/src/runtime/panic.go:992 +0x71 fp=0xc000 sp=0xc010 pc=0x42f1
    main.count(0xc0000a0000)
    	/src/main.go:9 +0x45
    created by main.main
    	/src/main.go:15 +0x33

go panic in a handler:
  type: panic
  message: assignment to entry in nil map
  function: main.(*Store).Put
  text: |
    2024/03/01 10:00:00 http: panic serving 127.0.0.1:50412: assignment to entry in nil map
    goroutine 34 [running]:
    net/http.(*conn).serve.func1()
    	/usr/local/go/src/net/http/server.go:1868 +0xb9
    panic({0x62a1c0?, 0x6d2f10?})
    	/usr/local/go/src/runtime/panic.go:920 +0x270
    main.(*Store).Put(0x0?, {0x67a1c2, 0x3})
    	/src/store.go:21 +0x2e

go signal in C code:
  type: SIGSEGV
  message: segmentation violation
  function: example.org/llm._Cfunc_decode
  text: |
    SIGSEGV: segmentation violation
    PC=0x7f82afedd860 m=8 sigcode=1
    signal arrived during cgo execution

    goroutine 7 [syscall]:
    runtime.cgocall(0x9b79c0, 0xc000521b00)
    	/usr/local/go/src/runtime/cgocall.go:157 +0x4b
    example.org/llm._Cfunc_decode(0x7f82, 0x1)
    	_cgo_gotypes.go:284 +0x4f

rust panic:
  type: panic
  message: 'called `Result::unwrap()` on an `Err` value: "no vocabulary"'
  function: chunker::vocab::open
  text: |
    thread 'main' panicked at src/vocab.rs:14:46:
    called `Result::unwrap()` on an `Err` value: "no vocabulary"
    stack backtrace:
       0: __rustc::rust_begin_unwind
                 at /rustc/9b00956/library/std/src/panicking.rs:645:5
       1: core::panicking::panic_fmt
                 at /rustc/9b00956/library/core/src/panicking.rs:72:14
       2: core::result::unwrap_failed
                 at /rustc/9b00956/library/core/src/result.rs:1654:5
       3: core::result::Result<T,E>::unwrap
                 at /rustc/9b00956/library/core/src/result.rs:1077:23
       4: chunker::vocab::open
                 at ./src/vocab.rs:14:5
       5: chunker::main
                 at ./src/main.rs:3:5
    note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.

rust full backtrace with crate hashes:
  type: panic
  message: called `Option::unwrap()` on a `None` value
  function: chunker::open
  text: |
    thread 'main' (4127) panicked at src/main.rs:4:9:
    called `Option::unwrap()` on a `None` value
    stack backtrace:
       0:     0x55d0e8c1a2f4 - std[e28293b1aa0f68bd]::backtrace_rs::backtrace::libunwind::trace
       1:     0x55d0e8c1a300 - core[c1f1a4ba060b9bfa]::fmt::write
       2:     0x55d0e8c1a400 - core[c1f1a4ba060b9bfa]::panicking::panic_fmt
       3:     0x55d0e8c1a500 - core[c1f1a4ba060b9bfa]::option::unwrap_failed
       4:     0x55d0e8c1a600 - <core[c1f1a4ba060b9bfa]::option::Option<u8>>::unwrap
       5:     0x55d0e8c1a700 - chunker[4b2f9a1c2e3d4f50]::open
       6:     0x55d0e8c1a800 - main

rust panic before 1.73:
  type: panic
  message: "index out of bounds: the len is 0 but the index is 0"
  ends: is 0
  text: |
    thread '<unnamed>' panicked at 'index out of bounds: the len is 0 but the index is 0', src/split.rs:31:9
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace

rustc internal error of 2014:
  type: panic
  message: cat_expr Errd
  function: middle::regionck::visit_expr
  text: |
    demo.rs:2:5: 2:9 error: internal compiler error: cat_expr Errd
    note: the compiler hit an unexpected failure path. this is a bug.
    task 'rustc' failed at 'Box<Any>', /src/libsyntax/diagnostic.rs:113

    stack backtrace:
       1:     0x7f78a55fd850 - rt::backtrace::imp::write::h5b05e7b061a35107Czt
       2:     0x7f78a561fa60 - unwind::begin_unwind_inner::h94df5b6ddb827493ywa
       3:     0x7f78a561fb60 - diagnostic::SpanHandler::span_bug::h81c25b6ddb827493ywa
       4:     0x7f78a561fc60 - middle::regionck::visit_expr::h11c25b6ddb827493ywa

rust panic under Python:
  type: panic
  message: no entry found for key
  text: |
    thread '<unnamed>' panicked at 'no entry found for key', src/models/mod.rs:36:66
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
    Traceback (most recent call last):
      File "save.py", line 9, in <module>
        tokenizer.save("out")
    pyo3_runtime.PanicException: no entry found for key

dotnet with an inner exception:
  type: System.DllNotFoundException
  message: Unable to load shared library 'net' or one of its dependencies.
  function: Gate.Native.Version
  text: |
    Unhandled exception. System.TypeInitializationException: The type initializer for 'Gate.Native' threw an exception.
     ---> System.DllNotFoundException: Unable to load shared library 'net' or one of its dependencies.
       at Gate.Native.Version()
       at Gate.Native..cctor()
       --- End of inner exception stack trace ---
       at Gate.Reader.Open(String file) in /src/Reader.cs:line 26
       at Program.<Main>$(String[] args) in /src/Program.cs:line 4

dotnet in German, through a throw helper:
  type: System.Collections.Generic.KeyNotFoundException
  message: Der angegebene Schlüssel war nicht im Wörterbuch angegeben.
  function: Gate.Reader.Label
  text: |
    System.Collections.Generic.KeyNotFoundException: Der angegebene Schlüssel war nicht im Wörterbuch angegeben.
       bei System.ThrowHelper.ThrowKeyNotFoundException()
       bei Gate.Reader.Label(Int32 id) in D:\src\Reader.cs:Zeile 40.
       bei Gate.Program.Main()

dotnet aggregate:
  type: System.Net.Http.HttpRequestException
  message: Connection refused (localhost:8080)
  function: Gate.Client.AskAsync
  text: |
    System.AggregateException: One or more errors occurred. (Connection refused (localhost:8080))
     ---> System.Net.Http.HttpRequestException: Connection refused (localhost:8080)
       at Gate.Client.AskAsync(String text)
    --- End of stack trace from previous location ---
       at Gate.Client.RunAsync()
       --- End of inner exception stack trace ---
       at System.Threading.Tasks.Task.Wait()

unity:
  type: NullReferenceException
  message: Object reference not set to an instance of an object
  function: Brain.Decide
  text: |
    NullReferenceException: Object reference not set to an instance of an object
    Brain.Decide () (at Assets/Scripts/Brain.cs:241)
    Academy.FixedUpdate () (at Assets/Scripts/Academy.cs:80)

rust backtrace alone:
  type: panic
  message: ""
  function: check::Rcx.Visitor::visit_item
  text: |
    stack backtrace:
       1:     0x7f78a55fd850 - sys::backtrace::write::h5b05e7b061a35107Czt
       2:     0x7f78a561fa60 - rt::unwind::begin_unwind_inner::h94df5b6ddb827493ywa
       3:     0x7f78a561fc60 - check::Rcx<'a, 'tcx>.Visitor<'v>::visit_item::h11c25b6ddb827493ywa

browser with a script from a CDN:
  type: Error
  message: Argument 'x' must be numeric
  function: unstack
  text: |
    Uncaught (in promise) Error: Argument 'x' must be numeric
        at unstack (net:17)
        at predict (net:17)

dotnet in Chinese, with the spaces that OCR drops:
  type: System.DllNotFoundException
  message: 无法加载 DLL
  function: Gate.Native.Version
  not_under: [json_escape, log_prefix, stacked_prefixes]
  text: |
    System.DllNotFoundException:无法加载 DLL“net”:找不到指定的模块。
    在Gate.Native.Version()
    在 Gate.Program.Main()
