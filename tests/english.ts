// Every test file starts in English.
import { speak } from "../locales/say.ts";
import { fluentOf } from "../scripts/lib/locales.js";

speak(fluentOf("en"));
