import { useId } from "preact/hooks";
import { common } from "../texts/texts";
import { allPictures, Portrait, pictureName } from "./Portrait";

interface PictureChoiceProps {
  value: string | null | undefined;
  /** Those of others. They cannot be chosen, as long as one is left. */
  taken?: readonly (string | null | undefined)[];
  label?: string;
  onChange(picture: string): void;
}

export function PictureChoice({
  value,
  taken = [],
  label = common("yourPicture"),
  onChange,
}: PictureChoiceProps) {
  const group = useId();
  const pictures = allPictures();
  const anyLeft = pictures.some((picture) => !taken.includes(picture));
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice pictures">
        {pictures.map((picture) => (
          <label key={picture}>
            <input
              type="radio"
              name={group}
              aria-label={pictureName(picture)}
              checked={picture === value}
              disabled={anyLeft && picture !== value && taken.includes(picture)}
              onChange={() => onChange(picture)}
            />
            <span>
              <Portrait picture={picture} name="" />
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
