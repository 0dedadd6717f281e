import io

import zxingcpp
from PIL import Image


def scan(person):
    """What a camera reads in the QR code on this person's screen."""
    return zxingcpp.read_barcode(Image.open(io.BytesIO(person.page.locator(".qr").screenshot()))).text
