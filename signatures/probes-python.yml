# yaml-language-server: $schema=schema.json
# Look-ups that libraries expect to fail. The error raised from one says more than it does.

- id: probe-lookup
  title: A look-up in a mapping, queue or iterator
  role: probe
  keywords: [KeyError, Empty, StopIteration, StopAsyncIteration, WouldBlock, EndOfStream]
  when:
    type:
      - KeyError
      - Empty
      - StopIteration
      - StopAsyncIteration
      - WouldBlock
      - EndOfStream
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/registry.py", line 42, in __getitem__
            raise KeyError(key)
        KeyError: 'qwen3'
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.10/queue.py", line 42, in get
            raise Empty
        _queue.Empty
    no_match:
      - 'IndexError: list index out of range'

- id: probe-index-lookup
  title: A look-up in a pandas index
  role: probe
  keywords: [get_loc]
  when:
    type:
      - TypeError
      - ValueError
    frame: pandas.*get_loc$
    message:
      - an integer is required
      - is not in range
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/pandas/core/indexes/range.py", line 42, in get_loc
            return self._range.index(new_key)
        ValueError: 7 is not in range
    no_match:
      - |
        Traceback (most recent call last):
          File "app.py", line 42, in main
            steps.index(7)
        ValueError: 7 is not in range

- id: probe-duck-typing
  title: A test of what an object can do
  role: probe
  keywords: [has no attribute, argument 'buffering']
  when:
    message:
      - object has no attribute '(?:seek|read|fileno|items|_fields|__\w+__)'
      - getresponse\(\) got an unexpected keyword argument 'buffering'
  examples:
    match:
      - 'AttributeError: ''list'' object has no attribute ''seek'''
    no_match:
      - 'AttributeError: ''list'' object has no attribute ''shape'''

- id: probe-python2-name
  title: An attempt at a Python 2 name before the current one
  role: probe
  keywords: [No module named, is not defined]
  when:
    message:
      - No module named '?(?:cPickle|cStringIO|StringIO|urllib2|urlparse|Queue|ConfigParser|__builtin__)\b
      - name '(?:unicode|basestring|xrange|long)' is not defined
  examples:
    match:
      - 'ModuleNotFoundError: No module named ''cPickle'''
    no_match:
      - 'ModuleNotFoundError: No module named ''cv2'''

- id: probe-tar-header
  title: A test of whether a file is a tar archive
  role: probe
  keywords: [tarfile]
  when:
    type:
      - ValueError
      - InvalidHeaderError
    frame: tarfile\.py:nti$
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.8/tarfile.py", line 42, in nti
            n = int(s.strip() or "0", 8)
        ValueError: invalid literal for int() with base 8: 'ils_reb'
    no_match:
      - 'ValueError: invalid literal for int() with base 10: ''ten'''

- id: probe-tensorflow-fast-path
  title: TensorFlow's fast path, which falls back on the slow one
  role: probe
  keywords: [FallbackException]
  when:
    type: _?FallbackException
  examples:
    match:
      - 'tensorflow.python.eager.core._FallbackException: This function does not handle the case of
        the path where all inputs are not already EagerTensors.'
    no_match:
      - 'tensorflow.python.framework.errors_impl.InternalError: Blas GEMM launch failed'

- id: probe-jax-stack
  title: A stack that JAX attaches to the real error
  role: probe
  keywords: [UnfilteredStackTrace, FilteredStackTrace, SimplifiedTraceback, JaxStackTraceBeforeTransformation]
  when:
    type:
      - (?:Unf|F)ilteredStackTrace
      - SimplifiedTraceback
      - JaxStackTraceBeforeTransformation
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/jax/_src/api.py", line 42, in cache_miss
            out = fun(*args)
        jax._src.traceback_util.UnfilteredStackTrace: TypeError: add got incompatible shapes
    no_match:
      - 'TypeError: add got incompatible shapes'

- id: probe-cached-attribute
  title: A look for an attribute that is computed when it is missing
  role: probe
  keywords: [AttributeError]
  when:
    type: AttributeError
    message: ^\w+$
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/pkg_resources/__init__.py", line 42, in __getattr__
            raise AttributeError(attr)
        AttributeError: _dep_map
    no_match:
      - 'AttributeError: ''Gauge'' object has no attribute ''depth'''

- id: probe-lazy-import
  title: The place of a lazy import, which Python attaches to the real error
  role: probe
  keywords: [during resolution]
  when:
    type: ImportError
    message: import of '[\w.]+' raised an exception during resolution
  examples:
    match:
      - 'ImportError: lazy import of ''tide_tables'' raised an exception during resolution'
    no_match:
      - 'ImportError: cannot import name ''Gauge'' from ''tide_tables'''
