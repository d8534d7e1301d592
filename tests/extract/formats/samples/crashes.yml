# Checks, assertions, signals, debuggers, sanitizers and crash reports.

glog check:
  type: CheckFailed
  message: "Check failed: error == cudaSuccess (2 vs. 0)  out of memory"
  function: caffe::SyncedMemory::mutable_gpu_data
  text: |
    I0821 03:29:06.000100  5791 solver.cpp:228] Iteration 0, loss = 2.3
    F0821 03:29:07.149883  5791 syncedmem.cpp:71] Check failed: error == cudaSuccess (2 vs. 0)  out of memory
    *** Check failure stack trace: ***
        @     0x7f20b1598f5d  google::LogMessage::Fail()
        @     0x7f20b159df1e  google::LogMessageFatal::~LogMessageFatal()
        @     0x7f20b1553b23  caffe::SyncedMemory::mutable_gpu_data()
        @     0x7f20b11fb57e  caffe::Net<>::Forward()
        @           0x40a1f4  main
        @              (nil)  (unknown)
    Aborted (core dumped)

glog fatal line with a process and a thread id:
  type: CheckFailed
  message: Could not connect to socket /tmp/run/sockets/raylet
  function: ray::raylet::RayletConnection::RayletConnection
  text: |
    F0528 06:24:31.960207 24475 24475 raylet_client.cc:78] Could not connect to socket /tmp/run/sockets/raylet
    *** Check failure stack trace: ***
        @     0x7f2cd19a6afd  google::LogMessage::Fail()
        @     0x7f2cd19a67d9  ray::RayLog::~RayLog()
        @     0x7f2cd19a5000  ray::raylet::RayletConnection::RayletConnection()

ray check with a stack of libraries:
  type: CheckFailed
  message: "Check failed: objects_valid"
  function: ray::core::TaskReceiver::HandleTask
  text: |
    [2024-03-01 10:00:00,123 C 4127 4127] direct_actor_transport.cc:153:  Check failed: objects_valid
    *** StackTrace Information ***
    /env/ray/_raylet.so(+0xfebc9a) [0x7f2cd19a6afd] ray::operator<<()
    /env/ray/_raylet.so(_ZN3ray6RayLogD1Ev+0x37) [0x7f2cd19a67d9] ray::RayLog::~RayLog()
    /env/ray/_raylet.so(+0x7a11b2) [0x7f2cd19a5000] ray::core::TaskReceiver::HandleTask()
    /lib/x86_64-linux-gnu/libc.so.6(clone+0x43) [0x7f2cd19a4000] __clone

check quoted in a sentence:
  type: CheckFailed
  message: "Check failed: dim_x == dim_y"
  ends: dim_y
  text: |
    Converting the second model stops with `Check failed: dim_x == dim_y` every time.

glog signal:
  type: SIGFPE
  message: SIGFPE (@0x7f6e21b7d4e2) received by PID 20417
  function: paddle::SoftmaxActivation::forward
  text: |
    *** Aborted at 1593659800 (unix time) try "date -d @1593659800" if you are using GNU date ***
    PC: @                0x0 (unknown)
    *** SIGFPE (@0x7f6e21b7d4e2) received by PID 20417 (TID 0x7f6d3bfff700) from PID 24; stack trace: ***
        @     0x7f6e8a1c5390 (unknown)
        @     0x7f6e21b7d4e2 paddle::SoftmaxActivation::forward()
        @     0x7f6e21b7d000 paddle::Layer::forwardActivation()
        @     0x7f6e8a1c0000 start_thread

absl signal:
  type: SIGSEGV
  message: SIGSEGV received at time=1700000000
  function: arrow::Buffer::CopySlice
  text: |
    *** SIGSEGV received at time=1700000000 on cpu 3 ***
    PC: @     0x7f6e21b7d4e2  (unknown)  arrow::Buffer::CopySlice()
        @     0x7f6e8a1c5390       3504  (unknown)
        @     0x7f6e21b7d000        144  arrow::Table::Slice()

