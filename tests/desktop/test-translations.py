#!/usr/bin/env python3
"""tools/translations, on a small tree of its own: each fault that it is there to catch fails it."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import tap

TOP = Path(__file__).resolve().parents[2]
SOURCES = {
    "src/a.c": 'f(_("Move %u"), ngettext("%u stone", "%u stones", n), C_("verb", "Pass"));\n',
    "src/a.ui": '<interface><requires lib="gtk" version="4.0"/><object class="GtkLabel">'
    '<property name="label" translatable="yes">Resign</property></object></interface>\n',
    "data/app.desktop.in.in": "[Desktop Entry]\nName=Stoneware\n",
    "data/courses/a.sgf": "(;GN[Resign])\n",
    "po/LINGUAS": "# A comment\nzh_CN\n",
}
WORDS = {"Move %u": "第 %u 手", "%u stones": "%u 子", "Pass": "停一手", "Resign": "认输", "Stoneware": "石器"}


def tool(tree, verb):
    return subprocess.run([tree / "tools/translations", verb], text=True, capture_output=True)


def check_after(name=None, old="", new=""):
    """Translates the tree in full, changes one file, and checks."""
    tap.need("xgettext")
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        for path in "tools", "src", "data", "data/courses", "po":
            (tree / path).mkdir()
        for path in "tools/translations", "tools/common.sh":
            shutil.copy(TOP / path, tree / path)
        for path, text in SOURCES.items():
            (tree / path).write_text(text)
        updated = tool(tree, "update")
        assert updated.returncode == 0, updated.stderr

        catalogue = tree / "po/zh_CN.po"
        blank = re.compile(r'"(.+)"\n(msgstr\S*) ""')
        catalogue.write_text(blank.sub(lambda m: f'"{m[1]}"\n{m[2]} "{WORDS[m[1]]}"', catalogue.read_text()))
        if name:
            text = (tree / name).read_text() if old else ""
            assert old in text
            (tree / name).write_text(text.replace(old, new))
        return tool(tree, "check")


def fails(reason, *change):
    done = check_after(*change)
    assert done.returncode == 1 and reason in done.stdout + done.stderr, done.stdout + done.stderr


def test_a_whole_translation_passes():
    done = check_after("src/a.c", "f(", "\n\ng(")
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_stale_template_fails():
    fails("stale", "src/a.c", "%u stones", "%u pieces")
    fails("stale", "src/new.c", "", 'f(_("Pass"));\n')


def test_an_untranslated_string_fails():
    fails("untranslated", "po/zh_CN.po", "认输", "")


def test_a_fuzzy_string_fails():
    fails("reviewed", "po/zh_CN.po", 'msgid "Resign"', '#, fuzzy\nmsgid "Resign"')


def test_a_wrong_format_fails():
    fails("format spec", "po/zh_CN.po", "第 %u 手", "第 %s 手")
    fails("format spec", "po/zh_CN.po", "%u 子", "%s 子")


if __name__ == "__main__":
    tap.main(globals())
