import { nameOf } from "../../state/files.ts";
import { workBeforeLessons } from "../../state/myTrees.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { lessons } from "./content/index.ts";
import { goTo, returnToWork } from "./course.ts";

export function LessonsMenu() {
  const before = workBeforeLessons.value;
  return (
    <Menu label="Lessons">
      {lessons.map((lesson) => (
        <MenuItem key={lesson.id} about={lesson.about} onClick={() => goTo(lesson, 0)}>
          {lesson.title}
        </MenuItem>
      ))}
      {before && (
        <MenuItem about={`${nameOf(before.source)}, as it was before the lesson.`} onClick={() => returnToWork(before)}>
          Return to my work
        </MenuItem>
      )}
    </Menu>
  );
}
