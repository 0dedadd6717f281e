import { useState } from "preact/hooks";
import { common } from "../texts/texts";
import { Button } from "./Button";
import { Form, TextField } from "./fields";

interface RenameProps {
  name: string;
  label?: string;
  maxLength?: number;
  onRename(name: string): Promise<unknown>;
}

export function RenameForm({ name, label = common("name"), maxLength, onRename }: RenameProps) {
  const [typed, setTyped] = useState(name);
  return (
    <Form class="row bottom" onSubmit={() => onRename(typed.trim())}>
      <div class="grow">
        <TextField label={label} value={typed} maxLength={maxLength} onChange={setTyped} />
      </div>
      <Button submit>{common("rename")}</Button>
    </Form>
  );
}
