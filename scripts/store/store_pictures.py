"""Draws the stores' pictures: screenshots from `hedgerow shot`, and the icon and feature graphic from the game's art.

The full set goes to target/store. A few small copies are also committed, because F-Droid reads the repository.
"""

import io
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from store_texts import LANGUAGES, PLAY_METADATA, ROOT, Language, ListingError

PLAY_UPLOAD = Path("target/store/android")
APP_STORE_UPLOAD = Path("target/store/screenshots")
# Both Android stores show the default language's pictures in any language that lacks its own.
DEFAULT_IMAGES = Path(LANGUAGES[0].play, "images")

# The name of each screenshot, and the arguments of `hedgerow shot` that draw it.
SHOTS = {
    "board": ["97"],
    "garden": ["garden-done"],
    "map": ["campaign-river"],
    "honeycomb": ["honeycomb"],
    "garden-watch": ["lanes"],
    "win": ["win"],
    "friends": ["ranking"],
    "editor": ["editor"],
}
COMMITTED_SHOTS = 4

PLAY_SIZE = (1080, 1920)
COMMITTED_SIZE = (540, 960)
# The App Store scales these two for every other screen. deliver tells which iPad a picture is for by this name.
APP_STORE_SIZES = {"iphone": (1290, 2796), "IPAD_PRO_3GEN_129": (2048, 2732)}
ICON_SIZE = (512, 512)
FEATURE_SIZE = (1024, 500)

# The feature graphic from back to front: a file in assets/source/art, and its left, top, width and height.
FEATURE_ART = [
    ("scenery/sky", 0, 0, 1024, 400),
    ("scenery/cloud-1", -40, 14, 228, 108),
    ("scenery/cloud-2", 850, 30, 210, 91),
    ("scenery/hills", 0, 110, 1024, 341),
    ("scenery/apple-tree", -70, 110, 272, 320),
    ("scenery/blossom-tree", 830, 110, 272, 320),
    *(("scenery/hedge-clump", left, 345 + left % 3 * 8, 200, 200) for left in range(-70, 1024, 110)),
    ("pieces/frog-happy", 92, 278, 140, 140),
    ("pieces/pig", 792, 278, 140, 140),
    ("pieces/owl", 224, 254, 150, 150),
    ("pieces/chick-happy", 652, 254, 150, 150),
    ("pieces/rabbit", 508, 238, 156, 156),
    ("pieces/fox-happy", 362, 238, 156, 156),
    ("scenery/tulips", -16, 380, 152, 128),
    ("scenery/daisies", 888, 380, 152, 128),
]


def draw_uploads(game: Path) -> None:
    shutil.rmtree(ROOT / "target/store", ignore_errors=True)
    shutil.copytree(ROOT / PLAY_METADATA, ROOT / PLAY_UPLOAD, ignore=shutil.ignore_patterns("images"))
    save(icon(), ROOT / PLAY_UPLOAD / DEFAULT_IMAGES / "icon.png")
    save(feature_graphic(), ROOT / PLAY_UPLOAD / DEFAULT_IMAGES / "featureGraphic.jpg")
    for language in LANGUAGES:
        draw_screenshots(game, language)


def copy_for_f_droid() -> None:
    drawn, committed = ROOT / PLAY_UPLOAD / DEFAULT_IMAGES, ROOT / PLAY_METADATA / DEFAULT_IMAGES
    shutil.rmtree(committed, ignore_errors=True)
    shutil.copytree(drawn, committed, ignore=shutil.ignore_patterns("phoneScreenshots"))
    for file in sorted(drawn.glob("phoneScreenshots/*"))[:COMMITTED_SHOTS]:
        small = Image.open(file).resize(COMMITTED_SIZE, Image.Resampling.LANCZOS)
        save(small, committed / file.relative_to(drawn), quality=75)


def draw_screenshots(game: Path, language: Language) -> None:
    phone = Path(language.play, "images/phoneScreenshots")
    for number, (name, arguments) in enumerate(SHOTS.items(), start=1):
        file = f"{number}-{name}.jpg"
        save(shot(game, arguments, language, PLAY_SIZE), ROOT / PLAY_UPLOAD / phone / file)
        for device, size in APP_STORE_SIZES.items():
            picture = shot(game, arguments, language, size)
            save(picture, ROOT / APP_STORE_UPLOAD / language.app_store / f"{device}-{file}")


def shot(game: Path, arguments: list[str], language: Language, size: tuple[int, int]) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "shot.png")
        options = ["--language", language.game, "--size", f"{size[0]}x{size[1]}", "--out", str(file)]
        done = subprocess.run([game, "shot", *arguments, *options], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise ListingError(f"hedgerow shot {' '.join(arguments)} failed:\n{done.stderr}")
        return Image.open(file).convert("RGB")


def icon() -> Image.Image:
    """The middle of the adaptive icon, whose edges a launcher cuts off."""
    svg = (ROOT / "assets/source/icon.svg").read_text("utf-8")
    return render(re.sub('viewBox="[^"]*"', 'viewBox="60 60 312 312"', svg, count=1), ICON_SIZE)


def feature_graphic() -> Image.Image:
    picture = Image.new("RGBA", FEATURE_SIZE, "#1d6e38")
    for name, left, top, width, height in FEATURE_ART:
        svg = (ROOT / f"assets/source/art/{name}.svg").read_text("utf-8")
        picture.alpha_composite(render(svg, (width, height)), (left, top))
    font = ImageFont.truetype(ROOT / "assets/source/fonts/Fredoka-Bold.ttf", 140)
    # The first pass is the title's shadow.
    for top, fill in [(128, "#5a3418"), (120, "#fff8dc")]:
        ImageDraw.Draw(picture).text(
            (512, top), "Hedgerow", fill, font, anchor="mm", stroke_width=10, stroke_fill="#5a3418"
        )
    return picture.convert("RGB")


def render(svg: str, size: tuple[int, int]) -> Image.Image:
    command = ["rsvg-convert", "--width", str(size[0]), "--height", str(size[1])]
    return Image.open(io.BytesIO(subprocess.check_output(command, input=svg.encode()))).convert("RGBA")


def save(picture: Image.Image, file: Path, quality: int = 92) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file, quality=quality, optimize=True)
