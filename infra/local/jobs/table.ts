import { checkBody } from '../../../functions/jobs/bodies.ts';
import { fitOf } from '../../../functions/jobs/fit.ts';
import { exportedPack, importedPack, packFit } from '../../../functions/jobs/library.ts';
import { writtenGradebook, writtenReport } from '../../../functions/jobs/marks.ts';
import { exportedTree, importedTree } from '../../../functions/jobs/trees.ts';
import type { Job } from '../../../functions/runtime/runtime.ts';
import { readMatrix, writeMatrix } from '../../../shared/formats/matrices/file.ts';
import { blankTemplate } from '../../../shared/formats/packs/export.ts';
import { importRoster } from '../../../shared/formats/rosters/import.ts';

export type JobTable = Record<string, Job>;

/** Whatever is given to `runJob`, by the name that the server and its worker both know it by. */
export const JOBS: JobTable = {
  blankTemplate,
  checkBody,
  exportedPack,
  exportedTree,
  fitOf,
  importedPack,
  importedTree,
  importRoster,
  packFit,
  readMatrix,
  writeMatrix,
  writtenGradebook,
  writtenReport,
};

export function nameOf(job: Job, table: JobTable): string {
  const name = Object.keys(table).find((listed) => table[listed] === job);
  if (name === undefined) throw new Error(`The table of jobs does not have "${job.name}".`);
  return name;
}
