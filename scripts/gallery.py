"""Write the pictures in docs/gallery from real output. Run it with `make gallery`."""

import base64
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import pypdfium2
import weasyprint
from PIL import Image, ImageOps

from sheets.art.emblems import emblems
from sheets.art.portraits import portrait
from sheets.cards.mob import mobs_of
from sheets.files import bundled
from sheets.rolling.request import Rolling, roster_for

FOLDER = Path(__file__).parents[1] / "docs" / "gallery"
GAP = 12


def first_page(pdf: bytes, height: int) -> Image.Image:
    page = pypdfium2.PdfDocument(pdf)[0]
    # Drawn large and scaled down, so that hairlines do not vanish.
    picture: Image.Image = page.render(3 * height / page.get_height(), grayscale=True).to_pil()
    return picture.reduce(3)


def printed(command: str, height: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        arguments = [sys.executable, "-m", "sheets", *command.split(), "-o", "page.pdf"]
        subprocess.run(arguments, cwd=folder, check=True, capture_output=True)
        return ImageOps.expand(first_page(Path(folder, "page.pdf").read_bytes(), height), 1, 136)


def contact_sheet(pictures: Iterable[tuple[str, str]], size: str, height: int) -> Image.Image:
    figures = "".join(
        f'<p><img src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}">'
        f"{caption}</p>"
        for caption, svg in pictures
    )
    font = (bundled("fonts") / "Alegreya-Medium.ttf").as_uri()
    style = f"""@font-face {{ font-family: Caption; src: url({font}) }}
    @page {{ size: {size}; margin: 0 }} body {{ margin: 0; font: 12pt Caption }}
    p {{ float: left; width: 22mm; margin: 1mm; text-align: center }}
    img {{ display: block; width: 22mm }}"""
    pdf = weasyprint.HTML(string=f"<style>{style}</style>{figures}").write_pdf()
    return first_page(pdf, height)


def save(name: str, pictures: Sequence[Image.Image]) -> None:
    width = sum(picture.width + GAP for picture in pictures) - GAP
    row, left = Image.new("L", (width, max(picture.height for picture in pictures)), 255), 0
    for picture in pictures:
        row.paste(picture, (left, 0))
        left += picture.width + GAP
    greys = row.point(lambda shade: round(shade / 51) * 51).quantize(6)
    greys.save(FOLDER / f"{name}.png", optimize=True, bits=4)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    mob = "--players 1 --seed 3"
    save("stack", [printed(f"print {mob}", 990)])
    themes = ("woodcut", "plain", "photocopy")
    save("themes", [printed(f"print dcc {mob} --theme {theme}", 660) for theme in themes])
    kit = ("pack --seed 8", "cards", "print adnd --stage level-1 --seed 5", f"zine begone {mob}")
    save("kit", [printed(command, 460) for command in kit])
    rosters = (roster_for(Rolling(game, count=20, seed=game)) for game in ("axx", "begone", "dcc"))
    cards = (card for r in rosters for mob in mobs_of(r.characters, r) for card in mob.cards)
    faces = (("", portrait(card.likeness, card.looks)) for card in cards)
    save("portraits", [contact_sheet(faces, "289mm 147mm", 740)])
    save("emblems", [contact_sheet(emblems().items(), "241mm 150mm", 640)])


if __name__ == "__main__":
    main()