open mpi signal:
  type: SIGSEGV
  message: "Signal: Segmentation fault (11)"
  function: ncclGroupEnd
  text: |
    [node7:04127] *** Process received signal ***
    [node7:04127] Signal: Segmentation fault (11)
    [node7:04127] Signal code: Address not mapped (1)
    [node7:04127] [ 0] /lib/x86_64-linux-gnu/libc.so.6(+0x42520)[0x7fae9e3b7000]
    [node7:04127] [ 1] /usr/lib/libnccl.so.2(ncclGroupEnd+0x16a)[0x7fae9e3b7b8b]
    [node7:04127] [ 2] ./ring(main+0x2a)[0x40a1f4]
    [node7:04127] *** End of error message ***

ucx signal:
  type: SIGBUS
  message: Caught signal 7
  function: ncclShmOpen
  text: |
    [node7:4127 :0:4127] Caught signal 7 (Bus error: nonexistent physical address)
    ==== backtrace (tid:   4127) ====
     0 0x0000000000014420 __funlockfile()  ???:0
     1 0x000000000004f8a1 ncclShmOpen()  misc/shmutils.cc:52
     2 0x000000000004f000 ncclCommInitRank()  init.cc:210
    =================================

uncaught exception:
  type: std::bad_alloc
  message: std::bad_alloc
  ends: bad_alloc
  text: |
    loading shard 3 of 8
    terminate called after throwing an instance of 'std::bad_alloc'
      what():  std::bad_alloc
    Aborted (core dumped)

uncaught exception on macOS:
  type: std::out_of_range
  message: "unordered_map::at: key not found"
  text: |
    libc++abi: terminating due to uncaught exception of type std::out_of_range: unordered_map::at: key not found
    zsh: abort      ./main -m net.gguf

uncaught opencv exception:
  type: cv::Exception
  message: "!ssize.empty() in function 'resize'"
  text: |
    terminate called after throwing an instance of 'cv::Exception'
      what():  OpenCV(4.5.4) ./modules/imgproc/src/resize.cpp:4051: error: (-215:Assertion failed) !ssize.empty() in function 'resize'

glibc assertion:
  type: CheckFailed
  message: Assertion `n > 0' failed
  function: Net::run
  text: |
    serve: src/net.cc:12: void Net::run(int): Assertion `n > 0' failed.
    Aborted (core dumped)

bsd assertion:
  type: CheckFailed
  message: "Assertion failed: (n > 0)"
  function: run
  text: |
    Assertion failed: (n > 0), function run, file net.cc, line 12.
    Abort trap: 6

cuda assertion:
  type: CheckFailed
  message: Assertion `t >= 0 && t < n_classes` failed
  function: nll_loss_forward_reduce_cuda_kernel_2d
  text: |
    ../aten/src/ATen/native/cuda/Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
    ../aten/src/ATen/native/cuda/Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [4,0,0] Assertion `t >= 0 && t < n_classes` failed.

ggml assertion:
  type: CheckFailed
  message: GGML_ASSERT(n_tokens > 0) failed
  function: llama_decode_impl
  text: |
    /src/llama.cpp:2636: GGML_ASSERT(n_tokens > 0) failed
    [New LWP 4128]
    0x00007f6e8a1c5390 in wait4 () from /lib/libc.so.6
    #0  0x00007f6e8a1c5390 in wait4 () from /lib/libc.so.6
    #1  0x00005555555a1000 in ggml_print_backtrace ()
    #2  0x00005555555a2000 in ggml_abort ()
    #3  0x00005555555a3000 in llama_decode_impl(llama_context&, llama_batch) ()
    #4  0x00005555555a4000 in main ()

heap corruption:
  type: SIGABRT
  message: "free(): invalid pointer"
  text: |
    epoch 3 done
    free(): invalid pointer
    Aborted (core dumped)

