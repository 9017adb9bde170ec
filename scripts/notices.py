#!/usr/bin/env python3
"""Writes NOTICES.md from the crates that the game is built with. With --check it only says whether it is stale."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COPYRIGHT = re.compile(r"^\W*(copyright\s*(\(c\)|©|\d{4}|[A-Z])|©)(?!.*\b(yyyy|notice|holders?|license)\b)", re.I)
HEADING = """# Notices

Hedgerow's own code, art, sounds and levels are under the MIT licence in `LICENSE`. `scripts/notices.py` writes this
page.

## Fonts

The lettering is Fredoka, Copyright 2016 The Fredoka Project Authors; Nunito, Copyright 2014 The Nunito Project Authors;
Jua, Copyright 2018 The BM JUA Project Authors; M PLUS Rounded 1c, Copyright 2016 The Rounded M+ Project Authors;
and Noto Sans SC, Copyright 2014-2021 Adobe. All are under the SIL Open Font License 1.1. Its text is `OFL.txt`, which
is beside this page in the apps and in `assets/source/fonts` in the source.

## Crates

Each group of crates is followed by the terms that they share. Where a crate offers MIT among others, we take MIT.
"""

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.run(
        ["cargo", *arguments, "--locked"], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def shipped_crates() -> list[Crate]:
    tree = cargo("tree", "--target=all", "--edges=normal,no-proc-macro", "--prefix=none", "--format={p}")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1", "--all-features"))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], "v" + crate["version"]) in used]


def licence_lines(crate: Crate) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    files = sorted(file for file in folder.iterdir() if file.is_file() and re.match("licen[cs]e", file.name, re.I))
    mit = [file for file in files if "mit" in file.name.lower() and " AND " not in crate["license"]]
    return [line.rstrip() for file in mit or files for line in file.read_text(errors="replace").splitlines()]


def page() -> str:
    groups: dict[str, tuple[list[str], str]] = {}
    for crate in sorted(shipped_crates(), key=lambda crate: (crate["name"], crate["version"])):
        lines = licence_lines(crate)
        owners = dict.fromkeys(line.strip() for line in lines if COPYRIGHT.match(line))
        terms = "\n".join(line for line in lines if not COPYRIGHT.match(line)).strip("\n")
        # The same licence comes with many headings and appendices, so it is known by how its grant begins.
        grant = re.search("permission is hereby granted|apache license", " ".join(terms.lower().split()))
        key = grant.group() if grant and " AND " not in crate["license"] else terms
        entry = f"- {crate['name']} {crate['version']} ({crate['license']}). {'; '.join(owners)}".rstrip()
        groups.setdefault(key, ([], terms))[0].append(entry)
    no_text = "These crates ship no licence file. The licence that each names applies."
    sections = ("\n".join(entries) + f"\n\n```text\n{terms or no_text}\n```\n" for entries, terms in groups.values())
    return "\n".join([HEADING, *sections])


def main() -> None:
    file, fresh = ROOT / "NOTICES.md", page()
    if sys.argv[1:] != ["--check"]:
        file.write_text(fresh)
    elif file.read_text() != fresh:
        sys.exit("NOTICES.md is stale: run scripts/notices.py")


if __name__ == "__main__":
    main()
