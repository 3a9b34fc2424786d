import { type ReactNode, useEffect, useState } from 'react';
import type { Data, Scalar } from '../../api/api.ts';
import type { LabResult } from '../../api/odds/api.ts';
import { same, valueAt } from '../../engine/data.ts';
import { useStored } from '../client/stored.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { followedKey } from '../questions/followed.ts';
import { Button } from '../ui/Button.tsx';
import { Group, SelectField } from '../ui/fields.tsx';
import {
  type Adoption as Adopted,
  adoptionOf,
  type Chosen,
  isInForce,
  isOfCampaign,
  type Live,
} from './adopting.ts';
import { isCopyOf, withPerson } from './cast.ts';
import { useEditor } from './editor.ts';
import { ADOPTING } from './messages.ts';
import { useSummary } from './summary.ts';
import { listed } from './typed-values.ts';
import { keyOf, useStoredValue, useVariables, type Variable } from './variables.ts';

const MOST_BUTTONS = 5;
const MOST_FOLLOWED = 200;
const NOBODY: readonly Data[] = [];

/** The question's copies of those whose sheets it has changed follow them from then on, through an undo too. */
function useFollowed(start: string): (characters: readonly Data[]) => void {
  const { lab, draft, followCampaign } = useEditor();
  const [followed, setFollowed] = useStored(sessionStorage, followedKey(useTable().id, start), NOBODY);
  // Earlier copies stay on the list, since Ctrl+Z can bring them back.
  const follow = (characters: readonly Data[]): void => {
    const others = followed.filter((copy) => !characters.some((each) => isCopyOf(each, copy)));
    setFollowed([...others, ...characters].slice(-MOST_FOLLOWED));
  };
  useEffect(() => {
    const liveOf = (copy: Data): Data => lab.characters.find(({ name }) => name === copy.name) ?? copy;
    const stale = draft.characters.filter(
      (each) => !isCopyOf(liveOf(each), each) && followed.some((copy) => isCopyOf(copy, each)),
    );
    if (stale.length === 0) return;
    follow(stale.map(liveOf));
    followCampaign({
      characters: draft.characters.map((each) =>
        stale.includes(each) ? withPerson(each, liveOf(each)) : each,
      ),
    });
  });
  return follow;
}

/** The question's own value of a setting would hide the one that is adopted. It goes once the campaign has that. */
function useAwaited(live: Live): (settings: Adopted['settings']) => void {
  const { draft, change } = useEditor();
  const [awaited, setAwaited] = useState<Adopted['settings']>();
  useEffect(() => {
    if (!awaited || ![...awaited].every(([path, value]) => same(value, live.setting(path)))) return;
    const settings = draft.settings.filter(({ setting }) => !awaited.has(setting));
    if (settings.length < draft.settings.length) change({ settings });
    else setAwaited(undefined);
  });
  return setAwaited;
}

/** Buttons that make a varied value the real one: the closest to the aim, or any other. */
export function Adoption({ start, result }: { start: string; result: LabResult | undefined }): ReactNode {
  const say = useText();
  const summary = useSummary();
  const { table, take } = useTable();
  const { lab, draft, cast, change } = useEditor();
  const variables = useVariables();
  const follow = useFollowed(start);
  const live: Live = {
    setting: (path) => valueAt(table.settings, path.split('.')),
    isLive: (character) => lab.characters.some((each) => isCopyOf(each, character)),
    stored: useStoredValue(),
  };
  const awaitSettings = useAwaited(live);
  const axes = draft.vary.flatMap((axis) => {
    const variable = variables.find(({ key }) => key === keyOf(axis));
    return variable ? { variable: { ...variable, target: axis }, values: listed(axis.values) } : [];
  });
  if (axes.length === 0) return null;

  const button = (chosen: readonly Chosen[], primary?: boolean): ReactNode => {
    const adoption = adoptionOf(chosen, draft, cast, live, say(ADOPTING.reason));
    const value = chosen.map(([variable, each]) => summary.varied(each, variable)).join(' · ');
    const inForce = isInForce(adoption, draft);
    const adopt = (): void => {
      if (adoption.steps.length > 0) take(...adoption.steps);
      if (!same(adoption.draft, draft)) change(adoption.draft);
      follow(adoption.corrected);
      awaitSettings(adoption.settings);
    };
    return (
      <Button
        key={value}
        icon={inForce ? 'check' : undefined}
        look={inForce ? 'quiet' : primary ? 'primary' : undefined}
        aria-disabled={inForce}
        onClick={inForce ? undefined : adopt}
      >
        {say(inForce ? ADOPTING.inForce : ADOPTING.adopt, { value })}
      </Button>
    );
  };
  const nameOf = ({ holder, label, target }: Variable): string =>
    target.setting === undefined ? `${holder} › ${label}` : label;
  const changesCampaign = (variable: Variable): boolean => isOfCampaign(variable, cast, live);
  const heading = (some: readonly Variable[]): string =>
    `${say(some.some(changesCampaign) ? ADOPTING.intoCampaign : ADOPTING.intoQuestion)} · ${some.map(nameOf).join(' · ')}`;

  // An axis that the forms do not know cannot be adopted.
  const closest = axes.length === draft.vary.length ? result?.aim?.closest : undefined;
  // The first axis changes slowest.
  const variant = (index: number): Chosen[] =>
    axes.map(({ variable, values }, at) => {
      const span = axes[at + 1]?.values.length ?? 1;
      return [variable, values[Math.floor(index / span) % values.length] as Scalar];
    });

  return (
    <div className="stack tight lab-adoption">
      {closest !== undefined && (
        <Group label={heading(axes.map(({ variable }) => variable))} className="row">
          <span>{say(ADOPTING.closest)}</span>
          {button(variant(closest), true)}
        </Group>
      )}
      <details
        open={(closest === undefined && axes.some(({ variable }) => changesCampaign(variable))) || undefined}
      >
        <summary className="label">{say(closest === undefined ? ADOPTING.aValue : ADOPTING.another)}</summary>
        <div className="stack tight">
          {axes.map(({ variable, values }) => (
            <Group key={variable.key} label={heading([variable])} className="row">
              <Candidates
                variable={variable}
                values={[...new Set(values)]}
                button={(each) => button([[variable, each]])}
              />
            </Group>
          ))}
        </div>
      </details>
    </div>
  );
}

interface CandidatesProps {
  readonly variable: Variable;
  readonly values: readonly Scalar[];
  button(value: Scalar): ReactNode;
}

/** A button for each of a few values, or a list to pick one from. */
function Candidates({ variable, values, button }: CandidatesProps): ReactNode {
  const summary = useSummary();
  const [picked, pick] = useState(String(variable.now));
  if (values.length <= MOST_BUTTONS) return values.map(button);
  const value = values.find((each) => String(each) === picked) ?? (values[0] as Scalar);
  return (
    <>
      <SelectField
        short
        hideLabel
        label={variable.label}
        options={values.map((each) => ({ value: String(each), label: summary.varied(each, variable) }))}
        value={String(value)}
        onChange={pick}
      />
      {button(value)}
    </>
  );
}
