# The native reports of Paddle, PyTorch, dmlc, TensorFlow, CANN and MindSpore.

paddle 1.2 in a Python exception:
  type: paddle.fluid.core.EnforceNotMet
  message: Input(X) of PoolOp should not be null. at [/paddle/paddle/fluid/operators/pool_op.cc:37]
  function: paddle::operators::PoolOp::InferShape
  text: |
    Traceback (most recent call last):
      File "fit.py", line 31, in <module>
        exe.run(program)
      File "/usr/lib/python2.7/site-packages/paddle/fluid/executor.py", line 470, in run
        self.executor.run(program.desc, scope, 0, True, True)
    paddle.fluid.core.EnforceNotMet: Input(X) of PoolOp should not be null. at [/paddle/paddle/fluid/operators/pool_op.cc:37]
    PaddlePaddle Call Stacks:
    0       0x7f3a1c6dad86p paddle::platform::EnforceNotMet::EnforceNotMet(std::__exception_ptr::exception_ptr, char const*, int) + 486
    1       0x7f3a1cf12b40p paddle::operators::PoolOp::InferShape(paddle::framework::InferShapeContext*) const + 2848
    2       0x7f3a1cf13000p paddle::framework::Executor::Run(paddle::framework::ProgramDesc const&) + 128
    3       0x7f3a1cf14000p
    4             0x4bc3fap PyEval_EvalFrameEx + 1482

paddle 1.5 with the place of definition first:
  type: paddle.fluid.core_avx.EnforceNotMet
  message: Enforce failed. Expected rank == 4, but received rank:3 != 4:4.
  function: paddle::operators::ConvOp::InferShape
  text: |
    Traceback (most recent call last):
      File "fit.py", line 31, in <module>
        exe.run(program)
      File "/env/paddle/fluid/executor.py", line 748, in _run
        exe.run(program.desc, scope, 0, True, True, fetch_var_name)
    paddle.fluid.core_avx.EnforceNotMet: Invoke operator conv2d error.
    Python Callstacks:
      File "/env/paddle/fluid/framework.py", line 1771, in append_op
        attrs=kwargs.get("attrs", None))
      File "fit.py", line 12, in <module>
        net = build()
    C++ Callstacks:
    Enforce failed. Expected rank == 4, but received rank:3 != 4:4.
    Conv input should be 4-D. at [/paddle/paddle/fluid/operators/conv_op.cc:51]
    PaddlePaddle Call Stacks:
    0       0x7f3a1c6dad80p void paddle::platform::EnforceNotMet::Init<std::string>(std::string, char const*, int) + 352
    1       0x7f3a1c6dad86p paddle::platform::EnforceNotMet::EnforceNotMet(std::string const&, char const*, int) + 137
    2       0x7f3a1cf12b40p paddle::operators::ConvOp::InferShape(paddle::framework::InferShapeContext*) const + 2848
    3       0x7f3a1cf13000p paddle::framework::OperatorWithKernel::RunImpl(paddle::framework::Scope const&) const + 128

