// The page carries its catalogue as text beside its code. This is imported first, so that every module can speak.
import { speak } from "../../locales/say.ts";

speak(document.querySelector("script[data-language]")?.textContent ?? "");
