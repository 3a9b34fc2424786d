// The registry: one line for each rulebook that ships. The package exports all that these export.
export * from './dcc/index.ts';
export * from './retirement/library.ts';
export * from './trauma/index.ts';
export * from './wounds/index.ts';
