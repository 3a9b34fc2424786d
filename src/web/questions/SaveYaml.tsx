import type { ReactNode } from 'react';
import { Refusal } from '../../language/refusal.ts';
import { download } from '../client/download.ts';
import { useText } from '../client/text.ts';
import { fileName } from '../lab/files.tsx';
import { TEXT as LAB } from '../lab/messages.ts';
import { Button } from '../ui/Button.tsx';
import { withHeader } from './file-header.ts';
import { rewritten } from './text.ts';
import type { Work } from './work.ts';

/** The question as a file that the command line answers alike. */
export function SaveYaml({ work: { now, read, question } }: { work: Work }): ReactNode {
  const say = useText();
  const save = (): void => {
    const name = fileName(String(question?.title ?? ''), 'yaml');
    const text = question && !(read instanceof Refusal) ? rewritten(now.text, read.data, question) : now.text;
    download(name, withHeader(text, name, now.simulate, say));
  };
  return (
    <Button icon="download" label={say(LAB.save, { kind: 'YAML' })} onClick={save}>
      YAML
    </Button>
  );
}
