import { type Message, say } from "../../../../locales/say.ts";

export function Remarks({ remarks }: { remarks: Message[] }) {
  if (remarks.length === 0) return null;
  return (
    <div class="remarks">
      {remarks.map(say).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
    </div>
  );
}