paddle 1.8 with both stacks and a warning above:
  type: paddle.fluid.core_avx.EnforceNotMet
  message: "InvalidArgumentError: The shape of input[0] and input[1] is expected to be equal."
  function: paddle::operators::ConcatOp::InferShape
  text: |
    /env/paddle/fluid/executor.py:1070: UserWarning: The following exception is not an EOF exception.
      "The following exception is not an EOF exception.")
    Traceback (most recent call last):
      File "fit.py", line 31, in <module>
        exe.run(program)
      File "/env/paddle/fluid/executor.py", line 1229, in _run_program
        fetch_var_name)
    paddle.fluid.core_avx.EnforceNotMet:

    --------------------------------------------
    C++ Call Stacks (More useful to developers):
    --------------------------------------------
    0   std::string paddle::platform::GetTraceBackString<std::string const&>(std::string const&, char const*, int)
    1   paddle::platform::EnforceNotMet::EnforceNotMet(std::string const&, char const*, int)
    2   paddle::operators::ConcatOp::InferShape(paddle::framework::InferShapeContext*) const
    3   paddle::framework::Executor::Run(paddle::framework::ProgramDesc const&, paddle::framework::Scope*, int)

    ------------------------------------------
    Python Call Stacks (More useful to users):
    ------------------------------------------
      File "/env/paddle/fluid/framework.py", line 2610, in append_op
        attrs=kwargs.get("attrs", None))
      File "fit.py", line 12, in <module>
        net = build()

    ----------------------
    Error Message Summary:
    ----------------------
    InvalidArgumentError: The shape of input[0] and input[1] is expected to be equal.
      [Hint: Expected a[j] == b[j], but received a[j]:20 != b[j]:19.] at (/paddle/paddle/fluid/operators/concat_op.h:63)
      [operator < concat > error]

paddle 1.8 on Windows:
  type: paddle.fluid.core_avx.EnforceNotMet
  message: "Error: Cannot open file out/fc_0.w_0 for load op"
  function: _run_program
  text: |
    Traceback (most recent call last):
      File "D:\env\paddle\fluid\executor.py", line 1229, in _run_program
        fetch_var_name)
    paddle.fluid.core_avx.EnforceNotMet:

    --------------------------------------------
    C++ Call Stacks (More useful to developers):
    --------------------------------------------
    Windows not support stack backtrace yet.

    ----------------------
    Error Message Summary:
    ----------------------
    Error: Cannot open file out/fc_0.w_0 for load op at (D:\1.8.5\paddle\paddle/fluid/operators/load_op.h:37)

paddle 2 out of memory:
  type: MemoryError
  message: "ResourceExhaustedError: \n\nOut of memory error on GPU 0. Cannot allocate 1.2GB memory on GPU 0"
  function: paddle::memory::allocation::CUDAAllocator::AllocateImpl
  text: |
    Traceback (most recent call last):
      File "fit.py", line 31, in step
        y = conv(x)
    MemoryError:

    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    0   conv2d_ad_func(paddle::Tensor const&, paddle::Tensor const&, std::vector<int, std::allocator<int> >)
    1   float* phi::DeviceContext::Alloc<float>(phi::TensorBase*, unsigned long, bool) const
    2   paddle::memory::allocation::CUDAAllocator::AllocateImpl(unsigned long)
    3   std::string phi::enforce::GetCompleteTraceBackString<std::string >(std::string&&, char const*, int)
    4   phi::enforce::GetCurrentTraceBackString[abi:cxx11](bool)

    ----------------------
    Error Message Summary:
    ----------------------
    ResourceExhaustedError: 

    Out of memory error on GPU 0. Cannot allocate 1.2GB memory on GPU 0, 7.1GB memory has been allocated and available memory is only 0.6GB.

    Please check whether there is any other process using GPU 0.
    1. If yes, please stop them, or start PaddlePaddle on another GPU.
    2. If no, please decrease the batch size of your model.
     (at /paddle/paddle/fluid/memory/allocation/cuda_allocator.cc:86)

paddle 2.0 signal with its handler in the stack:
  type: SIGSEGV
  message: "`Segmentation fault` is detected by the operating system."
  function: paddle::platform::CUDADeviceContext::Wait
  text: |
    W0507 15:07:04.937494  3904 device_context.cc:465] device: 0, cuDNN Version: 7.6.

    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    0   paddle::imperative::Tracer::TraceOp(std::string const&)
    1   paddle::platform::CUDADeviceContext::Wait() const
    2   paddle::framework::SignalHandle(char const*, int)
    3   paddle::platform::GetCurrentTraceBackString[abi:cxx11]()

    ----------------------
    Error Message Summary:
    ----------------------
    FatalError: `Segmentation fault` is detected by the operating system.
      [TimeInfo: *** Aborted at 1651907225 (unix time) try "date -d @1651907225" if you are using GNU date ***]
      [SignalInfo: *** SIGSEGV (@0x0) received by PID 3904 (TID 0x7f4ea96f5700) from PID 0 ***]

    Segmentation fault (core dumped)