gdb:
  type: SIGSEGV
  message: SIGSEGV, Segmentation fault
  function: net::Layer::forward
  text: |
    [New Thread 0x7ffff3b4e700 (LWP 1907)]

    Thread 1 "serve" received signal SIGSEGV, Segmentation fault.
    0x0000555555555275 in net::Layer::forward (this=0x7fffffffe0af, p=0x0) at net.cc:4
    4	  return p[n];
    (gdb) bt
    #0  0x0000555555555275 in net::Layer::forward (this=0x7fffffffe0af, p=0x0) at net.cc:4
    #1  0x00005555555551d1 in main (argc=2, argv=0x7fffffffe1d8) at net.cc:5

gdb stopping in a function with no address and no backtrace:
  type: SIGSEGV
  message: SIGSEGV, Segmentation fault
  function: Tree::split
  not_under: [flatten]
  text: |
    Program received signal SIGSEGV, Segmentation fault.
    Tree::split (this=0x0, depth=3) at tree.cc:40
    40	  return left->size;

gdb on a core file, through abort:
  type: SIGABRT
  message: SIGABRT, Aborted
  function: Pool::release
  text: |
    Core was generated by `./serve'.
    Program terminated with signal SIGABRT, Aborted.
    #0  __GI_raise (sig=sig@entry=6) at ../sysdeps/unix/sysv/linux/raise.c:50
    (gdb) bt
    #0  __GI_raise (sig=sig@entry=6) at ../sysdeps/unix/sysv/linux/raise.c:50
    #1  0x00007ffff7a42859 in __GI_abort () at abort.c:79
    #2  0x00005555555551d1 in Pool::release(void*) ()
    #3  0x00005555555552d1 in main ()

lldb:
  type: SIGSEGV
  message: EXC_BAD_ACCESS (code=1, address=0x18)
  function: faiss::IndexFlat::search
  text: |
    Process 4127 stopped
    * thread #1, queue = 'com.apple.main-thread', stop reason = EXC_BAD_ACCESS (code=1, address=0x18)
        frame #0: 0x00000001f37d864c libfaiss.dylib`faiss::IndexFlat::search(long long, float const*) const + 76
    libfaiss.dylib`faiss::IndexFlat::search:
    ->  0x1f37d864c <+76>: ldr    x8, [x0, #0x18]
    (lldb) bt
    * thread #1, queue = 'com.apple.main-thread', stop reason = EXC_BAD_ACCESS (code=1, address=0x18)
      * frame #0: 0x00000001f37d864c libfaiss.dylib`faiss::IndexFlat::search(long long, float const*) const + 76
        frame #1: 0x0000000100003f50 serve`main at main.cc:9:3
        frame #2: 0x0000000180a1d0e0 dyld`start + 2360

address sanitizer:
  type: AddressSanitizer
  message: heap-use-after-free on address 0x602000000010
  function: Cache::get
  text: |
    =================================================================
    ==4127==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010 at pc 0x4aab24 bp 0x7ffc10 sp 0x7ffc08
    READ of size 4 at 0x602000000010 thread T0
        #0 0x4aab23 in Cache::get(int) /src/cache.cc:14:10
        #1 0x4aac00 in main /src/main.cc:9:3

    freed by thread T0 here:
        #0 0x49d1a2 in operator delete(void*) (/src/serve+0x49d1a2)
        #1 0x4aad00 in Cache::evict() /src/cache.cc:22:3

    SUMMARY: AddressSanitizer: heap-use-after-free /src/cache.cc:14:10 in Cache::get(int)

thread sanitizer:
  type: ThreadSanitizer
  message: data race
  function: Counter::add
  text: |
    WARNING: ThreadSanitizer: data race (pid=4127)
      Write of size 4 at 0x7b0400000000 by thread T1:
        #0 Counter::add(int) /src/counter.cc:8:9 (serve+0x4aab23)
        #1 worker(void*) /src/main.cc:5:3 (serve+0x4aac00)

undefined behaviour:
  type: UndefinedBehaviorSanitizer
  message: shift exponent 40 is too large
  text: |
    shift.c:4:12: runtime error: shift exponent 40 is too large for 32-bit type 'int'

