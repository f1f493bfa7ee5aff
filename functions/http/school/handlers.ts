import type { Handlers } from '../request.ts';
import { schoolBackupHandlers } from './backups.ts';
import { classHandlers } from './classes.ts';
import { gradebookHandlers } from './gradebook.ts';
import { pairingHandlers } from './pairings.ts';
import { pupilHandlers } from './pupils.ts';
import { teacherHandlers } from './teachers.ts';

export const schoolHandlers: Handlers = {
  ...teacherHandlers,
  ...pairingHandlers,
  ...classHandlers,
  ...gradebookHandlers,
  ...pupilHandlers,
  ...schoolBackupHandlers,
};
