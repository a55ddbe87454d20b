import struct
import wave
from pathlib import Path

from tools.make_sounds.recipes import sounds
from tools.make_sounds.synth import RATE, levelled

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def main() -> None:
    for name, (samples, loudness) in sounds().items():
        whole = [round(sample) for sample in levelled(samples, loudness * 32767)]
        with wave.open(str(OUTPUT / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"<{len(whole)}h", *whole))


if __name__ == "__main__":
    main()
