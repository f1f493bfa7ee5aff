import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readLiveSite } from '../../../cli/deploy/checks.ts';
import { Primetime } from '../../../infra/aws/primetime.ts';
import { siteHeaders } from '../../../infra/site-headers.ts';
import { LAMBDAS } from '../../../shared/core/action.ts';
import { SUPPRESSIONS } from './suppressions.ts';
import { type Json, MEDIA_BUCKET, type Synthesis, TABLE } from './synthesis.ts';
import { synthesiseVariant, type Variant } from './variants.ts';

const email = 'owner@example.org';
const domain = 'quiz.example.org';
const certificateIn = (region: string): string => `arn:aws:acm:${region}:123456789012:certificate/abc-123`;

const folder = mkdtempSync(join(tmpdir(), 'primetime-variants-'));
let variants: Record<'plain' | 'full' | 'direct' | 'directDomain', Variant>;
beforeAll(() => {
  const certificate = certificateIn('us-east-1');
  const full = { rooms: 'owner', size: 'event', memory: 1024, email, budget: 25, domain, certificate } as const;
  variants = {
    full: synthesiseVariant(join(folder, 'full'), 'eu-west-2', full),
    plain: synthesiseVariant(join(folder, 'plain'), 'us-east-1', {}),
    directDomain: synthesiseVariant(join(folder, 'domain'), 'us-east-1', { cloudfront: false, domain, certificate }),
    direct: synthesiseVariant(join(folder, 'direct'), 'eu-north-1', { cloudfront: false, email }),
  };
});
afterAll(() => rmSync(folder, { recursive: true }));

const types = ({ template }: Synthesis): string =>
  Object.values<Json>(template.Resources)
    .map(({ Type }) => Type)
    .join();
const outputs = ({ template }: Synthesis): Json =>
  Object.fromEntries(Object.entries<Json>(template.Outputs).map(([name, { Value }]) => [name, Value]));

describe('every variant', () => {
  it("passes the CDK's own validation, without even a warning", () => {
    for (const { app } of Object.values(variants)) {
      expect(JSON.parse(readFileSync(join(app.outdir, 'validation-report.json'), 'utf8')).pluginReports).toEqual([]);
    }
  });

  it('passes cdk-nag, but for findings with a reason, and no reason is stale', () => {
    const findings = Object.values(variants)
      .flatMap(({ app }) => new AwsSolutionsChecks().validateScope(app).violations)
      .flatMap(({ ruleName, violatingResources }) =>
        violatingResources.map(({ constructPath = '' }) => ({
          finding: `${ruleName} at ${constructPath}`,
          excuse: SUPPRESSIONS.find(({ rule, at }) => rule.test(ruleName) && at.test(constructPath)),
        })),
      );
    expect(findings.filter(({ excuse }) => !excuse).map(({ finding }) => finding)).toEqual([]);
    expect(SUPPRESSIONS.filter((each) => !findings.some(({ excuse }) => excuse === each))).toEqual([]);
  });

  it('keeps the data under the same logical ids, so that changing a setting loses none', () => {
    for (const { stack } of Object.values(variants)) {
      const kept = Object.entries<Json>(stack.template.Resources).filter(([, each]) =>
        /^Retain/.test(each.DeletionPolicy),
      );
      expect(kept.map(([id, each]) => [id, each.DeletionPolicy, each.UpdateReplacePolicy])).toEqual([
        [TABLE, 'RetainExceptOnCreate', 'Retain'],
        [MEDIA_BUCKET, 'RetainExceptOnCreate', 'Retain'],
      ]);
    }
  });

  it("is well inside AWS's limits on a stack's resources, a template's size and an API's routes", () => {
    for (const { app, stack } of Object.values(variants)) {
      expect(Object.keys(stack.template.Resources).length).toBeLessThan(500 / 2);
      expect(statSync(join(app.outdir, 'Primetime.template.json')).size).toBeLessThan(1_000_000 / 2);
      expect(Object.keys(stack.routes('HTTP')).length).toBeLessThan(300 / 2);
    }
  });

  it("lets the logs of every Lambda expire, the CDK's own included", () => {
    for (const { stack } of Object.values(variants)) {
      for (const { Properties } of stack.all('AWS::Lambda::Function')) {
        expect(stack.resource(Properties.LoggingConfig.LogGroup).Properties.RetentionInDays).toBe(30);
      }
    }
  });
});

it.each([
  ['plain', 300, 500, 2000, 1000],
  ['full', 2000, 2500, 12_000, 4000],
] as const)('throttles both stages and caps the table: %s', (name, http, socket, reads, writes) => {
  const { stack } = variants[name];
  const stages = stack.all('AWS::ApiGatewayV2::Stage').map(({ Properties }) => Properties);
  const rates = stages.map((each) => [each.StageName, each.DefaultRouteSettings.ThrottlingRateLimit]);
  expect(Object.fromEntries(rates)).toEqual({ $default: http, live: socket });
  for (const each of stages) expect(each.DefaultRouteSettings.ThrottlingBurstLimit).toBeLessThanOrEqual(1250);
  expect(stack.resource(TABLE).Properties).toMatchObject({
    OnDemandThroughput: { MaxReadRequestUnits: reads, MaxWriteRequestUnits: writes },
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
  });
});