paddle 2 signal in a C function:
  type: SIGSEGV
  message: "`Segmentation fault` is detected by the operating system."
  function: inflateReset2
  text: |
    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    0   inflateReset2

    ----------------------
    Error Message Summary:
    ----------------------
    FatalError: `Segmentation fault` is detected by the operating system.
      [TimeInfo: *** Aborted at 1718000000 (unix time) try "date -d @1718000000" if you are using GNU date ***]
      [SignalInfo: *** SIGSEGV (@0x0) received by PID 88 (TID 0x7f4ea96f5700) from PID 0 ***]

paddle 2.0 signal as first worded:
  type: SIGSEGV
  message: A serious error (Segmentation fault) is detected by the operating system.
  text: |
    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    0   paddle::framework::SignalHandle(char const*, int)
    1   paddle::platform::GetCurrentTraceBackString[abi:cxx11]()

    ----------------------
    Error Message Summary:
    ----------------------
    FatalError: A serious error (Segmentation fault) is detected by the operating system. (at /paddle/paddle/fluid/platform/init.cc:303)
      [TimeInfo: *** Aborted at 1604000000 (unix time) try "date -d @1604000000" if you are using GNU date ***]
      [SignalInfo: *** SIGSEGV (@0x0) received by PID 88 (TID 0x7f4ea96f5700) from PID 0 ***]

paddle signal of which only the last lines were pasted:
  type: SIGBUS
  message: "`Access to an undefined portion of a memory object` is detected by the operating system."
  text: |
    FatalError: `Access to an undefined portion of a memory object` is detected by the operating system.
      [TimeInfo: *** Aborted at 1718000000 (unix time) try "date -d @1718000000" if you are using GNU date ***]
      [SignalInfo: *** SIGBUS (@0x7f00) received by PID 88 (TID 0x7f4ea96f5700) from PID 0 ***]

paddle stopping the other workers:
  type: KeyError
  message: "'boxes'"
  function: load
  text: |
    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    No stack trace in paddle, may be caused by external reasons.

    ----------------------
    Error Message Summary:
    ----------------------
    FatalError: `Termination signal` is detected by the operating system.
      [TimeInfo: *** Aborted at 1718000000 (unix time) try "date -d @1718000000" if you are using GNU date ***]
      [SignalInfo: *** SIGTERM (@0x7) received by PID 62 (TID 0x7f9fcf01ab80) from PID 7 ***]

    Traceback (most recent call last):
      File "fit.py", line 31, in load
        return row["boxes"]
    KeyError: 'boxes'

paddle 3 uncaught, and the abort that follows:
  type: common::enforce::EnforceNotMet
  message: (External) CUDA error(700), an illegal memory access was encountered.
  text: |
    terminate called after throwing an instance of 'common::enforce::EnforceNotMet'
      what():  (External) CUDA error(700), an illegal memory access was encountered.
      [Hint: 'cudaErrorIllegalAddress'. The device encountered a load or store instruction on an invalid memory address.] (at ../paddle/phi/core/memory/allocation/gpu_info.cc:348)

    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    0   paddle::memory::allocation::CUDAAllocator::FreeImpl(phi::Allocation*)

    ----------------------
    Error Message Summary:
    ----------------------
    FatalError: `Process abort signal` is detected by the operating system.
      [TimeInfo: *** Aborted at 1718000000 (unix time) try "date -d @1718000000" if you are using GNU date ***]
      [SignalInfo: *** SIGABRT (@0x58) received by PID 88 (TID 0x7f4ea96f5700) from PID 88 ***]

