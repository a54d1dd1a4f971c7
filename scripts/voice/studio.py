"""Reads a take as JSON from each line of stdin, writes its MP3, and prints what the recogniser hears in that file."""

import json
import sys
from pathlib import Path

import av
import numpy

import kokoro
import recogniser

PEAK = 0.8
# A share of the peak below which the ends of a clip count as silence.
SILENCE = 0.01
MARGIN_SAMPLES = kokoro.RATE // 50
BIT_RATE = 32_000
PAUSE_SAMPLES = recogniser.RATE // 8


def tidy(samples: numpy.ndarray) -> numpy.ndarray:
    peak = numpy.abs(samples).max()
    [sound] = numpy.nonzero(numpy.abs(samples) > peak * SILENCE)
    return samples[max(0, sound[0] - MARGIN_SAMPLES) : sound[-1] + MARGIN_SAMPLES] * (PEAK / peak)


def write_mp3(path: str, samples: numpy.ndarray) -> None:
    """Bare frames with no header, so that clips can be joined and cut apart again."""
    frame = av.AudioFrame.from_ndarray(samples.astype(numpy.float32)[None], format="fltp", layout="mono")
    frame.sample_rate = kokoro.RATE
    with av.open(path, "w", options={"write_xing": "0", "id3v2_version": "0"}) as file:
        stream = file.add_stream("libmp3lame", rate=kokoro.RATE, layout="mono", bit_rate=BIT_RATE)
        file.mux([*stream.encode(frame), *stream.encode(None)])


def read_mp3(path: str) -> numpy.ndarray:
    resampler = av.AudioResampler(format="flt", layout="mono", rate=recogniser.RATE)
    with av.open(path, format="mp3") as file:
        frames = [each for frame in [*file.decode(audio=0), None] for each in resampler.resample(frame)]
    return numpy.concatenate([frame.to_ndarray()[0] for frame in frames])


def main(folder: Path) -> None:
    speaker = kokoro.Kokoro(folder / "node_modules/kokoro-js/voices")
    listener = recogniser.Recogniser(folder / "whisper-base")
    for line in sys.stdin:
        take = json.loads(line)
        samples = speaker.speak(take["before"], take["phonemes"], take["sentence"], take["voice"], take["speed"])
        write_mp3(take["path"], tidy(samples))
        # As the game plays it: after the carrier, if there is one.
        lead = [read_mp3(take["carrierPath"]), numpy.zeros(PAUSE_SAMPLES, numpy.float32)] if "carrierPath" in take else []
        played = numpy.concatenate([*lead, read_mp3(take["path"])])
        print(json.dumps(listener.transcribe(played, take["language"], take["knownStart"])), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
