#!/usr/bin/env python3
"""The files that introduce the application to a desktop agree with their standards and with the programs."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import tap

APP_ID, VERSION = sys.argv[1:3]
APP, CLI, DESKTOP, METAINFO, MIME, APP_PAGE, CLI_PAGE = (Path(path).resolve() for path in sys.argv[3:])
TOP = Path(__file__).resolve().parents[2]


def run(*command, **options):
    tap.need(command[0])
    done = subprocess.run(command, text=True, capture_output=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_desktop_file_validates():
    assert run("desktop-file-validate", "--no-hints", DESKTOP) == ""


def validate_metainfo(text):
    tap.need("appstreamcli")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, METAINFO.name)
        path.write_text(text)
        done = subprocess.run(["appstreamcli", "validate", "--no-net", path], text=True, capture_output=True)
    # Newer validators want a home page, and the project has none.
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE))
    assert done.returncode == 0 or faults == {"url-homepage-missing"}, done.stdout + done.stderr


def test_metainfo_validates():
    validate_metainfo(METAINFO.read_text())
    assert ElementTree.parse(METAINFO).find("releases/release").get("version") == VERSION


def test_metainfo_validates_with_its_screenshots():
    text = (TOP / "data/app.metainfo.xml.in.in").read_text()
    text = text.replace("@APP_ID@", APP_ID).replace("@SCREENSHOT_URL@", "https://example.org")
    text = re.sub(r"@\w+@", "", text)
    validate_metainfo(text)
    images = [Path(image.text).name for image in ElementTree.fromstring(text).iter("image")]
    assert images and sorted(images) == sorted(os.listdir(TOP / "data/screenshots"))


def test_files_get_their_types():
    samples = {
        "a.sgf": (b"(;GM[4])", "x-go-sgf"),
        "a.gib": (b"\\HS\n", "x-tygem-gib"),
        "a.ngf": (b"Rated game\n19\n", "x-cyberoro-ngf"),
        "a.ugi": (b"[Header]\n", "x-pandanet-ugf"),
        "a.psq": (b"Piskvorky 20x20, 7:7, 0\n", "x-piskvork-psq"),
        "a.rec": (b"Ann\nBen\n10,10,7\n9,9,3\n", "x-gomocup-rec"),
        "a.rif": (b"<game id='1' bresult='1'/>", "x-renju-rif+xml"),
        "a.lib": (b"\xffRenLib\xff\x03\x00", "x-renlib"),
        "a.pgn": (b'[Event "?"]\n[GameType "61,15"]\n', "x-gomoku-pgn"),
        "b.pgn": (b'[Event "*"]\n[Site "CuteAtaxx"]\n', "x-ataxx-pgn"),
    }
    others = {
        "chess.pgn": b'[Event "?"]\n',
        "bom.pgn": b'\xef\xbb\xbf[Event "?"]\n',
        "bare.pgn": b"1. e4 e5\n",
        "c.lib": b"!<arch>\n",
        "books.rec": b"%rec: Book\nTitle: Go\n",
        "parts.pos": b"# Ref Val PosX PosY\nC1 10n 10,10,\n",
        "rules.rif": b"<?xml version='1.0'?><Document/>",
    }
    handled = set(re.search("^MimeType=(.*);$", DESKTOP.read_text(), re.MULTILINE)[1].split(";"))
    assert handled == {f"application/{kind}" for _, kind in samples.values()}

    with tempfile.TemporaryDirectory() as folder:
        packages = Path(folder, "mime/packages")
        packages.mkdir(parents=True)
        shutil.copy(MIME, packages)
        env = os.environ | {"XDG_DATA_HOME": folder}
        run("update-mime-database", packages.parent, env=env)

        def type_of(name, content):
            Path(folder, name).write_bytes(content)
            return run("gio", "info", "-a", "standard::content-type", Path(folder, name), env=env).split()[-1]

        for name, (content, kind) in samples.items():
            assert type_of(name, content) == f"application/{kind}", name
        for name, content in others.items():
            assert type_of(name, content) not in handled, name


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][\w-]*", text))


def read_page(page):
    return re.sub(r"\\f[BIPR]", " ", page.read_text()).replace("\\-", "-")


def test_man_page_has_every_flag_of_the_application():
    flags = flags_in(run(APP, "--help"))
    assert "--new" in flags
    assert not (missing := flags - flags_in(read_page(APP_PAGE))), f"data/man/stoneware.1.in lacks {missing}"


def test_man_page_has_every_command_and_its_flags():
    shared, commands = read_page(CLI_PAGE).split(".SH COMMANDS")
    sections = {text.split()[0]: text for text in commands.split("\n.SH")[0].split("\n.SS ")[1:]}
    names = re.findall(r"^  ([a-z]+) ", run(CLI, "--help"), re.MULTILINE)
    assert "show" in names
    missing = [name for name in names if name not in sections]
    for name in names:
        flags = flags_in(run(CLI, name, "--help")) - flags_in(shared + sections.get(name, ""))
        missing += [f"{name} {flag}" for flag in sorted(flags)]
    assert not missing, f"data/man/stoneware-cli.1.in lacks {missing}"
    assert set(sections) == set(names)


def test_man_pages_are_well_formed():
    run("mandoc", "-T", "lint", "-W", "warning", APP_PAGE, CLI_PAGE)


def test_both_programs_tell_their_version():
    for program in APP, CLI:
        assert run(program, "--version") == f"{program.name} {VERSION}\n"


def test_manifest_asks_for_no_network_and_no_files():
    manifest = json.loads((TOP / f"flatpak/{APP_ID}.json").read_text())
    assert manifest["id"] == APP_ID and list(manifest["add-extensions"]) == [f"{APP_ID}.Engine"]
    allowed = re.compile(r"--(socket=(wayland|fallback-x11|pulseaudio)|share=ipc|device=dri|env=.*)")
    others = [argument for argument in manifest["finish-args"] if not allowed.fullmatch(argument)]
    assert others == ["--require-version=1.13.1"]
    assert {source["type"] for module in manifest["modules"] for source in module["sources"]} == {"dir"}


if __name__ == "__main__":
    tap.main(globals())
