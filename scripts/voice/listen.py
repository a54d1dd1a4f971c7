"""Reads the path of an audio file from each line of stdin, and prints what openai/whisper-base hears in it."""

import subprocess
import sys

import numpy
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-base"
RATE = 16_000


def decode(path: str) -> numpy.ndarray:
    command = ["ffmpeg", "-v", "error", "-nostdin", "-i", path, "-f", "f32le", "-ar", str(RATE), "-"]
    samples = numpy.frombuffer(subprocess.check_output(command), dtype=numpy.float32)
    # A clip starts on its first sound, which a listener would meet after silence.
    return numpy.concatenate([numpy.zeros(RATE // 2, dtype=numpy.float32), samples])


def main() -> None:
    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL, dtype=torch.bfloat16)
    for line in sys.stdin:
        features = processor(decode(line.strip()), sampling_rate=RATE, return_tensors="pt").input_features
        with torch.inference_mode():
            tokens = model.generate(features.to(torch.bfloat16), language="en", task="transcribe", max_length=28)
        print(processor.batch_decode(tokens, skip_special_tokens=True)[0].strip().replace("\n", " "), flush=True)


main()
