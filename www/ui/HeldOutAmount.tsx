import { exact, t } from "../../locales/say.ts";
import { notice } from "../state/notice.ts";
import { Field } from "./fields.tsx";

type Amount = { kind: "folds"; count: number } | { kind: "share"; share: number };

interface Props<T> {
  way: T;
  label: string;
  onChange: (way: T, gesture: string) => Promise<unknown>;
}

/** The number of folds, or the per cent of the rows that is set aside. */
export function HeldOutAmount<T extends Amount>({ way, label, onChange }: Props<T>) {
  if (way.kind === "folds") {
    const whole = (text: string) => Math.max(0, Math.min(1e9, Math.round(Number(text))));
    return (
      <Field
        label={label}
        type="number"
        min={2}
        style={{ minWidth: `${String(way.count).length + 4}ch` }}
        value={String(way.count)}
        ready={(text) => Number(text) >= 2}
        onCommit={(text) => text && onChange({ ...way, count: whole(text) }, label)}
      />
    );
  }
  const isShare = (text: string) => Number(text) > 0 && Number(text) < 100;
  // The engine takes a fraction, so its refusal is worded again in per cent.
  const setShare = async (text: string) => {
    await onChange({ ...way, share: Number(text) / 100 }, label);
    if (!isShare(text)) notice.value = { message: t("controls-test-share-refused", { typed: exact(text) }) };
  };
  return (
    <Field
      label={label}
      type="number"
      step="any"
      value={String(Number((way.share * 100).toPrecision(12)))}
      ready={isShare}
      onCommit={(text) => text && setShare(text)}
    />
  );
}
