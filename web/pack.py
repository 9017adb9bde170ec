#!/usr/bin/env python3
"""Lays out the static site around the game's WebAssembly. web/build runs it."""

import argparse
import base64
import hashlib
import json
import re
from pathlib import Path

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent
ART = ["panel", "panel-well", "pill-blue", "pill-green", "pill-wood", "round-blue"]
# As build/main.rs has it.
BUILT_IN_LETTERS = ["basic", "language-names"]
LICENCES = ["LICENSE", "NOTICES.md", "assets/source/fonts/OFL.txt"]


def read(paths: list[Path], folder: str = "") -> dict[str, bytes]:
    return {folder + path.name: path.read_bytes() for path in sorted(paths)}


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def bundle(files: dict[str, bytes]) -> bytes:
    """Several files as one, as src/platform/web/download.rs reads them."""
    fields = (field for name, content in files.items() for field in (name.encode(), content))
    return b"".join(len(field).to_bytes(4, "big") + field for field in fields)


def rest(texts: list[Path]) -> bytes:
    """The assets that are not in the WebAssembly."""
    assets = ROOT / "assets"
    files = read(list(assets.glob("sheets/*.png")), "sheets/") | read(list(assets.glob("sounds/*")), "sounds/")
    files |= read(list(assets.glob("drawings/*")), "drawings/")
    letters = [path for path in assets.glob("lettering/*") if path.stem not in BUILT_IN_LETTERS]
    return bundle(files | read(letters, "lettering/") | read(texts))


def language(text: Path) -> dict[str, bytes]:
    """What a player of this language needs at once: the game's text and letters, and the page's own words."""
    code, assets = text.stem, ROOT / "assets"
    needed = json.loads((assets / "previews/needed.letters.json").read_bytes())
    if code not in needed:
        raise ValueError(f"the letters of assets/text/{code}.ftl are not baked: run scripts/bake glyphs")
    previews = [assets / f"previews/{part}.letters" for part in needed[code]]
    letters = [path if path.exists() else assets / "lettering" / path.name for path in previews]
    words = (WEB / f"words/{code}.json").read_bytes()
    english = re.findall(r"^  (\w+):\s", (WEB / "app/words.js").read_text("utf-8"), re.MULTILINE)
    if wrong := set(english) ^ set(json.loads(words)):
        raise ValueError(f"web/words/{code}.json and web/app/words.js differ in {', '.join(sorted(wrong))}")
    return {f"language-{code}.bin": bundle(read([text]) | read(letters, "lettering/")), f"words-{code}.json": words}


def site(game: Path) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    texts = sorted(path for path in game.glob("*.text") if path.stem != "en")
    app = read(
        [
            game / "hedgerow.js",
            game / "hedgerow_bg.wasm",
            *WEB.glob("app/*.js"),
            *WEB.glob("app/*.css"),
            *WEB.glob("app/*.svg"),
            *(ROOT / f"assets/source/art/ui/{name}.svg" for name in ART),
            ROOT / "assets/source/fonts/Fredoka-Bold.ttf",
        ]
    ) | {"rest.bin": rest(texts)}
    for text in texts:
        app |= language(text)
    codes = json.dumps(["en", *(text.stem for text in texts)])
    app["words.js"] = app["words.js"].replace(b'"%LANGUAGES%"', f"'{codes}'".encode())
    # An installed app remembers where these are, so they do not move with the version.
    fixed = read([WEB / "manifest.json"]) | read(list(WEB.glob("icons/*.png")), "icons/")
    templates = read([WEB / "index.html", WEB / "service-worker.js"])

    everything = {name: integrity(content) for name, content in (app | fixed | templates).items()}
    folder = "app-" + hashlib.sha256(json.dumps(everything).encode()).hexdigest()[:12]
    cached = {f"{folder}/{name}": content for name, content in app.items()} | fixed
    hashes = json.dumps({name: integrity(content) for name, content in cached.items()})
    filled = {
        name: text.replace(b"%APP%", folder.encode()).replace(b'"%FILES%"', f"'{hashes}'".encode())
        for name, text in templates.items()
    }
    return cached | filled | read([ROOT / name for name in LICENCES])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Path, help="the folder with hedgerow.js, hedgerow_bg.wasm and each CODE.text")
    parser.add_argument("out", type=Path, help="the folder to make")
    arguments = parser.parse_args()
    try:
        files = site(arguments.game)
        arguments.out.mkdir(parents=True)
        for name, content in files.items():
            (arguments.out / name).parent.mkdir(exist_ok=True)
            (arguments.out / name).write_bytes(content)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
