"""One report for each way that a framework or launcher passes on a Python failure."""

from tests.extract.python.samples import Sample

FRAMEWORK_SAMPLES = {
    "DataLoader": Sample("KeyError", "'depth'", "__getitem__", '''\
Traceback (most recent call last):
  File "train.py", line 31, in <module>
    for batch in loader:
  File "/env/torch/_utils.py", line 644, in reraise
    raise exception
KeyError: Caught KeyError in DataLoader worker process 0.
Original Traceback (most recent call last):
  File "/env/torch/utils/data/_utils/worker.py", line 308, in _worker_loop
    data = fetcher.fetch(index)
  File "/srv/tides/data.py", line 22, in __getitem__
    return row["depth"]
KeyError: 'depth\''''),
    "process pool": Sample("KeyError", "'depth'", "convert", '''\
concurrent.futures.process._RemoteTraceback:
"""
Traceback (most recent call last):
  File "/usr/lib/python3.10/concurrent/futures/process.py", line 246, in _process_worker
    r = call_item.fn(*call_item.args, **call_item.kwargs)
  File "/srv/tides/data.py", line 5, in convert
    return row["depth"]
KeyError: 'depth'
"""

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "main.py", line 9, in <module>
    future.result()
  File "/usr/lib/python3.10/concurrent/futures/_base.py", line 403, in __get_result
    raise self._exception
KeyError: 'depth\''''),
    "joblib in IPython": Sample("ValueError", "Input contains NaN", "check_finite", '''\
---------------------------------------------------------------------------
_RemoteTraceback                          Traceback (most recent call last)
_RemoteTraceback:
"""
Traceback (most recent call last):
  File "/env/tides/fit.py", line 18, in check_finite
    raise ValueError(message)
ValueError: Input contains NaN
"""

The above exception was the direct cause of the following exception:

ValueError                                Traceback (most recent call last)
<ipython-input-9-1b2c3d4e5f60> in <module>
----> 1 search.fit(x, y)

ValueError: Input contains NaN'''),
    "Ray": Sample("ZeroDivisionError", "float division by zero", "rate", '''\
Traceback (most recent call last):
  File "driver.py", line 14, in <module>
    ray.get(jobs)
  File "/env/ray/_private/worker.py", line 2524, in get
    raise value.as_instanceof_cause()
ray.exceptions.RayTaskError(ZeroDivisionError): ray::rate() (pid=311, ip=10.0.0.4)
  File "driver.py", line 8, in rate
    return rise / hours
ZeroDivisionError: float division by zero'''),
    "dead Ray actor": Sample("OSError", "no such checkpoint", "__init__", '''\
Traceback (most recent call last):
  File "/env/ray/_private/worker.py", line 866, in get_objects
    raise value
ray.exceptions.ActorDiedError: The actor died because of an error raised in its creation task, ray::Scorer.__init__() (pid=92, ip=10.0.0.4, actor_id=5f1c, repr=<scorer.Scorer object at 0x7f00c1d2e3f0>)
  File "/srv/scorer.py", line 12, in __init__
    self.model = load(path)
OSError: no such checkpoint'''),
    "Py4J": Sample("java.lang.OutOfMemoryError", "Java heap space", "java.util.Arrays.copyOf", '''\
Traceback (most recent call last):
  File "job.py", line 19, in <module>
    frame.collect()
  File "/opt/spark/python/lib/py4j/protocol.py", line 326, in get_return_value
    raise Py4JJavaError(
py4j.protocol.Py4JJavaError: An error occurred while calling o41.collectToPython.
: java.lang.OutOfMemoryError: Java heap space
\tat java.util.Arrays.copyOf(Arrays.java:3236)
\tat org.apache.spark.sql.Dataset.collectToPython(Dataset.scala:3538)'''),
    "JAX": Sample("TypeError", "add got incompatible shapes", "step", '''\
jax.errors.SimplifiedTraceback: For simplicity, JAX has removed its internal frames from the traceback of the following exception. Set JAX_TRACEBACK_FILTERING=off to include these.

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "fit.py", line 20, in <module>
    step(a, b)
  File "fit.py", line 11, in step
    return a + b
TypeError: add got incompatible shapes for broadcasting: (3,), (4,).'''),
    "TensorFlow 1 graph": Sample("tensorflow.python.framework.errors_impl.InvalidArgumentError", "You must feed a value", "_do_call", '''\
Traceback (most recent call last):
  File "train.py", line 30, in <module>
    sess.run(loss)
  File "/env/tensorflow/python/client/session.py", line 1348, in _do_call
    raise type(e)(node_def, op, message)
tensorflow.python.framework.errors_impl.InvalidArgumentError: You must feed a value for placeholder tensor 'x'

Caused by op 'x', defined at:
  File "train.py", line 8, in <module>
    x = tf.placeholder(tf.float32)
  File "/env/tensorflow/python/framework/ops.py", line 1770, in __init__
    self._traceback = tf_stack.extract_stack()

InvalidArgumentError (see above for traceback): You must feed a value for placeholder tensor 'x\''''),
    "TensorFlow 2 graph": Sample("tensorflow.python.framework.errors_impl.InvalidArgumentError", "indices[0,3] = 912 is not in", "quick_execute", '''\
Traceback (most recent call last):
  File "train.py", line 30, in <module>
    model.fit(data)
  File "/env/tensorflow/python/eager/execute.py", line 53, in quick_execute
    tensors = pywrap_tfe.TFE_Py_Execute(ctx._handle, device_name, op_name,
tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:

Detected at node net/embedding/lookup defined at (most recent call last):
  File "train.py", line 30, in <module>

  File "/env/keras/src/layers/core/embedding.py", line 272, in call

indices[0,3] = 912 is not in [0, 500)
\t [[{{node net/embedding/lookup}}]] [Op:__inference_train_function_812]'''),
    "AutoGraph": Sample("ValueError", "Shapes (None, 1) and (None, 3) are incompatible", "categorical_crossentropy", '''\
Traceback (most recent call last):
  File "train.py", line 30, in <module>
    model.fit(data)
  File "/tmp/__autograph_generated_file7x.py", line 15, in tf__train_function
    retval_ = ag__.converted_call(step_function)
ValueError: in user code:

    File "/env/keras/engine/training.py", line 1284, in train_function  *
        return step_function(self, iterator)
    File "/env/keras/backend.py", line 5559, in categorical_crossentropy
        target.shape.assert_is_compatible_with(output.shape)

    ValueError: Shapes (None, 1) and (None, 3) are incompatible'''),
    "TorchScript": Sample("RuntimeError", "mat1 and mat2 shapes cannot be multiplied", "_call_impl", '''\
Traceback (most recent call last):
  File "serve.py", line 12, in <module>
    model(x)
  File "/env/torch/nn/modules/module.py", line 1501, in _call_impl
    return forward_call(*args, **kwargs)
RuntimeError: The following operation failed in the TorchScript interpreter.
Traceback of TorchScript, original code (most recent call last):
  File "/env/torch/nn/modules/linear.py", line 114, in forward
    def forward(self, input: Tensor) -> Tensor:
        return F.linear(input, self.weight, self.bias)
               ~~~~~~~~ <--- HERE
RuntimeError: mat1 and mat2 shapes cannot be multiplied (1x8 and 4x2)'''),
    "anomaly detection": Sample("RuntimeError", "Function 'SqrtBackward0' returned nan", "backward", '''\
/env/torch/autograd/__init__.py:200: UserWarning: Error detected in SqrtBackward0. Traceback of forward call that caused the error:
  File "train.py", line 20, in <module>
    loss = distance(a, b)
  File "train.py", line 6, in distance
    return (a - b).pow(2).sum().sqrt()
 (Triggered internally at ../torch/csrc/autograd/python_anomaly_mode.cpp:114.)
Traceback (most recent call last):
  File "train.py", line 21, in <module>
    loss.backward()
  File "/env/torch/autograd/__init__.py", line 200, in backward
    Variable._execution_engine.run_backward(
RuntimeError: Function 'SqrtBackward0' returned nan values in its 0th output.'''),
    "torchrun's recorded error": Sample("ValueError", "the batch is empty", "collate", '''\
Traceback (most recent call last):
  File "/env/torch/distributed/launcher/api.py", line 264, in launch_agent
    raise ChildFailedError(
torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
============================================================
train.py FAILED
------------------------------------------------------------
Root Cause (first observed failure):
[0]:
  rank      : 1 (local_rank: 1)
  exitcode  : 1 (pid: 412)
  traceback : Traceback (most recent call last):
    File "train.py", line 17, in collate
      raise ValueError(reason)
  ValueError: the batch is empty

============================================================'''),
}  # fmt: skip
