import { t } from "../../locales/say.ts";
import type { Tabled } from "../state/grow.ts";
import { shortName } from "./names.ts";

/** What a tree predicts. */
export const targetName = ({ table, tree }: Tabled) =>
  tree.ofResiduals ? t("members-residual") : shortName(table, table.target);
