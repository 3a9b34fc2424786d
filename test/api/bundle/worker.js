import { builtIn } from 'scarbook/browser';
import { taskRunner } from '../../../dist/api/odds/runner.js';

const run = taskRunner(self.name, builtIn, (event) => postMessage(event));
addEventListener('message', ({ data }) => run(data));
