// The library as a bundler resolves it.
import * as library from 'scarbook';

Object.assign(window, { library });
