// The registry: one line for each rulebook that ships. The package exports all that these export.
export { default as blades } from './blades/rulebook.yaml.js';
export * from './dcc/index.ts';
export { default as fifthEdition } from './fifth-edition/rulebook.yaml.js';
export * from './retirement/library.ts';
export * from './trauma/index.ts';
export * from './wounds/index.ts';
