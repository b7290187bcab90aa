"""OpenNMT-py's own model, trainer and translator, on batches that its own code makes."""

import onmt.opts
import torch
from harness import autocast, measure, read_job
from onmt.inputters.inputter import dict_to_vocabs
from onmt.inputters.text_utils import _addcopykeys, numericalize, tensorify
from onmt.model_builder import build_model
from onmt.trainer import build_trainer
from onmt.translate import GNMTGlobalScorer, Translator
from onmt.utils import Optimizer, Statistics
from onmt.utils.parse import ArgumentParser

SPECIALS = ["<unk>", "<blank>", "<s>", "</s>"]

job = read_job()
shape = job["shape"]
device_id = 0 if job["device"] == "cuda" else -1


def parse(declare, **flags):
    parser = ArgumentParser()
    declare(parser)
    words = [each for key, value in flags.items() for each in (f"-{key}", value)]
    return parser.parse_args([str(word) for word in words if word is not True])


def vocabulary(size: int) -> list[str]:
    return SPECIALS + [f"t{at}" for at in range(len(SPECIALS), size)]


def build(copies: bool):
    options = parse(
        onmt.opts.train_opts,
        data="{}",
        src_vocab="unused",
        encoder_type="brnn",
        hidden_size=shape["width"],
        word_vec_size=shape["width"],
        enc_layers=shape["encoderLayers"],
        dec_layers=shape["decoderLayers"],
        dropout=0.3,
        optim="adam",
        learning_rate=0.001,
        max_grad_norm=3,
        **({"copy_attn": True, "reuse_copy_attn": True} if copies else {}),
        **({"gpu_ranks": 0} if device_id == 0 else {}),
    )
    options.data = {}
    ArgumentParser.update_model_opts(options)
    return options, build_model(options, options, vocabs, None, device_id)


def prepare(pairs: list[dict], has_target: bool) -> dict:
    def text(ids):
        return " ".join(f"t{each}" for each in ids)

    batch = []
    for at, pair in enumerate(pairs):
        target = {"tgt": text(pair["target"])} if has_target else None
        example = {"src": {"src": text(pair["source"])}, "tgt": target}
        example.update(cid="bench", cid_line_number=at)
        batch.append((numericalize(vocabs, _addcopykeys(vocabs, example)), at))
    return tensorify(vocabs, batch, torch.device(job["device"]))


def train() -> None:
    options, model = build(copies=True)
    trainer = build_trainer(options, device_id, model, vocabs, Optimizer.from_opt(model, options))
    model.train()

    def step(batch: dict) -> int:
        statistics = Statistics()
        with autocast(job):
            trainer._gradient_accumulation([batch], len(batch["srclen"]), statistics, Statistics())
        return statistics.n_words

    measure(job, lambda pairs: prepare(pairs, has_target=True), step)


def decode() -> None:
    # This version cannot decode with copy attention, so it is spared that work.
    model_options, model = build(copies=False)
    model.eval()
    if job["precision"] == "int8":
        torch.quantization.quantize_dynamic(model, inplace=True)
    steps = job["length"] + 1
    options = parse(
        onmt.opts.translate_opts,
        model="unused",
        src="unused",
        beam_size=job["beam"],
        min_length=steps,
        max_length=steps,
        max_length_ratio=0,
        gpu=device_id,
    )
    scorer = GNMTGlobalScorer.from_opt(options)
    translator = Translator.from_opt(model, vocabs, options, model_options, global_scorer=scorer)

    def translate(batch: dict) -> int:
        with autocast(job):
            found = translator.translate_batch(batch, attn_debug=False)
        return sum(len(hypotheses[0]) for hypotheses in found["predictions"])

    measure(job, lambda pairs: prepare(pairs, has_target=False), translate)


vocabs = dict_to_vocabs(
    {
        "src": vocabulary(shape["symbols"]),
        "tgt": vocabulary(shape["words"]),
        "data_task": "seq2seq",
        "decoder_start_token": "<s>",
    }
)
train() if job["task"] == "train" else decode()
