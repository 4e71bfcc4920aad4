import { t } from "../../locales/say.ts";
import { notice } from "../state/notice.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Remedies } from "./Remedies.tsx";

export function NoticeBar() {
  if (!notice.value) return null;
  const { message, calm, action, refused } = notice.value;
  return (
    <div class={calm ? "notice calm" : "notice"}>
      <p key={message} role={calm ? "status" : "alert"}>
        {message}
      </p>
      {refused && <Remedies {...refused} />}
      {action && <Button onClick={action.run}>{action.label}</Button>}
      <Button look="quiet" aria-label={t("app-dismiss")} onClick={() => (notice.value = undefined)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}