it('tells every Lambda when only the owner may open rooms', () => {
  for (const name of LAMBDAS)
    expect(variants.full.stack.lambda(name).Properties.Environment.Variables.ROOMS).toBe('owner');
});

it('lets `primetime deploy` read back the settings and the hash of the owner key', () => {
  const template = readFileSync(join(variants.direct.app.outdir, 'Primetime.template.json'), 'utf8');
  expect(readLiveSite(template)).toEqual({ ownerKeyHash: 'a'.repeat(64), settings: { cloudfront: false, email } });
});

it('gives every Lambda the memory that was asked for, or else 512 MB', () => {
  for (const name of LAMBDAS) {
    expect(variants.full.stack.lambda(name).Properties.MemorySize).toBe(1024);
    expect(variants.plain.stack.lambda(name).Properties.MemorySize).toBe(512);
  }
});

it("gives CloudFront's account-wide names the stack's name and its Region", () => {
  const { stack } = variants.full;
  const names = [
    stack.only('AWS::CloudFront::Function').Properties.Name,
    stack.only('AWS::CloudFront::OriginAccessControl').Properties.OriginAccessControlConfig.Name,
    stack.only('AWS::CloudFront::OriginRequestPolicy').Properties.OriginRequestPolicyConfig.Name,
    ...stack
      .all('AWS::CloudFront::ResponseHeadersPolicy')
      .map((each) => each.Properties.ResponseHeadersPolicyConfig.Name),
  ];
  expect(new Set(names).size).toBe(5);
  for (const name of names) expect(name).toMatch(/^Primetime[\w-]{1,36}-eu-west-2$/);
});

describe('an e-mail address', () => {
  it('is needed for anything that is billed while idle', () => {
    expect(types(variants.plain.stack)).not.toMatch(/CloudWatch|SNS|Budgets|KMS|SecretsManager|WAF|Route53/);
  });

  it('hears from seven alarms of one metric each, which may publish to its topic', () => {
    const { stack } = variants.full;
    const { Endpoint, TopicArn } = stack.only('AWS::SNS::Subscription').Properties;
    const alarms = stack.all('AWS::CloudWatch::Alarm').map(({ Properties }) => Properties);
    expect(Endpoint).toBe(email);
    expect(alarms.map((each) => each.MetricName).join()).toBe(
      '5xx,Errors,Errors,Throttles,ReadThrottleEvents,WriteThrottleEvents,Count',
    );
    for (const alarm of alarms) {
      expect(alarm).toMatchObject({ AlarmActions: [TopicArn], Statistic: 'Sum', TreatMissingData: 'notBreaching' });
    }
    expect(stack.only('AWS::SNS::TopicPolicy').Properties.PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Effect: 'Allow',
        Action: 'sns:Publish',
        Principal: { Service: 'cloudwatch.amazonaws.com' },
      }),
    );
  });

  it('hears from a budget', () => {
    const { Budget, NotificationsWithSubscribers } = variants.full.stack.only('AWS::Budgets::Budget').Properties;
    expect(Budget).toMatchObject({ BudgetLimit: { Amount: 25, Unit: 'USD' }, TimeUnit: 'MONTHLY' });
    expect(NotificationsWithSubscribers.map((each: Json) => each.Subscribers[0].Address)).toEqual([
      email,
      email,
      email,
    ]);
  });

  it('gets advice in place of a budget, in a Region that refuses one', () => {
    const { stack } = variants.direct;
    expect(JSON.stringify(stack.template)).not.toContain('AWS::Budgets');
    expect(outputs(stack).Budget).toMatch(/eu-north-1.*Billing console/);
    expect(stack.all('AWS::CloudWatch::Alarm')).toHaveLength(7);
  });
});

