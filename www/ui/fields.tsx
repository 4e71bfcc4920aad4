import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { exact, say } from "../../locales/say.ts";
import { Button } from "./Button.tsx";
import { clip } from "./text.ts";
import { typedNumber } from "./typedNumber.ts";

export interface SelectOption {
  value: string;
  label: string;
  title?: string;
  disabled?: boolean;
}

interface SelectProps {
  /** The accessible name. Leave it out where a `<label>` gives one. */
  label?: string;
  id?: string;
  value: string;
  options: SelectOption[];
  onChange: (value: string) => void;
}

const LONGEST_OPTION = 80;
const shorten = (text: string) => clip(text, LONGEST_OPTION);

/** A native select that is as wide as its present choice, so that it reads as a word in a sentence. */
export function Select({ label, id, value, options, onChange }: SelectProps) {
  const chosen = options.find((option) => option.value === value);
  return (
    <span class="select" data-value={shorten(chosen?.label ?? "")} title={chosen?.title}>
      <select id={id} aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value} title={option.title} disabled={option.disabled}>
            {shorten(option.label)}
          </option>
        ))}
      </select>
    </span>
  );
}

type FieldProps = Pick<ComponentProps<"input">, "id" | "min" | "max" | "placeholder" | "style"> & {
  label?: string;
  /** A number is handed over with a decimal point, however it was typed. */
  type?: "number" | "text";
  /** With "any", a number need not be whole. */
  step?: 1 | "any";
  value: string;
  /** Says which texts are complete enough to take effect while they are being typed. */
  ready?: (text: string) => boolean;
  onCommit: (text: string) => void;
};

/** A number input drops a comma unless the browser's language has it, which would turn 1,6 into 16. */
function typePointForComma(event: InputEvent): void {
  if (!event.data?.includes(",")) return;
  event.preventDefault();
  // Nothing else can insert at the caret of a number input.
  document.execCommand("insertText", false, event.data.replaceAll(",", "."));
}

/** An input that keeps what is being typed, and hands it over when it is ready, on Enter, or on leaving. */
export function Field({ label, type = "text", step, min, max, value, ready, onCommit, ...rest }: FieldProps) {
  const [typed, setTyped] = useState<string>();
  const sent = useRef(value);
  // A later effect could run after the next key, and take the older value for a change from outside.
  useLayoutEffect(() => {
    if (value !== sent.current) setTyped(undefined);
    sent.current = value;
  }, [value]);
  const decimal = type === "number" && step === "any";
  const whole = type === "number" && !decimal;
  const written = decimal ? say(exact(value)) : value;

  /** Nothing where a number is wanted and something else was typed. */
  const read = ({ value: text, validity }: HTMLInputElement) => {
    if (validity.badInput) return undefined;
    return type === "text" || text === "" ? text : typedNumber(text, { whole })?.toString();
  };
  const commit = (text: string | undefined) => {
    if (text === undefined || text === value) return;
    sent.current = text;
    onCommit(text);
  };
  const endTyping = (input: HTMLInputElement) => {
    if (input.validity.badInput) input.value = written;
    setTyped(undefined);
  };
  return (
    <input
      {...rest}
      {...(whole && { min, max, onBeforeInput: typePointForComma })}
      class="field"
      type={(whole ? "number" : "text") as "text"}
      inputMode={decimal ? "decimal" : whole ? "numeric" : undefined}
      aria-label={label}
      value={typed ?? written}
      onInput={({ currentTarget: input }) => {
        setTyped(input.value);
        const text = read(input);
        if (text !== undefined && ready?.(text)) commit(text);
      }}
      onChange={({ currentTarget: input }) => {
        commit(read(input));
        endTyping(input);
      }}
      // Text that is no number counts as empty, so leaving it in a field that was empty is no change.
      onBlur={({ currentTarget: input }) => endTyping(input)}
    />
  );
}

export function Check(props: { checked: boolean; onChange: (checked: boolean) => void; children: ComponentChildren }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

export function FileButton({ onFile, children }: { onFile: (file: File) => void; children: ComponentChildren }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget: picker }) => {
          const file = picker.files?.[0];
          if (file) onFile(file);
          picker.value = "";
        }}
      />
    </>
  );
}
