import { t } from "../locales/say.ts";
import type { Command } from "./arguments.ts";
import { ask, load, locale } from "./engine.ts";
import { source } from "./source.ts";
import { print, tellNotes } from "./terminal.ts";

export const predict: Command = {
  name: "espalier predict",
  about: t("help-predict"),
  details: t("help-predict-details"),
  operands: ["MODEL", "FILE"],
  sections: () => ({}),

  async run({ operands: [modelPath = "", filePath = ""] }) {
    const [modelSource, fileSource] = [source(modelPath), source(filePath)];
    const by = { model: await load(modelSource) };
    const { csv, notes } = ask({ kind: "predict-file", by, file: await load(fileSource), locale: locale() });
    print(csv);
    tellNotes(notes);
  },
};
