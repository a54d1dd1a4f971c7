"""openai/whisper-base in int8, decoding greedily, with its 30 s window cut to what a clip needs."""

from pathlib import Path

import ctranslate2
import numpy
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

MODEL = "openai/whisper-base"
RATE = 16_000
SHORTEST_WINDOW = 4 * RATE
MOST_TOKENS = 12


class Recogniser:
    def __init__(self, folder: Path) -> None:
        if not folder.exists():
            converter = ctranslate2.converters.TransformersConverter(MODEL, copy_files=["tokenizer.json"])
            converter.convert(str(folder), quantization="int8")
        self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.features = FeatureExtractor()

    def transcribe(self, samples: numpy.ndarray, language: str, known_start: str) -> str:
        """What is said after `known_start`, the text with which the sound is known to begin."""
        padded = numpy.pad(samples, (RATE // 8, max(RATE, SHORTEST_WINDOW - len(samples))))
        features = ctranslate2.StorageView.from_array(numpy.ascontiguousarray(self.features(padded)[None]))
        task = f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>"
        prompt = self.tokenizer.encode(f"{task} {known_start}".strip(), add_special_tokens=False).ids
        [result] = self.model.generate(features, [prompt], beam_size=1, max_length=2 * (len(prompt) + MOST_TOKENS))
        return self.tokenizer.decode(result.sequences_ids[0]).strip().removeprefix(known_start).strip()
