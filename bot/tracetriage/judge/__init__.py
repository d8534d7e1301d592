"""A maintainer's judgement: whose code failed, in which version, and what kind of issue it is."""

from collections.abc import Mapping

from tracetriage.judge.components import components
from tracetriage.judge.kind import is_problem_report
from tracetriage.judge.machine import device, operating_system
from tracetriage.judge.ownership import own_path
from tracetriage.judge.projects import FRAMEWORKS, Project
from tracetriage.judge.requests import version_command
from tracetriage.judge.suspect import compiler_place, is_compilers_own, suspect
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
    if not (frame or settled) and is_compilers_own(root, versions.text, project):
        frame = compiler_place(root, project)
    command = None if project.package in stated else version_command(root, versions.text, project)
    return Judgement(
        is_problem_report(report),
        suspect=frame,
        source_path=own_path(frame, project) if frame else None,
        components=components(root, places, project),
        versions=stated,
        package=project.package,
        version_command=command,
    )
