import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Slot } from "../store/own";
import { Icon } from "./Icon";
import { complain } from "./notices";

export interface Bound<T> {
  value: T;
  onChange(value: T): void;
}

/** The props with which a field shows a signal and changes it. */
export const bound = <T,>(signal: Slot<T>): Bound<T> => ({
  value: signal.value,
  onChange: (value) => (signal.value = value),
});

interface FieldProps<T> extends Bound<T> {
  label: string;
  help?: string;
}

interface OptionsProps<T, Label = string> extends FieldProps<T> {
  options: readonly (readonly [value: T, label: Label])[];
}

/** Options that are called by their number. */
export const numbered = <const N extends number>(values: readonly N[]) =>
  values.map((n) => [n, `${n}`] as const);

const Help = ({ text }: { text?: string }) => (text ? <p class="help">{text}</p> : null);

/** A choice between a few options, all in sight. */
export function Choice<const T>({
  label,
  value,
  options,
  onChange,
  help,
}: OptionsProps<T, ComponentChildren>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map(([option, text]) => (
          <label key={`${option}`}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      <Help text={help} />
    </fieldset>
  );
}

/** A choice between many options, in a list that drops down. */
export function Select<T>({ label, value, options, onChange, help }: OptionsProps<T>) {
  const id = useId();
  const choose = (index: number) => options[index] && onChange(options[index][0]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(([option, text]) => (
          <option key={`${option}`} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
      <Help text={help} />
    </div>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface TextProps extends FieldProps<string> {
  maxLength?: number;

  autofocus?: boolean;
  numeric?: boolean;
  class?: string;
}

export function TextField({ label, value, onChange, help, autofocus, numeric, ...rest }: TextProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        inputMode={numeric ? "numeric" : undefined}
        value={value}
        data-autofocus={autofocus}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
      <Help text={help} />
    </div>
  );
}

export function TextArea({
  label,
  value,
  onChange,
  help,
  autofocus,
  rows = 6,
}: FieldProps<string> & { autofocus?: boolean; rows?: number }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        spellcheck={false}
        value={value}
        data-autofocus={autofocus}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Help text={help} />
    </div>
  );
}

interface FileButtonProps {
  label: string;
  /** Asks for a picture: a new one, which is offered only on a phone or tablet, or one that the device has. */
  pictures?: "camera" | "kept";
  onFile(file: File): Promise<unknown>;
}

export function FileButton({ label, pictures, onFile }: FileButtonProps) {
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Emptied afterwards, so that choosing the same file again counts as a change.
    if (file)
      onFile(file)
        .catch(complain)
        .finally(() => (input.value = ""));
  };
  return (
    <label class={`button file ${pictures === "camera" ? "by-camera" : ""}`}>
      <Icon name={pictures === "camera" ? "camera" : "upload"} />
      {label}
      <input
        type="file"
        accept={pictures && "image/*"}
        capture={pictures === "camera" ? "environment" : undefined}
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}

interface FormProps {
  onSubmit(): unknown;
  class?: string;
  children: ComponentChildren;
}

/** A form that is sent once however often it is pressed, and shows why it was refused. */
export function Form({ onSubmit, children, class: className = "stack" }: FormProps) {
  const submit = async (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    try {
      await onSubmit();
    } catch (error) {
      complain(error);
    } finally {
      form.removeAttribute("aria-busy");
    }
  };
  return (
    <form class={className} onSubmit={submit}>
      {children}
    </form>
  );
}
