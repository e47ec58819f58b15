"""Compiles the C that the tools call."""

import ctypes
import os
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
GO = HERE.parents[2] / "src" / "games" / "go"
BOARD_SOURCES = [GO / "rules/sw-go-board.c", GO / "engine/sw-go-ladder.c", GO / "engine/sw-go-features.c"]


def compile_library(*arguments: str | Path) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "library.so"
        subprocess.run([os.environ.get("CC", "cc"), "-O3", "-march=native", "-shared", "-fPIC",
                        "-fno-semantic-interposition", f"-I{GO}/rules", f"-I{GO}/engine", "-o", path,
                        *arguments], check=True)
        return ctypes.CDLL(str(path))
