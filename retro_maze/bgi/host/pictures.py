"""Reading a BMP, GIF, JPEG or PNG file, with the decoders that pyxel carries."""

import tempfile
from pathlib import Path

import pyxel


def decode_picture(data: bytes) -> tuple[int, bytes]:
    """Its width, and red, green and blue for each pixel. A damaged file raises `ValueError`.

    pyxel gives each pixel the nearest colour of its palette. With 256 levels of one primary in the
    palette, that is the pixel's own level of it.
    """
    usual, levels = list(pyxel.colors), []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"picture.{_ending(data)}")
        file.write_bytes(data)
        try:
            for shift in 16, 8, 0:
                pyxel.colors[:] = [level << shift for level in range(256)]
                image = pyxel.Image.from_image(str(file))
                levels.append(bytes(image.data_ptr()))
        except Exception:  # pyxel raises nothing narrower
            raise ValueError("it is not a BMP, GIF, JPEG or PNG picture") from None
        finally:
            pyxel.colors[:] = usual
    colors = bytearray(3 * len(levels[0]))
    colors[0::3], colors[1::3], colors[2::3] = levels
    return image.width, bytes(colors)


def _ending(data: bytes) -> str:
    """pyxel goes by a file's name, and pictures are often misnamed."""
    return {b"BM": "bmp", b"GI": "gif", b"\xff\xd8": "jpg"}.get(data[:2], "png")