paddle kernel assertion:
  type: CheckFailed
  message: Assertion `id < N` failed. Id should smaller than 400 but received an id value
  text: |
    W0624 13:09:51.754547 29832 gpu_resources.cc:164] device: 0, cuDNN Version: 8.6.
    Error: ../paddle/phi/kernels/gpu/embedding_kernel.cu:45 Assertion `id < N` failed. Id should smaller than 400 but received an id value: 412.
    Error: ../paddle/phi/kernels/gpu/embedding_kernel.cu:45 Assertion `id < N` failed. Id should smaller than 400 but received an id value: 412.

c10 in a Python exception:
  type: RuntimeError
  message: "CUDA error: an illegal memory access was encountered"
  function: c10::cuda::c10_cuda_check_implementation
  text: |
    Traceback (most recent call last):
      File "fit.py", line 31, in step
        loss.backward()
    RuntimeError: CUDA error: an illegal memory access was encountered
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.

    Exception raised from c10_cuda_check_implementation at ../c10/cuda/CUDAException.cpp:44 (most recent call first):
    frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x57 (0x7fa41be9e4d7 in /env/torch/lib/libc10.so)
    frame #1: c10::detail::torchCheckFail(char const*, char const*, unsigned int, std::string const&) + 0x64 (0x7fa41be6836b in /env/torch/lib/libc10.so)
    frame #2: c10::cuda::c10_cuda_check_implementation(int, char const*, char const*, int, bool) + 0x118 (0x7fa41be68000 in /env/torch/lib/libc10_cuda.so)
    frame #3: <unknown function> + 0x1a2f4 (0x7fa41be6a2f4 in /env/torch/lib/libc10_cuda.so)
    <omitting python frames>
    frame #9: __libc_start_main + 0xf3 (0x7fa401b5d083 in /lib/x86_64-linux-gnu/libc.so.6)

c10 before 1.6:
  type: c10::Error
  message: open file failed, file path
  function: caffe2::serialize::FileAdapter::FileAdapter
  text: |
    terminate called after throwing an instance of 'c10::Error'
      what():  open file failed, file path: net.pt (FileAdapter at ../caffe2/serialize/file_adapter.cc:11)
    frame #0: c10::Error::Error(c10::SourceLocation, std::string const&) + 0x33 (0x7fa41be9e4d7 in /opt/libtorch/lib/libc10.so)
    frame #1: caffe2::serialize::FileAdapter::FileAdapter(std::string const&) + 0x208 (0x7fa41be6836b in /opt/libtorch/lib/libtorch.so)
    frame #2: main + 0x6b (0x40a1f4 in ./serve)

    Aborted (core dumped)

nccl watchdog timeout without a stack:
  type: std::runtime_error
  message: Watchdog caught collective operation timeout
  text: |
    [E ProcessGroupNCCL.cpp:828] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=BROADCAST, Timeout(ms)=1800000) ran for 1800311 milliseconds before timing out.
    [E ProcessGroupNCCL.cpp:455] Some NCCL operations have failed or timed out.
    terminate called after throwing an instance of 'std::runtime_error'
      what():  [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=BROADCAST, Timeout(ms)=1800000) ran for 1800311 milliseconds before timing out.
    ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -6) local_rank: 1 (pid: 77) of binary: /env/bin/python

nccl watchdog that got stuck:
  type: CheckFailed
  message: ProcessGroupNCCL's watchdog got stuck for 600 seconds
  text: |
    [rank0]:[F1114 09:00:01.512345678 ProcessGroupNCCL.cpp:1169] [PG 0 Rank 0] [PG 0 Rank 0] ProcessGroupNCCL's watchdog got stuck for 600 seconds without making progress in monitoring enqueued collectives.

