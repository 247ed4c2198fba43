"""`python3 run.py` must need no compiler. This asks the package index, once, which wheels the lock has."""

import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename
from uv import find_uv_bin

pytestmark = [pytest.mark.lengthy, pytest.mark.xdist_group("lock")]

LOCK = Path(__file__).parent.parent / "requirements" / "play.txt"
# It has never had a wheel, but it is one file of plain Python, from which pip makes one anywhere.
PLAIN_PYTHON = "http-ece"


def linux(machine):
    return "linux", machine, [f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 29)]


def mac(machine):
    return "darwin", machine, list(tags.mac_platforms((13, 0), machine))


SYSTEMS = {
    "Linux": linux("x86_64"),
    "Linux on ARM": linux("aarch64"),
    "Intel Mac": mac("x86_64"),
    "Apple silicon": mac("arm64"),
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Windows on ARM": ("win32", "ARM64", ["win_arm64"]),
    "32-bit Windows": ("win32", "x86", ["win32"]),
    "32-bit Python on 64-bit Windows": ("win32", "AMD64", ["win32"]),
}


@pytest.fixture(scope="module")
def packages():
    everywhere = ["--universal", "--python-version", "3.11", "--format", "pylock.toml"]
    wheels_only = ["--only-binary", ":all:", "--no-binary", PLAIN_PYTHON]
    command = [find_uv_bin(), "pip", "compile", "--no-config", *everywhere, *wheels_only, LOCK]
    resolved = subprocess.run(command, capture_output=True, text=True)
    assert resolved.returncode == 0, resolved.stderr
    return [one for one in tomllib.loads(resolved.stdout)["packages"] if one["name"] != PLAIN_PYTHON]


def is_needed(package, environment):
    return "marker" not in package or Marker(package["marker"]).evaluate(environment)


def tags_of(package):
    names = (wheel.get("name") or wheel["url"].rpartition("/")[2] for wheel in package["wheels"])
    return {tag for name in names for tag in parse_wheel_filename(name)[3]}


@pytest.mark.parametrize("minor", range(11, 16), ids="3.{}".format)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_lock_resolves_to_wheels(packages, system, minor):
    platform, machine, platforms = SYSTEMS[system]
    environment = {
        "sys_platform": platform,
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }
    usable = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
    }
    needed = [package for package in packages if is_needed(package, environment)]
    assert [package["name"] for package in needed].count("cryptography") == 1
    assert [package["name"] for package in needed if not usable & tags_of(package)] == []
