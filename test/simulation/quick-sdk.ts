import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { convertToAttr, convertToNative } from '@aws-sdk/util-dynamodb';
import { Database } from '../../functions/store/table/database.ts';
import { TABLE_NAME } from '../../infra/local/table.ts';
import { type Call, SDK_ATTEMPTS, type Wire } from './store.ts';

const RETRIED = ['TimeoutError', 'InternalServerError', 'ProvisionedThroughputExceededException'];

/**
 * A command's `nodes` are the SDK's map of where its attribute values are. Null means that this value is one, and an
 * empty node means that each of its children is.
 */
function convertAt(nodes, value, convert) {
  if (nodes === undefined || value === undefined) return value;
  if (nodes === null) return convert(value);
  const each = Object.keys(nodes).length === 0 ? null : nodes['*'];
  if (Array.isArray(value)) return value.map((child) => convertAt(each, child, convert));
  const converted = {};
  for (const name in value) {
    if (value[name] !== undefined)
      converted[name] = convertAt(each === undefined ? nodes[name] : each, value[name], convert);
  }
  return converted;
}

/** Bytes travel in base 64. The app keeps them only at the top of an item. */
function toWire(value) {
  if (value instanceof Uint8Array) return { B: Buffer.from(value).toString('base64') };
  return convertToAttr(value, { removeUndefinedValues: true });
}

const fromWire = (value) => (value.B === undefined ? convertToNative(value) : Buffer.from(value.B, 'base64'));

async function sendOnce(wire: Wire, call: Call): Promise<unknown> {
  const { statusCode, body } = await wire(call);
  if (statusCode === 200) return body;
  const { __type, message } = body as Record<string, string>;
  throw Object.assign(new Error(message), { name: __type.split('#')[1] });
}

/** Does what the SDK does with a command, without its middleware: it converts the values, and tries three times. */
export function quickDatabaseOver(wire: Wire, backOff = async () => {}): Database {
  async function send({ clientCommand, input, inputKeyNodes, outputKeyNodes }) {
    const operation = clientCommand.constructor.name.replace(/Command$/, '');
    const call = { operation, input: convertAt(inputKeyNodes, input, toWire) };
    for (let attempt = 1; ; attempt++) {
      try {
        return convertAt(outputKeyNodes, await sendOnce(wire, call), fromWire);
      } catch (error) {
        if (attempt === SDK_ATTEMPTS || !RETRIED.includes(error.name)) throw error;
        await backOff();
      }
    }
  }
  // `Database` makes its own document client, so the SDK's factory is swapped while it does.
  const { from } = DynamoDBDocumentClient;
  Object.assign(DynamoDBDocumentClient, { from: () => ({ send }) });
  const database = new Database(undefined, TABLE_NAME);
  DynamoDBDocumentClient.from = from;
  return database;
}
