import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CloudFormationClient, DescribeStackResourcesCommand } from '@aws-sdk/client-cloudformation';
import { DescribeTableCommand, DynamoDBClient, ScanCommand } from '@aws-sdk/client-dynamodb';
import { GetFunctionCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { GetObjectCommand, HeadBucketCommand, ListObjectsV2Command, S3Client } from '@aws-sdk/client-s3';
import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { httpEvent } from '../infra/aws/events.ts';
import { LambdaRunner } from '../infra/aws/lambda-runner.ts';
import { ALL_LAMBDAS, OWNER_KEY } from '../infra/aws/synthesis.ts';
import { ACCOUNT, deployToMoto } from './moto-deployment.ts';
import { standIn } from './stand-in.ts';

/** The types that are missing after a deploy that reports success. docs/rehearsal.md lists them. */
const NOT_MADE = /^(Custom::|AWS::(ApiGatewayV2::|CloudFront::|S3::BucketPolicy|Lambda::EventInvokeConfig))/;

describe.each([{ region: 'us-east-1', settings: {} }])(
  'a deploy to $region with the settings $settings',
  ({ region, settings }) => {
    const config = { region, endpoint: standIn('REHEARSAL_MOTO') };
    const [s3, dynamo, lambda] = [new S3Client(config), new DynamoDBClient(config), new LambdaClient(config)];
    const staging = `cdk-hnb659fds-assets-${ACCOUNT}-${region}`;
    let stack;
    /** Physical ids by logical id. */
    let made;
    beforeAll(async () => {
      stack = await deployToMoto(region, settings);
      const listing = new DescribeStackResourcesCommand({ StackName: 'Primetime' });
      const { StackResources } = await new CloudFormationClient(config).send(listing);
      made = Object.fromEntries(StackResources.map((each) => [each.LogicalResourceId, each.PhysicalResourceId]));
    });
    afterAll(() => stack?.remove());

    const deployed = async (name) =>
      (await lambda.send(new GetFunctionCommand({ FunctionName: made[stack.lambda(name).id] }))).Configuration;
    async function uploadedZip(name) {
      const Key = stack.lambda(name).Properties.Code.S3Key;
      return (await s3.send(new GetObjectCommand({ Bucket: staging, Key }))).Body.transformToByteArray();
    }

    it('has a bootstrap that is new enough, and every asset in its bucket', async () => {
      const read = (file) => JSON.parse(readFileSync(join(stack.folder, file), 'utf8'));
      const needs = read('manifest.json').artifacts.Primetime.properties;
      const version = new GetParameterCommand({ Name: needs.bootstrapStackVersionSsmParameter });
      const { Parameter } = await new SSMClient(config).send(version);
      expect(Number(Parameter.Value)).toBeGreaterThanOrEqual(needs.requiresBootstrapStackVersion);

      const assets = Object.values(read('Primetime.assets.json').files).flatMap((it) => Object.values(it.destinations));
      const { Contents } = await s3.send(new ListObjectsV2Command({ Bucket: staging }));
      expect(new Set(Contents.map(({ Key }) => Key))).toEqual(new Set(assets.map(({ objectKey }) => objectKey)));
    });

    it('makes every resource, but for the types that moto is known to pass over', () => {
      const resources = Object.keys(stack.template.Resources).map((id) => stack.resource(id));
      const missing = resources.filter(({ id }) => !(id in made));
      const types = [...new Set(missing.map(({ Type }) => Type))].sort();
      console.log(`moto did not make ${missing.length} of ${resources.length} resources: ${types.join(', ')}.`);
      expect(types.filter((type) => !NOT_MADE.test(type))).toEqual([]);
    });

    it.each(ALL_LAMBDAS)(
      'makes the %s Lambda from its bundle, naming a table and a bucket that exist',
      async (name) => {
        const { Metadata, Properties } = stack.lambda(name);
        const [zip, found] = await Promise.all([uploadedZip(name), deployed(name)]);
        const bundle = readFileSync(join(stack.folder, Metadata['aws:asset:path'], 'index.mjs'));
        expect(bundle.equals(unzipSync(zip)['index.mjs'])).toBe(true);
        expect(found).toMatchObject({
          Runtime: 'nodejs24.x',
          MemorySize: Properties.MemorySize,
          CodeSha256: createHash('sha256').update(zip).digest('base64'),
          Role: expect.stringContaining(made[Properties.Role.replace('.Arn', '')]),
        });
        const { TABLE_NAME, MEDIA_BUCKET, ROOMS } = found.Environment.Variables;
        expect(ROOMS).toBe(settings.rooms ?? 'anyone');
        await s3.send(new HeadBucketCommand({ Bucket: MEDIA_BUCKET }));
        expect((await dynamo.send(new DescribeTableCommand({ TableName: TABLE_NAME }))).Table.TableStatus).toBe(
          'ACTIVE',
        );
      },
    );

    it('opens a room in the deployed table, with the uploaded code and the deployed variables', async () => {
      const folder = join(stack.folder, 'uploaded');
      for (const [name, bytes] of Object.entries(unzipSync(await uploadedZip('rooms')))) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytes);
      }
      const { Variables } = (await deployed('rooms')).Environment;
      const resource = { ...stack.lambda('rooms'), Metadata: { 'aws:asset:path': '.' } };
      const runner = new LambdaRunner(folder, resource, {
        ...Variables,
        ...process.env,
        AWS_REGION: region,
        AWS_ENDPOINT_URL_DYNAMODB: config.endpoint,
        // The deployed value names an API that moto did not make.
        CONNECTIONS_URL: process.env.AWS_ENDPOINT_URL,
      });
      onTestFinished(() => runner.stop());

      const request = new Request('https://site.invalid/api/v1/rooms', {
        method: 'POST',
        headers: { authorization: `Bearer ${OWNER_KEY}`, 'content-type': 'application/json' },
        body: JSON.stringify({ game: 'wheel', players: ['Ada'] }),
      });
      const { statusCode, body } = await runner.invoke(await httpEvent(request, 'POST /api/v1/rooms'));
      expect(statusCode, body).toBe(201);
      const { Items } = await dynamo.send(new ScanCommand({ TableName: Variables.TABLE_NAME }));
      expect(JSON.stringify(Items)).toContain(JSON.parse(body).code);
    });
  },
);
