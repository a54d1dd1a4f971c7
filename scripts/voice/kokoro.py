"""Kokoro-82M, made to say single words.

Its decoder normalises each layer over the whole utterance. Over one word that bends the vowel and adds a stray sound
at the end, so the model is cut in pieces, and the decoder is given the means and variances of a long sentence instead.
"""

import json
from functools import cache
from pathlib import Path

import numpy
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from onnx.utils import Extractor

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
# What the encoder hands to the decoder: the sounds by frames of 25 ms, and pitch and loudness by half frames.
PLAN = ["/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0"]
# The frame at which each token ends.
ENDS = "/encoder/CumSum_output_0"
# Frames that are decoded: silence from the utterance's start, a first word's onset, and what follows the last sound.
SILENT_FRAMES, ONSET_FRAMES, TAIL_FRAMES = 2, 4, 1
FADE_SAMPLES = RATE // 20


def open_session(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


class Kokoro:
    def __init__(self, voices: Path) -> None:
        self.voices = voices
        self.tokens = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text())["model"]["vocab"]
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        nodes = model.graph.node
        self.moments = [n.output[0] for n in nodes if n.op_type == "ReduceMean" and n.name.startswith("/decoder")]
        declare = onnx.helper.make_tensor_value_info
        model.graph.value_info.extend(declare(name, onnx.TensorProto.FLOAT, None) for name in PLAN + self.moments)
        model.graph.value_info.append(declare(ENDS, onnx.TensorProto.INT64, None))
        cut = Extractor(model).extract_model
        self.encoder = open_session(cut(["input_ids", "style", "speed"], [*PLAN, ENDS]))
        self.measurer = open_session(cut([*PLAN, "style"], self.moments))
        self.decoder = open_session(cut([*PLAN, "style", *self.moments], ["waveform"]))

    def encode(self, phonemes: str, voice: str, speed: float) -> tuple[list[numpy.ndarray], numpy.ndarray, numpy.ndarray]:
        style = numpy.fromfile(self.voices / f"{voice}.bin", numpy.float32).reshape(-1, 1, 256)[len(phonemes)]
        ids = numpy.array([[0, *(self.tokens[each] for each in phonemes), 0]])
        *plan, ends = self.encoder.run(None, {"input_ids": ids, "style": style, "speed": numpy.float32([speed])})
        return plan, ends, style

    @cache
    def measure(self, sentence: str, voice: str) -> dict[str, numpy.ndarray]:
        plan, _, style = self.encode(sentence, voice, 1)
        moments = self.measurer.run(None, {**dict(zip(PLAN, plan)), "style": style})
        return {**dict(zip(self.moments, moments)), "style": style}

    def speak(self, before: str, phonemes: str, sentence: str, voice: str, speed: float) -> numpy.ndarray:
        """Says `phonemes` with the tune that they have after `before`, which is not said."""
        (sounds, pitch, loudness), ends, _ = self.encode(f"{before}{phonemes}.", voice, speed)
        # The sound runs a token ahead, so a word starts with the space before it.
        start = ends[len(before) - 1] if before else ends[0] - ONSET_FRAMES
        frames = numpy.r_[1 : 1 + SILENT_FRAMES, start : ends[len(before + phonemes)] + TAIL_FRAMES]
        halves = numpy.stack([2 * frames, 2 * frames + 1], 1).ravel()
        plan = dict(zip(PLAN, [sounds[:, :, frames], pitch[:, halves], loudness[:, halves]]))
        samples = self.decoder.run(None, {**plan, **self.measure(sentence, voice)})[0].ravel()
        samples[-FADE_SAMPLES:] *= numpy.linspace(1, 0, FADE_SAMPLES)
        return samples
