import type { ReactNode } from 'react';
import type { Data } from '../../api/api.ts';
import { scriptText } from '../../lab/show/script.ts';
import { download } from '../client/download.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { fileStem } from './file-stem.ts';
import { TEXT } from './messages.ts';

/** The question as a file that the command line answers alike. */
export function Script({ question, simulate }: { question: Data; simulate?: number }): ReactNode {
  const say = useText();
  const name = `${fileStem(String(question.title ?? ''))}.yaml`;
  const command = `scarbook odds ${name}${simulate ? ` --simulate ${simulate}` : ''}`;
  const text = scriptText(question, say(TEXT.command, { command }));
  return (
    <div className="stack tight">
      <details>
        <summary className="label">{say(TEXT.script)}</summary>
        <pre className="lab-script">{text}</pre>
      </details>
      <div>
        <Button icon="download" onClick={() => download(name, text)}>
          {say(TEXT.save, { kind: 'YAML' })}
        </Button>
      </div>
    </div>
  );
}
