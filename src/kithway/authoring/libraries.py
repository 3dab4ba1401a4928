"""Finds the licence of a shared library that an exported game carries."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

KNOWN = {
    "sdl2?(_image|_mixer|_ttf)?": ("SDL", "Zlib", "https://libsdl.org"),
    "python3.*": ("Python", "PSF-2.0", "https://python.org"),
    "ssl|crypto": ("OpenSSL", "Apache-2.0", "https://openssl.org"),
    "g(lib|thread|object|module)": ("GLib", "LGPL-2.1-or-later", "https://gitlab.gnome.org/GNOME/glib"),
    "asound": ("ALSA", "LGPL-2.1-or-later", "https://alsa-project.org"),
    "brotli.*": ("Brotli", "MIT", "https://github.com/google/brotli"),
    "bz2": ("bzip2", "bzip2-1.0.6", "https://sourceware.org/bzip2"),
    "expat": ("Expat", "MIT", "https://libexpat.github.io"),
    "ffi": ("libffi", "MIT", "https://sourceware.org/libffi"),
    "flac|ogg|opus(file)?|vorbis(enc|file)?": ("Xiph.Org's codecs", "BSD-3-Clause", "https://xiph.org"),
    "fluidsynth": ("FluidSynth", "LGPL-2.1-or-later", "https://fluidsynth.org"),
    "freetype": ("FreeType", "FTL", "https://freetype.org"),
    "harfbuzz": ("HarfBuzz", "MIT-Modern-Variant", "https://harfbuzz.github.io"),
    "jpeg": ("libjpeg-turbo", "IJG and BSD-3-Clause", "https://libjpeg-turbo.org"),
    "lzma": ("XZ Utils", "0BSD", "https://tukaani.org/xz"),
    "mpg123": ("mpg123", "LGPL-2.1-only", "https://mpg123.de"),
    "png\\d*": ("libpng", "libpng-2.0", "http://libpng.org"),
    "portmidi": ("PortMidi", "MIT", "https://github.com/PortMidi/portmidi"),
    "sndfile": ("libsndfile", "LGPL-2.1-or-later", "https://libsndfile.github.io/libsndfile"),
    "sqlite3": ("SQLite", "public domain", "https://sqlite.org"),
    "tiff": ("LibTIFF", "libtiff", "https://libtiff.gitlab.io/libtiff"),
    "uuid": ("libuuid", "BSD-3-Clause", "https://github.com/util-linux/util-linux"),
    "wavpack": ("WavPack", "BSD-3-Clause", "https://wavpack.com"),
    "webp(demux)?|sharpyuv": ("libwebp", "BSD-3-Clause", "https://chromium.googlesource.com/webm/libwebp"),
    "xmp": ("libxmp", "MIT", "https://xmp.sourceforge.net"),
    "z|zlib1?": ("zlib", "Zlib", "https://zlib.net"),
}
"""By a pattern for the file's name: the project, its licence and its home."""

_COMMON_LICENCE = re.compile(rb"/usr/share/common-licenses/[\w.-]*\w")


def describe(library: Path) -> str | None:
    name = re.split(r"[-.]", library.name.lower().removeprefix("lib"))[0]
    known = (about for pattern, about in KNOWN.items() if re.fullmatch(pattern, name))
    return next((f"{project}, {licence}, {home}" for project, licence, home in known), None)


def licence_files(library: Path) -> list[Path]:
    """The texts that conda, dpkg or rpm installed with it. A library from a wheel has none."""
    if "site-packages" in library.parts:
        return []
    files = _from_conda(library) or _from_dpkg(library) or _from_rpm(library)
    return [file for file in files if file.is_file()]


def _from_conda(library: Path) -> list[Path]:
    if not library.is_relative_to(sys.base_prefix):
        return []
    inside = library.relative_to(sys.base_prefix).as_posix()
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if inside in package.get("files", ()) and (unpacked := package.get("extracted_package_dir")):
            return sorted(Path(unpacked, "info", "licenses").rglob("*"))
    return []


def _from_dpkg(library: Path) -> list[Path]:
    # dpkg may know the file under /lib or under /usr/lib, which are one folder.
    owners = _ask("dpkg-query", "--search", f"*/{library.parent.name}/{library.name}")
    notice = Path("/usr/share/doc", owners[0].partition(":")[0], "copyright") if owners else None
    if notice is None or not notice.is_file():
        return []
    # A Debian notice only points to the text of a common licence.
    return [
        notice,
        *(Path(path.decode()) for path in sorted(set(_COMMON_LICENCE.findall(notice.read_bytes())))),
    ]


def _from_rpm(library: Path) -> list[Path]:
    return [Path(line) for line in _ask("rpm", "--query", "--licensefiles", "--file", str(library))]


def _ask(program: str, *arguments: str) -> list[str]:
    if not shutil.which(program):
        return []
    answer = subprocess.run([program, *arguments], capture_output=True, text=True, check=False)
    return [] if answer.returncode else answer.stdout.splitlines()
