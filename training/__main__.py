"""`interviewer train`, or `python -m training` on a host that has no Rasa."""

import argparse
import importlib
import shutil
from pathlib import Path

STAGES = ("dialog", "matching", "finetune", "reader")


def main() -> None:
    parser = argparse.ArgumentParser(prog="interviewer train", description="Train the model. Run it again to resume.")
    parser.add_argument("stage", nargs="?", choices=STAGES, help="default: all, in this order")
    parser.add_argument("--data", type=Path, help="folder of public data, for the dialog and matching stages")
    parser.add_argument("--interviews", type=Path, nargs="+", default=[], metavar="F", help="files of your own")
    parser.add_argument("--out", type=Path, default=Path("runs"), help="the weights end up in OUT/weights")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    parser.add_argument("--limit", type=int, metavar="N", help="a trial run on about N items of each set")
    args = parser.parse_args()
    stages = [args.stage] if args.stage else STAGES

    # Imported late, as torch takes seconds and --help should not.
    from interviewer_model import weights
    from interviewer_model.encoder import pick_device
    from training import corpus, public_data
    from training.run import Run
    from training.stages import dialog

    if {"dialog", "matching"} & set(stages) and (missing := public_data.missing(args.data or Path())):
        parser.error(f"--data must name a folder with {', '.join(missing)} (see docs/training.md)")
    if args.stage == "matching" and not (args.out / dialog.RESULT).exists():
        parser.error("run the dialog stage first")
    try:
        corpus.read_interviews(args.interviews)
    except (corpus.CorpusError, OSError, UnicodeError) as error:
        parser.error(f"--interviews: {error}")

    run = Run(args.out, pick_device(args.device), args.seed, args.data or Path(), tuple(args.interviews), args.limit)
    run.weights.mkdir(parents=True, exist_ok=True)
    # Parts that this run does not train stay as shipped, so that OUT/weights can always be served.
    for name in (weights.VOCABULARY, weights.EZINTERVIEWER, weights.READER):
        if (weights.SHIPPED / name).exists() and not (run.weights / name).exists():
            shutil.copyfile(weights.SHIPPED / name, run.weights / name)
    for name in stages:
        stage = importlib.import_module(f"training.stages.{name}")
        stage.train(run, stage.Settings())


if __name__ == "__main__":
    main()
