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
        (
            "acme/widgets",
            "Widgets version and other system information (Python version, OS): 0.8.2",
            "0.8.2",
        ),
        ("acme/widgets", "Widgets version: the wheel that we mirror, 0.6.1", "0.6.1"),
        ("acme/widgets", "Widgets version: whatever Unity 2019.4 ships", None),
        ("acme/widgets", "Widgets version: fetched on 2021.3.14", None),
        ("acme/widgets", "Widgets version:\n- Compiler version: 9.4", None),
        ("acme/widgets", "Widgets version\nServer: 1.3rc0\nUI: 2.0.1", "1.3rc0"),
        ("acme/widgets", "Widgets version: r2.7", "2.7"),
        ("acme/widgets", "Widgets version: git HEAD", "head"),
        ("acme/widgets", "### Name and Version\n\nfresh pull of master", "master"),
        ("acme/widgets", "Wdg version: 0.9.1", "0.9.1"),
        ("acme/widgets", "Wid Gets 5.7.1 on a laptop", "5.7.1"),
        ("acme/widgets", "widgets-cu101mkl==1.6.0", "1.6.0"),
        ("acme/widgets", '"@acme/widgets-node": "^2.4.0"', "2.4.0"),
        ("acme/widgets", "widgets[all] version is 0.8.0", "0.8.0"),
        ("acme/widgets", "widgets-lint==3.1", None),
        ("acme/widgets", "We deploy the branch release-1.4.0 here.", "1.4.0"),
        ("acme/widgets", "Seen on the 1.6 branch.", "1.6"),
        ("acme/widgets", "The file was saved in v0.12.1 as well.", "0.12.1"),
        ("acme/widgets", "It broke when we upgraded from 0.5.5 to 0.6.1 today.", "0.6.1"),
        ("acme/widgets", "It fails.\n\nSaving hangs in 0.5.2", "0.5.2"),
        ("acme/widgets", "It fails.\n\nSaving hangs with Python 3.12.1", None),
        ("acme/widgets", "It fails.\n\nSaving hangs at 0.5 seconds", None),
        ("acme/widgets", "Using version 1.0.4 (newest of versions: 1.0.3)", None),
        ("acme/widgets", "As of commit [1a2b3c4](https://example.org) it hangs.", "commit 1a2b3c4"),
        ("acme/widgets", "$ git rev-parse HEAD\n1a2b3c4d5e", "commit 1a2b3c4"),
        ("acme/widgets", "This was introduced by commit 1a2b3c4.", None),
        ("acme/widgets", "It hangs on current master.", "master"),
        ("acme/widgets", "The develop branch does not link.", "develop"),
        ("acme/widgets", "It hangs on master node 2.", None),
        ("acme/widgets", "It works on master.", None),
        ("acme/widgets", "Take the master branch of gears.", None),
        (
            "acme/widgets",
            "With widgets 0.10 this script works. With widgets 1.0.0rc3 it stops.",
            "1.0.0rc3",
        ),
        ("acme/widgets", "OS: macOS\nVersion 10.15.7", None),
        ("acme/widgets", "OS: macOS\nVersion 0.4.2", "0.4.2"),
        ("acme/widgets", "Identifier: org.example.app\nVersion: 1.0.0 (1.0)", None),
        ("acme/widgets", "Version : Darwin Kernel Version 19.6.0", None),
        ("acme/widgets", 'NAME="Ubuntu"\nVERSION="22.04.3 LTS"', None),
        ("acme/widgets", "I did not see this with widgets 2.2, only widgets 2.3", "2.3"),
        ("acme/widgets", "I use 1.0.0-beta7 on a laptop.\n\nIt fails", "1.0.0-beta7"),
        ("acme/widgets", "$ git checkout v0.6.6\n\nIt fails", "0.6.6"),
        ("acme/widgets", "Seen with widgets 1a2b3c4d on Linux", "commit 1a2b3c4"),
        (
            "acme/widgets",
            "```\n" + "log\n" * 50 + "git rev-parse HEAD\n1a2b3c4\n```",
            "commit 1a2b3c4",
        ),
        ("acme/widgets4j", "It loads in W4J 0.9.1 and stops", "0.9.1"),
        ("tensorflow/tensorflow", "1. TF 1.0: `python -c 'import tensorflow'`", None),
        ("ggml-org/llama.cpp", "The server stops in b4120.", "4120"),
        ("ggml-org/llama.cpp", "I load llama-3.1-8b", None),
        ("tensorflow/tensorflow", "TensorFlow version: tf-nightly", "nightly"),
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
