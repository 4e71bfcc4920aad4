import { replaceWork } from "../state/actions.ts";
import { type Notice, notice } from "../state/notice.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields.tsx";
import { Icon } from "../ui/Icon.tsx";

export function NoticeBar() {
  if (!notice.value) return null;
  const { message, calm, action, refused } = notice.value;
  return (
    <div class={calm ? "notice calm" : "notice"}>
      <p key={message} role={calm ? "status" : "alert"}>
        {message}
      </p>
      {refused && <OtherTarget {...refused} />}
      {action && <Button onClick={action.run}>{action.label}</Button>}
      <Button look="quiet" aria-label="Dismiss" onClick={() => (notice.value = undefined)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}

function OtherTarget({ work, names }: NonNullable<Notice["refused"]>) {
  const prompt = "Predict another column";
  const columns = names.map((label, index) => ({ value: String(index), label }));
  return (
    <Select
      label={prompt}
      value=""
      options={[{ value: "", label: prompt, disabled: true }, ...columns]}
      onChange={(target) => replaceWork({ ...work, roles: { target: Number(target) } })}
    />
  );
}
