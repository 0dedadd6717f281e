import { useId } from "preact/hooks";
import { common } from "../texts/texts";
import { Face } from "../ui/Face";
import { RIVALS, rivalIn, setRival } from "./rivals";

export function RivalChoice({ game }: { game: string }) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{common("rivals")}</legend>
      <div class="choice rivals">
        {RIVALS.map((name, index) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              checked={index + 1 === rivalIn(game)}
              onChange={() => setRival(game, index + 1)}
            />
            <span>
              <Face level={index + 1} />
              {`${index + 1} ${name}`}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
