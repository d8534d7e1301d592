"""Reports, and signatures of a repository's own, so that no test leans on the built-in ones."""

KEY = "hf_" + "BqRzTsXwpeKioFmNednCRtWEHpqkBgDuwm"
SETTINGS = ".github/tracetriage.yml"
OWN_SIGNATURES = ".github/tracetriage/widgets.yml"
SIGNATURES = r"""
- id: empty-tank
  title: The tank is empty
  when: {message: 'the tank holds only (?<amount>\d+) litres'}
  cause: Only {amount} litres were left.
  fix: [Fill the tank.]
  labels: [out-of-memory]
  confidence: high
  zh: {title: 油箱空了, cause: '只剩 {amount} 升。'}
- id: stuck-gear
  title: A gear is stuck
  when: {message: gear will not turn|has no attribute 'teeth'}
  cause: It needs oil.
  labels: [configuration]
"""


def trace(error, function="spin", script="run.py"):
    return f"""It stops with this:

```
Traceback (most recent call last):
  File "/home/rita/{script}", line 3, in <module>
    machine.start()
  File "/usr/lib/python3/site-packages/widgets/machine.py", line 40, in start
    self.{function}()
  File "/usr/lib/python3/site-packages/widgets/core.py", line 12, in {function}
    step(self.gear.teeth)
{error}
```
"""


TANK = trace("RuntimeError: the tank holds only 2 litres")
GEAR = trace("ValueError: the gear will not turn", "mesh")
UNKNOWN = trace(
    "RuntimeError: the flux capacitor drifted beyond its calibrated harmonic window", "drift"
)
BUG = trace("AttributeError: 'NoneType' object has no attribute 'teeth'")
