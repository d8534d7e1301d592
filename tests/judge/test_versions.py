import pytest

from tracetriage.judge.machine import device, operating_system
from tracetriage.judge.projects import own_project
from tracetriage.judge.versions import Versions


@pytest.mark.parametrize(
    ("repository", "text", "version"),
    [
        ("pytorch/pytorch", "PyTorch version: 2.1.0+cu121\nIs debug build: False", "2.1.0"),
        ("pytorch/pytorch", "[pip3] torchvision==0.19.0\n[pip3] torch==2.4.0", "2.4.0"),
        ("pytorch/pytorch", "pytorch-lightning   1.9.0\ntorch               1.13.1", "1.13.1"),
        ("pytorch/pytorch", "- PyTorch Version (e.g., 1.0): 1.6", "1.6"),
        ("pytorch/pytorch", "- PyTorch Version (e.g., 1.0):\n- Python version: 3.7", None),
        ("pytorch/pytorch", "It worked with torch 1.9 but breaks in torch 1.10.", "1.10"),
        ("pytorch/pytorch", "I built PyTorch from the main branch.", "main"),
        ("pytorch/pytorch", "PyTorch nightly fails too. I run torch 2.2.", "2.2"),
        ("pytorch/pytorch", "The torch main thread hangs.", None),
        ("pytorch/pytorch", "peft requires torch>=1.13", None),
        ("pytorch/pytorch", "<!-- such as PyTorch version: 1.0 -->", None),
        ("tensorflow/tensorflow", "### Tensorflow Version\r\n\r\ntf 2.9\r\n", "2.9"),
        (
            "tensorflow/tensorflow",
            "- **TensorFlow version (use command below)**: v2.0.0-rc2-26-g64c3d38 2.0.0",
            "2.0.0",
        ),
        ("tensorflow/tensorflow", "TensorFlow version: ('v1.8.0-0-g93bc2e2072', '1.8.0')", "1.8.0"),
        ("tensorflow/tensorflow", "TensorFlow version: master\nBazel version: 0.15", "master"),
        ("tensorflow/tensorflow", "TF 2.3 is slower.\nTensorFlow version: 2.4.1", "2.4.1"),
        ("PaddlePaddle/Paddle", "1）PaddlePaddle版本：2.6.1\n2）GPU：V100", "2.6.1"),
        ("PaddlePaddle/Paddle", "paddlepaddle-gpu==2.5.2.post117", "2.5.2.post117"),
        ("vllm-project/vllm", "vLLM Version                 : 0.9.1", "0.9.1"),
        ("vllm-project/vllm", "INFO Initializing an LLM engine (v0.6.3) with config", "0.6.3"),
        ("huggingface/transformers", "- `transformers` version: 4.41.2", "4.41.2"),
        ("ggml-org/llama.cpp", "version: 4295 (26a8406b)", "4295"),
        (
            "acme/widget-kit",
            'File "/x/site-packages/widget_kit-0.3.1-py3.9.egg/widget_kit/a.py"',
            "0.3.1",
        ),
        ("acme/widget-kit", "### Version\n\n1.2.0rc1", "1.2.0rc1"),
        ("acme/widgets", "widgets, version 0.4.2", "0.4.2"),
        ("acme/widgets", '"@acme/widgets": "^2.1.0",', "2.1.0"),
        ("acme/widgets", "Seen with widgets@2.1.0 only", "2.1.0"),
        ("acme/widgets", "- `widgets` library version: [2.1.5]", "2.1.5"),
        ("acme/widgets", "Widgets version (1.3.1):\nPython version: 3.9", "1.3.1"),
        ("acme/widgets", "Widgets version: (see the foot of the page): v1.1", "1.1"),
        ("acme/widgets", "The version of widgets used was 0.12.0.", "0.12.0"),
        ("acme/widgets", "Saving does not work on widgets 0.6.4", "0.6.4"),
        ("acme/widgets", "Version [e.g. widgets-0.3]:", None),
        ("acme/pywidgets", "widgets 0.1.4", "0.1.4"),
        ("acme/widgets", "--Python Info--\nVersion : 3.7\n--Widgets Info--\nVersion : 1.5", "1.5"),
        ("acme/widgets", "Installed with pip\nVersion 0.7.1", "0.7.1"),
        ("acme/widgets", "Already satisfied: six (from widgets==2.0.2)", "2.0.2"),
        ("acme/widgets", ">>> wg.__version__\n'4.2'", "4.2"),
        ("acme/widgets", ">>> np.__version__\n'1.26'", None),
        ("acme/widgets", "OS: Ubuntu\nVersion 16.04", None),
        ("acme/widgets", "Docker:\nVersion: 19.03.8", None),
        ("acme/widgets", "I am using version 2.4rc1 on a laptop", "2.4rc1"),
        ("acme/widgets", "I am using version 4.8.2 of conda", None),
        ("acme/widgets", "It fails.\n\n0.7.6 breaks saving", "0.7.6"),
        ("acme/widgets", "Widgets version: 21ad526", "commit 21ad526"),
        ("acme/widgets", "Git commit: 21ad526f00\nwidgets==1.2", "1.2"),
        ("acme/widgets", "Git commit: 21ad526f00", "commit 21ad526"),
        ("tensorflow/tensorflow", "TensorFlow v1.2.0-17-g43a819e 1.2.1", "1.2.1"),
        ("tensorflow/tensorflow", "TensorFlow version: v1.12.1-15000-g43a819e", "commit 43a819e"),
    ],
)
def test_the_version_that_the_reporter_runs_is_read(repository, text, version):
    project = own_project(repository, ())
    assert Versions(text, project).of(project.package) == version


def test_the_machine_is_read_from_an_environment_dump():
    versions = Versions(
        "| NVIDIA-SMI 535.104.05  Driver Version: 535.104.05  CUDA Version: 12.2 |\n"
        "CUDA used to build PyTorch: 11.8\nOS: Ubuntu 22.04.3 LTS (x86_64)\n"
        "Python version: 3.10.12 (main)\nGPU 0: NVIDIA GeForce RTX 3090 Ti\n"
    )
    assert [versions.of(name) for name in ("python", "cuda", "driver")] == [
        "3.10.12",
        "11.8",
        "535.104.05",
    ]
    assert (operating_system(versions.lowered), device(versions.lowered)) == (
        "Ubuntu 22.04",
        "RTX 3090 TI",
    )


def test_a_path_tells_the_python_version_where_nothing_else_does():
    assert Versions('File "/opt/lib/python3.9/runpy.py"').of("python") == "3.9"
