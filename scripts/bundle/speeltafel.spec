# What PyInstaller puts in the download. `python -m scripts.bundle` runs this.
import os
import sys
from importlib.metadata import distribution, version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from scripts.bundle.notices import notices

OLDEST_MACOS = (13, 3, 0)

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
        *copy_metadata("speeltafel", recursive=True),
    ],
    hiddenimports=[*(name for name in modules if ".versions." not in name), *collect_submodules("zeroconf"), *openskill],
    excludes=[
        *("speeltafel.envs", "pettingzoo", "gymnasium", "psycopg", "psycopg_binary"),
        *("pywebpush", "py_vapid"),  # the extra `push`, for a server that stays on behind HTTPS
        *("mypy", "pydantic.mypy", "hypothesis", "pytest", "_pytest", "setuptools", "pkg_resources"),
        *("IPython", "ipykernel", "requests", "werkzeug"),  # libraries offer to work with these, if they are installed
        *("tkinter", "readline", "watchfiles", "PIL.AvifImagePlugin", "PIL._avif", "numba.np.ufunc.tbbpool"),
    ],
    # Its licence asks that it can be replaced, so it stays out of the program's own archive.
    module_collection_mode={"zeroconf": "py"},
)

# The page links to the client's licences. In the download, that file has those of everything.
of_the_client = source / "speeltafel/web/static/licences.txt"
of_everything = Path(workpath, "licences.txt")
packed = [origin for part in (analysis.pure, analysis.binaries, analysis.datas) for _, origin, _ in part if origin]
of_everything.write_text(f"{notices(packed)}\n\n{of_the_client.read_text('utf-8')}", "utf-8")
datas = [
    (name, str(of_everything) if Path(origin) == of_the_client else origin, kind)
    for name, origin, kind in analysis.datas
]

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="speeltafel",
    icon=None if sys.platform == "linux" else icon,
    # On Windows only a console program can print. After a double click, cli/detaching.py closes its window.
    console=sys.platform != "darwin",
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(program, analysis.binaries, datas, name="speeltafel", upx=False)

if sys.platform == "darwin":
    from PyInstaller.utils.osx import macosx_version_min

    # pip takes the newest wheels that the builder's own macOS can run, and those may need more.
    needs = [macosx_version_min(origin) for _, origin, kind in analysis.binaries if kind != "SYMLINK"]
    BUNDLE(
        folder,
        name="Speeltafel.app",
        icon=icon,
        bundle_identifier="app.speeltafel",
        version=version("speeltafel"),
        info_plist={
            "LSMinimumSystemVersion": "{}.{}".format(*max(OLDEST_MACOS, *needs)),
            "LSUIElement": True,
            "NSLocalNetworkUsageDescription": "Phones on your network can then join your games.",
            "NSBonjourServices": ["_http._tcp"],
        },
    )
