import { t } from "../../locales/say.ts";
import type { Tunable } from "../engine/types.ts";
import { showTuning } from "../state/tuning.ts";
import { asLink } from "./link.tsx";

/** The cure for a score that flatters because it was picked from a curve. */
export const TuneLink = ({ option }: { option: Tunable }) => asLink(() => showTuning(option))(t("tune-cure"));
