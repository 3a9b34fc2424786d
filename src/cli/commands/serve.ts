import { spawn } from 'node:child_process';
import { isIPv4 } from 'node:net';
import type { Command } from 'commander';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { LAST_PORT, LOOPBACK } from '../../hosts/node/server/addresses.ts';
import { campaignFolder } from '../../hosts/node/store/location.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { addExamples } from '../help.ts';
import { collect } from '../options.ts';

/** SCAR on a phone's keypad. It is fixed, so that open pages and printed QR codes find a restarted server. */
const DEFAULT_PORT = 7227;

export const SAYS = {
  about: {
    en: 'Open the web table, on the last campaign played',
    it: 'Apri il tavolo nel browser, sull’ultima campagna giocata',
  },
  port: {
    en: 'The port (default: {port}; 0 takes any that is free)',
    it: 'La porta (predefinita: {port}; con 0, una libera qualsiasi)',
  },
  noOpen: { en: 'Do not open the browser', it: 'Non aprire il browser' },
  share: {
    en: 'Start with sharing on, so that phones on this network can use their links',
    it: 'Parti con la condivisione attiva, così i telefoni su questa rete possono usare i loro link',
  },
  address: {
    en: 'Share only on this address of the computer; repeat it for several (default: all)',
    it: 'Condividi solo su questo indirizzo del computer; ripetila per indicarne altri (predefiniti: tutti)',
  },
  notAnAddress: {
    en: '“--address” needs one of this computer’s network addresses, such as 192.168.1.20, not “{typed}”.',
    it: '“--address” richiede un indirizzo di rete di questo computer, come 192.168.1.20, non “{typed}”.',
  },
  open: { en: 'The table is open at {address}', it: 'Il tavolo è aperto su {address}' },
  campaign: { en: 'Campaign: {file}', it: 'Campagna: {file}' },
  private: { en: 'Only this computer can reach it.', it: 'Solo questo computer può raggiungerlo.' },
  shared: {
    en: 'Sharing is ON{resumed, select, true {, as it was before this restart} other {}}: this network can reach {origins}. The Players screen has the links and the switch.',
    it: 'La condivisione è ATTIVA{resumed, select, true {, come prima di questo riavvio} other {}}: questa rete può raggiungere {origins}. I link e l’interruttore sono nella schermata Giocatori.',
  },
  stop: {
    en: 'Keep that first address to yourself: it holds the GM’s key. Ctrl-C stops the server.',
    it: 'Tieni per te il primo indirizzo: contiene la chiave del GM. Ctrl-C ferma il server.',
  },
  stopped: { en: 'The table is closed.', it: 'Il tavolo è chiuso.' },
};

const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['cmd', '/c', 'start', ''],
};

interface Options {
  readonly port?: string;
  readonly open: boolean;
  readonly share?: boolean;
  readonly address?: readonly string[];
}

export function addServeCommand(program: Command, context: CliContext): void {
  const command = program
    .command('serve')
    .description(context.say(SAYS.about))
    .option('--port <n>', context.say(SAYS.port, { port: DEFAULT_PORT }))
    .option('--no-open', context.say(SAYS.noOpen))
    .option('--share', context.say(SAYS.share))
    .option('--address <ip>', context.say(SAYS.address), collect)
    .action((options: Options) => runServer(options, context));
  addExamples(command, context, ['serve', 'serve --share', 'serve --campaign abbey.scarbook --port 8080']);
}

async function runServer({ port, open, share, address: only }: Options, context: CliContext): Promise<void> {
  const typed = only?.find((each) => !isIPv4(each) || [LOOPBACK, '0.0.0.0'].includes(each));
  if (typed !== undefined) throw new Refusal(SAYS.notAnAddress, { typed });
  const { serve } = await import('../../hosts/node/server/serve.ts');
  const server = await serve({
    rules: context.loaded,
    faces: context.faces(),
    rulebookFiles: context.options.rulebooks,
    file: context.options.campaign,
    folder: campaignFolder(),
    port: read(whole(0, LAST_PORT), port ?? DEFAULT_PORT, '--port'),
    share,
    addresses: only && (() => only),
  });
  const stopped = new Promise((resolve) => {
    // SIGHUP is the terminal's window being closed.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });

  const { address, file, shared } = server;
  if (context.options.json) context.printJson({ address, port: server.port, shared });
  else {
    context.print([
      context.say(SAYS.open, { address }),
      context.say(SAYS.campaign, { file }),
      context.say(shared.length > 0 ? SAYS.shared : SAYS.private, {
        origins: shared.join(', '),
        resumed: !share,
      }),
      context.say(SAYS.stop),
    ]);
  }
  if (open) openBrowser(server.singleUseAddress());

  await stopped;
  await server.close();
  if (!context.options.json) context.print(context.say(SAYS.stopped));
}

/** The address has been printed, so a computer with no browser to open is no error. */
function openBrowser(address: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(program, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
