import { matrixBackupSchema } from '../../formats/backups/matrix.ts';
import { BACKUP_BYTES, packBackupSchema, treeBackupSchema } from '../../formats/backups/schema.ts';
import { classPartSchema, teacherBackupSchema } from '../../formats/backups/school.ts';
import type { Route } from './table.ts';

const read = { method: 'GET', lambda: 'library', access: 'owner' } as const;
const write = { ...read, method: 'PUT', maxBytes: BACKUP_BYTES } as const;

export const BACKUP_ROUTES = {
  backUpPack: { ...read, path: '/packs/{id}/backup', summary: "Back up any teacher's saved pack" },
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
  backUpMatrix: { ...read, path: '/matrices/{id}/backup', summary: "Back up any teacher's matrix" },
  restoreMatrix: {
    ...write,
    path: '/matrices/{id}/backup',
    summary: 'Restore a matrix under this id, or add to the one here what it has not learned',
    body: matrixBackupSchema,
  },
  backUpTeacher: {
    ...read,
    lambda: 'school',
    path: '/teachers/{id}/backup',
    summary: 'Back up a teacher, and list their packs, matrices and classes. The id `owner` lists those of the owner',
  },
  restoreTeacher: {
    ...write,
    lambda: 'school',
    path: '/teachers/{id}/backup',
    summary: 'Restore a teacher under this id, unless they are here',
    body: teacherBackupSchema,
  },
  backUpClass: {
    ...read,
    lambda: 'school',
    path: '/classes/{id}/backup',
    summary: "Back up one part of any teacher's class",
    query: { from: 'The `next` of the part before. Without it, the reply is the first part.' },
  },
  restoreClass: {
    ...write,
    lambda: 'school',
    path: '/classes/{id}/backup',
    summary: 'Add to the class with this id what it lacks of one part. Parts are sent in their order',
    body: classPartSchema,
  },
} satisfies Record<string, Route>;
