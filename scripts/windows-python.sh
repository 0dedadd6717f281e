#!/bin/sh
# Makes FOLDER/python, which runs Windows' own Python under Wine, with this checkout and its test tools in it.
# Usage: windows-python.sh FOLDER. Needs uv, and what `install-test-programs.sh wide` installs.
set -eu
home=$(realpath -m "$1")
root=$(realpath "$(dirname "$0")/..")
packages="$home/windows/Lib/site-packages"

# Python 3.12 and later call a function that Wine 8 lacks.
[ -f "$home/windows/python.exe" ] || micromamba create -y -q -p "$home/windows" --platform win-64 -c conda-forge python=3.11
for_windows() { uv pip install -q --python-version 3.11 --python-platform x86_64-pc-windows-msvc --target "$packages" "$@"; }
for_windows --constraints "$root/requirements.lock" --editable "$root[envs]" \
  httpx hypothesis "psycopg[binary]" pyinstaller pypdfium2 pytest pytest-timeout zxing-cpp
printf 'Z:%s/src\n' "$root" >"$packages/checkout.pth"

# Rust extensions want ProcessPrng, which Wine 8 has only under an older name.
printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >"$home/random.def"
x86_64-w64-mingw32-ld --shared -e 0 "$home/random.def" -o "$home/windows/bcryptprimitives.dll"

# NumPy needs Microsoft's C runtime, which came with Python.
cat >"$home/wine" <<EOF
#!/bin/sh
export WINEPREFIX="$home/prefix" WINEDEBUG=-all WINEPATH="\${WINEPATH-Z:$home/windows/Library/bin}"
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b"
exec wine "\$@"
EOF
printf '#!/bin/sh\nexec "%s/wine" "%s/windows/python.exe" "$@"\n' "$home" "$home" >"$home/python"
chmod +x "$home/wine" "$home/python"
[ -d "$home/prefix" ] || "$home/wine" winecfg -v win10 </dev/null >/dev/null 2>&1
# A download counts on Windows itself for these two.
cp --remove-destination "$home/windows/bcryptprimitives.dll" "$home/windows/ucrtbase.dll" "$home/prefix/drive_c/windows/system32/"
