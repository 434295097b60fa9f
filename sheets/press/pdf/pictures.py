"""Pages as PNG pictures, for virtual tabletops and print shops."""

import io
from collections.abc import Iterable, Iterator

import pypdfium2
from PIL import ImageChops


def page_pictures(pdf: bytes, numbers: Iterable[int], dpi: int) -> Iterator[bytes]:
    document = pypdfium2.PdfDocument(pdf)
    for page in map(document.get_page, numbers):
        # The renderer rounds up, which would make 2.5 inches 751 pixels.
        width, height = (round(side * dpi / 72) for side in page.get_size())
        picture = page.render(scale=dpi / 72).to_pil().crop((0, 0, width, height))
        red, green, blue = picture.split()[:3]
        if not any(ImageChops.difference(green, other).getbbox() for other in (red, blue)):
            picture = green  # a third of the size
        file = io.BytesIO()
        picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=6 if dpi >= 300 else 1)
        yield file.getvalue()
    document.close()
