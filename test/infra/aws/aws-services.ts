import { TABLE_NAME } from '../../support/dynalite.ts';
import type { Service } from './recorder.ts';
import type { Json, Synthesis } from './synthesis.ts';

type Origins = Record<'table' | 'connections' | 'invokes', string>;

/** The action and resource that each service asks IAM about. Every item that is put is added to `written`. */
export function awsServices(stack: Synthesis, origins: Origins, written: Json[]): Record<string, Service> {
  const variables = (caller: string): Json => stack.resource(caller).Properties.Environment.Variables;
  return {
    dynamodb: {
      origin: origins.table,
      describe({ headers }, { TableName, Item, RequestItems = { [TableName]: [{ PutRequest: { Item } }] } }, caller) {
        const writes: Json[] = Object.values(RequestItems).flat();
        written.push(...writes.flatMap(({ PutRequest }) => PutRequest?.Item ?? []));
        return Object.keys(RequestItems).map((table) => ({
          action: `dynamodb:${String(headers['x-amz-target']).split('.')[1]}`,
          resource: `${table === TABLE_NAME ? variables(caller).TABLE_NAME : table}.Arn`,
        }));
      },
    },
    'execute-api': {
      origin: origins.connections,
      describe({ method, url = '' }, _body, caller) {
        const api = /\/\/(\w+)/.exec(variables(caller).CONNECTIONS_URL)?.[1];
        const path = decodeURIComponent(url).replace('/@', `/${method}/@`);
        const resource = `arn:aws:execute-api:us-east-1:123456789012:${api}${path}`;
        return [{ action: 'execute-api:ManageConnections', resource }];
      },
    },
    s3: {
      describe({ method, url = '' }) {
        const [, bucket, key] = /^\/(\w+)\/([^?]*)/.exec(url) ?? [];
        return [{ action: method === 'DELETE' ? 's3:DeleteObject' : 's3:Unknown', resource: `${bucket}.Arn/${key}` }];
      },
    },
    lambda: {
      origin: origins.invokes,
      describe({ url = '' }) {
        const name = /\/functions\/([^/]+)\/invocations$/.exec(url)?.[1];
        return [{ action: name ? 'lambda:InvokeFunction' : 'lambda:Unknown', resource: `${name}.Arn` }];
      },
    },
  };
}
