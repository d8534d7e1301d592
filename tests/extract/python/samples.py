"""One report for each way that Python and its tools print a failure, with its right root."""

from typing import NamedTuple


class Sample(NamedTuple):
    type: str
    message: str
    """How the message starts."""
    function: str | None
    text: str


SAMPLES = {
    "plain with carets": Sample("ZeroDivisionError", "division by zero", "mean", '''\
Traceback (most recent call last):
  File "/srv/tides/report.py", line 40, in <module>
    print(mean([]))
          ~~~~^^^^
  File "/srv/tides/report.py", line 12, in mean
    return sum(heights) / len(heights)
           ~~~~~~~~~~~~~^~~~~~~~~~~~~~
ZeroDivisionError: division by zero'''),
    "chained": Sample("socket.gaierror", "[Errno -2] Name or service not known", "getaddrinfo", '''\
Traceback (most recent call last):
  File "/env/urllib3/connection.py", line 174, in _new_conn
    conn = connection.create_connection(
  File "/usr/lib/python3.10/socket.py", line 955, in getaddrinfo
    for res in _socket.getaddrinfo(host, port, family, type, proto, flags):
socket.gaierror: [Errno -2] Name or service not known

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "fetch.py", line 4, in <module>
    session.get(url)
  File "/env/requests/adapters.py", line 519, in send
    raise ConnectionError(e, request=request)
requests.exceptions.ConnectionError: Max retries exceeded with url: /gauges'''),
    "chained from a look-up": Sample("ValueError", "no gauge is called", "gauge", '''\
Traceback (most recent call last):
  File "/srv/tides/gauges.py", line 8, in gauge
    return GAUGES[name]
KeyError: 'brest'

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "/srv/tides/gauges.py", line 10, in gauge
    raise ValueError(f"no gauge is called {name}") from error
ValueError: no gauge is called brest'''),
    "wrapper after an empty queue": Sample("RuntimeError", "DataLoader worker (pid(s) 71) exited", "_try_get_data", '''\
Traceback (most recent call last):
  File "/env/torch/utils/data/dataloader.py", line 1132, in _try_get_data
    data = self._data_queue.get(timeout=timeout)
  File "/usr/lib/python3.10/multiprocessing/queues.py", line 114, in get
    raise Empty
_queue.Empty

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "/env/torch/utils/data/dataloader.py", line 1145, in _try_get_data
    raise RuntimeError(f'DataLoader worker (pid(s) {pids_str}) exited unexpectedly') from e
RuntimeError: DataLoader worker (pid(s) 71) exited unexpectedly'''),
    "nested exception groups": Sample("TimeoutError", "gauge 4 did not answer", "poll", '''\
  + Exception Group Traceback (most recent call last):
  |   File "/srv/tides/main.py", line 30, in main
  |     async with asyncio.TaskGroup() as group:
  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
  +-+---------------- 1 ----------------
    | Exception Group Traceback (most recent call last):
    |   File "/srv/tides/main.py", line 21, in coast
    |     async with asyncio.TaskGroup() as group:
    | ExceptionGroup: unhandled errors in a TaskGroup (2 sub-exceptions)
    +-+---------------- 1 ----------------
      | Traceback (most recent call last):
      |   File "/srv/tides/main.py", line 9, in poll
      |     raise TimeoutError(f"gauge {n} did not answer")
      | TimeoutError: gauge 4 did not answer
      +---------------- 2 ----------------
      | Traceback (most recent call last):
      |   File "/srv/tides/main.py", line 14, in store
      |     rows.append(row)
      | AttributeError: 'NoneType' object has no attribute 'append'
      +------------------------------------'''),
    "syntax error": Sample("IndentationError", "unexpected indent", None, '''\
  File "/srv/tides/report.py", line 7
    total = 0
    ^
IndentationError: unexpected indent'''),
    "recursion": Sample("RecursionError", "maximum recursion depth exceeded", "walk", '''\
Traceback (most recent call last):
  File "tree.py", line 9, in <module>
    walk(root)
  File "tree.py", line 4, in walk
    walk(node.parent)
  [Previous line repeated 996 more times]
RecursionError: maximum recursion depth exceeded'''),
    "old IPython": Sample("ValueError", "cannot reshape array of size 10", "_wrapfunc", '''\
---------------------------------------------------------------------------
ValueError                                Traceback (most recent call last)
<ipython-input-4-9c1f2a77b0de> in <module>()
      1 heights = np.arange(10)
----> 2 np.reshape(heights, (3, 4))

1 frames
/usr/local/lib/python3.7/dist-packages/numpy/core/fromnumeric.py in _wrapfunc(obj, method, *args, **kwds)
     56     try:
---> 57         return bound(*args, **kwds)
     58     except TypeError:
     59         # A TypeError occurs if the object does have such a method

ValueError: cannot reshape array of size 10 into shape (3,4)'''),
    "new IPython": Sample("OutOfMemoryError", "CUDA out of memory", "forward", '''\
---------------------------------------------------------------------------
OutOfMemoryError                          Traceback (most recent call last)
Cell In[7], line 3
      2 batch = next(loader)
----> 3 net(batch)

File ~/env/lib/python3.11/site-packages/torch/nn/modules/linear.py:114, in Linear.forward(self, input)
    113 def forward(self, input: Tensor) -> Tensor:
--> 114     return F.linear(input, self.weight, self.bias)

OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB'''),
    "Spyder": Sample("ValueError", "the columns do not align", "align", r'''Traceback (most recent call last):

  File ~\tides\report.py:18 in main
    align(left, right)

  File ~\anaconda3\Lib\site-packages\tables\join.py:212 in align
    raise ValueError(

ValueError: the columns do not align'''),
    "rich": Sample("TypeError", "unsupported operand", "scale", '''\
╭───────────────────── Traceback (most recent call last) ──────────────────────╮
│ /srv/tides/report.py:21 in <module>                                          │
│                                                                              │
│   20 heights = load()                                                        │
│ ❱ 21 scale(heights)                                                          │
│                                                                              │
│ /opt/conda/envs/tides/lib/python3.10/site-packages/tidetables/processing/uni │
│ ts.py:9 in scale                                                             │
│                                                                              │
│    8 def scale(heights):                                                     │
│ ❱  9 │   return heights * None                                               │
╰──────────────────────────────────────────────────────────────────────────────╯
TypeError: unsupported operand type(s) for *: 'float' and 'NoneType\''''),
    "long pytest": Sample("ValueError", "height is negative", "check", '''\
=================================== FAILURES ===================================
__________________________________ test_ebb ____________________________________

    def test_ebb():
>       check(-1)

tests/test_tides.py:5:
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

height = -1

    def check(height):
        if height < 0:
>           raise ValueError("height is negative")
E           ValueError: height is negative

tides/checks.py:3: ValueError
=========================== short test summary info ============================
FAILED tests/test_tides.py::test_ebb - ValueError: height is negative'''),
    "short pytest": Sample("ModuleNotFoundError", "No module named 'scipy'", "<module>", '''\
_____________________ ERROR collecting tests/test_tides.py _____________________
tests/test_tides.py:1: in <module>
    from tides import fit
tides/fit.py:2: in <module>
    import scipy
E   ModuleNotFoundError: No module named 'scipy\''''),
    "faulthandler": Sample("SIGSEGV", "Segmentation fault", "decode", '''\
Fatal Python error: Segmentation fault

Thread 0x00007f31c27fc700 (most recent call first):
  File "/usr/lib/python3.10/threading.py", line 324 in wait

Current thread 0x00007f3a5d1c4740 (most recent call first):
  File "/srv/tides/grib.py", line 51 in decode
  File "/srv/tides/main.py", line 8 in <module>'''),
    "finaliser first": Sample("FileNotFoundError", "[Errno 2]", "load", '''\
Exception ignored in: <function Pool.__del__ at 0x7f11aa03b940>
Traceback (most recent call last):
  File "/env/pool.py", line 70, in __del__
    self.handle.close()
AttributeError: 'Pool' object has no attribute 'handle'
Traceback (most recent call last):
  File "main.py", line 6, in load
    return open(path)
FileNotFoundError: [Errno 2] No such file or directory: 'gauges.csv\''''),
    "loguru": Sample("ZeroDivisionError", "division by zero", "rate", '''\
2024-05-02 14:07:01.112 | ERROR    | __main__:<module>:12 - An error has been caught
Traceback (most recent call last):

> File "main.py", line 12, in <module>
    rate(4, 0)
    └ <function rate at 0x7f3c1e5b2d40>

  File "main.py", line 5, in rate
    return rise / hours
           │      └ 0
           └ 4

ZeroDivisionError: division by zero'''),
    "message first": Sample("IndexError", "list index out of range", "last", '''\
Exception has occurred: IndexError
list index out of range
  File "/srv/tides/report.py", line 4, in last
    return heights[-1]
  File "/srv/tides/report.py", line 9, in <module>
    last([])'''),
    "pybind11": Sample("KeyError", "'prompt'", "execute", '''\
Failed to process the request(s), message: KeyError: 'prompt'

At:
  /models/poet/1/model.py(31): execute'''),
    "lazy import": Sample("ModuleNotFoundError", "No module named 'triton'", "<module>", '''\
Traceback (most recent call last):
  File "/env/kernels/__init__.py", line 3, in <module>
    import triton
ModuleNotFoundError: No module named 'triton'

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "/env/transformers/utils/import_utils.py", line 1384, in _get_module
    raise RuntimeError(
RuntimeError: Failed to import transformers.trainer because of the following error (look up to see its traceback):
No module named 'triton\''''),
    "inside pip's output": Sample("ModuleNotFoundError", "No module named 'torch'", "<module>", '''\
  error: subprocess-exited-with-error

  × Getting requirements to build wheel did not run successfully.
  │ exit code: 1
  ╰─> [5 lines of output]
      Traceback (most recent call last):
        File "/tmp/pip-build-env/setuptools/build_meta.py", line 311, in run_setup
          exec(code, locals())
        File "<string>", line 9, in <module>
      ModuleNotFoundError: No module named 'torch'
      [end of output]

  note: This error originates from a subprocess, and is likely not a problem with pip.'''),
    "line alone": Sample("RuntimeError", "Expected all tensors to be on the same device", None, '''\
RuntimeError: Expected all tensors to be on the same device, but found cuda:0 and cpu'''),
}  # fmt: skip
