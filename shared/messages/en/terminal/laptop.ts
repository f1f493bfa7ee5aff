import { phrases } from '../../message.ts';

/** Why the server cannot start, or cannot go on. Each `code` and `reason` is the system's own account of the fault. */
export default phrases({
  portInUse: 'Port {port} is in use. Stop what is using it, or choose another with --port.',
  cannotListen: 'Cannot listen on {url} ({code}). Check --host and --port.',
  cannotMakeFolder: 'The data folder {folder} cannot be made ({code}). Choose another with --data.',
  folderInUse: 'The data folder {folder} is in use by another Primetime. Stop that one, or choose another with --data.',
  cannotOpenFolder: 'The data folder {folder} cannot be opened: {reason}',
  cannotWriteFolder:
    'The data folder {folder} cannot be written ({reason}). Moves are refused until its disk has space. If they still are then, restart Primetime.',
  storeNeedsRestart: 'The store needs a restart',
  cannotUseTable: 'The table at {endpoint} cannot be used: {reason}',
  tableNotReady: 'The table "{table}" did not become ready.',
});
