"""Turns fastlane/listing.toml into the text files that fastlane's supply and deliver, and F-Droid, read."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

import tomllib

ROOT = Path(__file__).resolve().parents[2]
LISTING = "fastlane/listing.toml"
PLAY_METADATA = Path("fastlane/metadata/android")
APP_STORE_METADATA = Path("fastlane/metadata")

# The APK for all ABIs, whose version code the bundle shares, and those for one ABI that are published.
PUBLISHED_ABIS = ["", "armeabi-v7a", "arm64-v8a"]


@dataclass(frozen=True)
class Language:
    """A language's code in the game and the listing, and its folder for each store."""

    game: str
    play: str
    app_store: str


FOLDERS = [
    Language("en", "en-US", "en-US"),
    Language("zh", "zh-CN", "zh-Hans"),
    Language("ko", "ko-KR", "ko"),
    Language("es", "es-419", "es-MX"),
    Language("pt", "pt-BR", "pt-BR"),
    Language("de", "de-DE", "de-DE"),
    Language("fr", "fr-FR", "fr-FR"),
    Language("ru", "ru-RU", "ru"),
    Language("ja", "ja-JP", "ja"),
    Language("id", "id", "id"),
    Language("tr", "tr-TR", "tr"),
    Language("vi", "vi", "vi"),
]
GAME_LANGUAGES = {path.stem for path in ROOT.glob("assets/text/*.ftl")}
# The stores list every language that the game speaks.
LANGUAGES = [language for language in FOLDERS if language.game in GAME_LANGUAGES]

# Each file, the listing's key for it, and the store's limit. Play's limits are no higher than F-Droid's.
PLAY_FILES = [("title", "name", 30), ("short_description", "summary", 80), ("full_description", "description", 4000)]
PLAY_CHANGES_LIMIT = 500
APP_STORE_FILES = [
    ("name", "name", 30),
    ("subtitle", "subtitle", 30),
    ("promotional_text", "summary", 170),
    ("keywords", "keywords", 100),
    ("description", "description", 4000),
    ("release_notes", "changes", 4000),
]


class ListingError(Exception):
    pass


def version_code(version: str, abi: str) -> str:
    script = 'source scripts/lib.sh; source android/version.sh; version_code "$@"'
    return subprocess.check_output(["bash", "-c", script, "bash", version, abi], cwd=ROOT, text=True).strip()


def text_files(root: Path) -> dict[Path, str]:
    """Each file's path under the root, and its contents. Raises ListingError for a text that a store would refuse."""
    try:
        listing = tomllib.loads((root / LISTING).read_text("utf-8"))
    except (OSError, ValueError) as error:
        raise ListingError(f"{LISTING}: {error}") from error
    version = tomllib.loads((root / "Cargo.toml").read_text("utf-8"))["package"]["version"]
    if listing.get("version") != version:
        raise ListingError(f"{LISTING}: write the changes of version {version}, and set `version` to it")

    if unknown := GAME_LANGUAGES - {language.game for language in FOLDERS}:
        raise ListingError(f"add the stores' folders for {', '.join(sorted(unknown))} to scripts/store/store_texts.py")

    changelogs = [(f"changelogs/{version_code(version, abi)}", "changes", PLAY_CHANGES_LIMIT) for abi in PUBLISHED_ABIS]
    files = {}
    for language in LANGUAGES:
        for folder, fields in [
            (PLAY_METADATA / language.play, PLAY_FILES + changelogs),
            (APP_STORE_METADATA / language.app_store, APP_STORE_FILES),
        ]:
            for name, key, limit in fields:
                text = listing.get(language.game, {}).get(key)
                files[folder / f"{name}.txt"] = checked(text, f"{language.game}.{key}", limit) + "\n"
    return files


def checked(text: object, key: str, limit: int) -> str:
    if not isinstance(text, str) or not text.strip():
        raise ListingError(f"{LISTING}: {key} is missing or empty")
    length, unit = (len(text.encode()), "bytes") if key.endswith(".keywords") else (len(text), "characters")
    if length > limit:
        raise ListingError(f"{LISTING}: {key} has {length} {unit}, and a store takes {limit}")
    return text
