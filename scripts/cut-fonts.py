#!/usr/bin/env python3
"""Cuts the source fonts from Fontsource's packages. See assets/source/fonts/README.md."""

import sys
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pathops  # type: ignore[import-not-found]
from fontTools.fontBuilder import FontBuilder  # type: ignore[import-not-found]
from fontTools.pens.recordingPen import DecomposingRecordingPen  # type: ignore[import-not-found]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-not-found]
from fontTools.ttLib import TTFont  # type: ignore[import-not-found]
from fontTools.ttLib.tables._g_l_y_f import Glyph  # type: ignore[import-not-found]

FONTS = Path(__file__).resolve().parent.parent / "assets/source/fonts"
# A horn, an ogonek and the bar of đ hang on a letter's right side. Other accents are centred.
ON_THE_RIGHT = "\u031b\u0328"

Letters = dict[int, tuple[pathops.Path, int]]


def gb2312() -> set[int]:
    """Its hanzi, and its rows of punctuation, numerals and full-width forms."""
    pairs = (bytes([0xA0 + row, 0xA0 + cell]) for row in [1, 2, 3, *range(16, 88)] for cell in range(1, 95))
    return {ord(letter) for pair in pairs for letter in pair.decode("gb2312", "ignore")}


def shift_jis() -> set[int]:
    """The kana, kanji and punctuation of JIS X 0208, as Windows maps them."""
    pairs = (bytes([lead, trail]) for lead in range(0x81, 0xEB) for trail in range(0x40, 0xFD))
    return {ord(letter) for pair in pairs for letter in pair.decode("cp932", "ignore") if letter > "\u2000"}


def merged(path: pathops.Path) -> Glyph:
    """A glyph whose contours do not overlap, and run clockwise around its ink."""
    pen = TTGlyphPen(None)
    pathops.simplify(path, clockwise=True).draw(pen)
    return pen.glyph()


def outline(outlines: Mapping[str, Any], name: str) -> pathops.Path:
    path, pen = pathops.Path(), DecomposingRecordingPen(outlines)
    outlines[name].draw(pen)
    pen.replay(path.getPen())
    return path


def cut_whole(file: Path, name: str) -> None:
    font = TTFont(file, recalcTimestamp=False)
    outlines = font.getGlyphSet()
    for glyph_name, glyph in {each: merged(outline(outlines, each)) for each in font.getGlyphOrder()}.items():
        font["glyf"][glyph_name] = glyph
    font.flavor = None
    font.save(FONTS / name)


def letters_of(slices: list[Path], wanted: set[int]) -> Letters:
    """The outlines and advances in a font's slices."""
    letters: Letters = {}
    for path in slices:
        font = TTFont(path)
        outlines = font.getGlyphSet()
        for code, name in font.getBestCmap().items():
            if code in wanted and code not in letters:
                letters[code] = outline(outlines, name), font["hmtx"][name][0]
    return letters


def save(letters: Letters, family: str, style: str, *sources: Path) -> None:
    """Writes a font with no hints or layout tables. `sources` give its copyright, and the first its measures."""
    fonts, names = [TTFont(path) for path in sources], {code: f"uni{code:04X}" for code in letters}
    glyphs = {".notdef": TTGlyphPen(None).glyph()} | {names[code]: merged(path) for code, (path, _) in letters.items()}
    builder = FontBuilder(fonts[0]["head"].unitsPerEm)
    builder.setupGlyphOrder(sorted(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    advances = {".notdef": 1000} | {names[code]: advance for code, (_, advance) in letters.items()}
    builder.setupHorizontalMetrics({name: (advances[name], getattr(glyphs[name], "xMin", 0)) for name in glyphs})
    builder.setupHorizontalHeader(ascent=fonts[0]["hhea"].ascent, descent=fonts[0]["hhea"].descent)
    notice = " ".join(font["name"].getDebugName(0) for font in fonts)
    builder.setupNameTable({"copyright": notice, "familyName": family, "styleName": style})
    builder.setupPost(keepGlyphNames=False)
    builder.save(FONTS / f"{family.replace(' ', '')}-{style}.ttf")
    print(f"{family}: {len(names)} letters")


def cut(slices: list[Path], wanted: set[int], family: str, style: str) -> None:
    save(letters_of(slices, wanted), family, style, slices[0])


def accented(letter: str, plain: Letters, donor: Letters) -> tuple[pathops.Path, int] | None:
    """`plain`'s base letter with `donor`'s accents, if `donor` draws those as contours of their own."""
    base, *marks = list(unicodedata.normalize("NFD", letter.replace("đ", "d\u031b")))
    if base == "i" and any(unicodedata.combining(mark) == 230 for mark in marks):
        base = "ı"
    if not marks or ord(base) not in plain:
        return None
    (ours, advance), theirs, whole = plain[ord(base)], donor[ord(base)][0], donor[ord(letter)][0]
    body = [contour.bounds for contour in theirs.contours]
    accents = [contour for contour in whole.contours if contour.bounds not in body]
    if len(accents) + len(body) != len(list(whole.contours)):
        return None
    (left, _, right, top), (their_left, _, their_right, their_top) = ours.bounds, theirs.bounds
    result = pathops.Path(ours)
    for accent in accents:
        is_on_the_right = any(mark in ON_THE_RIGHT for mark in marks) and accent.bounds[2] > their_right - 40
        across = right - their_right if is_on_the_right else (left + right - their_left - their_right) / 2
        up = top - their_top if accent.bounds[1] > 0 else 0
        result.addPath(accent.transform(translateX=across, translateY=up))
    return result, advance + donor[ord(letter)][1] - donor[ord(base)][1]


def cut_accented(fredoka: Path, nunito: list[Path]) -> None:
    """Fredoka stops at Latin-1, and a word must not change its typeface at every accent."""
    everything = set(range(0x10000))
    plain, donor = letters_of([fredoka], everything), letters_of(nunito, everything)
    made = {code: accented(chr(code), plain, donor) for code in donor if code not in plain}
    letters = {code: letter for code, letter in made.items() if letter} | {ord("Đ"): plain[ord("Ð")]}
    save(letters | {ord("H"): plain[ord("H")]}, "Hedgerow Accented", "Bold", fredoka, nunito[0])
    rest = {code: letter for code, letter in donor.items() if code not in letters}
    save(rest, "Nunito", "Black", nunito[0])


def slices(package: Path, weight: int) -> list[Path]:
    return sorted(package.glob(f"*-{weight}-normal.woff2"), reverse=True)


def main() -> None:
    if len(sys.argv) != 6:
        sys.exit("usage: scripts/cut-fonts.py FREDOKA NUNITO NOTO-SANS-SC JUA M-PLUS-ROUNDED-1C (unpacked packages)")
    fredoka, nunito, noto, jua, m_plus = (Path(folder) / "files" for folder in sys.argv[1:])
    cut_whole(fredoka / "fredoka-latin-700-normal.woff2", "Fredoka-Bold.ttf")
    cut_accented(fredoka / "fredoka-latin-700-normal.woff2", slices(nunito, 900))
    cut(slices(noto, 700), gb2312(), "Noto Sans SC", "Bold")
    cut(slices(jua, 400), set(range(0x10000)), "Jua", "Regular")
    cut(slices(m_plus, 700), shift_jis() | set(range(0x3000, 0x3100)), "M PLUS Rounded 1c", "Bold")


if __name__ == "__main__":
    main()
