import { expect, it } from 'vitest';
import type { AwsCall } from './recorder.ts';
import { deniedCalls, type Grant, grantsOf, unusedGrants } from './roles.ts';
import type { Stage } from './stage.ts';
import { ALL_LAMBDAS, type Json, Synthesis } from './synthesis.ts';

/** What a role may hold though its bundle never asks for it, and why. */
const USED_BY_OTHERS: Record<string, string> = {
  'logs:CreateLogStream': "Lambda itself opens a stream for each instance, under the function's role.",
  'logs:PutLogEvents': "Lambda itself sends on what the function prints, under the function's role.",
};

const UPDATE = 'dynamodb:UpdateItem';

/** These judge the calls of every check that came before them. */
export function roleChecks(stage: Stage): void {
  const grants = (stack = stage.stack): Grant[] =>
    ALL_LAMBDAS.flatMap((name) => grantsOf(stack, stack.lambda(name).id));
  const calls = (): AwsCall[] => [...new Map(stage.gateway.calls.map((call) => [JSON.stringify(call), call])).values()];
  const mustBeUsed = (grant: Grant): boolean => !USED_BY_OTHERS[grant.action];
  const spare = (held: Grant[]): Grant[] => unusedGrants(held, calls()).filter(mustBeUsed);

  /** The grants of a copy of the template in which every statement with this action has been changed. */
  function grantsAfter(action: string, change: (statement: Json) => object): Grant[] {
    const edit = (_key: string, value: Json): Json =>
      value?.Effect && [value.Action].flat().includes(action) ? { ...value, ...change(value) } : value;
    return grants(new Synthesis(stage.stack.folder, JSON.stringify(stage.stack.template, edit)));
  }

  it('make no call that their roles do not allow', () => {
    expect(deniedCalls(grants(), calls())).toEqual([]);
  });

  it('use all that their roles allow', () => {
    expect(spare(grants())).toEqual([]);
  });

  it("may post to a socket, but not close it or ask for its caller's address", () => {
    const posts = calls().filter(({ action }) => action === 'execute-api:ManageConnections');
    const others = ['GET', 'DELETE'].flatMap((method) =>
      posts.map((call) => ({ ...call, resource: call.resource.replace('/POST/', `/${method}/`) })),
    );
    expect(deniedCalls(grants(), others).length).toBe(others.length);
  });

  it('would be refused a call without any one of their grants', () => {
    const all = grants();
    for (const grant of all.filter(mustBeUsed)) {
      const rest = all.filter((other) => other !== grant);
      const own = calls().filter(({ caller }) => caller === grant.caller);
      expect(deniedCalls(rest, own)[0]).toMatchObject({ caller: grant.caller, action: grant.action });
    }
  });

  it('are caught out by a template that drops a grant, moves one or adds one', () => {
    const dropped = grantsAfter(UPDATE, ({ Action }) => ({ Action: Action.filter((one: string) => one !== UPDATE) }));
    const callers = deniedCalls(dropped, calls()).map(({ caller }) => caller);
    const updaters = ['spin', 'answer', 'wager', 'draw-card', 'tree-guess', 'rooms'].map(
      (name) => stage.stack.lambda(name).id,
    );
    expect(callers.sort()).toEqual(updaters.sort());

    const moved = grantsAfter('s3:PutObject', () => ({ Resource: 'AnotherBucket.Arn/media/*' }));
    expect(deniedCalls(moved, calls())).toMatchObject([{ action: 's3:PutObject' }]);

    for (const extra of ['s3:DeleteObject', 's3:*']) {
      const added = grantsAfter('s3:PutObject', ({ Action }) => ({ Action: [Action, extra] }));
      expect(spare(added)).toMatchObject([{ action: extra }]);
    }
  });
}
