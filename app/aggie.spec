"""What PyInstaller packs, for `python3 run.py app`. It makes one file, or on a Mac one bundle."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from aggie.server.page import WEB
from aggie.words.catalogue import languages

ICON = str(WEB / "icons/icon-512.png")
# readline is under the GPL.
UNUSED = ["readline", "setuptools", "tkinter", "PIL._avif", "PIL.AvifImagePlugin", "PIL.ImageTk"]
LOCALES = {"root", *languages(), *(code.partition("-")[0] for code in languages())}


def needs_no_extra(module):
    return not module.startswith("aggie.lab.kernels.")


def is_wanted(file):
    if file.parent.name == "locale-data":
        return file.stem.replace("_", "-") in LOCALES
    return file.name != "direct_url.json"  # It names the folder that the app was built from.


analysis = Analysis(
    ["entry.py"],
    hiddenimports=collect_submodules("aggie", needs_no_extra),
    # Alembic reads the migrations as files, and `aggie site` the rest. The metadata holds the licences.
    datas=collect_data_files("aggie", include_py_files=True, excludes=["**/__pycache__"])
    + copy_metadata("aggie", recursive=True),
    excludes=UNUSED,
)
data = [entry for entry in analysis.datas if is_wanted(Path(entry[0]))]
code = [PYZ(analysis.pure), analysis.scripts]

if sys.platform == "darwin":
    program = EXE(*code, name="aggie", exclude_binaries=True, console=False, upx=False)
    BUNDLE(
        COLLECT(program, analysis.binaries, data, name="aggie", upx=False),
        name="Aggie.app",
        icon=ICON,
        version=version("aggie"),
        bundle_identifier="aggie.table",
        info_plist={"LSUIElement": True},
    )
elif sys.platform == "win32":
    # With a console, the commands work in a terminal, and a tunnel program opens no window of its own.
    EXE(*code, analysis.binaries, data, name="Aggie", icon=ICON, hide_console="hide-early", upx=False)
else:
    EXE(*code, analysis.binaries, data, name="aggie", upx=False)
