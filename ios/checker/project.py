"""Finds what in the Xcode project does not parse, names something that is not there, or the App Store refuses."""

import json
import os
import plistlib
import re
import struct
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar
from xml.parsers.expat import ExpatError

import openstep

ROOT = Path(__file__).resolve().parents[2]
TEXTS = Path(__file__).resolve().parents[2] / "assets/text"
LANGUAGES = [{"zh": "zh-Hans"}.get(path.stem, path.stem) for path in sorted(TEXTS.glob("*.ftl"))]
ORIENTATIONS = ["Portrait", "PortraitUpsideDown", "LandscapeLeft", "LandscapeRight"]

Parsed = TypeVar("Parsed")


class Fault(Exception):
    pass


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Fault(otherwise)


def read(path: Path, parse: Callable[[bytes], Parsed]) -> Parsed:
    try:
        return parse(path.read_bytes())
    except (OSError, ValueError, ExpatError) as error:
        raise Fault(f"{path.name}: {error}") from error


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
    elif isinstance(value, str):
        yield value


def check(root: Path) -> None:
    ios = root / "ios"
    settings = dict(re.findall(r"^(\w+) = (.*)$", read(ios / "Hedgerow.xcconfig", bytes.decode), re.MULTILINE))
    check_objects(ios)
    check_catalogue(ios / "Assets.xcassets", settings["ASSETCATALOG_COMPILER_APPICON_NAME"])
    info = read(ios / settings["INFOPLIST_FILE"], plistlib.loads)
    check_names_in_info(root, info)
    check_languages(info)
    check_ipad(settings, info)
    for use in read(ios / "PrivacyInfo.xcprivacy", plistlib.loads)["NSPrivacyAccessedAPITypes"]:
        require(use.get("NSPrivacyAccessedAPITypeReasons"), f"{use['NSPrivacyAccessedAPIType']} has no reason")
    version = settings["MARKETING_VERSION"]
    require(
        f'\nversion = "{version}"\n' in read(root / "Cargo.toml", bytes.decode),
        f"the version {version} is not Cargo.toml's",
    )


def check_objects(ios: Path) -> None:
    project = read(ios / "Hedgerow.xcodeproj/project.pbxproj", lambda text: openstep.parse(text.decode()))
    objects = project["objects"]
    named = {text for text in texts_in(project) if re.fullmatch(r"[0-9A-F]{24}", text)}
    require(named == objects.keys(), f"objects are missing or unused: {sorted(named ^ objects.keys())}")
    for item in objects.values():
        if item["isa"] == "PBXFileReference" and item["sourceTree"] == "<group>":
            require((ios / item["path"]).exists(), f"the project names {item['path']}, which is not there")
        for script in re.findall(r"\$SRCROOT/([\w./-]+)", item.get("shellScript", "")):
            require(os.access(ios / script, os.X_OK), f"the project runs {script}, which cannot be run")


def check_catalogue(catalogue: Path, icon_name: str) -> None:
    for contents in catalogue.rglob("Contents.json"):
        read(contents, json.loads)
    icon_set = catalogue / f"{icon_name}.appiconset"
    for image in read(icon_set / "Contents.json", json.loads)["images"]:
        png = read(icon_set / image["filename"], bytes)
        width, height, _, color_type = struct.unpack_from(">IIBB", png, 16)
        require(f"{width}x{height}" == image["size"], f"the icon is not {image['size']}")
        is_opaque = not color_type & 4 and b"tRNS" not in png.partition(b"IDAT")[0]
        require(is_opaque, "the icon has transparency, which the App Store refuses")


def check_names_in_info(root: Path, info: dict[str, Any]) -> None:
    color = info["UILaunchScreen"]["UIColorName"]
    require((root / f"ios/Assets.xcassets/{color}.colorset").is_dir(), f"there is no launch colour {color}")
    rust = "".join(read(file, bytes.decode) for file in (root / "src/platform/ios").glob("*.rs"))
    for scene in info["UIApplicationSceneManifest"]["UISceneConfigurations"]["UIWindowSceneSessionRoleApplication"]:
        delegate = scene["UISceneDelegateClassName"]
        require(f'#[name = "{delegate}"]' in rust, f"the library has no class {delegate}")


def check_languages(info: dict[str, Any]) -> None:
    """The app has no .lproj folders, so iOS and the App Store learn its languages only from this list."""
    for language in LANGUAGES:
        require(language in info.get("CFBundleLocalizations", []), f"CFBundleLocalizations lacks {language}")


def check_ipad(settings: dict[str, str], info: dict[str, Any]) -> None:
    """The App Store refuses an iPad app that lacks an orientation, unless it has a key that iPadOS 26 deprecates."""
    require(settings["TARGETED_DEVICE_FAMILY"] == "1,2", "the app is not for both iPhone and iPad")
    require("UIRequiresFullScreen" not in info, "UIRequiresFullScreen is deprecated")
    listed = info.get("UISupportedInterfaceOrientations~ipad", [])
    for orientation in ORIENTATIONS:
        require(f"UIInterfaceOrientation{orientation}" in listed, f"the iPad's orientations lack {orientation}")


if __name__ == "__main__":
    try:
        check(ROOT)
    except Fault as fault:
        sys.exit(f"ios/check: {fault}")
