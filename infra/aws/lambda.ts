import { join } from 'node:path';
import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { LAMBDA_MEMORY_MB, LAMBDA_TIMEOUT_SECONDS } from './limits.ts';

interface BundleProps {
  folder: string;
  name: string;
  environment: Record<string, string>;
  /** Megabytes. */
  memory?: number;
  /** Its time limit. */
  seconds?: number;
}

/** Runs `<folder>/<name>/index.mjs`, with a role that may at first only write its own logs. */
export function bundledLambda(
  scope: Construct,
  { folder, name, environment, memory = LAMBDA_MEMORY_MB, seconds = LAMBDA_TIMEOUT_SECONDS }: BundleProps,
): Lambda {
  const logGroup = expiringLogs(scope, 'Logs');
  // The CDK's default role may write to every log group in the account.
  const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);
  return new Lambda(scope, 'Lambda', {
    description: `Primetime ${name}`,
    code: Code.fromAsset(join(folder, name)),
    handler: 'index.handler',
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    memorySize: memory,
    timeout: Duration.seconds(seconds),
    role,
    logGroup,
    environment,
  });
}

/** The group that Lambda would make for itself keeps every line for ever, and outlives the stack. */
export function expiringLogs(scope: Construct, id: string): LogGroup {
  return new LogGroup(scope, id, { retention: RetentionDays.ONE_MONTH, removalPolicy: RemovalPolicy.DESTROY });
}
