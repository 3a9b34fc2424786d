export { LARGEST_CAMPAIGN } from './campaign/size.ts';
export type { ScriptCharacter } from './characters/validate.ts';
export { decodeFile } from './decode.ts';
export { type Exported, exportCampaign } from './export.ts';
export {
  applyImport,
  type CampaignImport,
  type Import,
  type ImportFile,
  type Preview,
  readImport,
  type StepsImport,
} from './import.ts';
export { EXPORT_KINDS, EXPORTS, type ExportKind } from './kinds.ts';
export { type ImportDecisions as Answers, type ImportQuestion as Question, Undecided } from './questions.ts';
export { LARGEST_IMPORT } from './recognise.ts';
