import type { ComponentChildren } from "preact";
import type { Technique } from "../api/types";
import { Link } from "../lib/router";
import { BoardScreen } from "../sudoku/BoardScreen";
import { techniqueName } from "../sudoku/techniques.texts";
import { Icon } from "../ui/Icon";
import { SettingsButton } from "../ui/Page";
import { t } from "./texts";

interface LessonScreenProps {
  technique: Technique;
  board: ComponentChildren;
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function LessonScreen({ technique, ...rest }: LessonScreenProps) {
  const tools = (
    <>
      <Link to="learn" class="button quiet round" label={t("allLessons")}>
        <Icon name="book" />
      </Link>
      <SettingsButton />
    </>
  );
  return <BoardScreen title={techniqueName(technique)} tools={tools} {...rest} />;
}
