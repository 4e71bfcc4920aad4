// The language of the page.
import languages from "virtual:languages";
import { signal } from "@preact/signals";

export { languages };

/** The name of its folder under locales/. */
export const language = signal("en");
