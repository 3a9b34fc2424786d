import { type ComponentProps, type ReactNode, useId } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface Labelled<T> {
  readonly label: string;
  /** Keeps the label for screen readers alone, where a heading already shows it. */
  readonly hideLabel?: boolean;
  /** Undefined until it is filled in. */
  readonly value: T | undefined;
  onChange(value: T): void;
}
type Control<Tag extends 'input' | 'textarea', T> = Labelled<T> &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'>;

export interface ChoiceOption<T> {
  readonly value: T;
  readonly label: ReactNode;
  /** The heading that it has in a long list. */
  readonly group?: string;
  readonly icon?: IconName;
}

interface FieldProps extends Pick<Labelled<never>, 'label' | 'hideLabel'> {
  readonly short?: boolean;
  children(id: string): ReactNode;
}

function Field({ label, hideLabel, short, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={short ? 'field short' : 'field'}>
      <label className={hideLabel ? 'spoken' : 'label'} htmlFor={id}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

export function TextField(props: Control<'input', string> & { short?: boolean }): ReactNode {
  const { label, hideLabel, short, value, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, short }}>
      {(id) => (
        <input
          id={id}
          className="input"
          autoComplete="off"
          value={value ?? ''}
          onChange={({ target }) => onChange(target.value)}
          {...rest}
        />
      )}
    </Field>
  );
}

export function ProseField({ label, hideLabel, onChange, ...rest }: Control<'textarea', string>): ReactNode {
  return (
    <Field {...{ label, hideLabel }}>
      {(id) => (
        <textarea
          id={id}
          className="input"
          rows={6}
          onChange={({ target }) => onChange(target.value)}
          {...rest}
        />
      )}
    </Field>
  );
}

/** Its value is undefined while it is empty. Typing replaces the number that it has. */
export function NumberField({ value, onChange, ...rest }: Control<'input', number | undefined>): ReactNode {
  return (
    <TextField
      short
      type="number"
      onFocus={({ target }) => target.select()}
      value={String(value ?? '')}
      onChange={(typed) => onChange(typed === '' ? undefined : Number(typed))}
      {...rest}
    />
  );
}

/** A value that the list has lost stays in sight until it is changed. */
export function SelectField(
  props: Labelled<string> & { options: readonly ChoiceOption<string>[]; required?: boolean; short?: boolean },
): ReactNode {
  const { label, hideLabel, short, options, onChange, ...rest } = props;
  const lost = rest.value && !options.some(({ value }) => value === rest.value);
  const under = (heading?: string): ReactNode =>
    options
      .filter(({ group }) => group === heading)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  return (
    <Field {...{ label, hideLabel, short }}>
      {(id) => (
        <select id={id} className="input" onChange={({ target }) => onChange(target.value)} {...rest}>
          {lost && <option>{rest.value}</option>}
          {under()}
          {[...new Set(options.flatMap(({ group }) => group ?? []))].map((group) => (
            <optgroup key={group} label={group}>
              {under(group)}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox(
  props: Pick<Labelled<boolean>, 'value' | 'onChange'> & { label: ReactNode; disabled?: boolean },
): ReactNode {
  const { label, value = false, disabled, onChange } = props;
  return (
    <label className="line check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

interface GroupProps extends Pick<Labelled<never>, 'label' | 'hideLabel'> {
  readonly className?: string;
  readonly children: ReactNode;
}

export function Group({ label, hideLabel, className, children }: GroupProps): ReactNode {
  return (
    <fieldset>
      <legend className={hideLabel ? 'spoken' : 'label'}>{label}</legend>
      <div className={className}>{children}</div>
    </fieldset>
  );
}

/** A part that can be left out. Its value is absent until its box is ticked. */
export function Optional(props: Labelled<unknown> & { strong?: boolean; children: ReactNode }): ReactNode {
  const { label, strong, value, children, onChange } = props;
  const given = value !== undefined && value !== null;
  return (
    <div>
      <Checkbox
        label={strong ? <b>{label}</b> : label}
        value={given}
        onChange={(on) => onChange(on ? {} : undefined)}
      />
      {given && (
        <Group label={label} hideLabel className="inset stack tight">
          {children}
        </Group>
      )}
    </div>
  );
}

interface ChipsProps<T> extends Partial<GroupProps> {
  readonly label: string;
  readonly options: readonly ChoiceOption<T>[];
}

/** A `className` lays them out in another way than a row. */
function Chips<T>(props: ChipsProps<T> & { input(value: T): ComponentProps<'input'> }): ReactNode {
  const { options, input, className = 'chips', children, ...group } = props;
  return (
    <Group className={className} {...group}>
      {options.map(({ value, icon, label }) => (
        <label key={String(value)} className="chip">
          <input {...input(value)} />
          {icon && <Icon name={icon} />}
          {label}
        </label>
      ))}
      {children}
    </Group>
  );
}

/** One of a few options, each a single tap. */
export function Choice<T>(props: Labelled<T> & ChipsProps<T> & { required?: boolean }): ReactNode {
  const { value, required, onChange, ...chips } = props;
  const radio = { type: 'radio', name: useId(), required };
  return (
    <Chips
      {...chips}
      input={(own) => ({ ...radio, checked: own === value, onChange: () => onChange(own) })}
    />
  );
}

/** `list` with or without `item`. */
export function toggled<T>(list: readonly T[], item: T, on: boolean): T[] {
  return [...list.filter((each) => each !== item), ...(on ? [item] : [])];
}

/** Any of a few options. */
export function Choices<T>(props: Labelled<readonly T[]> & ChipsProps<T>): ReactNode {
  const { value = [], onChange, ...chips } = props;
  const input = (own: T): ComponentProps<'input'> => ({
    type: 'checkbox',
    checked: value.includes(own),
    onChange: ({ target }) => onChange(toggled(value, own, target.checked)),
  });
  return <Chips {...chips} input={input} />;
}

/** A form that the page submits by itself, once the browser finds its fields valid. */
export function Submittable({
  onSubmit,
  ...rest
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit(): void }): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}
