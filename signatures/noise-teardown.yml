# yaml-language-server: $schema=schema.json
# Errors that follow from a process going down. They are the root only when there is no other.

- id: noise-interrupted
  title: The program was interrupted or told to exit
  role: noise
  keywords: [KeyboardInterrupt, SystemExit, SignalException, CancelledError]
  when:
    type:
      - KeyboardInterrupt
      - SystemExit
      - SignalException
      - asyncio\.(?:exceptions\.)?CancelledError
  unless:
    message: 'got signal: 1$'
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 42, in main
            time.sleep(60)
        KeyboardInterrupt
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4121 got signal: 15'
    no_match:
      - 'InterruptedError: [Errno 4] Interrupted system call'

- id: noise-finaliser
  title: A finaliser failed on a half-built or half-destroyed object
  role: noise
  keywords: [__del__, ':del']
  when:
    frame: :(?:__del__|del)$
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/pool.py", line 42, in __del__
            self.handle.close()
        AttributeError: 'Pool' object has no attribute 'handle'
    no_match:
      - |
        Traceback (most recent call last):
          File "/env/pool.py", line 42, in __delitem__
            del self.items[key]
        IndexError: list assignment index out of range

- id: noise-closed-pipe
  title: The process at the other end of a pipe had already gone
  role: noise
  keywords: [EOFError, BrokenPipeError, ConnectionResetError, ConnectionRefusedError, FileNotFoundError]
  when:
    type:
      - EOFError
      - BrokenPipeError
      - ConnectionResetError
      - ConnectionRefusedError
      - FileNotFoundError
    frame:
      - 'multiprocess(?:ing)?/(?:connection|reduction|resource_sharer)\.py:'
      - multiprocess(?:ing)?/spawn\.py:_?main$
  unless:
    message: 'No such file or directory: '''
    frame:
      - :_fixup_main_from_path$
      - process\.py:_?bootstrap$
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.10/multiprocessing/connection.py", line 42, in _recv
            raise EOFError
        EOFError
      - |
        Traceback (most recent call last):
          File "C:\Python38\lib\multiprocessing\reduction.py", line 42, in dump
            ForkingPickler(file, protocol).dump(obj)
        BrokenPipeError: [Errno 32] Broken pipe
    no_match:
      - |
        Traceback (most recent call last):
          File "/env/torch/serialization.py", line 42, in _legacy_load
            magic = pickle.load(f)
        EOFError: Ran out of input

- id: noise-after-shutdown
  title: Work was attempted after shutdown had begun
  role: noise
  keywords: [Event loop is closed, after shutdown, interpreter shutdown, sys.meta_path is None, main
      process disappeared]
  when:
    message:
      - ^Event loop is closed
      - cannot schedule new futures after (?:interpreter )?shutdown
      - sys.meta_path is None
      - can't create new thread at interpreter shutdown
      - main process disappeared
  examples:
    match:
      - 'RuntimeError: Event loop is closed'
      - 'ImportError: sys.meta_path is None, Python is likely shutting down'
    no_match:
      - 'RuntimeError: This event loop is already running'

- id: noise-resource-tracker
  title: The resource tracker was told twice about the same segment
  role: noise
  keywords: [resource_tracker]
  when:
    type: KeyError
    frame: resource_tracker\.py:main$
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.10/multiprocessing/resource_tracker.py", line 42, in main
            cache[rtype].remove(name)
        KeyError: '/psm_3f1c09aa'
    no_match:
      - |
        Traceback (most recent call last):
          File "app.py", line 42, in main
            cache[name]
        KeyError: 'weights'

- id: noise-protobuf-get-prototype
  title: An old library probes protobuf's removed GetPrototype at import, and goes on
  role: noise
  keywords: [GetPrototype]
  when:
    message: ^'MessageFactory' object has no attribute 'GetPrototype'
  unless:
    frame: .
  examples:
    match:
      - 'AttributeError: ''MessageFactory'' object has no attribute ''GetPrototype'''
    no_match:
      - |
        Traceback (most recent call last):
          File "decode.py", line 42, in main
            factory.GetPrototype(descriptor)
        AttributeError: 'MessageFactory' object has no attribute 'GetPrototype'
