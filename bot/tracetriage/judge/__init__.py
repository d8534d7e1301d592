"""A maintainer's judgement: whose code failed, in which version, and what kind of issue it is."""

from collections.abc import Mapping

from tracetriage.judge.components import components
from tracetriage.judge.kind import is_problem_report
from tracetriage.judge.machine import device, operating_system
from tracetriage.judge.ownership import own_path
from tracetriage.judge.projects import FRAMEWORKS, Project, pip_show
from tracetriage.judge.suspect import suspect
from tracetriage.judge.versions import Versions
from tracetriage.model.analysis import Diagnosis, Judgement, Report
from tracetriage.model.failure import Failure


def judge(
    report: Report,
    root: Failure | None,
    versions: Versions,
    project: Project | None,
    places: Mapping[str, str],
    answer: Diagnosis | None,
    *,
    settled: bool,
) -> Judgement:
    """`answer` is the best diagnosis, and `settled` says that the root needs no other."""
    packages = (*FRAMEWORKS, *([project.package] if project else ()), "python", "cuda", "driver")
    read = {package: versions.of(package) for package in packages}
    read |= {"os": operating_system(versions.lowered), "device": device(versions.lowered)}
    stated = {name: value for name, value in read.items() if value}
    if project is None or root is None:
        return Judgement(is_problem_report(report), versions=stated)
    frame = None if settled else suspect(root, project, answer.labels if answer else ())
    return Judgement(
        is_problem_report(report),
        suspect=frame,
        source_path=own_path(frame, project) if frame else None,
        components=components(root, places, project),
        versions=stated,
        package=project.package,
        version_command=None if project.package in stated else _version_command(root, project),
    )


def _version_command(root: Failure, project: Project) -> str | None:
    """A project that we know nothing of has one if the trace shows that pip installed it.

    Its distribution is named after the repository or after its folder, so both are asked for.
    """
    if project.version_command:
        return project.version_command
    for frame in root.frames:
        if "-packages" in (frame.file or "") and (path := own_path(frame, project)):
            folder = path.partition("/")[0].removesuffix(".py").lower().replace("_", "-")
            return pip_show(" ".join(dict.fromkeys([project.package, folder])))
    return None
