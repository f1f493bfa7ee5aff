import { LRUCache } from 'lru-cache';
import { Library } from './library.ts';
import { Matrices } from './matrices.ts';
import { Requests } from './requests.ts';
import { Audience } from './rooms/audience.ts';
import { Banks } from './rooms/banks.ts';
import { Directory } from './rooms/directory.ts';
import { Receipts } from './rooms/receipts.ts';
import { Versions } from './rooms/versions.ts';
import { Classes } from './school/classes.ts';
import { Gradebooks } from './school/gradebooks.ts';
import { HostedRooms } from './school/hosted-rooms.ts';
import { Teachers } from './school/teachers.ts';
import type { Database } from './table/database.ts';
import { Documents } from './table/documents.ts';
import { Catalogue } from './trees/catalogue.ts';
import { Heads } from './trees/heads.ts';
import { Nodes } from './trees/nodes.ts';
import { Records } from './trees/records.ts';

/** Everything that is kept, with this process's caches of it. */
export interface Store {
  directory: Directory;
  versions: Versions;
  audience: Audience;
  receipts: Receipts;
  banks: Banks;
  requests: Requests;
  library: Library;
  teachers: Teachers;
  hostedRooms: HostedRooms;
  classes: Classes;
  gradebooks: Gradebooks;
  documents: Documents;
  matrices: Matrices;
  trees: Catalogue;
  nodes: Nodes;
  heads: Heads;
  records: Records;
  /** Trees as text, by base and revision. The cache's own type would fail a strict check of the package's declarations. */
  treeFiles: { get(key: string): string | undefined; set(key: string, text: string): unknown };
}

export function createStore(database: Database): Store {
  const nodes = new Nodes(database);
  const treeParts = { nodes, heads: new Heads(database, nodes), records: new Records(database) };
  return {
    ...treeParts,
    treeFiles: new LRUCache<string, string>({ max: 4 }),
    library: new Library(database),
    teachers: new Teachers(database),
    hostedRooms: new HostedRooms(database),
    classes: new Classes(database),
    gradebooks: new Gradebooks(database),
    documents: new Documents(database),
    matrices: new Matrices(database),
    trees: new Catalogue(database, treeParts),
    directory: new Directory(database),
    versions: new Versions(database),
    audience: new Audience(database),
    receipts: new Receipts(database),
    banks: new Banks(database),
    requests: new Requests(database),
  };
}
