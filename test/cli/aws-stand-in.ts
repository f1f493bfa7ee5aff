import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface AccountState {
  id: string;
  quota: number;
  bootstrap?: number;
  stack?: string;
  /** The stack's. */
  template?: object;
  /** The error code that each named call fails with. */
  refuses?: Record<string, string>;
}

type Reply = [status: number, body: string | object];

const result = (call: string, xml: string): Reply => [
  200,
  `<${call}Response><${call}Result>${xml}</${call}Result></${call}Response>`,
];
const xmlError = (code: string, message: string): Reply => [
  400,
  `<ErrorResponse><Error><Code>${code}</Code><Message>${message}</Message></Error></ErrorResponse>`,
];

function reply(
  call: string,
  { id, quota, bootstrap, stack, template = { Resources: {} }, refuses }: AccountState,
): Reply {
  const refusal = refuses?.[call];
  if (call === 'GetCallerIdentity' || call === 'DescribeStacks' || call === 'GetTemplate') {
    if (refusal) return xmlError(refusal, 'Refused');
    if (call === 'GetCallerIdentity') return result(call, `<Account>${id}</Account>`);
    if (!stack) return xmlError('ValidationError', 'Stack with id Primetime does not exist');
    if (call === 'GetTemplate') return result(call, `<TemplateBody>${JSON.stringify(template)}</TemplateBody>`);
    return result(call, `<Stacks><member><StackStatus>${stack}</StackStatus></member></Stacks>`);
  }
  if (refusal) return [400, { __type: refusal, message: 'Refused' }];
  if (call === 'GetAccountSettings') {
    return [200, { AccountLimit: { ConcurrentExecutions: quota + 5, UnreservedConcurrentExecutions: quota } }];
  }
  return bootstrap ? [200, { Parameter: { Value: `${bootstrap}` } }] : [400, { __type: 'ParameterNotFound' }];
}

/** The calls that `primetime deploy` makes before the CDK's, answered on loopback. */
export async function awsStandIn(state: () => AccountState): Promise<{ url: string; stop(): void }> {
  const server = createServer(async (request, response) => {
    const action = new URLSearchParams(await text(request)).get('Action');
    const target = request.headers['x-amz-target']?.toString().split('.')[1];
    const [status, body] = reply(action ?? target ?? 'GetAccountSettings', state());
    response.writeHead(status, { connection: 'close' }).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop: () => void server.close() };
}
