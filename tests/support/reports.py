"""Made-up reports for tests that are not about extraction."""

OUT_OF_MEMORY = """\
Training stops after a few steps.

```
Traceback (most recent call last):
  File "train.py", line 41, in <module>
    main()
  File "/opt/venv/lib/python3.11/site-packages/torch/autograd/graph.py", line 825, in _engine_run_backward
    return Variable._execution_engine.run_backward(
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.65 GiB of which 1.12 GiB is free.
```
"""

MISSING_CUDNN = """\
It will not even import.

```
Traceback (most recent call last):
  File "serve.py", line 3, in <module>
    import widgets.engine
  File "/opt/venv/lib/python3.11/site-packages/loomkit/kernels.py", line 18, in load_kernels
    from . import _warp
ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory
```
"""

NO_FAILURE = "Could the documentation show how to resume from a checkpoint?"

UNEXPLAINED = """```
Traceback (most recent call last):
  File "run.py", line 8, in <module>
  File "/env/site-packages/gears/train.py", line 40, in engage_clutch
  File "/env/site-packages/gears/teeth.py", line 12, in count_teeth
ValueError: the sprocket has a fractional number of teeth and cannot mesh
```"""
