import type { ComponentProps } from "preact";

type Props = Omit<ComponentProps<"button">, "class" | "disabled" | "role"> & {
  look?: "primary" | "quiet";
  class?: string;
  small?: boolean;
  pressed?: boolean;
  /** It keeps the keyboard's focus, which a truly disabled button would drop. */
  disabled?: boolean;
};

export function Button({ look, small, pressed, disabled, class: extra, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      class={["button", look, small && "small", extra].filter(Boolean).join(" ")}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    />
  );
}
