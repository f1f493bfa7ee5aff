import { importRoster } from '../../../shared/formats/rosters/import.ts';
import { json } from '../reply.ts';
import type { Handler } from '../request.ts';

export const readRoster: Handler = async ({ bytes }) => json(await importRoster(bytes));