hccl watchdog timeout:
  type: c10::DistBackendError
  message: Watchdog caught collective operation timeout
  text: |
    [E ProcessGroupHCCL.cpp:512] [Rank 3] Watchdog caught collective operation timeout: WorkHCCL(SeqNum=12, OpType=ALLREDUCE, Timeout(ms)=1800000) ran for 1800020 milliseconds before timing out.

dmlc in a Python exception:
  type: xgboost.core.XGBoostError
  message: "Check failed: labels.Size() == preds.Size() (10 vs. 30)"
  function: XGBoosterUpdateOneIter
  text: |
    Traceback (most recent call last):
      File "/env/xgboost/core.py", line 282, in _check_call
        raise XGBoostError(py_str(_LIB.XGBGetLastError()))
    xgboost.core.XGBoostError: [10:21:07] /workspace/src/objective/regression_obj.cu:43: Check failed: labels.Size() == preds.Size() (10 vs. 30) : Invalid shape of labels.
    Stack trace:
      [bt] (0) /env/xgboost/lib/libxgboost.so(+0x4b2f9a) [0x7f740cb62000]
      [bt] (1) /env/xgboost/lib/libxgboost.so(XGBoosterUpdateOneIter+0x70) [0x7f740cb6231b]
      [bt] (2) /lib/libffi.so.8(+0x7e2e) [0x7f740cb63000]

dmlc with its own traceback:
  type: mxnet.base.MXNetError
  message: "Check failed: shape.ndim() == 2 (3 vs. 2)"
  function: mxnet::op::DotShape
  text: |
    Traceback (most recent call last):
      File "/env/mxnet/base.py", line 246, in check_call
        raise get_last_ffi_error()
    mxnet.base.MXNetError: Traceback (most recent call last):
      [bt] (2) /env/mxnet/libmxnet.so(MXImperativeInvokeEx+0x3e) [0x7f067c064b3e]
      [bt] (1) /env/mxnet/libmxnet.so(mxnet::op::DotShape(nnvm::NodeAttrs const&)+0x1b2) [0x7f067c064000]
      [bt] (0) /env/mxnet/libmxnet.so(dmlc::LogMessageFatal::~LogMessageFatal()+0x7f) [0x7f067c063000]
      File "src/operator/tensor/dot-inl.h", line 1241
    MXNetError: Check failed: shape.ndim() == 2 (3 vs. 2) : dot needs matrices

dmlc uncaught:
  type: dmlc::Error
  message: "Check failed: e == cudaSuccess CUDA: out of memory"
  function: mshadow::Stream::Wait
  text: |
    terminate called after throwing an instance of 'dmlc::Error'
      what():  [07:03:59] src/stream_gpu-inl.h:62: Check failed: e == cudaSuccess CUDA: out of memory

    Stack trace returned 3 entries:
    [bt] (0) /env/libmxnet.so(_ZN4dmlc15LogMessageFatalD1Ev+0x3c) [0x7f740cb62000]
    [bt] (1) /env/libmxnet.so(_ZN7mshadow6StreamINS_3gpuEE4WaitEv+0xd8) [0x7f740cb6231b]
    [bt] (2) /lib/x86_64-linux-gnu/libc.so.6(clone+0x6d) [0x7f70d4fdc3dd]

tensorflow check:
  type: CheckFailed
  message: "Check failed: d < dims() (2 vs. 1)"
  text: |
    2023-01-04 01:34:13.000210: W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'
    2023-01-04 01:34:14.128060: F tensorflow/core/framework/tensor_shape.cc:585] Check failed: d < dims() (2 vs. 1)
    Aborted (core dumped)

xla check with a stack of bare names:
  type: CheckFailed
  message: "Check failed: xtensor"
  function: torch_xla::bridge::GetXlaTensor
  not_under: [flatten]
  text: |
    torch_xla/csrc/aten_xla_bridge.cpp:69 : Check failed: xtensor
    *** Begin stack trace ***
    	tensorflow::CurrentStackTrace[abi:cxx11]()
    	torch_xla::bridge::GetXlaTensor(at::Tensor const&)

    	PyEval_EvalCodeEx
    	clone
    *** End stack trace ***

