import pytest

from logic_aic.errors import InputError
from logic_aic.read.decoding import decode
from tests.support import ROOT

POSTS = [path.read_text("utf-8") for path in sorted((ROOT / "examples").glob("*.txt"))]
TEXTS = [*POSTS, "r1c3 – x", "1" * 81, "." * 80 + "5", "{}", "x" * 198 + "😀" * 3, "x" * 199 + "😀"]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_form_of_unicode(encoding, mark):
    assert [decode((mark + text).encode(encoding)) for text in TEXTS] == TEXTS


@pytest.mark.parametrize("text", ["r1c3 – x", "é", "“déjà vu” — 3×3"])
def test_windows_1252(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(("stray", "read"), [(b"\x96", "–"), (b"\x81", "\ufffd"), (b"\x00", "\x00")])
def test_a_stray_byte_costs_one_character(stray, read):
    assert decode("r1c1 ≠ 4 ".encode() + stray + " ⇒".encode()) == f"r1c1 ≠ 4 {read} ⇒"


def test_damaged_utf_16_is_refused_with_the_place():
    with pytest.raises(InputError, match="utf-16 text is damaged at byte 18"):
        decode("r1c1<>45!".encode("utf-16")[:-1])
