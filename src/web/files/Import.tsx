import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import type { ImportPreview } from '../../server/files/api.ts';
import { goTo } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { newRequestId, useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { ProseField } from '../ui/fields.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** A file or a paste that has been read, and waits for the GM's word. */
interface Offer extends ImportPreview {
  readonly body: Blob;
  readonly request: string;
}

const EXAMPLE_COLUMNS = [
  { rulebook: 'retirement', head: 'luck', cells: '11' },
  { rulebook: 'trauma', head: 'will', cells: '2' },
  { rulebook: 'wounds', head: 'PHY,MEN,SPI,AST', cells: '9,7,10,8' },
];

export function Import(): ReactNode {
  const say = useText();
  const api = useApi();
  const { path, table } = useTable();
  // A campaign that has chosen no rulebook yet may take any.
  const plays = (rulebook: string): boolean =>
    table.rulebooks.length === 0 || table.rulebooks.includes(rulebook);
  const columns = EXAMPLE_COLUMNS.filter(({ rulebook }) => plays(rulebook));
  const example = [
    ['name', ...columns.map(({ head }) => head)],
    ['Brenna', ...columns.map(({ cells }) => cells)],
  ];
  const attempt = useAttempt();
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');
  const [dragging, setDragging] = useState(false);
  const [offer, setOffer] = useState<Offer>();

  const read = ([body, ...more]: readonly Blob[]): void =>
    attempt.run(async () => {
      if (!body || more.length > 0) throw new Error(say(TEXT.oneFile));
      setOffer({ ...(await api<ImportPreview>(`${path}/import`, { body })), body, request: newRequestId() });
    });
  const drag = (event: DragEvent): void => {
    // Dragged text goes into the box by itself.
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') read([...event.dataTransfer.files]);
  };

  return (
    <section
      className="panel stack"
      aria-label={say(TEXT.import)}
      aria-busy={attempt.busy}
      data-dragging={dragging || undefined}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <h2>{say(TEXT.import)}</h2>
      <p>{say(TEXT.formats, { dcc: plays('retirement') })}</p>
      <ProseField
        label={say(TEXT.paste)}
        placeholder={example.map((row) => row.join(',')).join('\n')}
        spellCheck={false}
        value={pasted}
        onChange={setPasted}
      />
      <div className="row spread">
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {say(TEXT.choose)}
        </Button>
        <Button look="primary" disabled={pasted.trim() === ''} onClick={() => read([new Blob([pasted])])}>
          {say(TEXT.preview)}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          read([...(target.files ?? [])]);
          // So that the same file, once mended, can be chosen again.
          target.value = '';
        }}
      />
      <Refused problem={attempt.problem} />
      {offer && <Preview offer={offer} onClose={() => setOffer(undefined)} />}
    </section>
  );
}

function Preview({ offer, onClose }: { offer: Offer; onClose(): void }): ReactNode {
  const say = useText();
  const api = useApi();
  const { id, submit } = useTable();
  const attempt = useAttempt();
  const { title, lines, notes, steps, body, request } = offer;
  const carryOut = async (): Promise<void> => {
    if (steps) await submit(steps);
    const campaign = steps ? id : (await api<{ id: string }>(`/import?request=${request}`, { body })).id;
    goTo('party', { campaign });
  };
  return (
    <Confirm
      title={title}
      yes={say(steps ? TEXT.import : TEXT.importNew)}
      onConfirm={() => attempt.run(carryOut)}
      onClose={onClose}
    >
      {notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <ul className="files-list">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p className="aside">{say(steps ? TEXT.oneUndo : TEXT.beside)}</p>
      <Refused problem={attempt.problem} />
    </Confirm>
  );
}
