import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";

export interface Option {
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
  options: Option[];
  onChange: (value: string) => void;
}

const LONGEST_OPTION = 80;
const shorten = (text: string) => (text.length > LONGEST_OPTION ? `${text.slice(0, LONGEST_OPTION)}…` : text);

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

type FieldProps = Pick<ComponentProps<"input">, "id" | "min" | "max" | "step" | "placeholder" | "style"> & {
  label?: string;
  type?: "number" | "text";
  value: string;
  /** Says which texts are complete enough to take effect while they are being typed. */
  ready?: (text: string) => boolean;
  onCommit: (text: string) => void;
};

/** An input that keeps what is being typed, and hands it over when it is ready, on Enter, or on leaving. */
export function Field({ label, type = "text", value, ready, onCommit, ...rest }: FieldProps) {
  const [typed, setTyped] = useState<string>();
  const sent = useRef(value);
  useEffect(() => {
    if (value !== sent.current) setTyped(undefined);
    sent.current = value;
  }, [value]);
  const commit = (text: string) => {
    if (text === value) return;
    sent.current = text;
    onCommit(text);
  };
  const endTyping = (input: HTMLInputElement) => {
    if (input.validity.badInput) input.value = value;
    setTyped(undefined);
  };
  return (
    <input
      {...rest}
      class="field"
      type={type as "text"}
      aria-label={label}
      value={typed ?? value}
      onInput={({ currentTarget: input }) => {
        setTyped(input.value);
        if (!input.validity.badInput && ready?.(input.value)) commit(input.value);
      }}
      onChange={({ currentTarget: input }) => {
        if (!input.validity.badInput) commit(input.value);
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