cann error alone:
  type: EZ9999
  message: The error from device(chipId:0, dieId:0), serial number is 4, there is an aivec error exception
  text: |
    EZ9999: Inner Error!
    EZ9999[PID: 8146] 2026-03-16-20:13:22.806.034 (EZ9999):  The error from device(chipId:0, dieId:0), serial number is 4, there is an aivec error exception, core id is 2.[FUNC:PrintCoreInfo][FILE:device_error_core_proc.cc][LINE:347]
            TraceBack (most recent call last):
            Kernel task happen error, retCode=0x31, [vector core exception].[FUNC:PreCheckTaskErr][FILE:task_info.cc][LINE:1493]

cann error with a name:
  type: EL0004
  message: Failed to allocate memory.
  text: |
    Memory_Allocation_Failure(EL0004): [PID: 4120] 2025-09-02-10:11:12.100.200 Failed to allocate memory.
            Possible Cause: Available memory is insufficient.
            Solution: Close applications not in use.

cann error in a Python exception:
  type: RuntimeError
  message: self not implemented for DT_BFLOAT16
  function: forward
  text: |
    Traceback (most recent call last):
      File "net.py", line 31, in forward
        return x.sum()
    RuntimeError: call aclnnReduceSum failed, detail:EZ1001: [PID: 154] 2025-02-14-20:17:36.716.067 self not implemented for DT_BFLOAT16, should be in dtype support list [DT_FLOAT,DT_FLOAT16].

    [ERROR] 2025-02-14-20:17:36 (PID:154, Device:0, RankID:-1) ERR01100 OPS call acl api failed

