"""An animation whose frames are drawn as an encoder asks for them."""

from collections.abc import Callable

from PIL.Image import Image


class Film(Image):
    """Pillow's WebP encoder would draw a list of frames before it starts, and could not be cancelled after that."""

    def __init__(self, draw: Callable[[int], Image], count: int) -> None:
        super().__init__()
        self._draw, self.n_frames, self._shown = draw, count, -1
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame >= self.n_frames:
            raise EOFError
        if frame != self._shown:
            image, self._shown = self._draw(frame), frame
            self.im, self._mode, self._size, self.palette = image.im, image.mode, image.size, image.palette

    def tell(self) -> int:
        return self._shown
