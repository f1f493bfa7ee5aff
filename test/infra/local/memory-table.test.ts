import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { expect, it, onTestFinished } from 'vitest';
import { memoryTable } from '../../../infra/local/dynalite/memory-table.ts';
import { TABLE } from '../../../infra/local/table.ts';
import { startDatabase, TABLE_NAME } from '../../support/dynalite.ts';

const Key = (sk: string) => ({ pk: { S: 'room' }, sk: { S: sk } });

const add = (sk: string, by: number, ReturnValues: string) => ({
  Key: Key(sk),
  UpdateExpression: 'ADD n :by SET #l = list_append(if_not_exists(#l, :none), :one)',
  ConditionExpression: 'attribute_not_exists(n) OR n < :by',
  ExpressionAttributeNames: { '#l': 'list' },
  ExpressionAttributeValues: { ':by': { N: `${by}` }, ':none': { L: [] }, ':one': { L: [{ S: `by ${by}` }] } },
  ReturnValues,
});

const query = (range: string, values, more = {}) => ({
  KeyConditionExpression: `pk = :pk${range}`,
  ExpressionAttributeValues: { ':pk': { S: 'room' }, ...values },
  ...more,
});

const between = (low: string, high: string, more = {}) =>
  query(' AND sk BETWEEN :low AND :high', { ':low': { S: low }, ':high': { S: high } }, more);

const CALLS: [operation: string, input: object][] = [
  ...['c', 'a', 'd', 'bb'].map((sk): [string, object] => ['PutItem', { Item: Key(sk) }]),
  ['UpdateItem', add('b', 2, 'ALL_NEW')],
  ['UpdateItem', add('b', 5, 'UPDATED_NEW')],
  ['UpdateItem', add('b', 3, 'ALL_NEW')],
  ['UpdateItem', add('e', 1, 'ALL_NEW')],
  ['GetItem', { Key: Key('b') }],
  ['GetItem', { Key: Key('z') }],
  ['Query', query('', {})],
  ['Query', query('', { ':unused': { S: 'x' } })],
  ['Query', query(' AND sk > :low', { ':low': { S: 'b' } })],
  ['Query', between('b', 'c')],
  ['Query', between('c', 'b')],
  ['Query', between('a', 'd', { Limit: 2, ExclusiveStartKey: Key('a') })],
  ['Query', between('a', 'd', { Limit: 1, ScanIndexForward: false })],
  ['DeleteItem', { Key: Key('bb') }],
  ['BatchWriteItem', { RequestItems: { [TABLE_NAME]: [{ DeleteRequest: { Key: Key('c') } }] } }],
  ['Query', query('', {})],
];

it('answers as a dynalite server does', async () => {
  const [server, store] = [await startDatabase(), memoryTable(TABLE)];
  onTestFinished(server.stop);
  const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
  const client = new DynamoDB({ endpoint: server.endpoint, credentials, region: 'us-east-1', defaultsMode: 'legacy' });
  onTestFinished(() => client.destroy());
  for (const [operation, fields] of CALLS) {
    const input = { TableName: TABLE_NAME, ...fields };
    const { $metadata: _, ...due } = await client[operation[0].toLowerCase() + operation.slice(1)](input).catch(
      ({ name, message }) => ({ __type: expect.stringContaining(name), message }),
    );
    expect((await store({ operation, input })).body, JSON.stringify(input)).toEqual(due);
  }
});
