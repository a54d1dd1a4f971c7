"""Writes a language's common.txt: python rank-words.py CODE. See docs/languages.md."""

import sys
from pathlib import Path

from wordfreq import top_n_list

COUNT = 2000
DEEPEST_RANK = 25000
# A bank has no word of one key.
ONE_KEY_WORDS = {"en": "a", "es": "a y o", "fr": "à a y", "pt": "a e o é à", "ru": "и в с я а к у о", "hi": "न"}

[code] = sys.argv[1:]
core = Path(__file__).resolve().parents[2] / "src/core"
bank = core / ("campaign/seasons/1" if code == "en" else f"languages/{code}") / "words.txt"
vetted = set(bank.read_text().split() + ONE_KEY_WORDS.get(code, "").split())
if code == "en":
    vetted -= set((core.parents[1] / "scripts/content/excluded-words.txt").read_text().split())
words = [word for word in top_n_list(code, DEEPEST_RANK) if word in vetted][:COUNT]
lines = [" ".join(words[start : start + 20]) for start in range(0, len(words), 20)]
(core / ("text" if code == "en" else f"languages/{code}") / "common.txt").write_text("\n".join(lines) + "\n")
