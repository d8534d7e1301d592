"""What a project is called in paths, in stacks and in prose, and how it prints its version."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Project:
    """The names of one project."""

    package: str
    """The key of its version."""
    names: tuple[str, ...]
    """What reporters and package lists call it, in lower case."""
    code: tuple[str, ...]
    """Its import names, source folders and native namespaces."""
    version_command: str | None = None
    """None where no command is known to work."""
    banners: tuple[str, ...] = ()
    """Patterns for its own log lines, in lower case, that capture the version."""
    numbered: bool = False
    """Whether its releases are build numbers, such as b4295."""
    compiler: bool = False
    """Whether an "internal compiler error" in its tracker is its own."""


_DISTRIBUTIONS = {
    "paddle": "paddlepaddle paddlepaddle-gpu",
    "pytorch-lightning": "lightning pytorch-lightning",
    "onnxruntime": "onnxruntime onnxruntime-gpu",
}


def pip_show(distributions: str) -> str:
    """The command that prints their versions. Importing them may be the very thing that fails."""
    return f"pip show {distributions}"


def _python(package: str, names: str = "", code: str = "", *banners: str) -> Project:
    module = package.replace("-", "_")
    command = pip_show(_DISTRIBUTIONS.get(package, package))
    return Project(package, (package, *names.split()), (module, *code.split()), command, banners)


_VERSION = r"(\d+\.\d+(?:\.\w+)*(?:rc\d+)?)"
_PADDLE = _python("paddle", "paddlepaddle paddlepaddle-gpu 飞桨", "phi pir cinn")
_LIGHTNING = _python("pytorch-lightning", "pytorch_lightning lightning pl", "lightning")
_MXNET = _python("mxnet", "", "mshadow nnvm")

# By repository name. Any other project's names are guessed from that.
_KNOWN = {
    "pytorch": _python("torch", "pytorch", "c10 at aten caffe2 functorch"),
    "tensorflow": _python(
        "tensorflow",
        "tf tensorflow-gpu tensorflow_gpu tensorflow-cpu tensorflow-macos"
        " tf-nightly tf-nightly-gpu",
        "tensorflow_core tflite toco xla tsl stream_executor",
        rf"tf\.version(?:\.version)? = {_VERSION}",
    ),
    "paddle": _PADDLE,
    "vllm": _python(
        "vllm",
        "",
        "",
        rf"llm engine \(v{_VERSION}",
        rf"vllm api server version {_VERSION}",
        rf"vllm-openai:v{_VERSION}",
    ),
    "transformers": _python("transformers"),
    "datasets": _python("datasets"),
    "jax": _python("jax", "", "jaxlib"),
    "keras": _python("keras"),
    "mindspore": _python("mindspore"),
    "deepspeed": _python("deepspeed"),
    "sglang": _python("sglang"),
    "numpy": _python("numpy"),
    "ray": _python("ray", "", "plasma"),
    "lightning": _LIGHTNING,
    "pytorch-lightning": _LIGHTNING,
    "mxnet": _MXNET,
    "onnxruntime": replace(
        _python("onnxruntime"), names=("onnxruntime", "onnx runtime", "onnxruntime-gpu")
    ),
    "wandb": replace(
        _python("wandb", "", "", rf"started w&b process version {_VERSION}"),
        names=("wandb", "weights and biases", "weights & biases"),
    ),
    "tfjs": Project(
        "tfjs", ("tfjs", "tensorflow.js"), ("tfjs", "tensorflowjs"), "npm list @tensorflow/tfjs"
    ),
    "kubeflow": Project("kubeflow", ("kubeflow", "kfctl"), ("kubeflow",)),
    "opencv": Project(
        "opencv",
        ("opencv", "opencv-python"),
        ("cv", "cv2", "opencv"),
        'python -c "import cv2; print(cv2.__version__)"',
        (rf"opencv\({_VERSION}",),
    ),
    "llama.cpp": Project(
        "llama.cpp",
        ("llama.cpp",),
        ("llama.cpp", "llama", "ggml", "gguf"),
        "llama-cli --version",
        (r"version: +(\d{3,5}) \(", r"build ?[:=] +(\d{3,5}) \("),
        numbered=True,
    ),
    "rust": Project(
        "rust",
        ("rustc", "rust"),
        # Old backtraces give the compiler's modules without the name of their crate.
        (
            *("rustc", "librustc", "libsyntax", "rustdoc", "librustdoc"),
            *("syntax", "middle", "trans", "check", "collect", "astconv", "borrowck", "metadata"),
        ),
        "rustc --version --verbose",
        (rf"cfg: version {_VERSION}",),
        compiler=True,
    ),
}

FRAMEWORKS = ("torch", "tensorflow", "paddle", "jax", "mindspore", "transformers", "vllm")
"""Their versions are read from every report, whichever repository it is in."""

TENSOR_LIBRARIES = {"torch", "tensorflow", "keras", "paddle", "jax", "mindspore", "mxnet", "numpy"}
"""Their own lines hand the reporter's values straight to the operation that rejects them."""

_BY_PACKAGE = {project.package: project for project in _KNOWN.values()}


@lru_cache(maxsize=256)
def by_package(package: str) -> Project:
    """The project that is installed under this name."""
    spellings = dict.fromkeys([package, package.replace("-", "_"), package.replace("-", " ")])
    code = [package.replace("-", "_"), package, package.replace("-", "")]
    # PySyft is imported as syft, PyYAML as yaml.
    code += [package[2:]] if re.fullmatch(r"py[a-z]{4,}", package) else []
    return _BY_PACKAGE.get(package) or Project(package, tuple(spellings), tuple(code))


@lru_cache(maxsize=256)
def own_project(repository: str | None, packages: tuple[str, ...]) -> Project | None:
    """The repository's project: what its settings say, or else a guess from its name."""
    if packages:
        code = tuple(package.lower().rstrip(":.") for package in packages)
        return replace(by_package(code[0].replace("_", "-")), code=code)
    if not repository:
        return None
    owner, _, name = repository.lower().rpartition("/")
    name = re.sub(r"^incubator-|[-_.](?:python|py)$", "", name)
    # A name such as wandb/client says less than its owner's.
    name = owner if name in ("client", "core", "sdk", "cli", "python") and owner else name
    if name in _KNOWN:
        return _KNOWN[name]
    guessed = by_package(name.replace("_", "-"))
    # In its own repository, people also call it what they import.
    return replace(guessed, names=tuple(dict.fromkeys([*guessed.names, guessed.code[-1]])))
