import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { environmentOf, type FunctionsProps } from './functions.ts';
import { bundledLambda } from './lambda.ts';
import { CHORES_TIMEOUT_SECONDS } from './limits.ts';

/** Night in Europe and Africa, and evening in the Americas. */
const DAILY = Schedule.cron({ hour: '1', minute: '30' });

/**
 * The daily tidy of classes and sweep of uploads. They have a Lambda of their own, so that none which takes requests
 * may delete a file, or run for minutes.
 */
export class Chores extends Construct {
  readonly lambda: Lambda;

  constructor(scope: Construct, id: string, props: FunctionsProps) {
    super(scope, id);
    const { folder, memory, store, media } = props;
    const environment = environmentOf(props);
    this.lambda = bundledLambda(this, { folder, name: 'chores', environment, memory, seconds: CHORES_TIMEOUT_SECONDS });
    store.grantUse(this.lambda, { batchReads: true, batchWrites: true, updates: false });
    media.grantDelete(this.lambda);
    new Rule(this, 'Daily', { schedule: DAILY, targets: [new LambdaFunction(this.lambda)] });
  }
}
