"""What the desktop program knows: how to win Classic 1, where its board is drawn, and what it looks like."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from app_process import FOLDER, PATIENCE_SECONDS

Json = dict[str, Any]
Point = tuple[float, float]

ROOT = Path(__file__).resolve().parents[3]


def run(*command: str | Path) -> bytes:
    done = subprocess.run(command, capture_output=True, check=False, timeout=PATIENCE_SECONDS)
    if done.returncode != 0:
        raise RuntimeError(f"{command[0]} failed: {done.stderr.decode()}")
    return done.stdout


@cache
def winning_replay() -> Json:
    """The level's lesson is left out, since each launch would wait eight seconds for its hand to stop."""
    replay: Json = json.loads(run(os.environ["HEDGEROW"], "deal", "classic-1", "--seed", "1"))
    del replay["level"]["lesson"]
    return replay


def new_save(**changes: object) -> Json:
    """A new player's, in Classic 1. The music is off, so whatever is heard is an effect."""
    return {
        "format": 1,
        "profile": {"id": 1, "animal": "owl", "adjective": 0, "plant": 0, "revision": 0},
        "place": "level",
        "wallet": {"coins": 0, "gems": 0, "keys": 0},
        "boosters": dict.fromkeys(["mallet", "wand", "glove", "moves", "rainbow", "special"], 1),
        "settings": settings(),
        "saga": {"trail": "classic", "gates_open": 0, "stories_heard": 1, "levels": {}},
        "game": {"mode": "saga", "replay": winning_replay() | {"actions": []}},
        **changes,
    }


def save_in_garden(**changes: object) -> Json:
    """The garden's first scene has been seen, so its buttons are there at once."""
    return new_save(format=3, place="map", game=None, gardens={"cottage": {"scenes_seen": 1, "jobs": []}}) | changes


def settings(**changes: object) -> Json:
    """Software drawing is slow, so the game would otherwise interrupt a test to offer its battery saver. Without
    reduced motion, each wait for rest would last until Fox and the garden stop idling."""
    return {"music": 0, "hints": False, "speed": "fast", "reduced_motion": True, "saver_offered": True, **changes}


@dataclass(frozen=True)
class Screen:
    """As for `hedgerow shot`, `notch` pixels are covered at the top and half as many at the bottom."""

    width: int = 360
    height: int = 720
    notch: int = 40

    def swipe_for(self, action: str) -> list[Point]:
        return cell_centres(action, self.board())

    def board(self) -> Json:
        place: Json = shot(self, "en")[1]["board"]
        return place

    def button(self, scene: str, label: str) -> Point:
        """The middle of a button, as it is on one of the screens that `hedgerow shot` draws."""
        flags = f"--size {self.width}x{self.height} --notch {self.notch} --json".split()
        nodes = json.loads(run(os.environ["HEDGEROW"], "shot", scene, *flags, "--out", FOLDER / "scene.png"))["nodes"]
        node = next(node for node in nodes if (node["role"], node["label"]) == ("button", label))
        return node["x"] + node["w"] / 2, node["y"] + node["h"] / 2

    def picture(self, language: str = "en") -> Path:
        return shot(self, language)[0]


@cache
def shot(screen: Screen, language: str) -> tuple[Path, Json]:
    """The start of the winning replay."""
    replay, size = winning_replay(), f"{screen.width}x{screen.height}"
    level, picture = FOLDER / "level.json", FOLDER / f"{size}-{screen.notch}-{language}.png"
    level.write_text(json.dumps(replay["level"]))
    flags = f"--size {size} --notch {screen.notch} --language {language} --seed {replay['seed']} --after 4500 --json"
    return picture, json.loads(run(os.environ["HEDGEROW"], "shot", level, *flags.split(), "--out", picture))


@cache
def first_lesson(screen: Screen) -> tuple[str, list[Point]]:
    """The swap that a first launch teaches, and the swipe for it."""
    lesson = json.loads((ROOT / "assets/campaign/001.json").read_text())["lesson"]
    swap = "swap {},{} {},{}".format(*lesson["from"], *lesson["to"])
    flags = f"--size {screen.width}x{screen.height} --notch {screen.notch} --json"
    board = json.loads(run(os.environ["HEDGEROW"], "shot", "1", *flags.split(), "--out", FOLDER / "first.png"))["board"]
    return swap, cell_centres(swap, board)


def cell_centres(action: str, board: Json) -> list[Point]:
    """Of the cells in a replay's action, such as `swap 3,3 4,3`."""
    cells = [(int(column), int(row)) for column, row in re.findall(r"(\d+),(\d+)", action)]
    return [(board["x"] + (x + 0.5) * board["cell"], board["y"] + (y + 0.5) * board["cell"]) for x, y in cells]


def difference(one: Path, other: Path) -> float:
    """From 0, for pictures that are the same when stretched to one size, to 1."""
    ones, others = (run("convert", file, "-resize", "180x360!", "-depth", "8", "rgb:-") for file in (one, other))
    return sum(abs(first - second) for first, second in zip(ones, others, strict=True)) / len(ones) / 255
