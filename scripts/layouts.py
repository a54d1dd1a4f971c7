"""Writes src/core/layouts/table.ts: python3 scripts/layouts.py. It needs Debian's xkb-data and libxkbcommon0."""

import ctypes
import json
import re
from pathlib import Path

# Our id: its name, the languages that it is the usual layout of, and XKB's layout and variant.
LAYOUTS = {
    "us": ("QWERTY US", "en id", "us", ""),
    "uk": ("QWERTY UK", "", "gb", ""),
    "es": ("QWERTY ES", "", "es", ""),
    "latam": ("QWERTY LatAm", "es", "latam", ""),
    "br": ("QWERTY BR", "pt", "br", ""),
    "azerty": ("AZERTY", "fr", "fr", ""),
    "qwertz": ("QWERTZ", "", "de", ""),
    "dvorak": ("Dvorak", "", "us", "dvorak"),
    "colemak": ("Colemak", "", "us", "colemak"),
    "jcuken": ("ЙЦУКЕН", "ru", "ru", ""),
    "inscript": ("InScript", "hi", "in", ""),
}


def numbered(row, count):
    return [f"{row}{place:02}" for place in range(1, count + 1)]


# In the order of KEY_ROWS in layout.ts.
KEYS = ["TLDE", *numbered("AE", 12), *numbered("AD", 12), "BKSL", *numbered("AC", 11), "LSGT", *numbered("AB", 11)]
DEAD_KEYS = {"grave": 0x300, "acute": 0x301, "circumflex": 0x302, "tilde": 0x303, "diaeresis": 0x308, "cedilla": 0x327}
LEVELS = 3  # Plain, Shift and AltGr.

xkb = ctypes.CDLL("libxkbcommon.so.0")
xkb.xkb_context_new.restype = xkb.xkb_keymap_new_from_names.restype = ctypes.c_void_p


def character(keymap, key, level):
    symbols = ctypes.POINTER(ctypes.c_uint32)()
    code = xkb.xkb_keymap_key_by_name(keymap, key.encode())
    if xkb.xkb_keymap_key_get_syms_by_level(keymap, code, 0, level, ctypes.byref(symbols)) != 1:
        return " "
    name = ctypes.create_string_buffer(64)
    xkb.xkb_keysym_get_name(symbols[0], name, len(name))
    dead = DEAD_KEYS.get(name.value.decode().removeprefix("dead_")) if name.value.startswith(b"dead_") else None
    return chr(dead or xkb.xkb_keysym_to_utf32(symbols[0]) or ord(" "))


def levels_of(layout, variant):
    names = (ctypes.c_char_p * 5)(b"evdev", b"pc105", layout.encode(), variant.encode(), b"")
    keymap = ctypes.c_void_p(xkb.xkb_keymap_new_from_names(ctypes.c_void_p(xkb.xkb_context_new(0)), names, 0))
    if not keymap:
        raise SystemExit(f"xkb-data has no layout {layout}({variant}).")
    return ["".join(character(keymap, key, level) for key in KEYS).rstrip(" ") for level in range(LEVELS)]


def literal(text):
    """Dead keys and invisible characters are escaped, or they would merge with their neighbours in an editor."""
    unseen = "[\u00a0\u00ad\u0300-\u036f\u200b-\u200f\u202f]"
    return re.sub(unseen, lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


rows = [
    f"  [{', '.join(map(literal, [key, name, languages, *levels_of(layout, variant)]))}],\n"
    for key, (name, languages, layout, variant) in LAYOUTS.items()
]
(Path(__file__).parent.parent / "src/core/layouts/table.ts").write_text(
    "// Written by scripts/layouts.py from xkb-data, whose notice is in NOTICE.md. Its text is not a message.\n"
    "// prettier-ignore\n"
    "export const LAYOUT_TABLE: [id: string, name: string, languages: string, ...levels: string[]][] = [\n"
    f"{''.join(rows)}];\n"
)