macos crash report:
  type: SIGSEGV
  message: EXC_BAD_ACCESS (SIGSEGV) KERN_INVALID_ADDRESS
  function: __kmp_suspend_64
  text: |
    Process:               Python [4127]
    Crashed Thread:        3

    Exception Type:        EXC_BAD_ACCESS (SIGSEGV)
    Exception Codes:       KERN_INVALID_ADDRESS at 0x0000000000000010

    Termination Reason:    Namespace SIGNAL, Code 11 Segmentation fault: 11

    Thread 0::  Dispatch queue: com.apple.main-thread
    0   libsystem_kernel.dylib        	       0x180d5e06c __psynch_cvwait + 8
    1   libsystem_pthread.dylib       	       0x180d9b5fc _pthread_cond_wait + 1228

    Thread 3 Crashed:
    0   libomp.dylib                  	       0x1049a1c2c void __kmp_suspend_64<false, true>(int, kmp_flag_64<false, true>*) + 48
    1   libomp.dylib                  	       0x10495e520 __kmp_fork_barrier(int, int) + 500
    2   libsystem_pthread.dylib       	       0x180d9b034 _pthread_start + 136

macos crashed thread alone:
  type: SIGABRT
  message: Crashed
  function: Session::Close
  not_under: [interleave]
  text: |
    Thread 0 Crashed:: Dispatch queue: com.apple.main-thread
    0   libsystem_kernel.dylib        	0x00007fffb50cdd42 __pthread_kill + 10
    1   libsystem_c.dylib             	0x00007fffb5033420 abort + 129
    2   libnet.dylib                  	0x000000010f4d8f3b Session::Close() + 75

android tombstone:
  type: SIGSEGV
  message: signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x28
  function: tflite::Interpreter::Invoke
  text: |
    A/libc: Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x28 in tid 20012 (demo)
    A/DEBUG: backtrace:
    A/DEBUG:       #00 pc 00086767  /data/app/libdemo.so (tflite::Interpreter::Invoke()+142)
    A/DEBUG:       #01 pc 00086000  /data/app/libdemo.so (Java_demo_run+20)

java virtual machine crash:
  type: SIGILL
  message: SIGILL (0x4) at pc=0x00007f86f33181ff
  function: sgemm_kernel
  text: |
    # A fatal error has been detected by the Java Runtime Environment:
    #
    #  SIGILL (0x4) at pc=0x00007f86f33181ff, pid=130947, tid=130948
    #
    # Problematic frame:
    # C  [libopenblas.so.0+0x10a61ff]  sgemm_kernel+0x126f

shell notice:
  type: SIGSEGV
  message: Segmentation fault (core dumped)
  text: |
    $ python -c "import net"
    Segmentation fault (core dumped)

shell notice of a job:
  type: SIGKILL
  message: Killed
  text: |
    Loading checkpoint shards:  50%
    run.sh: line 27:  9034 Killed                  python fit.py

shell notice after a progress bar:
  type: SIGKILL
  message: Killed
  text: |
    Loading checkpoint shards:  50%|█████     | 1/2 [00:31<00:31, 31.20s/it]Killed

windows exit code:
  type: SIGSEGV
  message: exit code -1073741819 (0xC0000005)
  text: |
    Process finished with exit code -1073741819 (0xC0000005)

launcher exit code:
  type: SIGBUS
  message: "failed (exitcode: -7)"
  text: |
    WARNING:torch.distributed.elastic.multiprocessing.api:Sending process 76 closing signal SIGTERM
    ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -7) local_rank: 1 (pid: 77) of binary: /env/bin/python

