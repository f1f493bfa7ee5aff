import { Duration, Stack } from 'aws-cdk-lib';
import { ComparisonOperator, type Metric, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import words from '../../shared/messages/en/terminal/stack.ts';
import type { Chores } from './chores.ts';
import type { Functions } from './functions.ts';
import type { GameApi } from './game-api.ts';
import type { Capacity } from './limits.ts';
import type { Store } from './store.ts';

const PERIOD = Duration.minutes(5);
/** Clients retry, so a stray failure is not worth an e-mail. */
const A_FEW = 5;

export interface AlarmsProps {
  email: string;
  api: GameApi;
  functions: Functions;
  chores: Chores;
  store: Store;
  capacity: Capacity;
}

/** An account's first ten alarm metrics are free and the rest are billed, so these watch totals, not each Lambda. */
export class Alarms extends Construct {
  readonly topic: Topic;

  constructor(scope: Construct, id: string, { email, api, functions, chores, store, capacity }: AlarmsProps) {
    super(scope, id);
    this.topic = new Topic(this, 'Topic', { displayName: 'Primetime', enforceSSL: true });
    this.topic.addSubscription(new EmailSubscription(email));
    // `enforceSSL` replaces the default policy, which is what let alarms publish.
    this.topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [this.topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(this).account } },
      }),
    );

    this.#alarm('ApiErrors', api.api.metricServerError(), words.apiAlarm());
    this.#alarm('SocketErrors', functions.byName.socket.metricErrors(), words.socketAlarm());
    // Nobody would notice otherwise, and a class's room that expires unfiled takes its marks with it.
    this.#alarm('ChoreErrors', chores.lambda.metricErrors(), words.choresAlarm(), 1);
    this.#alarm('LambdaThrottles', Lambda.metricAllThrottles(), words.lambdaAlarm());
    for (const kind of ['Read', 'Write']) {
      this.#alarm(`Table${kind}Throttles`, store.table.metric(`${kind}ThrottleEvents`), words.tableAlarm());
    }
    // The HTTP API has no metric for throttled requests, so this alarm watches the traffic instead.
    const halfTheLimit = (capacity.http.rateLimit * PERIOD.toSeconds()) / 2;
    this.#alarm('Traffic', api.api.metricCount(), words.trafficAlarm(), halfTheLimit);
  }

  #alarm(id: string, metric: Metric, alarmDescription: string, threshold = A_FEW): void {
    metric
      .with({ period: PERIOD, statistic: 'Sum' })
      .createAlarm(this, id, {
        alarmDescription,
        threshold,
        comparisonOperator: ComparisonOperator.GREATER_THAN_OR_EQUAL_TO_THRESHOLD,
        evaluationPeriods: 1,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      })
      .addAlarmAction(new SnsAction(this.topic));
  }
}
