"""Links as QR codes."""

import io

import segno
from markupsafe import Markup


def qr_file(url: str) -> bytes:
    file = io.BytesIO()
    segno.make(url, micro=False).save(file, kind="svg", scale=8, light="#fff")
    return file.getvalue()


def qr_inline(url: str, title: str) -> Markup:
    return Markup(segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff", title=title))
