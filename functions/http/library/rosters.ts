import { parseRequest } from '../../../shared/core/parse.ts';
import { importOptionsSchema } from '../../../shared/formats/common/contract.ts';
import { importRoster } from '../../../shared/formats/rosters/import.ts';
import { json } from '../reply.ts';
import type { Handler } from '../request.ts';

export const readRoster: Handler = async ({ bytes, http }, { runJob }) => {
  const { encoding } = parseRequest(importOptionsSchema.pick({ encoding: true }), http.query());
  return json(await runJob(importRoster, bytes, encoding));
};
