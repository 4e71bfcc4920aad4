import { t } from "../../../locales/say.ts";
import { nameOf } from "../../state/files.ts";
import { workBeforeLessons } from "../../state/myTrees.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { lessons } from "./content/index.ts";
import { goTo, returnToWork } from "./course.ts";

export function LessonsMenu() {
  const before = workBeforeLessons.value;
  return (
    <Menu label={t("lessons")}>
      {lessons.map((lesson) => (
        <MenuItem key={lesson.id} about={t(lesson.about)} onClick={() => goTo(lesson, 0)}>
          {t(lesson.title)}
        </MenuItem>
      ))}
      {before && (
        <MenuItem
          about={t("lesson-return-about", { name: nameOf(before.source) })}
          onClick={() => returnToWork(before)}
        >
          {t("lesson-return")}
        </MenuItem>
      )}
    </Menu>
  );
}
