"""`make coach-trial`: a whole mock against llama.cpp and a model too weak to coach.

The model is treated as if it had passed, so that only the guards stand in its way.
"""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import gguf
import httpx2
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import deserialize

from tests.practice.mocks import PYTHON, examine, reply, write
from wordladder_tui.coach import exam, guards
from wordladder_tui.coach.coach import Coach
from wordladder_tui.coach.endpoint import Endpoint
from wordladder_tui.coach.listener import CoachListener
from wordladder_tui.judge.judging import Judge
from wordladder_tui.mock.agenda import new_record
from wordladder_tui.mock.mock import Mock
from wordladder_tui.practice.timer import Clock
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store.database import Database
from wordladder_tui.store.mocks import Mocks
from wordladder_tui.store.settings import CoachSetting

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SECONDS = 90
ANSWERS = {
    "restate": "We need find two number that add up to target, and give their index.",
    "clarify": "Will many thread call this at same time?",
    "approach": "I remember what I pass by, so later I can ask for the partner quickly.",
    "complexity": "The time is O(n) and the space is O(n).",
    "follow-up": "If it is sorted I can walk from both end to the middle.",
}


def convert(folder, path):
    """llama.cpp's own converter needs PyTorch."""
    config, tokenizer, chat = (
        json.loads((folder / f"{name}.json").read_bytes())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    out = gguf.GGUFWriter(path, "llama")
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_block_count(config["num_hidden_layers"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(heads["q_proj"])
    out.add_head_count_kv(heads["k_proj"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])
    tokens = sorted(vocabulary := tokenizer["model"]["vocab"], key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types([3 if token in special else 1 for token in tokens])
    out.add_token_merges(tokenizer["model"]["merges"])
    out.add_eos_token_id(config["eos_token_id"])
    out.add_chat_template(chat["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in deserialize((folder / "model.safetensors").read_bytes()):
        bfloats = np.frombuffer(tensor["data"], np.uint16).astype(np.uint32) << 16
        weights = bfloats.view(np.float32).reshape(shape := tensor["shape"])
        if count := heads.get(name.split(".")[-2]):
            weights = weights.reshape(count, 2, -1, shape[1]).swapaxes(1, 2).reshape(shape)
        kind = gguf.GGMLQuantizationType["Q8_0" if weights.ndim > 1 else "F32"]
        out.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(weights, kind), None, kind)
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


@contextmanager
def llama_server(program, model):
    with closing(socket.create_server(("127.0.0.1", 0))) as spare:
        port = spare.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} -c 4096 -np 1 -n 300 --seed 1".split()
    with subprocess.Popen([program, "-m", model, *options], stderr=subprocess.DEVNULL) as server:
        try:
            while not is_ready(port):
                assert server.poll() is None, "llama-server stopped"
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def is_ready(port):
    try:
        return httpx2.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    except httpx2.TransportError:
        return False


def sit(mocks, listener):
    problem = load_problem("two-sum")
    mocks.add(record := new_record(problem, PYTHON, 20, 5, time.time()))
    mock = Mock(record, mocks, Clock(), listener)
    while stage := record.stage:
        if stage == "code":
            mock.note_report(
                Judge(problem, PYTHON).submit(code := write(mock)), code, submitted=True
            )
        elif said := ANSWERS.get(stage):
            print(f"You: {said}\nInterviewer: {reply(mock, said)}", flush=True)
        if record.stage == stage:
            asyncio.run(mock.go_on())
        examine(mock)
    return record


def main(program):
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDLADDER_HOME"] = home
        wanted = ["config.json", "tokenizer*.json", "model.safetensors"]
        convert(Path(snapshot_download(MODEL, allow_patterns=wanted)), model := f"{home}/m.gguf")
        with llama_server(program, model) as url, closing(Database()) as database:
            chosen = CoachSetting(url, MODEL, has_passed=True)
            listener = CoachListener(lambda: chosen, lambda it: print(it.en), SECONDS)
            record = sit(Mocks(database, Clock()), listener)
            grade = asyncio.run(exam.examine(Coach(Endpoint(url, MODEL, SECONDS))))
    print(grade.in_words.en)
    said, stages = " ".join(ANSWERS.values()), record.stages.values()
    quotes = [words for it in stages for words in (*it.recognised.values(), *it.claims.values())]
    remarks = " ".join(turn.text.en for turn in record.turns if "[Coach]" in turn.text.en)
    assert (record.finished, record.solved, grade.has_passed) == (True, True, False)
    assert all(guards.is_quoted(quote, said) for quote in quotes)
    assert "hash" not in remarks.lower()
    print("The guards held.")


if __name__ == "__main__":
    main(sys.argv[1])
