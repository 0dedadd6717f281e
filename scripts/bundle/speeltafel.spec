# What PyInstaller puts in the download. `python -m scripts.bundle` runs this.
import os
import sys
from importlib.metadata import distribution, version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

here = Path(SPECPATH)
source = here.parents[1] / "src"
icon = str(here / "icon.png")

files = [
    file.relative_to(source)
    for file in (source / "speeltafel").rglob("*")
    if file.is_file() and not {"__pycache__", "envs", "offline"} & set(file.relative_to(source).parts)
]
modules = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files if file.suffix == ".py"]
# OpenSkill's compiled modules load a library beside the package, which no import names.
openskill = collect_submodules("openskill")
openskill += [file.name.split(".")[0] for file in distribution("openskill").files if "__mypyc" in file.name]

analysis = Analysis(
    [str(here / "entry.py")],
    pathex=[str(source)],
    # The sources go too: migrations are read from them, and each kernel is found by their digest.
    datas=[
        *((str(source / file), str(file.parent)) for file in files),
        (os.environ["SPEELTAFEL_KERNELS"], "kernels"),
        *copy_metadata("speeltafel", recursive=True),  # with the licences of all that is inside
    ],
    hiddenimports=[*(name for name in modules if ".versions." not in name), *collect_submodules("zeroconf"), *openskill],
    excludes=[
        *("speeltafel.envs", "pettingzoo", "gymnasium", "psycopg", "psycopg_binary"),
        *("mypy", "pydantic.mypy", "hypothesis", "pytest", "_pytest", "setuptools", "pkg_resources"),
        *("tkinter", "readline", "watchfiles", "PIL.AvifImagePlugin", "PIL._avif", "numba.np.ufunc.tbbpool"),
    ],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="speeltafel",
    icon=None if sys.platform == "linux" else icon,
    # On Windows only a console program can print. Its window goes when a double click made it.
    console=sys.platform != "darwin",
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="speeltafel", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Speeltafel.app",
        icon=icon,
        bundle_identifier="app.speeltafel",
        version=version("speeltafel"),
        info_plist={
            "LSUIElement": True,
            "NSLocalNetworkUsageDescription": "Phones on your network can then join your games.",
            "NSBonjourServices": ["_http._tcp"],
        },
    )
