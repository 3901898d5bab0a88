"""Getting CodeMirror 6, the workbench's editor. Its modules need no bundler."""

import hashlib
import re
from pathlib import Path

from .npm import UNREADABLE, archive_name, cached_archives, unpacked

SPARE = re.compile(rb"(?ms)^ */\*\*$.*?\*/\n|^ +")  # its manual and its indents: half of its size
USUAL = "dist/index.js"
PACKAGES = {  # each with its module
    "@codemirror/view@6.44.5": USUAL,
    "@codemirror/autocomplete@6.20.4": USUAL,
    "@codemirror/commands@6.11.2": USUAL,
    "@codemirror/lang-cpp@6.0.3": USUAL,
    "@codemirror/lang-python@6.2.1": USUAL,
    "@codemirror/language@6.13.1": USUAL,
    "@codemirror/lint@6.9.8": USUAL,
    "@codemirror/state@6.7.6": USUAL,
    "@codemirror/streamparser@6.0.0": USUAL,
    "@lezer/common@1.5.7": USUAL,
    "@lezer/cpp@1.1.6": USUAL,
    "@lezer/highlight@1.2.5": USUAL,
    "@lezer/lr@1.4.14": USUAL,
    "@lezer/python@1.1.21": USUAL,
    "@marijn/find-cluster-break@1.0.4": "src/index.js",
    "crelt@1.0.7": "index.js",
    "style-mod@4.1.5": "src/style-mod.js",
    "w3c-keyname@2.2.8": "index.js",
}
# Of their archives, in that order.
SHA256 = "7288221112cfc88ac00d50c9d4fc57a703fb06b093e133dc2b87960e493b91ab"


def editor_modules() -> tuple[dict[str, bytes], str]:
    """The modules by their names, and their notices."""
    folder, modules, notices = cached_archives(list(PACKAGES), _has_archives, ""), {}, []
    for package, module in PACKAGES.items():
        files = unpacked(folder / archive_name(package), [module, "LICENSE"])
        modules[package.rpartition("@")[0]] = SPARE.sub(b"", files[module])
        notices.append(f"{package}\n\n{files['LICENSE'].decode()}")
    return modules, "\n".join(notices)


def _has_archives(folder: Path) -> bool:
    try:
        data = b"".join((folder / archive_name(package)).read_bytes() for package in PACKAGES)
    except UNREADABLE:
        return False
    return hashlib.sha256(data).hexdigest() == SHA256
