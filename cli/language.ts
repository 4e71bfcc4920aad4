// This is imported first, so that every module can speak.
import english from "virtual:english";
import { speak } from "../locales/say.ts";

speak(english);
