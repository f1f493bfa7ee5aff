import { Library } from './library.ts';
import { Requests } from './requests.ts';
import { Audience } from './rooms/audience.ts';
import { Banks } from './rooms/banks.ts';
import { Directory } from './rooms/directory.ts';
import { Receipts } from './rooms/receipts.ts';
import { Versions } from './rooms/versions.ts';
import type { Database } from './table/database.ts';
import { Catalogue } from './trees/catalogue.ts';
import { Nodes } from './trees/nodes.ts';

/** Everything that is kept, with this process's caches of it. */
export interface Store {
  directory: Directory;
  versions: Versions;
  audience: Audience;
  receipts: Receipts;
  banks: Banks;
  requests: Requests;
  library: Library;
  trees: Catalogue;
  nodes: Nodes;
}

export function createStore(database: Database): Store {
  const nodes = new Nodes(database);
  return {
    nodes,
    library: new Library(database),
    trees: new Catalogue(database, nodes),
    directory: new Directory(database),
    versions: new Versions(database),
    audience: new Audience(database),
    receipts: new Receipts(database),
    banks: new Banks(database),
    requests: new Requests(database),
  };
}
