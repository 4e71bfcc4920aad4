import { t } from "../locales/say.ts";
import type { PredictedFile } from "../pkg/espalier.js";
import type { Command } from "./arguments.ts";
import { ask, load, locale } from "./engine.ts";
import { source } from "./source.ts";
import { printPiece, tellNotes } from "./terminal.ts";

export const predict: Command = {
  name: "espalier predict",
  about: t("help-predict"),
  details: t("help-predict-details"),
  operands: ["MODEL", "FILE"],
  sections: () => ({ [t("help-options")]: [{ name: "probabilities", about: t("help-probabilities") }] }),

  async run(call) {
    const [modelPath = "", filePath = ""] = call.operands;
    const [modelSource, fileSource] = [source(modelPath), source(filePath)];
    const by = { model: await load(modelSource) };
    const asked = { by, file: await load(fileSource), locale: locale(), probabilities: call.has("probabilities") };
    for (let start: number | undefined = 0; start !== undefined; ) {
      const piece: PredictedFile = ask({ kind: "predict-file", ...asked, start });
      await printPiece(piece.csv);
      start = piece.next;
      if (start === undefined) tellNotes(piece.notes);
    }
  },
};
