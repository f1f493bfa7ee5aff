import { expect, it } from 'vitest';
import { hashSecret } from '../../../functions/store/table/secrets.ts';
import { API_PREFIX, FALLBACK_LAMBDA, ROUTES } from '../../../shared/api/routes/table.ts';
import { pickRoute } from './gateway.ts';
import { ALL_LAMBDAS, type Json, MEDIA_BUCKET, OWNER_KEY, type Synthesis, TABLE } from './synthesis.ts';

export function backendChecks(stack: () => Synthesis): void {
  it('keeps one on-demand table, under the same logical id, after the stack has gone', () => {
    const table = stack().only('AWS::DynamoDB::Table');
    expect(table).toMatchObject({
      id: TABLE,
      DeletionPolicy: 'RetainExceptOnCreate',
      UpdateReplacePolicy: 'Retain',
      Properties: {
        BillingMode: 'PAY_PER_REQUEST',
        KeySchema: [
          { AttributeName: 'pk', KeyType: 'HASH' },
          { AttributeName: 'sk', KeyType: 'RANGE' },
        ],
        TimeToLiveSpecification: { AttributeName: 'expires', Enabled: true },
      },
    });
    expect(table.Properties.GlobalSecondaryIndexes).toBeUndefined();
  });

  it("fits a new account with every Lambda, the CDK's own included", () => {
    for (const { Properties } of stack().all('AWS::Lambda::Function')) {
      expect(Properties.MemorySize ?? 128).toBeLessThanOrEqual(512);
      expect(Properties.ReservedConcurrentExecutions).toBeUndefined();
    }
  });

  it.each(ALL_LAMBDAS)('runs %s on Node 24 and arm64, over the table, with logs that expire', (name) => {
    const { Properties } = stack().lambda(name);
    expect(Properties).toMatchObject({ Runtime: 'nodejs24.x', Architectures: ['arm64'] });
    expect(Properties.Environment.Variables.TABLE_NAME).toBe(stack().only('AWS::DynamoDB::Table').id);
    expect(stack().resource(Properties.LoggingConfig.LogGroup).Properties.RetentionInDays).toBe(30);
  });

  it.each(ALL_LAMBDAS)(
    'lets %s use the table, the sockets, their Lambda and its own logs, and nothing else',
    (name) => {
      const { Role, LoggingConfig } = stack().lambda(name).Properties;
      const role = stack().resource(Role.replace('.Arn', ''));
      const policies = stack()
        .all('AWS::IAM::Policy')
        .filter(({ Properties }) => Properties.Roles.includes(role.id));
      const statements = policies.flatMap(({ Properties }) => Properties.PolicyDocument.Statement);
      const batch = ['library', 'school', 'chores'].includes(name) ? ['BatchGetItem', 'BatchWriteItem'] : [];
      if (name === 'rooms') batch.push('BatchWriteItem');
      const moves = !['library', 'school', 'socket', 'chores'].includes(name);
      const update = moves ? ['UpdateItem'] : [];
      const onTable = [...batch, 'DeleteItem', 'GetItem', 'PutItem', 'Query', ...update].map(
        (action) => `dynamodb:${action}`,
      );
      const sockets = `arn:aws:execute-api:us-east-1:123456789012:${stack().api('WEBSOCKET')}/live/POST/@connections/*`;

      expect(role.Properties.ManagedPolicyArns).toBeUndefined();
      expect(Object.fromEntries(statements.map((each: Json) => [each.Resource, each.Action]))).toEqual({
        [`${stack().only('AWS::DynamoDB::Table').id}.Arn`]: onTable,
        [`${LoggingConfig.LogGroup}.Arn`]: ['logs:CreateLogStream', 'logs:PutLogEvents'],
        ...(moves && { [`${stack().lambda('socket').id}.Arn`]: 'lambda:InvokeFunction' }),
        ...((moves || name === 'socket') && { [sockets]: 'execute-api:ManageConnections' }),
        ...(name === 'library' && { [`${MEDIA_BUCKET}.Arn/media/*`]: 's3:PutObject' }),
        ...(name === 'chores' && { [`${MEDIA_BUCKET}.Arn/media/*`]: 's3:DeleteObject' }),
      });
    },
  );

  it('gives the chores a quarter of an hour each day, and lets only their rule start them', () => {
    const { id, Properties } = stack().lambda('chores');
    const rule = stack().only('AWS::Events::Rule');
    const permissions = stack()
      .all('AWS::Lambda::Permission')
      .filter((each) => each.Properties.FunctionName === `${id}.Arn`);
    expect(Properties.Timeout).toBe(900);
    expect(rule.Properties).toMatchObject({
      ScheduleExpression: 'cron(30 1 * * ? *)',
      State: 'ENABLED',
      Targets: [{ Arn: `${id}.Arn` }],
    });
    expect(permissions).toMatchObject([
      { Properties: { Principal: 'events.amazonaws.com', SourceArn: `${rule.id}.Arn` } },
    ]);
  });

  it('routes as the route table says', () => {
    const routes = stack().routes('HTTP');
    for (const { method, path, lambda } of Object.values(ROUTES)) {
      const asked = `${method} ${API_PREFIX}${path.replace(/{\w+}/g, 'x')}`;
      expect(routes[pickRoute(Object.keys(routes), asked) ?? ''], asked).toBe(stack().lambda(lambda).id);
    }
    expect(stack().routes('WEBSOCKET')).toEqual({ $default: stack().lambda('socket').id });
  });

  it('makes no route that the catch-all serves', () => {
    const routes = Object.entries(stack().routes('HTTP'));
    const fallback = stack().lambda(FALLBACK_LAMBDA).id;
    expect(routes.filter(([, id]) => id === fallback)).toEqual([['ANY /api/{proxy+}', fallback]]);
  });

  it('makes the routes in three chains, so three at a time', () => {
    const routes = stack()
      .all('AWS::ApiGatewayV2::Route')
      .filter(({ Properties }) => Properties.ApiId === stack().api('HTTP'));
    const awaited = new Set(routes.flatMap(({ DependsOn = [] }) => DependsOn));
    expect(routes.filter(({ DependsOn }) => !DependsOn)).toHaveLength(3);
    expect(routes.filter(({ id }) => !awaited.has(id))).toHaveLength(3);
    expect(routes.filter(({ DependsOn = [] }) => DependsOn.length > 1)).toEqual([]);
  });

  // An update makes a renamed route before it deletes the old one, and the gateway refuses two with one key.
  it.each([
    ['ANY /api/{proxy+}', 'PrimetimeApiHttpANYapiproxyC5572CC5'],
    ['POST /api/v1/rooms/{code}/answer', 'PrimetimeApiHttpPOSTapiv1roomscodeanswer706BE562'],
  ])('keeps the logical id of the route %s', (key, id) => {
    expect(stack().resource(id).Properties.RouteKey).toBe(key);
  });

  it.each([
    ['HTTP', '*/*/*'],
    ['WEBSOCKET', '*$default'],
  ] as const)('lets the %s API invoke each Lambda that it routes to', (protocol, routes) => {
    const arn = `arn:aws:execute-api:us-east-1:123456789012:${stack().api(protocol)}/${routes}`;
    const permissions = stack()
      .all('AWS::Lambda::Permission')
      .filter(({ Properties }) => Properties.SourceArn === arn);
    const targets = new Set(Object.values(stack().routes(protocol)).map((id) => `${id}.Arn`));
    expect(permissions.map(({ Properties }) => Properties.FunctionName).sort()).toEqual([...targets].sort());
  });

  it("holds the owner key's hash and never the key", () => {
    expect(stack().lambda('library').Properties.Environment.Variables.OWNER_KEY_HASH).toBe(hashSecret(OWNER_KEY));
    expect(JSON.stringify(stack().template)).not.toContain(OWNER_KEY);
  });

  it('has CloudFormation refuse an update whose owner key is not the last one', () => {
    const { Parameters, Rules } = stack().template;
    expect(Parameters.OwnerKeyHash.Default).toBe(hashSecret(OWNER_KEY));
    expect(Rules.KeepOwnerKey.Assertions).toEqual([
      {
        Assert: { 'Fn::Equals': ['OwnerKeyHash', hashSecret(OWNER_KEY)] },
        AssertDescription: expect.stringContaining('--no-previous-parameters'),
      },
    ]);
  });

  it('shows the address, and how to sign in', () => {
    const site = `https://${stack().only('AWS::CloudFront::Distribution').id}.DomainName`;
    expect(stack().template.Outputs).toEqual({
      Site: { Value: site },
      OwnerSignIn: { Value: `Open ${site}/owner#KEY where KEY is in the variable PRIMETIME_OWNER_KEY` },
    });
  });
}
