"""What pip would install on another kind of computer. pip itself judges markers by this one.

requirements.py windows 3.12    prints the project's requirements there
requirements.py                 checks that every one of them comes as a wheel everywhere
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement


class Computer(NamedTuple):
    system: str
    machine: str
    wheel_tag: str
    """That of the oldest system that is promised."""
    pythons: tuple[str, ...]


COMPUTERS = {
    "intel-mac": Computer("darwin", "x86_64", "macosx_12_0_x86_64", ("3.11", "3.13")),
    "arm-mac": Computer("darwin", "arm64", "macosx_12_0_arm64", ("3.11", "3.14")),
    "windows": Computer("win32", "AMD64", "win_amd64", ("3.11", "3.14")),
}


def requirements(computer: Computer, python: str) -> list[str]:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    there = {
        "sys_platform": computer.system,
        "platform_machine": computer.machine,
        "python_version": python,
    }
    return [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, project["project"]["dependencies"])
        if each.marker is None or each.marker.evaluate(there)
    ]


def chosen_wheels(computer: Computer, python: str) -> dict[str, str]:
    """Each package's version, or `CalledProcessError` where one has no wheel."""
    with tempfile.TemporaryDirectory() as nowhere:
        report = subprocess.check_output(
            [
                *(sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--report", "-"),
                *("--ignore-installed", "--only-binary", ":all:", "--target", nowhere),
                *("--platform", computer.wheel_tag, "--python-version", python),
                *requirements(computer, python),
            ]
        )
    chosen = (each["metadata"] for each in json.loads(report)["install"])
    return {each["name"]: each["version"] for each in chosen}


if __name__ == "__main__" and sys.argv[1:]:
    print(*requirements(COMPUTERS[sys.argv[1]], sys.argv[2]), sep="\n")
elif __name__ == "__main__":
    for name, computer in COMPUTERS.items():
        for python in computer.pythons:
            wheels = chosen_wheels(computer, python)
            print(f"{name}, Python {python}: {len(wheels)} wheels, with Numba {wheels['numba']}")
