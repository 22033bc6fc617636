import pytest

from logic_aic.read.text import clean


@pytest.mark.parametrize(
    ("pasted", "cleaned"),
    [
        ("[url=https://a.example/?p=1]it[/url]", "     https://a.example/?p=1 it      "),
        ('[URL="u"]it', "      u  it"),
        ("> a <> b => c", "  a <> b => c"),
        ("<b>a</b> <br>", "   a         "),
        ("a\r\nb\rc", "a \nb\nc"),
        ("r1\u200bc２ &lt;&gt;\u00a04", "r1c2  <>       4"),
    ],
)
def test_cleaning_keeps_every_word_in_its_place(pasted, cleaned):
    assert clean(pasted) == cleaned
