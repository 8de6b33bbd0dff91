"""A private PulseAudio with a speaker and a microphone, and no sound card."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from shutil import which
from threading import Thread

from wordladder_tui.voice.models import MANIFEST, voice_folder

# Read before any test moves the data folder.
MODELS = Path(os.environ.get("VOICE_MODELS") or voice_folder())
_RAW = ["--format=s16le", "--channels=1", "--latency-msec=30", "--raw"]


def what_is_missing(*, with_server):
    if not find_spec("faster_whisper"):
        return "the voice extra"
    if not (MODELS / "whisper" / MANIFEST).exists():
        return "the voice models (make voice)"
    return "PulseAudio" if with_server and not (which("pulseaudio") and which("parec")) else None


class SoundServer:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory()
        folder = self._folder.name
        self.env = {"PULSE_SERVER": f"unix:{folder}/socket"}
        sink = "module-null-sink rate=16000 channels=1 norewinds=1 sink_name="
        modules = [
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            sink + "speaker sink_properties=device.description=Speaker",
            sink + "microphone",
            "module-remap-source master=microphone.monitor source_name=headset"
            " source_properties=device.description=Headset",
        ]
        options = ["--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--log-level=info"]
        self.process = subprocess.Popen(
            ["pulseaudio", "-n", "--log-target=stderr", *options, *(f"-L{it}" for it in modules)],
            env={"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
            | dict.fromkeys(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"], "disabled:"),
            stderr=subprocess.PIPE,
        )
        assert any(b"startup complete" in line for line in self.process.stderr)
        Thread(target=self.process.stderr.read, daemon=True).start()
        self._run("pactl", "set-default-sink", "speaker")
        self._run("pactl", "set-default-source", "microphone.monitor")

    def close(self):
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()

    def speak(self, sounds):
        """As the learner. It returns when they have finished."""
        samples = b"".join(it.samples for it in sounds)
        self._run("paplay", "-d", "microphone", f"--rate={sounds[0].rate}", *_RAW, input=samples)

    def loop_speaker_into_microphone(self, late_ms=200):
        route = ["source=speaker.monitor", "sink=microphone", f"latency_msec={late_ms}"]
        self._run("pactl", "load-module", "module-loopback", *route)

    @property
    def microphone_is_open(self):
        return b"wordladder-tui" in self._run("pactl", "list", "source-outputs")

    def speaker(self):
        """A process whose output is what the app plays."""
        return subprocess.Popen(
            ["parec", "-d", "speaker.monitor", "--rate=16000", *_RAW],
            env=os.environ | self.env,
            stdout=subprocess.PIPE,
        )

    @contextmanager
    def recording_speaker(self):
        samples = bytearray()
        with self.speaker() as process:
            samples += process.stdout.read(2)
            reader = Thread(target=lambda: samples.extend(process.stdout.read()))
            reader.start()
            try:
                yield samples
            finally:
                process.terminate()
                reader.join()

    def _run(self, *command, **options):
        env = os.environ | self.env
        return subprocess.run(command, env=env, check=True, capture_output=True, **options).stdout
