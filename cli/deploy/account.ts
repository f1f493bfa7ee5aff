import { CloudFormationClient, DescribeStacksCommand, GetTemplateCommand } from '@aws-sdk/client-cloudformation';
import { GetAccountSettingsCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';

export const STACK_NAME = 'Primetime';

/** Where `cdk bootstrap` notes its version, under the CDK's default qualifier. */
const BOOTSTRAP_PARAMETER = '/cdk-bootstrap/hnb659fds/version';
const PATIENCE = { connectionTimeout: 10_000, requestTimeout: 20_000, throwOnRequestTimeout: true };

export interface Target {
  region: string;
  profile?: string;
}

/** The Region of the AWS profile, if it has one. */
export function configuredRegion(profile?: string): Promise<string | undefined> {
  return new STSClient({ profile }).config.region().catch(() => undefined);
}

/** Reads facts about one AWS account in one Region. It never changes anything there. */
export class Account {
  readonly region: string;
  readonly #config: Target & { requestHandler: typeof PATIENCE };

  constructor(target: Target) {
    this.region = target.region;
    this.#config = { ...target, requestHandler: PATIENCE };
  }

  async id(): Promise<string> {
    return (await new STSClient(this.#config).send(new GetCallerIdentityCommand())).Account ?? '';
  }

  /** 0 where the account is not bootstrapped. */
  async bootstrapVersion(): Promise<number> {
    try {
      const reply = await new SSMClient(this.#config).send(new GetParameterCommand({ Name: BOOTSTRAP_PARAMETER }));
      return Number(reply.Parameter?.Value) || 0;
    } catch (error) {
      if ((error as Error).name === 'ParameterNotFound') return 0;
      throw error;
    }
  }

  /** How many Lambdas may run at once, apart from what other functions have reserved. */
  async lambdaQuota(): Promise<number> {
    const { AccountLimit: limit } = await new LambdaClient(this.#config).send(new GetAccountSettingsCommand());
    return limit?.UnreservedConcurrentExecutions ?? limit?.ConcurrentExecutions ?? 0;
  }

  async template(): Promise<string> {
    const command = new GetTemplateCommand({ StackName: STACK_NAME });
    return (await new CloudFormationClient(this.#config).send(command)).TemplateBody ?? '';
  }

  async stackStatus(): Promise<string | undefined> {
    try {
      const command = new DescribeStacksCommand({ StackName: STACK_NAME });
      return (await new CloudFormationClient(this.#config).send(command)).Stacks?.[0]?.StackStatus;
    } catch (error) {
      // CloudFormation has no error of its own for a missing stack.
      if (/does not exist/.test((error as Error).message)) return undefined;
      throw error;
    }
  }
}