mindspore with several sections:
  type: RuntimeError
  message: Ascend kernel runtime initialization failed.
  function: Init
  text: |
    [WARNING] ME(41:2814,MainProcess):2024-03-01-10:00:00.100.200 [mindspore/run_check/_check_version.py:357] MindSpore version 2.2.0 and Ascend AI software package version 6.4 does not match
    Traceback (most recent call last):
      File "/env/mindspore/common/api.py", line 1547, in compile
        result = self._graph_executor.compile(obj, args, kwargs, phase)
    RuntimeError: Ascend kernel runtime initialization failed. The details refer to 'Ascend Error Message'.

    ----------------------------------------------------
    - Ascend Error Message:
    ----------------------------------------------------
    EL0004: Failed to allocate memory.
            Possible Cause: Available memory is insufficient.
            TraceBack (most recent call last):
            rtMalloc execute failed, reason=[driver error:out of memory][FUNC:FuncErrorReason][FILE:error_message_manage.cc][LINE:50]

    (Please search "CANN Common Error Analysis" at https://www.mindspore.cn for error code description)

    ----------------------------------------------------
    - C++ Call Stack: (For framework developers)
    ----------------------------------------------------
    mindspore/ccsrc/plugin/device/ascend/hal/device/ascend_kernel_runtime.cc:357 Init
    mindspore/ccsrc/plugin/device/ascend/hal/device/ascend_memory_adapter.cc:73 Initialize

mindspore with the network's code last:
  type: ValueError
  message: For 'MatMul', the input dimensions must be equal
  function: InferShape
  text: |
    Traceback (most recent call last):
      File "/env/mindspore/common/api.py", line 1547, in compile
        result = self._graph_executor.compile(obj, args, kwargs, phase)
    ValueError: For 'MatMul', the input dimensions must be equal, but got 'x1_col': 8 and 'x2_row': 4.

    ----------------------------------------------------
    - C++ Call Stack: (For framework developers)
    ----------------------------------------------------
    mindspore/core/ops/mat_mul.cc:101 InferShape

    ----------------------------------------------------
    - The Traceback of Net Construct Code:
    ----------------------------------------------------
    # 0 In file net.py:14
            return self.dense(x)
                   ^

mindspore whose message opens with a section:
  type: RuntimeError
  message: "Launch kernel failed: Default/Conv2D-op1"
  function: ExecuteLaunchKernelTask
  text: |
    Traceback (most recent call last):
      File "/env/mindspore/common/tensor.py", line 1055, in asnumpy
        return Tensor_.asnumpy(self)
    RuntimeError:
    ----------------------------------------------------
    - Kernel error:
    ----------------------------------------------------
    Launch kernel failed: Default/Conv2D-op1

    ----------------------------------------------------
    - C++ Call Stack: (For framework developers)
    ----------------------------------------------------
    mindspore/ccsrc/runtime/graph_scheduler/actor/kernel_actor.cc:917 ExecuteLaunchKernelTask

dmlc logging a check before it throws it:
  type: mxnet.base.MXNetError
  message: "Check failed: axis < ndim (3 vs. 2)"
  function: check_call
  text: |
    [07:03:59] /src/dmlc/logging.h:308: [07:03:59] src/reduce.cc:41: Check failed: axis < ndim (3 vs. 2)

    Traceback (most recent call last):
      File "/env/mxnet/base.py", line 146, in check_call
        raise MXNetError(py_str(_LIB.MXGetLastError()))
    mxnet.base.MXNetError: [07:03:59] src/reduce.cc:41: Check failed: axis < ndim (3 vs. 2)

paddle 2 pasted from the middle of its stack:
  type: InvalidArgumentError
  message: The input of Op(Conv) should be a 4-D Tensor.
  function: phi::ConvInferMeta
  not_under: [log_prefix, stacked_prefixes, interleave, progress_bar]
  text: |
    2   paddle::experimental::conv2d(paddle::Tensor const&, paddle::Tensor const&)
    3   phi::ConvInferMeta(phi::MetaTensor const&, phi::MetaTensor*)
    4   phi::enforce::EnforceNotMet::EnforceNotMet(phi::ErrorSummary const&, char const*, int)
    5   phi::enforce::GetCurrentTraceBackString[abi:cxx11](bool)

    ----------------------
    Error Message Summary:
    ----------------------
    InvalidArgumentError: The input of Op(Conv) should be a 4-D Tensor. (at ../paddle/phi/infermeta/binary.cc:482)

paddle 2 with the user's code and the C++ stack:
  type: ValueError
  message: "InvalidArgumentError: The shapes differ."
  function: phi::ConcatInferMeta
  text: |
    Traceback (most recent call last):
      File "serve.py", line 31, in ask
        predictor.run()
    ValueError: In user code:

        File "export.py", line 96, in main
          paddle.jit.save(model, path)
        File "/env/paddle/fluid/framework.py", line 2107, in __init__
          for frame in traceback.extract_stack():

    --------------------------------------
    C++ Traceback (most recent call last):
    --------------------------------------
    0   paddle::AnalysisPredictor::ZeroCopyRun()
    1   phi::ConcatInferMeta(std::vector<phi::MetaTensor const*> const&)
    2   phi::enforce::EnforceNotMet::EnforceNotMet(phi::ErrorSummary const&, char const*, int)

    ----------------------
    Error Message Summary:
    ----------------------
    InvalidArgumentError: The shapes differ. (at ../paddle/phi/kernels/funcs/concat_funcs.h:83)
      [operator < concat > error]

paddle kernel assertion and the exception that follows:
  type: OSError
  message: (External) CUDA error(719), unspecified launch failure.
  function: numpy
  text: |
    Error: ../paddle/phi/kernels/funcs/gather.cu.h:67 Assertion `i < n` failed. The index is out of bounds.
    Traceback (most recent call last):
      File "fit.py", line 31, in numpy
        return loss.numpy()
    OSError: (External) CUDA error(719), unspecified launch failure.
