import sys

import pytest

from agri_mm.errors import UserError
from agri_mm.fileio.text import casefold_text, normalize_text, read_bytes, read_text, read_unicode_text

NAMES_BY_ENCODING = {
    "utf-8": "naïve 小麦",
    "utf-8-sig": "naïve 小麦",
    "utf-16": "naïve 小麦",
    "utf-16-le": "naïve 小麦",
    "cp1250": "pšenice ječmen",
    "cp1251": "пшеница",
    "cp1252": "maïs Größe",
    "cp932": "雑草 トマト",
    "cp949": "잡초 옥수수",
    "gb18030": "杂草 玉米",
}


@pytest.mark.parametrize("template", ["crop\n{}\nweed\n", "image,mass,note\na.jpg,1.5,{}\nb.jpg,2,ok\n"])
@pytest.mark.parametrize("encoding", NAMES_BY_ENCODING)
def test_documented_encodings_are_decoded(tmp_path, encoding, template):
    text = template.format(NAMES_BY_ENCODING[encoding])
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a.txt") == text


@pytest.mark.parametrize("template", ["{}", "crop\n{}\n", "crop\n{}\nweed\n", "image,mass,note\na.jpg,1,{}\n"])
@pytest.mark.parametrize(("word", "encoding"), [("naïve", "cp1252"), ("caña", "cp1252"), ("ječmen", "cp1250")])
def test_single_accented_word_keeps_its_code_page(tmp_path, template, word, encoding):
    (tmp_path / "a.txt").write_bytes(template.format(word).encode(encoding))
    assert read_text(tmp_path / "a.txt") == template.format(word)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_read_unicode_text_needs_no_detection(tmp_path, monkeypatch, encoding):
    monkeypatch.setitem(sys.modules, "chardet", None)
    (tmp_path / "a.txt").write_bytes("naïve\n".encode(encoding))
    assert read_unicode_text(tmp_path / "a.txt") == "naïve\n"


def test_read_unicode_text_rejects_a_legacy_encoding(tmp_path):
    (tmp_path / "a.txt").write_bytes("naïve\n".encode("cp1252"))
    with pytest.raises(UserError, match=r"a\.txt is not Unicode"):
        read_unicode_text(tmp_path / "a.txt")


@pytest.mark.parametrize("read", [read_bytes, read_text, read_unicode_text])
def test_missing_and_oversized_files_are_rejected(tmp_path, read):
    with pytest.raises(UserError, match=r"a\.txt cannot be opened"):
        read(tmp_path / "a.txt")
    (tmp_path / "a.txt").write_bytes(b"0" * 2 * 10**6)
    with pytest.raises(UserError, match="holds 2 MB, and the limit for such a file is 1 MB"):
        read(tmp_path / "a.txt", 10**6)


def test_names_are_normalized():
    assert normalize_text("\ufeff Mai\u0308s \u200b 1\0") == "Maïs 1"
    assert casefold_text("\uff2dAÏS") == "maïs"


@pytest.mark.parametrize("template", ["crop\n{}\nweed\n", "image,mass,note\na.jpg,1,{}\n"])
def test_few_accents_are_decoded_correctly_or_refused(tmp_path, template):
    words_by_encoding = {
        "cp1252": "première après pêssego chèvre légère août caffè kål løk piña blé Rübe m²",
        "cp1250": "pcháč ďatelina jačmeň żyto fű kąkol koński sfeclă řepka jęczmień",
    }
    refused_words = set()
    for encoding, words in words_by_encoding.items():
        for word in words.split():
            (tmp_path / "a.txt").write_bytes(template.format(word).encode(encoding))
            try:
                assert read_text(tmp_path / "a.txt") == template.format(word)
            except UserError as error:
                assert "line 2" in str(error) and word in str(error) and "Save it as UTF-8" in str(error)
                refused_words.add(word)
    assert "pcháč" in refused_words
    assert refused_words.isdisjoint([*words_by_encoding["cp1252"].split(), "řepka", "jęczmień"])
