import { Catalogue } from '../trees/catalogue.ts';
import { Nodes } from '../trees/nodes.ts';
import { Audience } from './audience.ts';
import { Banks } from './banks.ts';
import type { Database } from './database.ts';
import { Directory } from './directory.ts';
import { Library } from './library.ts';
import { Receipts } from './receipts.ts';
import { Requests } from './requests.ts';
import { Versions } from './versions.ts';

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
