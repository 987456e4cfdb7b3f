import codecs

from rules.errors import RulesError


def decoded(data: bytes, *, is_whole: bool = True) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252.

    The mere start of a file may end inside a character, and gives "" if it is not text.
    """
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_utf16 else ["utf-8-sig", "cp1252"]:
        try:
            return codecs.getincrementaldecoder(encoding)().decode(data, final=is_whole)
        except UnicodeDecodeError:
            continue
    if not is_whole:
        return ""
    raise RulesError("This is not text. Save it as UTF-8 and try again.")
