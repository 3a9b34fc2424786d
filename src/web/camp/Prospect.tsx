import type { ReactNode } from 'react';
import type { CharacterView, Data, Scalar } from '../../server/api.ts';
import type { Preview } from '../../server/odds/api.ts';
import { useActing } from '../acting/acting.ts';
import { TEXT as ACTING } from '../acting/messages.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { asData } from '../forms/values.ts';
import { DaysUntilFit } from '../odds/index.tsx';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import type { Forecast, Outlook } from '../rulebooks/views.ts';
import { Button } from '../ui/Button.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Badge, StandIn, type Tone } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

const ICONS: Readonly<Record<Tone, IconName>> = {
  good: 'check',
  harm: 'drop',
  warning: 'warning',
  dread: 'eye',
  plain: 'next',
};

/** For a rulebook with no forecast of its own: each gauge that moves. */
function gaugeChanges({ before, after, say, word }: Outlook): Forecast[] {
  const shown = (value: Scalar | undefined): string =>
    value === true ? '✓' : word(String(value === false ? '—' : (value ?? '—')));
  return after.gauges.flatMap(({ label, value }, index) => {
    const was = before.gauges[index]?.value;
    return was === value
      ? []
      : { tone: 'plain', text: say(TEXT.changes, { label, from: shown(was), to: shown(value) }) };
  });
}

interface Props {
  readonly character: CharacterView;
  readonly preview: Preview | undefined;
  /** Their `end-day` fields. */
  readonly day: Data;
  readonly exception: boolean;
  onException(): void;
}

/** What the days would do to one character. */
export function Prospect({ character, preview, day, exception, onException }: Props): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { word, step } = useDeclarations();
  const { settings } = useTable().table;
  const { id, name, sheets, offers } = character;
  const later = preview?.characters.find((each) => each.id === id);
  const lines = Object.entries(sheets).flatMap(([book, before]) => {
    const after = later?.sheets[book];
    const forecast = RULEBOOK_VIEWS.get(book)?.forecast;
    if (!after) return [];
    const outlook = { before, after, standIns: asData(settings[book]?.standIns), say, word };
    if (forecast) return forecast(outlook);
    const changes = gaugeChanges(outlook);
    return changes.length === 0 || preview?.certain
      ? changes
      : [...changes, { tone: 'plain', text: say(TEXT.byChance) } as Forecast];
  });
  const perils = preview?.perils.filter((peril) => peril.name === name) ?? [];
  const remedies = [...new Set(lines.flatMap(({ remedy }) => remedy ?? []))].filter((remedy) =>
    offers.includes(remedy),
  );

  return (
    <li className="prospect">
      <div className="row">
        <h3>{name}</h3>
        {perils.map(({ day, dead }) => (
          <Badge key={day} tone="harm" icon={dead ? 'skull' : 'warning'}>
            {say(dead ? TEXT.dies : TEXT.faints, { day })}
          </Badge>
        ))}
        {exception && <Badge>{say(TEXT.ownDay, { kind: word(String(day.kind)) })}</Badge>}
      </div>
      <div className="prospect-lines">
        {lines.map(({ tone, text, standIn }) => (
          <p key={text} className={tone}>
            <Icon name={ICONS[tone]} /> {text}
            {standIn && <StandIn />}
          </p>
        ))}
        {later && lines.length === 0 && <p className="plain">{say(TEXT.unchanged)}</p>}
        <DaysUntilFit character={character} day={day} />
      </div>
      <div className="prospect-actions small">
        {remedies.map((remedy) => (
          <Button
            key={remedy}
            look="danger"
            label={say(ACTING.stepFor, { step: step(remedy)?.label ?? '', name })}
            onClick={() => act({ step: remedy, who: [id] })}
          >
            {step(remedy)?.label}
          </Button>
        ))}
        <Button label={say(TEXT.exceptionFor, { name })} onClick={onException}>
          {say(TEXT.exception)}
        </Button>
      </div>
    </li>
  );
}
