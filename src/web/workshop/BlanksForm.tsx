import { type ReactNode, useMemo, useState } from 'react';
import { fileWords } from '../../lab/show/file-words.ts';
import { LANGUAGES, type Language, wording } from '../../language/message.ts';
import { useLanguage, useText } from '../client/text.ts';
import { Choice, NumberField, TextField } from '../ui/fields.tsx';
import { type Blank, blanksOf } from './blanks.ts';
import { IN_LANGUAGE, PARTS, TEXT } from './messages.ts';

interface Props {
  readonly text: string;
  onChange(from: string, to: string): void;
}

/** The names and numbers of a rulebook, as a form that edits its text. */
export function BlanksForm({ text, onChange }: Props): ReactNode {
  const say = useText();
  const [reader] = useLanguage();
  const [chosen, setChosen] = useState<Language>();
  const language = chosen ?? reader;
  const groups = useMemo(() => blanksOf(text, language), [text, language]);
  return (
    <div className="blanks panel stack">
      <div className="row spread">
        <p className="aside">{say(TEXT.formLead)}</p>
        <Choice
          label={say(TEXT.wordsIn)}
          hideLabel
          className="chips joined small"
          options={LANGUAGES.map((value) => ({ value, label: say(IN_LANGUAGE[value]) }))}
          value={language}
          onChange={setChosen}
        />
      </div>
      {groups.map(({ id, part, title, blanks }) => (
        <fieldset key={id}>
          <legend className="ruled">
            <span className="caps">{say(PARTS[part])}</span>{' '}
            {title && <b className="breakable">{wording(title, reader)}</b>}
          </legend>
          <div className="fields">
            {blanks.map((blank) => (
              <BlankField
                key={blank.id}
                blank={blank}
                onChange={(value) => onChange(text, blank.fill(value))}
              />
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}

function BlankField({
  blank,
  onChange,
}: {
  blank: Blank;
  onChange(value: string | number): void;
}): ReactNode {
  const [reader] = useLanguage();
  /** What is typed that the text cannot hold yet: half a name, or a number that has been rubbed out. */
  const [unfinished, setUnfinished] = useState<string>();
  const { kind, value } = blank;
  const label = blank.label.map((part) => wording(part, reader)).join(' › ');
  if (kind === 'number') {
    const change = (typed: number | undefined): void => {
      setUnfinished(typed === undefined ? '' : undefined);
      if (typed !== undefined) onChange(typed);
    };
    return (
      <NumberField
        label={label}
        value={unfinished === '' ? undefined : Number(value)}
        onBlur={() => setUnfinished(undefined)}
        onChange={change}
      />
    );
  }
  if (kind === 'name') {
    const finish = (): void => {
      const name = fileWords(unfinished ?? '').join('-');
      setUnfinished(undefined);
      if (name) onChange(name);
    };
    return (
      <TextField label={label} value={unfinished ?? String(value)} onBlur={finish} onChange={setUnfinished} />
    );
  }
  return <TextField label={label} short={kind === 'short'} value={String(value)} onChange={onChange} />;
}
