import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SETTING_VARIABLES } from '../../../infra/aws/settings.ts';
import { ROOT } from '../../../scripts/paths.mjs';
import { LAMBDAS } from '../../../shared/core/action.ts';
import { NODE_FLAGS } from '../../support/node-flags.ts';

/** Every Lambda that uses the table. */
export const ALL_LAMBDAS = [...LAMBDAS, 'chores'];
/** A change to either logical id would leave every deployment's data behind in a resource that nothing uses. */
export const TABLE = 'PrimetimeStoreTable42DECC23';
export const MEDIA_BUCKET = 'PrimetimeMediaBucket7620BD9B';
export const OWNER_KEY = 'the-owner-key-of-the-tests';

// biome-ignore lint/suspicious/noExplicitAny: a template is free-form JSON, and the assertions check its shape.
export type Json = any;

export interface Resource {
  id: string;
  Type: string;
  Properties: Json;
  Metadata?: Json;
  DependsOn?: string[];
  DeletionPolicy?: string;
  UpdateReplacePolicy?: string;
}

const PSEUDO: Record<string, string> = {
  'AWS::Partition': 'aws',
  'AWS::Region': 'us-east-1',
  'AWS::AccountId': '123456789012',
  'AWS::URLSuffix': 'amazonaws.com',
};

/** What `cdk synth` made, with each reference written as the logical id that it names. */
export class Synthesis {
  readonly folder: string;
  readonly template: Json;

  constructor(folder: string, text: string) {
    this.folder = folder;
    this.template = JSON.parse(text, (_key, value) => flatten(value));
  }

  all(type: string): Resource[] {
    const resources = Object.keys(this.template.Resources).map((id) => this.resource(id));
    return resources.filter(({ Type }) => Type === type);
  }

  only(type: string): Resource {
    const [first, ...others] = this.all(type);
    if (!first || others.length > 0) throw new Error(`The template should have exactly one ${type}.`);
    return first;
  }

  resource(id: string): Resource {
    return { id, ...this.template.Resources[id] };
  }

  lambda(name: string): Resource {
    const found = this.all('AWS::Lambda::Function').find((each) => each.Properties.Description === `Primetime ${name}`);
    if (!found) throw new Error(`The template has no Lambda for ${name}.`);
    return found;
  }

  api(protocol: 'HTTP' | 'WEBSOCKET'): string | undefined {
    return this.all('AWS::ApiGatewayV2::Api').find(({ Properties }) => Properties.ProtocolType === protocol)?.id;
  }

  /** Each route key of an API, with the logical id of the Lambda behind it. */
  routes(protocol: 'HTTP' | 'WEBSOCKET'): Record<string, string> {
    const routes = this.all('AWS::ApiGatewayV2::Route').filter((each) => each.Properties.ApiId === this.api(protocol));
    return Object.fromEntries(
      routes.map(({ Properties }) => {
        const { IntegrationUri } = this.resource(Properties.Target.replace('integrations/', '')).Properties;
        return [Properties.RouteKey, /(\w+)\.Arn/.exec(IntegrationUri)?.[1]];
      }),
    );
  }

  remove(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }
}

function flatten(value: Json): Json {
  if (value?.Ref) return PSEUDO[value.Ref] ?? value.Ref;
  return value?.['Fn::GetAtt']?.join('.') ?? value?.['Fn::Join']?.[1].join(value['Fn::Join'][0]) ?? value;
}

/** Runs the app that cdk.json names, as the CDK's command does, but with no call to find the account. */
export async function synthesise(): Promise<Synthesis> {
  const { app, context } = JSON.parse(await readFile(join(ROOT, 'cdk.json'), 'utf8'));
  const folder = await mkdtemp(join(tmpdir(), 'primetime-cdk-'));
  const env = {
    ...process.env,
    // Not whatever this shell has set for a real deploy.
    ...Object.fromEntries(Object.values(SETTING_VARIABLES).map((name) => [name, ''])),
    CDK_DEFAULT_REGION: 'us-east-1',
    CDK_OUTDIR: folder,
    CDK_CONTEXT_JSON: JSON.stringify({ ...context, 'aws:cdk:enable-asset-metadata': true }),
    PRIMETIME_OWNER_KEY: OWNER_KEY,
  };
  try {
    await promisify(execFile)(process.execPath, [...NODE_FLAGS, ...app.split(' ').slice(1)], { cwd: ROOT, env });
    return new Synthesis(folder, await readFile(join(folder, 'Primetime.template.json'), 'utf8'));
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}
