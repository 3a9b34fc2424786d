import './numbers.css';
import type { ReactNode } from 'react';
import { useDeclarations } from '../client/declarations.ts';
import { useRulebooksInUse, useTable, useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { TEXT as START } from '../start/messages.ts';
import { Choice } from '../ui/fields.tsx';
import { Empty } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Links } from './Links.tsx';
import { TEXT } from './messages.ts';
import { Setting } from './Setting.tsx';

export function NumbersScreen(): ReactNode {
  const say = useText();
  const { settings } = useDeclarations();
  const { table } = useTable();
  const inUse = useRulebooksInUse();
  const [open, setOpen] = useTabState('numbers', '');
  const pages = [...inUse, { name: 'links', title: say(TEXT.links) }].filter(
    ({ name }) => (name === 'links' ? table.links : Object.keys(settings[name] ?? {})).length > 0,
  );
  const page = pages.find(({ name }) => name === open) ?? pages[0];
  const declared = Object.entries(settings[page?.name ?? ''] ?? {});

  return (
    <Screen
      title={say(TEXT.title)}
      lead={say(declared.some(([, form]) => form.standIn) ? TEXT.lead : TEXT.leadPlain)}
    >
      {pages.length > 1 && (
        <Choice
          hideLabel
          label={say(TEXT.rulebook)}
          className="chips joined"
          options={pages.map(({ name, title }) => ({ value: name, label: title }))}
          value={page?.name}
          onChange={setOpen}
        />
      )}
      {page ? (
        <section className="panel settings">
          <h2>{page.title}</h2>

          {page.name === 'links' ? (
            <Links />
          ) : (
            declared.map(([name, form]) => (
              <Setting key={`${page.name}.${name}`} owner={page.name} name={name} form={form} />
            ))
          )}
        </section>
      ) : (
        <Empty icon="book">
          <p className="aside">{say(TEXT.none)}</p>
        </Empty>
      )}
      <div className="aside small stack tight">
        {inUse.map(
          ({ name, title, credit }) =>
            credit && (
              <p key={name}>
                <b>{title}:</b> {credit}
              </p>
            ),
        )}
        <p>{say(START.unofficial)}</p>
      </div>
    </Screen>
  );
}