launcher summary of a killed worker:
  type: SIGKILL
  message: "exitcode: -9"
  text: |
    ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 77) of binary: /env/bin/python
    Traceback (most recent call last):
      File "/env/torch/distributed/launcher/api.py", line 250, in launch_agent
        raise ChildFailedError(
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
    ============================================================
    fit.py FAILED
    ------------------------------------------------------------
    Root Cause (first observed failure):
    [0]:
      exitcode  : -9 (pid: 77)
      traceback : Signal 9 (SIGKILL) received by PID 77
    ============================================================

container out of memory:
  type: SIGKILL
  message: OOMKilled
  text: |
    Last State:     Terminated
      Reason:       OOMKilled
      Exit Code:    137

gdb backtrace alone, of what the reporter calls a crash:
  type: Crash
  message: ""
  function: Tree::split
  text: |
    The server crashes on the second request.
    (gdb) bt
    #0  0x00005555555551d1 in Tree::split(int) ()
    #1  0x00005555555552d1 in main ()

assertion that is cut short:
  type: CheckFailed
  message: Assertion `n > 0 && "a batch
  function: Net::run
  not_under: [json_escape, log_prefix, stacked_prefixes]
  text: |
    serve: src/net.cc:12: void Net::run(int): Assertion `n > 0 && "a batch

kernel log:
  type: SIGSEGV
  message: segfault at 18 ip 00007f3c1a2b10c0
  text: |
    [8123.402117] serve[4296]: segfault at 18 ip 00007f3c1a2b10c0 sp 00007ffd5a10 error 4 in libnet.so

ggml abort:
  type: CheckFailed
  message: pre-allocated tensor in a backend that cannot run the operation
  text: |
    /src/ggml-backend.cpp:745: pre-allocated tensor in a backend that cannot run the operation
    Aborted (core dumped)

valgrind bad access:
  type: Valgrind
  message: Invalid read of size 8
  function: tides::Pool::stop
  text: |
    ==4021== Invalid read of size 8
    ==4021==    at 0x53B78C0: tides::Pool::stop() (pool.cc:79)
    ==4021==    by 0x53C1C57: ??? (in /lib/libtides.so)
    ==4021==    by 0x53B856C: main (main.cc:12)
    ==4021==  Address 0x5926c20 is 160 bytes inside a block of size 176 free'd
    ==4021==    at 0x4A050C7: free (vg_replace_malloc.c:366)
    ==4021==    by 0x53C11BF: tides::Pool::drain() (pool.cc:37)

valgrind fatal signal:
  type: SIGSEGV
  message: signal 11 (SIGSEGV)
  function: tides::rise
  text: |
    ==4021== Process terminating with default action of signal 11 (SIGSEGV)
    ==4021==  Access not within mapped region at address 0x0
    ==4021==    at 0x1896E2B0: tides::rise(int) (in /lib/libtides.so)
    ==4021==    by 0x53B856C: main (main.cc:12)

tvm signal handler:
  type: SIGSEGV
  message: Segfault encountered
  function: cuMemCreate
  text: |
    !!!!!!! Segfault encountered !!!!!!!
      File "<unknown>", line 0, in cuMemCreate
      File "misc/cudawrap.cc", line 94, in ncclCuMemHostEnable()
      File "src/init.cc", line 2246, in ncclCommInitRank

    RuntimeError: Engine core initialization failed. See root cause above.

faulthandler with a C stack:
  type: SIGSEGV
  message: Segmentation fault
  function: tides::rise
  text: |
    Fatal Python error: Segmentation fault

    Current thread 0x00007fb4186ea780 [Thread-1 (fit)] (most recent call first):
      File "/srv/fit.py", line 4 in fit

    Current thread's C stack trace (most recent call first):
      Binary file "/usr/bin/python3.15", at _Py_DumpStack+0x4a [0x56016469f4eb]
      Binary file "/lib/libc.so.6", at +0x3c050 [0x7fb418729050]
      Binary file "/env/libtides.so", at _ZN5tides4riseEv+0x1d [0x7fb418419272]
      Binary file "/usr/bin/python3.15", at _PyEval_EvalFrameDefault+0x91 [0x5601646a814d]
      Binary file "/env/libhost.so", at host_main+0x11 [0x7fb418403561]
