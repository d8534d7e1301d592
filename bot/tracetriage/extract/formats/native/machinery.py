"""Frames that say nothing of a failure: those that report it, and those that every stack has."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tracetriage.lazy import pattern
from tracetriage.model.failure import Frame

# Everything that one of these calls is reporting too, whatever its name. Names are matched
# without their leading underscores, which markdown eats.
_REPORTS = pattern(
    r"""(?x)
      (?:GI_+)?(?: abort | raise | gsignal | pthread_kill\w* | assert(?:_fail\w*|_rtn|2)? | wassert
                 | libc_message\w* | malloc_printerr | fortify_fail | stack_chk_fail )$
    | sigtramp | restore_rt | kernel_rt_sigreturn | signal\ handler\ called | killpg$
    | cxa_(?:re)?throw | (?:std|cxxabiv1)::_*(?:terminate|throw_\w+|rethrow_exception)$
    | CxxThrowException | RaiseException | objc_exception_throw | Unwind_(?:Resume|RaiseException)
    | .*\b(?:LogMessage(?:Fatal)?|SpdLogMessage|RayLog|ArrowLog|LogFatal|LogFinisher)::
    | .*(?:Signal(?:Handle|Handler)|segfault_logger|StacktraceHandler)$
    | .*\b(?:EnforceNotMet::EnforceNotMet|Get(?:Current|Complete)?TraceBackString|ThrowOnError)
    | (?:c10|at|caffe2)::(?:\w*Error::\w*Error|detail::torch\w+Fail|ThrowEnforce\w+)$
    | ggml_(?:abort|print_backtrace|cuda_error|uncaught_exception) | cv::error(?:NoReturn)?$
    | llvm::(?:report_fatal_error|llvm_unreachable_internal) | node::(?:Abort|OOMError|OnFatalError)
    | .*(?:FatalProcessOutOfMemory|ReportOOMFailure)
    | .*\b(?:Helper::Crash|CheckOpMessageBuilder) | (?:rustc::)?rust_stack_exhausted
    | rust_(?:begin_unwind|panic|fail)\w* | upcall_(?:s_)?fail
    | rust_task_fail | rust_task::(?:begin_failure|fail)
    | (?:\w+::)*(?: begin_unwind\w* | begin_panic\w* | panicking::(?:panic|assert_failed)\w*
                  | failure::fail\w* | (?:unwrap|expect)_failed | slice_\w+_fail
                  | (?:sys|lang)::(?:\w+::)?fail_[\w:]* )
    | (?:\w+::)*(?:\w*Handler|Session|DiagCtxt\w*|ExtCtxt|Parser)::(?:span_)?(?:bug|unimpl)$
    """
)
_PLUMBING = pattern(
    r"""(?x)
      (?: libc_start_\w+ | start | start_thread | clone3? | thread_start | pthread_(?:start|body)
        | execute_native_thread_routine | BaseThreadInitThunk | RtlUserThreadStart | rust_try\w* )$
    | (?:asan|interceptor|sanitizer|tsan|msan|ubsan)(?:_|::) | backtrace$
    | .*(?:StackTrace|DumpStackTraceAndExit|GetStackTrace\w*)$
    | <?(?:core|std)::(?:option::Option|result::Result)\b.*::(?:unwrap|expect)\w*$
    | (?:std::)?(?:sys(?:_common)?|rt)::(?:backtrace|unwind|lang_start) | std::panic(?:king)?::
    | (?:unwind::)?try$ | morestack$ | funlockfile$ | ray::operator<<
    | core::ops::function:: | (?:std::)?backtrace(?:_rs)?::
    """
)
_INTERPRETER = pattern(
    r"""(?x)
      Py(?: Eval_ | Run_ | _\w*Main
      | (?:Object|Function|CFunction|Method\w*|Vectorcall)_\w*[cC]all )
    | (?: call_function | fast_function | function_call | method_vectorcall | cfunction_\w+
        | slot_tp_\w+ | run_mod | run_eval_code_obj | py(?:main|run)_\w+ )$
    """
)
_REPORTING_DEPTH = 40


def meaningful(innermost_first: Sequence[Frame]) -> tuple[Frame, ...]:
    """The named frames that tell where it failed, from the outermost."""
    named = [(f, _role(f.function)) for f in innermost_first if f.function]
    reporting = [i for i, (_, role) in enumerate(named[:_REPORTING_DEPTH]) if role is _REPORTS]
    named = named[reporting[-1] + 1 :] if reporting else named
    kept: list[Frame] = []
    for frame, role in named:
        # The interpreter matters only where it is what crashed.
        if role is not _PLUMBING and not (kept and role is _INTERPRETER):
            kept.append(frame)
    return tuple(reversed(kept))


def is_reporting(function: str) -> bool:
    """Whether this function runs only once something has failed."""
    return _role(function) is _REPORTS


@lru_cache(maxsize=4096)
def _role(function: str) -> re.Pattern[str] | None:
    name = function.lstrip("_")
    return next((each for each in (_REPORTS, _PLUMBING, _INTERPRETER) if each.match(name)), None)