describe('a custom domain', () => {
  it('goes on CloudFront', () => {
    const { stack } = variants.full;
    const { id, Properties } = stack.only('AWS::CloudFront::Distribution');
    expect(Properties.DistributionConfig).toMatchObject({
      Aliases: [domain],
      ViewerCertificate: { AcmCertificateArn: certificateIn('us-east-1'), SslSupportMethod: 'sni-only' },
    });
    expect(Properties.DistributionConfig.ViewerCertificate.MinimumProtocolVersion).toMatch(/^TLSv1\.2/);
    expect(outputs(stack)).toMatchObject({
      Site: `https://${domain}`,
      Dns: expect.stringContaining(`${id}.DomainName`),
    });
  });

  it('goes on the HTTP API, once its stage exists, when there is no CloudFront', () => {
    const { stack } = variants.directDomain;
    const { id } = stack.only('AWS::ApiGatewayV2::DomainName');
    const mapping = stack.only('AWS::ApiGatewayV2::ApiMapping');
    expect(mapping.Properties).toEqual({ ApiId: stack.api('HTTP'), DomainName: id, Stage: '$default' });
    expect(mapping.DependsOn?.join()).toContain('ApiStage');
    expect(outputs(stack).Dns).toContain(`${id}.RegionalDomainName`);
  });

  it("is refused with a certificate from another Region than the API's", () => {
    const stack = new Stack(new App({ outdir: join(folder, 'refused') }), 'Own', { env: { region: 'eu-west-2' } });
    const settings = { cloudfront: false, domain, certificate: certificateIn('us-east-1') };
    expect(() => new Primetime(stack, 'Quiz', { ...settings, dist: folder, ownerKeyHash: 'a'.repeat(64) })).toThrow(
      'API Gateway needs one in eu-west-2',
    );
  });
});

describe('without CloudFront', () => {
  it("sends whatever has no route to the site's Lambda", () => {
    const { stack } = variants.direct;
    const { id } = stack.lambda('site');
    expect(types(stack)).not.toContain('CloudFront');
    expect(stack.routes('HTTP')).toEqual({
      ...variants.plain.stack.routes('HTTP'),
      $default: id,
      'GET /assets/{proxy+}': undefined,
    });
    const permission = stack
      .all('AWS::Lambda::Permission')
      .find((each) => each.Properties.FunctionName === `${id}.Arn`);
    expect(permission?.Properties.SourceArn).toMatch(new RegExp(`:${stack.api('HTTP')}/\\*/\\*$`));
    expect(outputs(stack).Site).toBe(`https://${stack.api('HTTP')}.execute-api.eu-north-1.amazonaws.com`);
  });

  it('reads assets from the bucket with no Lambda, through a regional and throttled REST API', () => {
    const { stack } = variants.direct;
    const rest = stack.only('AWS::ApiGateway::RestApi');
    const stage = stack.only('AWS::ApiGateway::Stage');
    const route = stack
      .all('AWS::ApiGatewayV2::Route')
      .find((each) => each.Properties.RouteKey === 'GET /assets/{proxy+}');
    expect(stack.resource(route?.Properties.Target.replace('integrations/', '')).Properties).toMatchObject({
      IntegrationType: 'HTTP_PROXY',
      IntegrationUri: `https://${rest.id}.execute-api.eu-north-1.amazonaws.com/${stage.id}/assets/{proxy}`,
    });
    expect(rest.Properties).toMatchObject({
      EndpointConfiguration: { Types: ['REGIONAL'] },
      BinaryMediaTypes: ['*/*'],
    });
    expect(stage.Properties.MethodSettings).toMatchObject([{ ThrottlingRateLimit: 300 }]);

    const { SITE_BUCKET } = stack.lambda('site').Properties.Environment.Variables;
    const { Uri, Credentials } = stack.only('AWS::ApiGateway::Method').Properties.Integration;
    const policy = stack.all('AWS::IAM::Policy').find(({ Properties }) => `${Properties.Roles[0]}.Arn` === Credentials);
    expect(Uri).toBe(`arn:aws:apigateway:eu-north-1:s3:path/${SITE_BUCKET}/assets/{file}`);
    expect(policy?.Properties.PolicyDocument.Statement).toEqual([
      { Effect: 'Allow', Action: 's3:GetObject', Resource: `${SITE_BUCKET}.Arn/assets/*` },
    ]);
    expect(Object.keys(outputs(stack))).toEqual(['Site', 'OwnerSignIn', 'Alarms', 'Budget']);
  });

  it("gives the site's Lambda the security headers, and lets it only read the two buckets", () => {
    const { stack } = variants.direct;
    const { Environment, Role, LoggingConfig } = stack.lambda('site').Properties;
    const { SITE_BUCKET, SITE_HEADERS } = Environment.Variables;
    const connect = [`${stack.api('WEBSOCKET')}.ApiEndpoint`, `https://${MEDIA_BUCKET}.RegionalDomainName`];
    expect(JSON.parse(SITE_HEADERS)).toEqual(siteHeaders({ connect }));
    const policy = stack.all('AWS::IAM::Policy').find(({ Properties }) => `${Properties.Roles[0]}.Arn` === Role);
    expect(policy?.Properties.PolicyDocument.Statement.map((each: Json) => [each.Action, each.Resource])).toEqual([
      [['logs:CreateLogStream', 'logs:PutLogEvents'], `${LoggingConfig.LogGroup}.Arn`],
      ['s3:GetObject', [`${MEDIA_BUCKET}.Arn/media/*`, `${SITE_BUCKET}.Arn/*`]],
      ['s3:ListBucket', `${SITE_BUCKET}.Arn`],
    ]);
  });
});
