import { message } from "../../../locales/say.ts";
import { asLink } from "../../ui/link.tsx";
import { Rich } from "../../ui/Rich.tsx";
import { lessons } from "./content/index.ts";
import { goTo } from "./course.ts";

/** Points a newcomer to the first lesson. */
export function FirstLesson() {
  const [first] = lessons;
  return <Rich message={message("welcome-first-lesson")} parts={{ lesson: asLink(() => first && goTo(first, 0)) }} />;
}
