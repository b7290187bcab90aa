import type { ComponentChildren, VNode } from "preact";

interface Props<Value> {
  name: string;
  look: "switch" | "steps";
  options: readonly (readonly [Value, ComponentChildren])[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Radio buttons underneath, so that the arrow keys work as everywhere else. */
export function Choice<Value extends string>(props: Props<Value>): VNode {
  const { name, look, options, value: chosen, onChange } = props;
  return (
    <div role="radiogroup" aria-label={name} class={`choice ${look}`}>
      {options.map(([value, text]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => {
              onChange(value);
            }}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
