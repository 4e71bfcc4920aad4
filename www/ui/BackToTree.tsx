import { setView } from "../state/actions.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

/** Leaves a view that has taken the tree's place. */
export function BackToTree() {
  return (
    <Button onClick={() => setView({ screen: undefined })}>
      <Icon name="left" />
      Back to the tree
    </Button>
  );
}
