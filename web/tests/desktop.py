"""What the desktop program knows: where the board is drawn, and what a replay comes to."""

import json
import os
import subprocess
import tempfile
from functools import cache
from itertools import product
from pathlib import Path

from browser import PATIENCE_SECONDS, Json, Point

Cell = tuple[int, int]
Swap = tuple[Cell, Cell]

ROOT = Path(__file__).resolve().parents[2]


def run(*arguments: str) -> Json:
    command = [os.environ["HEDGEROW"], *arguments, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=PATIENCE_SECONDS)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    answer: Json = json.loads(done.stdout)
    return answer


@cache
def board_place(level: str, width: int, height: int) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        place: Json = run("shot", level, "--size", f"{width}x{height}", "--out", f"{folder}/shot.png")["board"]
        return place


def button(scene: str, label: str, width: int, height: int) -> Point:
    """The middle of a button, as it is on one of the screens that `hedgerow shot` draws."""
    with tempfile.TemporaryDirectory() as folder:
        nodes = run("shot", scene, "--size", f"{width}x{height}", "--out", f"{folder}/shot.png")["nodes"]
    node = next(node for node in nodes if (node["role"], node["label"]) == ("button", label))
    return node["x"] + node["w"] / 2, node["y"] + node["h"] / 2


def first_level() -> Json:
    level = json.loads((ROOT / "assets/levels/001.json").read_text())
    return {"format": 1, "level": level, "seed": 1, "actions": []}


def first_lesson() -> Swap:
    """The swap that a first launch teaches."""
    lesson = json.loads((ROOT / "assets/campaign/001.json").read_text())["lesson"]
    return tuple(lesson["from"]), tuple(lesson["to"])


@cache
def winning_game() -> Json:
    """A short win of Classic 1."""
    return run("deal", "classic-1", "--seed", "4")


def save_before_win(moves_left: int, **changes: object) -> Json:
    game = winning_game()
    return new_save(game={"mode": "saga", "replay": game | {"actions": game["actions"][:-moves_left]}}, **changes)


def new_save(**changes: object) -> Json:
    """A new player's, in Classic 1, with the music off so that whatever is heard is an effect."""
    return {
        "format": 1,
        "profile": {"id": 1, "animal": "owl", "adjective": 0, "plant": 0, "revision": 0},
        "place": "level",
        "wallet": {"coins": 0, "gems": 0, "keys": 0},
        "boosters": dict.fromkeys(["mallet", "wand", "glove", "moves", "rainbow", "special"], 1),
        "settings": {"music": 0},
        "saga": {"trail": "classic", "gates_open": 0, "stories_heard": 1, "levels": {}},
        "game": {"mode": "saga", "replay": first_level()},
        **changes,
    }


def save_in_garden(**changes: object) -> Json:
    """The garden's first scene has been seen, so its buttons are there at once."""
    return new_save(format=3, place="map", game=None, gardens={"cottage": {"scenes_seen": 1, "jobs": []}}) | changes


def outcome(game: Json) -> Json:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(game, file)
        file.flush()
        return run("replay", file.name)


def action(swap: Swap) -> str:
    return "swap " + " ".join(f"{column},{row}" for column, row in swap)


def swap_of(action: str) -> Swap:
    first, second = (tuple(map(int, cell.split(","))) for cell in action.removeprefix("swap ").split())
    return (first[0], first[1]), (second[0], second[1])


def good_swap(game: Json) -> Swap:
    """The swap that lines up the most of the colour that the level asks for, or else of any colour."""
    played = outcome(game)
    rows = (played["turns"][-1]["end"] if played["turns"] else played["start"])["board"]
    colors = {(x, y): token[0] for y, row in enumerate(rows) for x, token in enumerate(row.split())}
    wanted = game["level"]["goals"][0]["color"]

    def worth(swap: Swap) -> tuple[int, int]:
        after = colors | {swap[0]: colors[swap[1]], swap[1]: colors[swap[0]]}
        threes = [{after.get((x + dx * n, y + dy * n)) for n in range(3)} for (x, y), (dx, dy) in steps]
        return threes.count({wanted}), sum(len(three) == 1 for three in threes)

    steps = list(product(colors, [(1, 0), (0, 1)]))
    return max((((x, y), (x + dx, y + dy)) for (x, y), (dx, dy) in steps if (x + dx, y + dy) in colors), key=worth)
