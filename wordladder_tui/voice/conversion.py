"""Whisper's published weights, in CTranslate2's layout. Its own converter would need torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def convert_whisper(sources: dict[str, Path], folder: Path) -> None:
    config = json.loads(sources["config.json"].read_bytes())
    weights = load_file(sources["model.safetensors"])

    def fill(spec: Any, *names: str) -> None:
        """Several names are fused into one layer. Keys are the only layers with no bias."""
        parts = [(weights[f"{it}.weight"], weights.get(f"{it}.bias")) for it in names]
        scale = np.concatenate([weight for weight, _ in parts])
        shift = np.concatenate([np.zeros(len(w), w.dtype) if b is None else b for w, b in parts])
        if hasattr(spec, "gamma"):
            spec.gamma, spec.beta = scale, shift
        else:
            spec.weight, spec.bias = scale, shift

    def fill_attention(spec: Any, name: str, *groups: str) -> None:
        for linear, group in zip(spec.linear, (*groups, "out"), strict=True):
            fill(linear, *(f"{name}.{it}_proj" for it in group.split()))
        fill(spec.layer_norm, f"{name}_layer_norm")

    sides = ("encoder", "decoder")
    model = WhisperSpec(*(config[f"{s}_{n}"] for s in sides for n in ("layers", "attention_heads")))
    for side in sides:
        stack = getattr(model, side)
        stack.position_encodings.encodings = weights[f"model.{side}.embed_positions.weight"]
        fill(stack.layer_norm, f"model.{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"model.{side}.layers.{number}"
            fill_attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if side == "decoder":
                fill_attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            fill(layer.ffn.linear_0, f"{name}.fc1")
            fill(layer.ffn.linear_1, f"{name}.fc2")
            fill(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    fill(model.encoder.conv1, "model.encoder.conv1")
    fill(model.encoder.conv2, "model.encoder.conv2")
    embeddings = weights["model.decoder.embed_tokens.weight"]
    model.decoder.embeddings.weight = model.decoder.projection.weight = embeddings

    vocabulary = Tokenizer.from_file(str(sources["tokenizer.json"])).get_vocab()
    model.register_vocabulary(sorted(vocabulary, key=vocabulary.__getitem__))
    model.config.suppress_ids = config.get("suppress_tokens", [])
    model.config.suppress_ids_begin = config["begin_suppress_tokens"]
    model.validate()
    model.optimize("int8")
    model.save(str(folder))
    # faster-whisper reads these beside the model, and would go to the hub for a tokenizer.
    for name in sources.keys() - {"model.safetensors", "config.json"}:
        shutil.copyfile(sources[name], folder / name)
