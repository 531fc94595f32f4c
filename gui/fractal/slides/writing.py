"""Writes slides to files. It runs in the worker, which for this becomes a Qt program without a window."""

import itertools
import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMarginsF, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter

from core.errors import InputError
from core.files import replacing
from core.fractal.view.exports.animations import write_gif
from core.progress import Progress
from gui.fractal.slides.slide import HEIGHT, WIDTH, Slide
from gui.fractal.slides.step import REST_MS, STAGE_MS, STAGES, StepSlide
from gui.kit.painted_files import painted_pdf, start_qt, write_png

STILL_WIDTH, ANIMATION_WIDTH = 1920, 1280
_FRAME_MS = 50
_PAGE_POINTS = QSizeF(960, 540)  # the usual wide slide of 13⅓ × 7½ inches


def stills(slide: Slide) -> list[Slide]:
    """A step has one for each stage."""
    return [replace(slide, time=stage) for stage in range(len(STAGES))] if isinstance(slide, StepSlide) else [slide]


def write_slide(slide: Slide, path: Path, font_family: str, *, progress: Progress) -> Path:
    """Returns what was written, which for several pictures is a folder."""
    if (write := _WRITERS.get(path.suffix.lower())) is None:
        raise InputError(f"A slide is written as {', '.join(_WRITERS)}. End the name with one of them.")
    start_qt(font_family)
    return write(slide, path, progress)


def _write_pictures(slide: Slide, path: Path, progress: Progress) -> Path:
    if len(pages := stills(slide)) == 1:
        write_png(path, slide.image(STILL_WIDTH))
        return path
    # A new folder, since nobody was asked about replacing the files in an old one.
    names = (f"{path.stem} ({k})" if k > 1 else path.stem for k in itertools.count(1))
    folder = next(each for each in map(path.with_name, names) if not os.path.lexists(each))
    try:
        folder.mkdir()
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror or error}.") from None
    try:
        for k, page in enumerate(pages):
            progress("Exporting", k / len(pages))
            write_png(folder / f"{k} {STAGES[k].lower()}.png", page.image(STILL_WIDTH))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def _write_pdf(slide: Slide, path: Path, progress: Progress) -> Path:
    def paint(writer: QPdfWriter) -> None:
        writer.setPageSize(QPageSize(_PAGE_POINTS, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
        writer.setPageMargins(QMarginsF())
        writer.setResolution(96)
        with QPainter(writer) as painter:
            for k, page in enumerate(stills(slide)):
                progress("Exporting", None)
                if k:
                    writer.newPage()
                page.paint(painter, QSizeF(WIDTH, HEIGHT))

    with replacing(path) as file:
        file.write(painted_pdf(paint))
    return path


def _write_animation(slide: Slide, path: Path, progress: Progress) -> Path:
    from PIL import Image

    if not isinstance(slide, StepSlide):
        raise InputError("Only a step moves. End the name with .png or .pdf.")

    def drawn(time: float) -> Image.Image:
        image = replace(slide, time=time).image(ANIMATION_WIDTH).convertToFormat(QImage.Format.Format_RGB888)
        return Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()))  # type: ignore[arg-type]

    times = [0.0]
    for stage, duration in enumerate(STAGE_MS):
        count = duration // _FRAME_MS
        times += [stage - 1 + (k + 1) / count for k in range(count)]
    # One palette for all frames, so that nothing flickers and only what moves is stored.
    palette = drawn(1.6).quantize(128)
    # Pillow matches colours roughly, and a ground that is nearly white would show as a box on a white slide.
    colours = bytearray(palette.getpalette() or ())
    for colour in (slide.style.look.panel, *slide.style.inks):
        index = Image.new("RGB", (1, 1), colour).quantize(palette=palette).tobytes()[0]
        colours[3 * index : 3 * index + 3] = bytes.fromhex(colour[1:])

    def frames() -> Iterator[Image.Image]:
        for k, time in enumerate(times):
            progress("Exporting", k / len(times))
            frame = drawn(time).quantize(palette=palette, dither=Image.Dither.NONE)
            frame.putpalette(colours)
            yield frame

    durations = [_FRAME_MS if time % 1 else REST_MS for time in times]
    with replacing(path) as file:
        write_gif(frames(), durations, file)
    return path


_WRITERS: dict[str, Callable[[Slide, Path, Progress], Path]] = {
    ".png": _write_pictures,
    ".pdf": _write_pdf,
    ".gif": _write_animation,
}
