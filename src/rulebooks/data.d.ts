/** A rulebook that ships as data. The build makes this module from `rulebook.yaml`: see `vite.rulebooks.ts`. */
declare module '*/rulebook.yaml.js' {
  const rulebook: import('scarbook/contract').Rulebook;
  export default rulebook;
}
