import { BACKUP_BYTES, packBackupSchema, treeBackupSchema } from '../../formats/backups/schema.ts';
import type { Route } from './table.ts';

const read = { method: 'GET', lambda: 'library', access: 'owner' } as const;
const write = { ...read, method: 'PUT', maxBytes: BACKUP_BYTES } as const;

export const BACKUP_ROUTES = {
  backUpPack: { ...read, path: '/packs/{id}/backup', summary: 'Back up a saved pack' },
  restorePack: {
    ...write,
    path: '/packs/{id}/backup',
    summary: 'Restore a pack under this id, unless the one here is newer',
    body: packBackupSchema,
  },
  backUpTree: { ...read, path: '/trees/{id}/backup', summary: 'Back up a tree' },
  restoreTree: {
    ...write,
    path: '/trees/{id}/backup',
    summary: 'Restore a tree under this id, or add to the one here what it has not learned',
    body: treeBackupSchema,
  },
} satisfies Record<string, Route>;
